import { type ReactElement, useEffect, useRef } from 'react';

/** Gives each cell of a wide table its heading, for a phone to show. It is done here because signed words are stored as they were. */
function labelCells(table: HTMLTableElement): void {
  const headings = [...(table.tHead?.rows[0]?.cells ?? [])].map(({ textContent }) => textContent);
  if (headings.length < 3) return;
  table.classList.add('stacked');
  for (const cell of table.querySelectorAll('td')) cell.dataset.label = headings[cell.cellIndex] ?? '';
}

/** A document's words, as the server rendered them with every value escaped. */
export function DocumentText({ html, language }: { html: string; language?: string }): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.querySelectorAll('table').forEach(labelCells));
  return <div ref={root} className="document" lang={language} dangerouslySetInnerHTML={{ __html: html }} />;
}
