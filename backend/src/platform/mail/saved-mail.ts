import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface SavedMessage {
  id: string;
  name: string;
}

/** The folder that messages are written to while no mail server is set. They hold live links. */
export class SavedMail {
  private readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'mail');
  }

  async write(id: string, queuedAt: Date, message: Buffer): Promise<void> {
    const path = join(this.folder, `${queuedAt.toISOString().replaceAll(':', '')}-${id}`);
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await writeFile(`${path}.part`, message, { mode: 0o600 });
    await rename(`${path}.part`, `${path}.eml`);
  }

  /** The oldest first. */
  async list(): Promise<SavedMessage[]> {
    const names = existsSync(this.folder) ? await readdir(this.folder) : [];
    return names.toSorted().flatMap((name) => {
      const id = /Z-([\da-f-]{36})\.eml$/.exec(name)?.[1];
      return id ? [{ id, name }] : [];
    });
  }

  read(name: string): Promise<Buffer> {
    return readFile(join(this.folder, name));
  }

  async remove(ids: Iterable<string>): Promise<void> {
    const unwanted = new Set(ids);
    for (const { id, name } of await this.list())
      if (unwanted.has(id)) await rm(join(this.folder, name), { force: true });
  }
}
