import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { UploadUse } from '#domain';
import { Keyring } from '../crypto/keyring.js';
import { sha256 } from '../crypto/tokens.js';
import { Db } from '../db/db.js';
import { notFound } from '../errors/errors.js';
import { judge, type Upload } from './judge.js';
import { isPicture, redrawStored, smallLogo } from './pictures.js';

/** A file's bytes. A route returns one to send it as a download. */
export class Attachment {
  constructor(
    readonly name: string,
    readonly content_type: string,
    readonly content: Buffer,
  ) {}
}

/** Files are kept encrypted in PostgreSQL, so that one commits with its record and one backup holds both. */
@Injectable()
export class FileStore {
  constructor(
    private readonly db: Db,
    private readonly keyring: Keyring,
  ) {}

  /** Refuses what the use does not take, and keeps a picture only as it is redrawn. Gives the file's id. */
  async save(upload: Upload, use: UploadUse, organization_id: string | null): Promise<string> {
    const { name, content_type, content } = await judge(upload, use);
    return this.keep(new Attachment(name, content_type, content), organization_id);
  }

  /** For what the product itself has made, which needs no judging. Gives the file's id. */
  async keep({ name, content_type, content }: Attachment, organization_id: string | null): Promise<string> {
    const id = randomUUID();
    const sealed = this.keyring.seal(content, `files:${id}`);
    await this.db.sql
      .insertInto('files')
      .values({ id, organization_id, name, content_type, size: content.length, sha256: sha256(content), sealed })
      .execute();
    return id;
  }

  describe(id: string): Promise<{ content_type: string; created_at: Date }> {
    const file = this.db.sql.selectFrom('files').select(['content_type', 'created_at']).where('id', '=', id);
    return file.executeTakeFirstOrThrow();
  }

  async readLogo(id: string): Promise<Attachment> {
    const logo = await this.read(id);
    return new Attachment(logo.name, logo.content_type, await smallLogo(logo));
  }

  /** For a file that leaves the office. A picture that an earlier version stored may still say where it was taken. */
  async readToShare(id: string): Promise<Attachment> {
    const file = await this.read(id);
    if (!isPicture(file.content_type)) return file;
    return new Attachment(file.name, file.content_type, await redrawStored(file, 'page'));
  }

  async read(id: string): Promise<Attachment> {
    const file = await this.db.sql
      .selectFrom('files')
      .select(['name', 'content_type', 'sealed'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!file) throw notFound();
    return new Attachment(file.name, file.content_type, this.keyring.open(file.sealed, `files:${id}`));
  }
}
