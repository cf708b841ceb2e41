import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const { resolve } = createRequire(import.meta.url);

const WEIGHTS = ['400', '600', '700'];

const SCRIPTS =
  `arabic hebrew armenian georgian ethiopic thai lao khmer devanagari bengali gurmukhi gujarati oriya tamil
  telugu kannada malayalam sinhala thaana syriac cherokee canadian-aboriginal`.split(/\s+/);

/** One file of a font. Fontsource cuts each font into files by range of characters. */
export interface FontFile {
  path: string;
  weights: string[];
  unicodeRange: string;
  covers: RegExp;
}

function filesOf(sheet: string, { weights = WEIGHTS, except = '[]' } = {}): FontFile[] {
  const path = resolve(sheet);
  const faces = [...readFileSync(path, 'utf8').matchAll(/url\((.+?\.woff2)\).*\s+unicode-range: (.+);/g)];
  return faces.map(([, file = '', unicodeRange = '']) => ({
    path: join(dirname(path), file),
    weights,
    unicodeRange,
    covers: new RegExp(`(?!${except})[${unicodeRange.replaceAll(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`, 'u'),
  }));
}

const notoSans = (script: string): string => `@fontsource-variable/noto-sans-${script}/index.css`;

/** A character is drawn from the first font that has it. Inter has Latin, Vietnamese, Greek and Cyrillic. */
const readFonts = (): FontFile[][] => [
  WEIGHTS.flatMap((weight) => filesOf(`@fontsource/inter/${weight}.css`, { weights: [weight] })),
  ...SCRIPTS.map((script) => filesOf(notoSans(script))),
  filesOf('@fontsource/noto-sans-myanmar/400.css'),
  filesOf('@fontsource-variable/noto-serif-tibetan/index.css'),
  // These come last and in this order, since their ranges list characters that their files lack.
  ...['sc', 'jp', 'tc'].map((script) => filesOf(notoSans(script), { except: '\\p{Script=Hangul}' })),
  filesOf(notoSans('kr')),
];

let fonts: FontFile[][] | undefined;

/** The files that a document's characters need, and no others. */
export function fontsFor(html: string): FontFile[] {
  // A letter that is typed apart from its accent is drawn as one character.
  let wanted = ['a', ...new Set(html.normalize().replaceAll(/\p{ASCII}+/gu, ''))];
  const needed: FontFile[] = [];
  for (const font of (fonts ??= readFonts())) {
    const files = font.filter(({ covers }) => wanted.some((character) => covers.test(character)));
    wanted = wanted.filter((character) => !files.some(({ covers }) => covers.test(character)));
    // Where ranges overlap, a browser prefers the later face.
    needed.unshift(...files);
  }
  // A letter and a separate accent, as in Navajo, must come from one file. As a last resort, any file may draw both.
  const accented = /[\u0300-\u036F]/.test(html) ? needed : [];
  return [...accented.map((file) => ({ ...file, unicodeRange: 'U+0-1FFF' })), ...needed];
}

/**
 * Runs in the page. Every file joins the one family that templates name, so a document that was frozen long ago gets them
 * too. They are loaded at once, since printing does not wait for a font that only a footer uses.
 */
const ADOPT = `async files => {
  const faces = files.flatMap(({ base64, weights, unicodeRange }) =>
    weights.map((weight) => new FontFace('Inter', 'url(data:font/woff2;base64,' + base64 + ')', { weight, unicodeRange })));
  await Promise.all(faces.map((face) => face.load()));
  // The last document goes first, or it would be laid out again without its fonts.
  document.documentElement.replaceChildren();
  document.fonts.clear();
  for (const face of faces) document.fonts.add(face);
}`;

/** A script that makes these a page's only fonts. It holds the files, since documents may load nothing. */
export async function adopting(files: FontFile[]): Promise<string> {
  const read = files.map(async ({ path, weights, unicodeRange }) => ({
    base64: await readFile(path, 'base64'),
    weights,
    unicodeRange,
  }));
  return `(${ADOPT})(${JSON.stringify(await Promise.all(read))})`;
}
