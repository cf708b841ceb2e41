import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Config } from '../config/config.js';
import { tooLarge, unavailable } from '../errors/errors.js';
import { Shares } from '../limits/shares.js';
import { Chromium } from './chromium.js';
import { isPrintable } from './printable.js';

const AT_ONCE = 2;
const PATIENCE_MS = 25_000;

async function patiently<Result>(work: (timeout: AbortSignal) => Promise<Result>): Promise<Result> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(new DOMException('Out of time', 'TimeoutError')), PATIENCE_MS);
  try {
    return await new Promise((resolve, reject) => {
      timeout.signal.addEventListener('abort', () => reject(timeout.signal.reason));
      work(timeout.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
  }
}

/** Prints HTML, two documents at a time and one for each organization, and replaces a Chromium that has died or hangs. */
@Injectable()
export class PdfRenderer implements OnApplicationShutdown {
  private readonly pages = new Shares(1, AT_ONCE);
  private chromium?: Chromium;

  constructor(private readonly config: Config) {}

  /** The caller's wait includes the queue. Chromium is timed apart, since a long queue is not its fault. */
  async render(html: string, owner = ''): Promise<Buffer> {
    if (!isPrintable(html))
      throw tooLarge('This is too long to print. The evidence packet and the export of your data hold all of it.');
    return patiently((timeout) =>
      this.pages.run(owner, () => {
        timeout.throwIfAborted();
        return this.print(html);
      }),
    ).catch((error: unknown) => {
      throw unavailable('The PDF could not be made just now. Please try again in a moment.', error);
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.chromium?.close();
  }

  private print(html: string): Promise<Buffer> {
    if (!this.chromium?.usable) this.chromium = new Chromium(this.config.CHROMIUM_PATH);
    const { chromium } = this;
    return patiently(() => chromium.print(html)).catch((error: unknown) => {
      void chromium.close();
      throw error;
    });
  }
}
