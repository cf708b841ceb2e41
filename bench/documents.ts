import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { OFFICE_FACTS, OFFICERS } from '#domain';
import { PdfRenderer } from '#platform';
import { adopting, fontsFor } from '../backend/src/platform/pdf/fonts.js';
import { call, inTurn, median, percentile, read, timed } from './measure.js';
import { ratio, type Result, under } from './results.js';
import type { Installation, Rig } from './rig.js';

const as = 'binder';
const BINDERS_AT_ONCE = 10;
const PAUSE_MS = 100;
const OFFICE = '00000000-0000-4000-8000-000000000001';
const BINDER = `/api/organizations/pdfs/binder/${OFFICE}`;
const DOCUMENTS = `/api/organizations/${OFFICE}/documents`;
const LISTS = [`/api/practices/practices_by_organization/${OFFICE}`, DOCUMENTS];

const PRINTED = [
  { work: 'a policy', path: `/api/organizations/pdfs/passwords/${OFFICE}`, warmUp: 40, samples: 30 },
  { work: 'the whole binder', path: BINDER, warmUp: 1, samples: 3 },
];

type Printed = (typeof PRINTED)[number] & { html: string };

const SEED = `
insert into organizations (id, name, type, status, exported, portal_status, phone_number, address_line_1, city, state, doctor_name, services)
values ('${OFFICE}', 'Bench Dental', 'practice', 'client', false, 'granted', '(512) 555-0100', '1 Main Street', 'Austin', 'TX', '{}', '{}');

insert into users (organization_id, type, is_owner, first_name, last_name, email)
values ('${OFFICE}', 'practice_admin', true, 'Bea', 'Binder', 'binder@example.com');
`;

const FACTS = {
  ...Object.fromEntries(
    OFFICERS.flatMap((post) => [
      [post, 'Bea Binder'],
      [`${post}_phone`, '5125550100'],
      [`${post}_email`, 'binder@example.com'],
    ]),
  ),
  facts: Object.fromEntries(Object.entries(OFFICE_FACTS).map(([name, { example }]) => [name, example])),
};

/** Makes a practice that has adopted its whole library, and gives the HTML that the product prints for it. */
async function prepareOffice(installation: Installation): Promise<Printed[]> {
  await installation.sql(SEED);
  await installation.signIn([as]);
  return installation.inspect(async (app, origin) => {
    await call(origin, { path: `${DOCUMENTS}/8`, as, method: 'PUT', body: FACTS });
    const { data } = await read<{ data: { id: number; isPolicy: boolean }[] }>(origin, { path: DOCUMENTS, as });
    const documents = data.filter(({ isPolicy }) => isPolicy).map(({ id }) => id);
    await call(origin, { path: `${DOCUMENTS}/sign`, as, body: { documents, signature: 'Bea Binder', consent: true } });

    // This copy of the product answers with what it would have printed.
    app.get(PdfRenderer).render = async (html) => Buffer.from(html);
    const printed: Printed[] = [];
    for (const one of PRINTED) printed.push({ ...one, html: String(await call(origin, { path: one.path, as })) });
    return printed;
  });
}

/** The product over HTTP, beside one warm page that is given the same HTML and fonts. */
async function printTime(
  origin: string,
  { work, path, html, warmUp, samples }: Printed,
  executablePath: string,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--font-render-hinting=none'] });
  try {
    const page = await browser.newPage({ offline: true });
    await page.setContent('<!doctype html>');
    await page.evaluate(await adopting(fontsFor(html)));
    async function print(): Promise<void> {
      await page.evaluate(
        `document.documentElement.innerHTML = ${JSON.stringify(html)}; document.body.offsetHeight; document.fonts.ready.then(() => true)`,
      );
      await page.pdf({ preferCSSPageSize: true, printBackground: true, tagged: true, outline: true });
    }
    const times = await inTurn([() => call(origin, { path, as }), print], warmUp + samples);
    const medians = times.map((all) => median(all.slice(warmUp))) as [number, number];
    return ratio(`median ms of ${work}, and of a warm page`, medians, { atMost: 1.5 });
  } finally {
    await browser.close();
  }
}

/** Calls lists, one at a time, for as long as ten binders take. */
async function listsUnderBinders(origin: string): Promise<Result> {
  const binders = Promise.all(Array.from({ length: BINDERS_AT_ONCE }, () => call(origin, { path: BINDER, as })));
  const times: number[] = [];
  async function callLists(): Promise<void> {
    do for (const path of LISTS) times.push(await timed(() => call(origin, { path, as })));
    while (!(await Promise.race([binders, sleep(PAUSE_MS)])));
  }
  await Promise.all([binders, callLists()]);
  return under(
    `p95 ms of ${times.length} list calls, during ${BINDERS_AT_ONCE} binders at once`,
    percentile(times, 0.95),
    1000,
  );
}

export async function documents(rig: Rig, quick: boolean): Promise<Result[]> {
  const installation = await rig.empty();
  const pdfs = await prepareOffice(installation);
  return installation.serve(async ({ origin }) => {
    const results: Result[] = [];
    for (const printed of pdfs) results.push(await printTime(origin, printed, installation.settings.CHROMIUM_PATH));
    return quick ? results : [...results, await listsUnderBinders(origin)];
  });
}
