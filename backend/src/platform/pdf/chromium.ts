import { type Browser, chromium, type Page } from 'playwright-core';
import { FIT_TABLES, PAGE_AREA } from './fit-tables.js';
import { adopting, fontsFor } from './fonts.js';
import { NUMBER_PAGES } from './page-numbers.js';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--font-render-hinting=none',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

// Signals are the application's to handle: it finishes its requests first.
const NO_SIGNALS = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };

const NO_SCRIPTS_OR_NETWORK = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:">`;

// This runs in the page. Its fonts outlive each document, which replaces only the markup.
const SHOW = `async html => {
  document.documentElement.lang = /<html lang="(.+?)"/.exec(html)?.[1] ?? 'en';
  document.documentElement.innerHTML = html;
  document.body.getBoundingClientRect();
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
  (${FIT_TABLES})();
  (${NUMBER_PAGES})();
}`;

const call = (page: Page, code: string, text: string): Promise<unknown> =>
  page.evaluate(`(${code})(${JSON.stringify(text)})`);

/** One Chromium process. Its pages are reused: a new page for each document is several times slower. */
export class Chromium {
  usable = true;
  private readonly browser: Promise<Browser>;
  private readonly idle: Page[] = [];
  private readonly fontsOn = new WeakMap<Page, string>();

  constructor(executablePath: string) {
    this.browser = chromium
      .launch({ executablePath, args: FLAGS, ...NO_SIGNALS })
      .then((browser) => browser.on('disconnected', () => (this.usable = false)));
  }

  async print(html: string): Promise<Buffer> {
    const page = this.idle.pop() ?? (await this.openPage());
    await this.loadFonts(page, html);
    await call(page, SHOW, html);
    const pdf = await page.pdf({ preferCSSPageSize: true, printBackground: true, tagged: true, outline: true });
    this.idle.push(page);
    return pdf;
  }

  /** Playwright kills a process that does not close when asked. */
  async close(): Promise<void> {
    this.usable = false;
    await this.browser.then((browser) => browser.close()).catch(() => undefined);
  }

  /** Most documents need the same files as the one before. */
  private async loadFonts(page: Page, html: string): Promise<void> {
    const files = fontsFor(html);
    const paths = files.map(({ path }) => path).join();
    if (this.fontsOn.get(page) !== paths) await page.evaluate(await adopting(files));
    this.fontsOn.set(page, paths);
  }

  private async openPage(): Promise<Page> {
    const page = await (await this.browser).newPage({ offline: true, viewport: PAGE_AREA });
    await page.setContent(NO_SCRIPTS_OR_NETWORK);
    return page;
  }
}
