import { Injectable } from '@nestjs/common';
import { sha256 } from '../crypto/tokens.js';
import { Db } from '../db/db.js';
import { SystemAccess } from '../db/system-access.js';
import { type Attachment, WholeFile } from '../files/attachment.js';
import { smallLogo } from '../files/pictures.js';
import { PdfRenderer } from './pdf-renderer.js';
import type { Pdf } from './pdf.js';

const REASON = 'anyone may ask whether a PDF is ours';

/** A document that an earlier version froze holds its logo as it was uploaded, of any size. */
async function withSmallLogo(html: string): Promise<string> {
  const [, content_type, base64] = /<header><img src="data:(image\/\w+);base64,([^"]+)"/.exec(html) ?? [];
  if (!content_type || !base64) return html;
  const small = await smallLogo({ content_type, content: Buffer.from(base64.replaceAll('&#x3D;', '='), 'base64') });
  const at = html.indexOf('base64,', html.indexOf('<header><img')) + 'base64,'.length;
  return html.slice(0, at) + small.toString('base64') + html.slice(at + base64.length);
}

/** Prints PDFs and remembers their fingerprints, so that a copy can later be told from a forgery. */
@Injectable()
export class PdfIssuer {
  constructor(
    private readonly renderer: PdfRenderer,
    private readonly db: Db,
    private readonly system: SystemAccess,
  ) {}

  /** Call this outside a transaction: Chromium must not hold a connection. */
  async issue({ name, html, keep }: Pdf, owner: string): Promise<Attachment> {
    const printed = new WholeFile(
      name,
      'application/pdf',
      await this.renderer.render(await withSmallLogo(html), owner),
    );
    await this.system.asSystem(REASON, () =>
      this.db.sql
        .insertInto('issued_pdfs')
        .values({ sha256: sha256(printed.content) })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return keep ? keep(printed) : printed;
  }

  async wasIssued(content: Buffer): Promise<boolean> {
    const found = await this.system.asSystem(REASON, () =>
      this.db.sql.selectFrom('issued_pdfs').select('id').where('sha256', '=', sha256(content)).executeTakeFirst(),
    );
    return found !== undefined;
  }
}
