import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { mergeMap, type Observable } from 'rxjs';
import { actorOf, type ApiRequest, ownerOf, scopeOf } from '../access/caller.js';
import { requestOf } from '../access/declarations.js';
import { Config } from '../config/config.js';
import { Csv, formatOf } from '../csv/csv.js';
import { Db } from '../db/db.js';
import { Attachment } from '../files/attachment.js';
import { Shares } from '../limits/shares.js';
import { PdfIssuer } from '../pdf/pdf-issuer.js';
import { Pdf } from '../pdf/pdf.js';
import { Zip, type ZipEntry, ZipWriter } from '../zip/zip.js';
import { Downloads } from './downloads.js';

/** Turns the documents that routes return into bytes, once the request's transaction has committed. */
@Injectable()
export class DownloadInterceptor implements NestInterceptor {
  private readonly connections: Shares;

  constructor(
    private readonly downloads: Downloads,
    private readonly issuer: PdfIssuer,
    private readonly db: Db,
    config: Config,
  ) {
    this.connections = new Shares(1, Math.ceil(config.DATABASE_POOL_SIZE / 4));
  }

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    return next.handle().pipe(mergeMap((result: unknown) => this.toBytes(result, context)));
  }

  private async toBytes(result: unknown, context: ExecutionContext): Promise<unknown> {
    const request = requestOf(context);
    const to = { owner: ownerOf(request), response: context.switchToHttp().getResponse() };
    if (result instanceof Csv) {
      const format = formatOf(request.query);
      return this.downloads.make(to, `${result.name}.${format}`, (output) =>
        this.exporting(request, () => pipeline(result[format](this.db.sql), output)),
      );
    }
    if (result instanceof Zip)
      return this.downloads.make(to, result.name, (output) => this.pack(result, request, output));
    const file = result instanceof Pdf ? await this.issuer.issue(result, to.owner) : result;
    return file instanceof Attachment ? this.downloads.send(to, file) : file;
  }

  /** In the caller's scope, on one of the few connections that exports share. */
  private exporting<Result>(request: ApiRequest, work: () => Promise<Result>): Promise<Result> {
    return this.connections.run(ownerOf(request), () => this.db.within(scopeOf(request), work, actorOf(request)));
  }

  private async pack({ entries }: Zip, request: ApiRequest, output: Writable): Promise<void> {
    const zip = new ZipWriter(output);
    for (const entry of entries) await this.add(zip, entry, request);
    zip.end();
  }

  private async add(zip: ZipWriter, { path, content }: ZipEntry, request: ApiRequest): Promise<void> {
    if (content instanceof Csv) return this.exporting(request, () => zip.add(path, content.csv(this.db.sql)));
    const file = content instanceof Pdf ? await this.issuer.issue(content, ownerOf(request)) : content;
    return zip.add(path, file.chunks());
  }
}
