import { createHash } from 'node:crypto';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Csv } from '../csv/csv.js';
import type { Attachment } from '../files/attachment.js';
import type { Pdf } from '../pdf/pdf.js';

export interface ZipEntry {
  path: string;
  content: Pdf | Csv | Attachment;
}

/** What a route returns to send several documents as one. */
export class Zip {
  constructor(
    readonly name: string,
    readonly entries: ZipEntry[],
  ) {}
}

/** A name that any system can unpack and `sha256sum` can read, from whatever a user typed. */
export const plainName = (text: string): string =>
  text
    .normalize('NFKD')
    .replaceAll(/[\p{Mark}'’]/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 80) ?? 'file';

type Chunks = Iterable<Buffer | string> | AsyncIterable<Buffer | string>;

/** Writes files one after another, and ends with their `SHA256SUMS`. */
export class ZipWriter {
  private readonly zip = new ZipFile();
  private readonly closed = new AbortController();
  private sums = '';

  constructor(output: Writable) {
    output.on('close', () => this.closed.abort());
    (this.zip.outputStream as Readable).pipe(output);
  }

  async add(path: string, chunks: Chunks): Promise<void> {
    const [hash, entry] = [createHash('sha256'), new PassThrough()];
    async function* hashed(): AsyncGenerator<Buffer | string> {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    }
    this.zip.addReadStream(entry, path, { compress: path.endsWith('.csv') });
    await pipeline(hashed, entry, { signal: this.closed.signal });
    this.sums += `${hash.digest('hex')}  ${path}\n`;
  }

  end(): void {
    this.zip.addBuffer(Buffer.from(this.sums), 'SHA256SUMS');
    this.zip.end();
  }
}
