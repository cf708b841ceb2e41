import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Papa from 'papaparse';
import pg from 'pg';
import PostalMime from 'postal-mime';
import { extractText } from 'unpdf';

export const PASSWORD = 'lantern orchid tugboat 41';

export const databaseAt = (url: string, name: string) => url.replace(/\/\w+$/, `/${name}`);

/** Runs SQL as the database's owner, whom row policies do not bind. */
export async function query(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** For a server whose data is thrown away, and which no test crashes. */
export async function skipDiskSyncs(url: string) {
  for (const statement of ['alter system set fsync = off', 'select pg_reload_conf()']) await query(url, statement);
}

/** Inter draws both apostrophes with one glyph. The PDF says which was meant, and this reader ignores that. */
export const pdfText = async (pdf: Buffer) =>
  (await extractText(new Uint8Array(pdf), { mergePages: true })).text.replaceAll(/\s+/g, ' ').replaceAll('ʼ', '’');

/** Reads the real .eml files that the product writes. Each message is handed out once, the oldest first. */
export function mailbox(dataDir: string) {
  const folder = join(dataDir, 'mail');
  const taken = new Set<string>();
  return async function mailTo(address: string, subject: RegExp = /./) {
    for (let tries = 0; tries < 400; tries++, await sleep(50)) {
      for (const name of existsSync(folder) ? readdirSync(folder).toSorted() : []) {
        if (taken.has(name) || !name.endsWith('.eml')) continue;
        const mail = await PostalMime.parse(readFileSync(join(folder, name)));
        if (mail.to?.[0]?.address !== address || !subject.test(mail.subject ?? '')) continue;
        taken.add(name);
        const link = /https?:\/\/\S+/.exec(mail.text ?? '')?.[0] ?? '';
        return { ...mail, link, token: /[\w-]{43}(?=&|$)/.exec(link)?.[0] ?? '' };
      }
    }
    throw new Error(`No mail to ${address} about ${subject}`);
  };
}

/** A CSV file's rows, each by its headings. */
export const csvRows = (csv: string | Buffer) =>
  Papa.parse<Record<string, string>>(csv.toString().replace(/\r\n$/, ''), { header: true, delimiter: ',' }).data;
