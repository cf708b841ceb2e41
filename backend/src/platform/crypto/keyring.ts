import { createCipheriv, createDecipheriv, createHmac, type DecipherGCM, hkdfSync, randomBytes } from 'node:crypto';

const KEY = /\w{1,32}:[A-Za-z\d+/]{43}=/.source;
export const KEY_LIST = new RegExp(`^${KEY}(,${KEY})*$`);

export const generateKey = (id = 'k1'): string => `${id}:${randomBytes(32).toString('base64')}`;

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * AES-256-GCM under named keys: the first seals and all can open. Sealed bytes are `id:`, nonce, tag, ciphertext.
 * The context, such as `files:<id>`, is authenticated, so a value that is copied to another row will not open.
 */
export class Keyring {
  private readonly keys: Map<string, Buffer>;
  readonly currentId: string;

  constructor(list: string) {
    const pairs = list.split(',').map((pair) => pair.split(':') as [string, string]);
    this.keys = new Map(pairs.map(([id, key]) => [id, Buffer.from(key, 'base64')]));
    this.currentId = list.slice(0, list.indexOf(':'));
  }

  seal(plain: Buffer | string, context: string): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.key(this.currentId), nonce).setAAD(Buffer.from(context));
    const encrypted = Buffer.concat([cipher.update(plain), cipher.final()]);
    return Buffer.concat([Buffer.from(`${this.currentId}:`), nonce, cipher.getAuthTag(), encrypted]);
  }

  open(sealed: Buffer, context: string): Buffer {
    const [decipher, encrypted] = this.opening(sealed, context);
    return Buffer.concat([decipher.update(encrypted), decipher.final()]);
  }

  /** For a long value. The last part is given only once the whole has proved genuine. */
  async *openInParts(sealed: AsyncIterable<Buffer>, context: string): AsyncGenerator<Buffer> {
    let decipher: DecipherGCM | undefined;
    let last: Buffer | undefined;
    for await (let part of sealed) {
      if (last) yield last;
      if (!decipher) [decipher, part] = this.opening(part, context);
      last = decipher.update(part);
    }
    if (!decipher || !last) throw new Error('The sealed value is missing');
    yield Buffer.concat([last, decipher.final()]);
  }

  /** Tells each key from any other without giving it away. */
  fingerprints(): Record<string, string> {
    return Object.fromEntries(
      [...this.keys].map(([id, key]) => [id, createHmac('sha256', key).update('fingerprint').digest('hex')]),
    );
  }

  /** For each key, a secret that serves one other purpose and gives the key away to nobody. */
  derived(purpose: string): Map<string, Buffer> {
    return new Map([...this.keys].map(([id, key]) => [id, Buffer.from(hkdfSync('sha256', key, '', purpose, 32))]));
  }

  private opening(sealed: Buffer, context: string): [DecipherGCM, encrypted: Buffer] {
    const nonceAt = sealed.indexOf(':') + 1;
    const tagAt = nonceAt + NONCE_BYTES;
    const key = this.key(sealed.toString('ascii', 0, nonceAt - 1));
    const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(nonceAt, tagAt), { authTagLength: TAG_BYTES })
      .setAAD(Buffer.from(context))
      .setAuthTag(sealed.subarray(tagAt, tagAt + TAG_BYTES));
    return [decipher, sealed.subarray(tagAt + TAG_BYTES)];
  }

  private key(id: string): Buffer {
    const key = this.keys.get(id);
    if (!key) throw new Error(`ENCRYPTION_KEYS has no key "${id}"`);
    return key;
  }
}
