import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { type FileHandle, mkdir, open, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { Writable } from 'node:stream';

const CIPHER = 'aes-256-ctr';
const READ_BYTES = 64 * 1024;

/**
 * Takes a download as fast as it is made, and gives it out as slowly as it is read. The file between them has no name, and
 * a key that only this object knows.
 */
export class Spool extends Writable {
  size = 0;
  private readonly secret = [randomBytes(32), randomBytes(16)] as const;
  private readonly cipher = createCipheriv(CIPHER, ...this.secret);
  private readonly news = new EventEmitter();

  private constructor(private readonly file: FileHandle) {
    super({ highWaterMark: READ_BYTES });
    // Whoever writes or reads is told of a failure.
    this.on('error', () => undefined).on('close', () => this.news.emit('change'));
  }

  static async in(folder: string): Promise<Spool> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const path = join(folder, `download-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600);
    await unlink(path);
    return new Spool(file);
  }

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const bytes = this.cipher.update(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    this.file.appendFile(bytes).then(() => {
      this.size += bytes.length;
      this.news.emit('change');
      done();
    }, done);
  }

  /** From the start, waiting for what is yet to be written. It throws if the writing broke off. */
  async *chunks(): AsyncGenerator<Buffer> {
    const decipher = createDecipheriv(CIPHER, ...this.secret);
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    for (let position = 0; position < this.size || !this.writableFinished;) {
      if (this.destroyed && !this.writableFinished) throw this.errored ?? new Error('The download was abandoned');
      if (position === this.size) await once(this.news, 'change');
      else {
        const { bytesRead } = await this.file.read(buffer, 0, Math.min(READ_BYTES, this.size - position), position);
        position += bytesRead;
        yield decipher.update(buffer.subarray(0, bytesRead));
      }
    }
  }

  /** Stops the writer, and gives the disk its space back. */
  discard(): Promise<void> {
    this.destroy();
    return this.file.close();
  }
}
