import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { getDocumentProxy } from 'unpdf';
import { afterAll, expect, test, vi } from 'vitest';
import { pdfText, testApp } from '../../../test/test-app.js';
import { fontsFor } from './fonts.js';
import { PdfRenderer } from './pdf-renderer.js';
import { Pdf } from './pdf.js';

// Chromium is started with a font configuration that lists no font.
const folder = mkdtempSync(join(tmpdir(), 'bindery-fonts-'));
writeFileSync(join(folder, 'fonts.conf'), `<fontconfig><cachedir>${folder}</cachedir></fontconfig>`);
vi.stubEnv('FONTCONFIG_FILE', join(folder, 'fonts.conf'));
afterAll(() => rmSync(folder, { recursive: true }));

const t = testApp();

const brand = { name: 'Acme', color: '#123456', logo_url: null, phone: null, email: null, url: null };
const html = (body, organization = 'Willow Dental') =>
  new Pdf({ title: 'Log', organization, brand, logo: null, edition: 'Version 1', body }).html;
const render = (...document: Parameters<typeof html>) => t.app.get(PdfRenderer).render(html(...document));

/** The pieces of text on the first page, with their place and size in points. */
async function piecesOf(pdf: Buffer) {
  const page = await (await getDocumentProxy(new Uint8Array(pdf))).getPage(1);
  const { items } = await page.getTextContent();
  return items.map(({ str, width, height, transform: [, , , , x, y] }) => ({ str, right: x + width, y, height }));
}

const NAMES = {
  Latin: 'Nguyễn Łukasz Kaʻiulani Ɔpɔku Yą́ʼátʼééh Ọlọ́run Dvor\u030Cák',
  Greek: 'Δημήτρης',
  Cyrillic: 'Олександр Қасым',
  Han: '张伟 陳麗華 龔鈺婷 髙橋 山﨑 𠮷田',
  Hiragana: 'さくら',
  Katakana: 'ケンジ',
  Hangul: '김민준',
  Arabic: 'محمد ٹیپو ښکلا',
  Hebrew: 'שרה כהן',
  Armenian: 'Արամ',
  Georgian: 'გიორგი',
  Ethiopic: 'አበበ ቢቂላ',
  Thai: 'สมชาย ใจดี',
  Lao: 'ສົມພອນ',
  Khmer: 'សុខ ចាន់ថា',
  Myanmar: 'အောင်မြင့်',
  Tibetan: 'བསྟན་འཛིན',
  Devanagari: 'प्रिया शर्मा',
  Bengali: 'অনন্যা',
  Gurmukhi: 'ਹਰਪ੍ਰੀਤ',
  Gujarati: 'પટેલ',
  Oriya: 'ସୁନୀତା',
  Tamil: 'முருகன்',
  Telugu: 'వెంకటేశ్',
  Kannada: 'ಲಕ್ಷ್ಮಿ',
  Malayalam: 'അനിൽ',
  Sinhala: 'නිමල්',
  Thaana: 'އަލީ',
  Syriac: 'ܐܫܘܪ',
  Cherokee: 'ᏍᏏᏉᏯ',
  Canadian_Aboriginal: 'ᐊᓇᐃᔭ',
};

/** A character that no font has is drawn as glyph 0, the box. */
async function boxesIn(pdf: Buffer) {
  const page = await (await getDocumentProxy(new Uint8Array(pdf))).getPage(1);
  const glyphs = (await page.getOperatorList()).argsArray.flat(2);
  return glyphs.filter((glyph) => glyph?.originalCharCode === 0).length;
}

test('a name in any script is drawn, in every weight and in the footer, on a machine with no fonts', async () => {
  const names = Object.entries(NAMES);
  for (let first = 0; first < names.length; first += 8) {
    const some = names.slice(first, first + 8);
    const rows = some.map(([, name]) => `<tr><td>${name}</td><th>${name}</th><td><b>${name}</b></td></tr>`);
    const pdf = await render(`<table>${rows.join('')}</table>`, some.map(([, name]) => name).join(', '));
    const footer = (await piecesOf(pdf)).filter(({ y }) => y < 61).map(({ str }) => str);
    for (const [script] of some) expect(footer.join('')).toMatch(new RegExp(`\\p{Script=${script}}`, 'u'));
    expect(await boxesIn(pdf)).toBe(0);
  }
});

test('a document loads only the font files that its characters need', () => {
  const filesFor = (name) => fontsFor(html('', name)).map(({ path }) => basename(path, '.woff2'));
  const latin = ['inter-latin-400-normal', 'inter-latin-600-normal', 'inter-latin-700-normal'];
  expect(filesFor('Peña’s')).toEqual(latin);
  expect(filesFor('สมชาย')).toEqual(['noto-sans-thai-thai-wght-normal', ...latin]);
  expect(filesFor('김')).toEqual([expect.stringMatching(/^noto-sans-kr-\d+-/), ...latin]);
});

const LINK = `https://files.example.org/${'a1B2c3D4e5'.repeat(22)}/scan`;
const WORDS = ['Administrative', '01/02/2027', 'Unencrypted', 'Responsibility'];

test.each([
  ['a long link', [...WORDS, `See the documentation at ${LINK}`], WORDS],
  ['a long link in each column', [LINK, LINK, LINK, LINK, LINK, LINK, LINK], []],
  ['many addresses', Array(5).fill('maximiliana.wolfeschlegel@example.org'), []],
  ['names that are each kept on a line', Array(7).fill('Maria Montgomery'), ['Montgomery']],
])('a table with %s stays within a page of full size', async (_, cells, whole) => {
  const row = cells.map((text) => `<td style="white-space: ${text.length > 16 ? 'pre-line' : 'pre'}">${text}</td>`);
  const pdf = await render(`<table style="font-size: 9pt"><tr>${row.join('')}</tr></table>`);
  const [pieces, text] = [await piecesOf(pdf), await pdfText(pdf)];
  expect(pieces.find(({ str }) => str === 'Log').height).toBeCloseTo(22, 0);
  expect(Math.max(...pieces.map(({ right }) => right))).toBeLessThan(559);
  expect(text.replaceAll(' ', '')).toContain(cells.join('').replaceAll(' ', ''));
  for (const word of whole) expect(text).toContain(word);
});
