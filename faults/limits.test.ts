import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import supertest from 'supertest';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { sha256 } from '#platform';
import { csvRows } from '../backend/test/support.js';
import { zipOf } from '../backend/test/zip.js';
import { installation, signIn } from './support/installation.js';

const MEGABYTE = 2 ** 20;
const site = await installation();
let app: Awaited<ReturnType<typeof site.startCopy>>;
let office: supertest.Agent;
let organization: string;

beforeAll(async () => {
  // The first start may build, which takes more memory than serving does.
  await (await site.startCopy()).stop();
  app = await site.startCopy({ NODE_OPTIONS: '--max-old-space-size=400' });
  office = await signIn(app.origin);
  organization = (await office.get('/api/sessions')).body.organization.id;
});
beforeEach(() => site.outboxDrained());

/** The megabytes that a group of processes takes, counting what they share once. */
function memoryOf(group: number) {
  const kilobytes = readdirSync('/proc').map((pid) => {
    try {
      if (readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ')[2] !== String(group)) return 0;
      return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1]);
    } catch {
      return 0;
    }
  });
  return kilobytes.reduce((sum, one) => sum + one) / 1024;
}

/** Does some work, and meanwhile watches memory and how long someone else waits for an answer. */
async function watching<Result>(work: () => Promise<Result>, memory = () => memoryOf(app.child.pid!)) {
  const watched = { before: memory(), peak: 0, longestWait: 0, result: undefined as Result };
  const state = { working: true };
  const watcher = (async () => {
    while (state.working) {
      const asked = performance.now();
      await supertest(app.origin).get('/api/health').expect(200);
      watched.longestWait = Math.max(watched.longestWait, performance.now() - asked);
      watched.peak = Math.max(watched.peak, memory());
      await sleep(50);
    }
  })();
  watched.result = await Promise.resolve(work()).finally(() => (state.working = false));
  await watcher;
  return watched;
}

const keys = Array.from({ length: 80_000 }, (_, at) => `k${at}`);

test.each([
  ['/api/preliminary_evaluations', 'json', JSON.stringify({ answers: Array.from({ length: 340_000 }, () => ({})) })],
  ['/api/sessions/sign_in', 'json', JSON.stringify(Object.fromEntries(keys.map((key) => [key, 0])))],
  ['/login', 'form', keys.map((key) => `${key}=0`).join('&')],
])('a megabyte of small parts to %s is refused at once, and briefly', async (path, type, body) => {
  const { result, longestWait } = await watching(() => supertest(app.origin).post(path).type(type).send(body));
  expect(result.text).toMatch(/at most/);
  expect(result.text.length).toBeLessThan(20_000);
  expect(longestWait).toBeLessThan(1000);
});

test('ten downloads of a 25 MB file take less memory than their bytes would', async () => {
  const content = Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(25 * MEGABYTE - 100)]);
  const [risk] = (await office.get(`/api/organizations/${organization}/risks`).expect(200)).body.data;
  const added = await office.post(`/api/risks/${risk.id}/evidence`).attach('file', content, 'scan.pdf').expect(201);
  const download = () =>
    office
      .get(`/api/risk_evidence/${added.body.data.at(-1).id}`)
      .responseType('blob')
      .expect(200);
  const { before, peak, result } = await watching(() => Promise.all(Array.from({ length: 10 }, download)));
  expect(new Set(result.map(({ body }) => sha256(body)))).toEqual(new Set([sha256(content)]));
  expect(peak - before).toBeLessThan(125);
});

test('a packet with 30,000 patients is whole, and keeps Chromium under a gigabyte', async () => {
  await site.sql(
    `insert into patients select (jsonb_populate_record(one, jsonb_build_object('id', gen_random_uuid(), 'last_name', 'Many ' || n))).*
     from (select p as one from patients p where organization_id = $1 and deleted_at is null limit 1) first, generate_series(1, 30000) n`,
    organization,
  );
  await office.get(`/pdf/complaint_log/${organization}`).expect(200);
  const packet = () => zipOf(office.get(`/api/organizations/${organization}/evidence_packet?include_medical=true`));
  const { result, peak } = await watching(packet, () => memoryOf(site.chromium.latestGroup()));
  const [, ledger] = Object.entries(result).find(([path]) => path.endsWith('acknowledgments-of-the-notice.csv'))!;
  expect(csvRows(ledger).filter(({ Patient }) => Patient!.includes('Many'))).toHaveLength(30_000);
  expect([peak > 0, peak < 1024]).toEqual([true, true]);
});
