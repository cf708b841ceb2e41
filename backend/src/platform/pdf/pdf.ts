import { applyDecorators } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { Language } from '#domain';
import { type Attachment, WholeFile } from '../files/attachment.js';
import type { BrandDto } from '../templates/brand.dto.js';
import { template } from '../templates/template.js';

export interface PdfDocument {
  title: string;
  organization: string;
  brand: BrandDto;
  logo: WholeFile | null;
  /** Its version and date, printed at the top of the first page and the foot of every one. */
  edition: string;
  /** HTML from a template. Headings from `h2` down become the outline. */
  body: string;
  language?: Language;
}

const PAGE_OF: Record<Language, string[]> = { en: ['Page', 'of'], es: ['Página', 'de'] };

const layout = template<Omit<PdfDocument, 'logo'> & { logo: string | null; pageOf: string[] }>(
  new URL('./templates/layout.hbs', import.meta.url),
);

/** What a route returns to send a PDF. It is rendered after the commit, so Chromium never holds a connection. */
export class Pdf {
  readonly name: string;
  readonly html: string;
  /** Given the printed bytes, it answers with those to send: for a PDF that is printed once and then kept. */
  keep?: (printed: WholeFile) => Promise<Attachment>;

  /** From a document, or from the file that `freeze` made of one. */
  constructor(source: PdfDocument | WholeFile) {
    if (source instanceof WholeFile) {
      this.name = source.name;
      this.html = source.content.toString();
      return;
    }
    const { logo, language = 'en', ...document } = source;
    this.name = `${document.title} - ${document.organization}.pdf`;
    this.html = layout({
      ...document,
      language,
      pageOf: PAGE_OF[language],
      logo: logo && `data:${logo.content_type};base64,${logo.content.toString('base64')}`,
    });
  }

  /** A file to keep, which prints the same words whatever becomes of the records and templates behind it. */
  freeze(): WholeFile {
    return new WholeFile(this.name, 'text/html', Buffer.from(this.html));
  }
}

export const Sends = (...types: string[]): MethodDecorator =>
  applyDecorators(
    ApiOkResponse({
      content: Object.fromEntries(types.map((type) => [type, { schema: { type: 'string', format: 'binary' } }])),
    }),
  );
