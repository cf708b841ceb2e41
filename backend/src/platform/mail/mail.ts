import { compile } from 'html-to-text';
import type { Language } from '#domain';
import type { BrandDto } from '../templates/brand.dto.js';
import { registerPartial, template } from '../templates/template.js';

export interface MailAttachment {
  filename: string;
  contentType: string;
  content: string;
}

/** A message as a module writes it. It carries links, never patient or medical data. */
export interface Mail {
  /** What staff see in the outbox in place of the content, such as "Invitation". */
  kind: string;
  subject: string;
  body: string;
  language?: Language;
  attachments?: MailAttachment[];
  /** A page that stops mail of this kind when it is posted to, and never when it is merely opened. */
  unsubscribe?: string;
  /** Who gets a reply, if not the office that it concerns. */
  answeredBy?: 'brand' | 'nobody';
}

export interface ComposedMail extends Pick<Mail, 'subject' | 'attachments'> {
  headers?: Record<string, string>;
  fromName: string;
  answerTo?: string;
  html: string;
  text: string;
}

registerPartial('button', new URL('./templates/button.hbs', import.meta.url));
registerPartial('quote', new URL('./templates/quote.hbs', import.meta.url));
const layout = template<
  Pick<Mail, 'subject' | 'body' | 'language' | 'unsubscribe'> & { brand: BrandDto; origin: string; footer: string[] }
>(new URL('./templates/layout.hbs', import.meta.url));

const FOOTERS: Record<Language, string[]> = {
  en: ['Sent by', 'Questions? Call'],
  es: ['Enviado por', '¿Preguntas? Llame al'],
};

const toText = compile({
  wordwrap: false,
  selectors: [
    { selector: 'img', format: 'skip' },
    { selector: 'h1', options: { uppercase: false } },
    { selector: 'a', options: { linkBrackets: false, hideLinkHrefIfSameAsText: true } },
  ],
});

/** The headers by which a mail program offers its own button (RFC 8058). */
const oneClick = (url: string): Record<string, string> => ({
  'List-Unsubscribe': `<${url}>`,
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

/** Declares a message: its kind, its Handlebars file, its subject line and who answers it. */
export function mailTemplate<Values>(
  kind: string,
  file: URL,
  subject: (values: Values) => string,
  options: Pick<Mail, 'answeredBy'> = {},
): (values: Values) => Mail {
  const body = template<Values>(file);
  return (values) => ({ ...options, kind, subject: subject(values), body: body(values) });
}

export function compose(
  { subject, body, language = 'en', attachments, unsubscribe }: Mail,
  brand: BrandDto,
  origin: string,
): ComposedMail {
  const html = layout({ brand, origin, subject, body, language, unsubscribe, footer: FOOTERS[language] });
  const headers = unsubscribe ? oneClick(unsubscribe) : undefined;
  return { subject, attachments, headers, fromName: brand.name, html, text: toText(html) };
}
