import { fileTypeFromBuffer } from 'file-type';
import { ENDINGS, type FileKind } from '#domain';

/** What a file's content shows it to be. The last two are never accepted, and are told apart to say why. */
export type Content = FileKind | 'macros' | 'old-office' | undefined;

/** PDF readers look this far for the header, and scanners and mail programs do put other bytes first. */
const PDF_HEADER_WITHIN = 1024;

// The names of a ZIP's parts are never compressed, nor are those of a compound file, which are in UTF-16.
const ZIPPED_MACROS =
  /vbaProject\.bin|xl\/macrosheets\/|Basic\/script-lc\.xml|Scripts\/(python|beanshell|javascript|java)\//i;
const part = (name: string): RegExp => new RegExp(`${[...name].join('\\0')}\\0\\0\\0`, 'i');

const holds = (content: Buffer, pattern: RegExp): boolean => pattern.test(content.toString('latin1'));

/** Old Excel and PowerPoint files can hold macros where no part's name shows them. */
function compoundKind(content: Buffer): Content {
  if (holds(content, part('_VBA_PROJECT'))) return 'macros';
  const isWord = holds(content, part('WordDocument')) && !holds(content, part('Workbook'));
  return isWord ? 'application/msword' : 'old-office';
}

export async function kindOf(content: Buffer): Promise<Content> {
  const { mime } = (await fileTypeFromBuffer(content).catch(() => undefined)) ?? {};
  if (!mime) {
    const isPdf = content.subarray(0, PDF_HEADER_WITHIN).includes('%PDF-') && content.includes('%%EOF');
    return isPdf ? 'application/pdf' : undefined;
  }
  if (mime === 'application/x-cfb') return compoundKind(content);
  if (/^image\/hei[cf]/.test(mime)) return 'image/heic';
  if (mime.includes('macroenabled') || (mime.startsWith('application/vnd.') && holds(content, ZIPPED_MACROS)))
    return 'macros';
  return mime in ENDINGS ? (mime as FileKind) : undefined;
}

/** What the product itself makes, such as HTML and JSON, has its subtype as its extension. */
export const extensionOf = (contentType: string): string =>
  ENDINGS[contentType as FileKind]?.[0].slice(1) ?? /\/(\w+)/.exec(contentType)?.[1] ?? 'bin';
