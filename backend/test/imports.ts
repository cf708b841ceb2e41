import { strToU8, zipSync } from 'fflate';
import type supertest from 'supertest';

const EXCEL_EPOCH = Date.parse('1899-12-30');

function cell(value, address: string) {
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${(+value - EXCEL_EPOCH) / 86_400_000}</v></c>`;
  if (value?.startsWith?.('#')) return `<c r="${address}" t="e"><v>${value}</v></c>`;
  if (/^\d+%$/.test(value)) return `<c r="${address}" s="2"><v>${parseInt(value) / 100}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return value ? `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>` : '';
}

export const rowsXml = (rows: unknown[][]) =>
  rows
    .map(
      (cells, y) =>
        `<row r="${y + 1}">${cells.map((value, x) => cell(value, String.fromCodePoint(65 + x) + (y + 1))).join('')}</row>`,
    )
    .join('');

/** An xlsx file. Each sheet is its rows, with real number and date cells, or the XML of them, or null for a chart. */
export function workbook(sheets: Record<string, unknown[][] | string | null>, properties = '') {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const kindOf = (name: string) => (sheets[name] === null ? 'chartsheet' : 'worksheet');
  const parts = {
    '[Content_Types].xml': '<Types><Default Extension="xml" ContentType="application/xml"/></Types>',
    '_rels/.rels': `<Relationships><Relationship Id="b" Type="${type}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${each((name, n) => `<sheet name="${name}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="y" Type="${type}/styles" Target="styles.xml"/>${each((name, n) => `<Relationship Id="s${n}" Type="${type}/${kindOf(name)}" Target="${kindOf(name)}s/${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/></cellXfs></styleSheet>',
  };
  for (const [n, [name, rows]] of Object.entries(sheets).entries())
    parts[`xl/${kindOf(name)}s/${n}.xml`] =
      rows === null
        ? '<chartsheet/>'
        : `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`;
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}

/** One kind's import calls, as one user. A file is its bytes, its text or its lines. */
export function importing(browser: supertest.Agent, kind: string, target = {}) {
  const send = (file: Buffer | string | string[], options = {}, name = 'list.csv') =>
    browser
      .post(`/api/imports/${kind}`)
      .query({ ...target, ...options })
      .attach('file', Buffer.from(Array.isArray(file) ? file.join('\n') : file), name);
  return {
    send,
    commit: async (file, options = {}) => (await send(file, options).expect(200)).body,
    preview: async (file, options = {}) => (await send(file, { ...options, dry_run: true }).expect(200)).body,
    exported: async () => (await browser.get(`/api/imports/${kind}/export`).query(target).expect(200)).text,
    past: async () => (await browser.get(`/api/imports/${kind}`).query(target).expect(200)).body.data,
    invite: (import_id: string, more = {}) =>
      browser.post(`/api/imports/${kind}/invitations`).send({ ...target, import_id, ...more }),
  };
}
