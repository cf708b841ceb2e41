import { extname } from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger, StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import { LIMITS } from '#domain';
import { Config } from '../config/config.js';
import { tooFast } from '../errors/errors.js';
import { Attachment } from '../files/attachment.js';
import { Shares } from '../limits/shares.js';
import { Spool } from './spool.js';

// One that nobody is reading is dropped.
const STALLED_MS = 60_000;

// Until a header has left, a failure can be answered as one. Proxies give up on a server that is silent for long.
const HEADERS_WAIT_MS = 20_000;

export interface Recipient {
  /** Whose share it counts against. */
  owner: string;
  response: Response;
}

/** Unlike the `close` event, this also tells of a reader who has left already. */
const over = (response: Response): Promise<void> => finished(response).catch(() => undefined);

/** Sends files to readers of any speed. Nothing but a socket and some disk ever waits on one. */
@Injectable()
export class Downloads {
  private readonly logger = new Logger(Downloads.name);
  private readonly open = new Shares(Infinity);

  constructor(private readonly config: Config) {}

  send({ response }: Recipient, file: Attachment): StreamableFile {
    // The name may be anything that a user typed.
    response.attachment(file.name.replaceAll(/[/\\]/g, '-')).setTimeout(STALLED_MS);
    response.type(file.content_type);
    const bytes = Readable.from(file.chunks(), { objectMode: false });
    void over(response).then(() => bytes.destroy());
    return new StreamableFile(bytes, { length: file.size }).setErrorHandler((err) => {
      if (!response.destroyed) this.logger.error({ err }, 'A download broke off');
      // It must not look complete.
      response.destroy();
    });
  }

  /** For a file that takes time and a connection to make. */
  async make(recipient: Recipient, name: string, write: (output: Writable) => Promise<void>): Promise<StreamableFile> {
    const { owner, response } = recipient;
    if (this.open.askedBy(owner) >= LIMITS.openExports)
      throw tooFast(`${LIMITS.openExports} exports are being downloaded already. Try again when one has finished.`);
    const ended = this.open.run(owner, () => over(response));
    const spool = await Spool.in(this.config.DATA_DIR);
    void ended.then(() => spool.discard());

    const made = write(spool).then(() => finished(spool));
    made.catch((error: Error) => spool.destroy(error));
    const waiting = new AbortController();
    await Promise.race([made, sleep(HEADERS_WAIT_MS, null, waiting)])
      .catch((error: unknown) => response.destroyed || Promise.reject(error))
      .finally(() => waiting.abort());
    const size = spool.writableFinished ? spool.size : undefined;
    return this.send(recipient, new Attachment(name, extname(name), size, () => spool.chunks()));
  }
}
