/** A Letter page within the layout's margins, in CSS pixels. Documents are laid out at this size before they are printed. */
export const PAGE_AREA = { width: 672, height: 908 };

/**
 * Runs in the page. A table grows to hold its longest words, and Chromium then shrinks the page and cuts off the rest.
 * `overflow-wrap: anywhere` would prevent that, but breaks ordinary words in narrow columns. So only a table that is too
 * wide is touched: its longest runs of text may break first, and shorter ones only while it still does not fit.
 */
export const FIT_TABLES = `() => {
  const letters = new Intl.Segmenter();
  const tooWide = (table) =>
    table.getClientRects()[0]?.width > Math.min(table.parentElement.offsetWidth, ${PAGE_AREA.width}) + 1;
  const breakRuns = (longest) => (table) => {
    const run = new RegExp('[^ \\\\n]{' + (longest + 1) + ',}', 'g');
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const breaks = [...text.data.matchAll(run)].flatMap((found) =>
        [...letters.segment(found[0])].filter((_, n) => n > 0 && n % longest === 0).map(({ index }) => found.index + index));
      for (const at of breaks.reverse()) text.splitText(at).before(document.createElement('wbr'));
    }
  };
  const wrapLines = (table) => {
    for (const cell of table.querySelectorAll('th, td')) cell.style.textWrap = 'wrap';
  };
  let tables = [...document.querySelectorAll('table')];
  for (const step of [breakRuns(36), breakRuns(18), wrapLines, breakRuns(12), breakRuns(6), breakRuns(3)]) {
    tables = tables.filter(tooWide);
    tables.forEach(step);
  }
}`;
