import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import supertest from 'supertest';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { PASSWORD, pdfText } from '../backend/test/support.js';
import { installation, sendAgreement, sign, signIn, vendor } from './support/installation.js';

// One copy lives through every test here: each recovery is without a restart.
const site = await installation();
const { postgres, redis, smtp, chromium, sql } = site;
let app, office;

beforeAll(async () => {
  app = await site.startCopy();
  office = await signIn(app.origin);
});
beforeEach(site.startServers);

const statusOf = async (path: string) => (await office.get(path)).status;

describe('PostgreSQL', () => {
  test('while it is down every answer is 503, and afterwards the same session works and mail goes', async () => {
    const interrupted = vendor();
    const save = () => office.post('/api/business_associates').set('Idempotency-Key', 'once').send(interrupted);
    const lock = await site.block('lock agreements in share mode');
    const saving = save().then();
    await lock.caught();
    await postgres.stop();
    expect((await saving).body.error).toMatch(/database is not answering/);

    // Long enough for the sweeps to meet it too.
    await sleep(11_000);
    const paths = [
      '/api/health',
      '/api/sessions',
      '/api/business_associates',
      '/api/audit_events/export',
      '/forgotPassword',
    ];
    expect(await Promise.all(paths.map(statusOf))).toEqual(paths.map(() => 503));
    await app.monitor.get('/health').expect(503);
    expect([await app.metric('database_up'), await app.metric('redis_up')]).toEqual([0, 1]);

    await postgres.start();
    expect(await Promise.all(paths.map(statusOf))).toEqual(paths.map(() => 200));
    await app.monitor.get('/health').expect(200);
    expect(await app.metric('database_up')).toBe(1);
    expect(await app.metric('request_seconds_count{method="GET",route="/api/sessions",status="503"}')).toBe(1);
    await save().expect(201);
    expect(await sql('select from agreements where email = $1', interrupted.email)).toHaveLength(1);
    await site.mailTo((await sendAgreement(office)).email);
  });

  test('a statement may wait on a lock for longer than a frozen server is given', async () => {
    const lock = await site.block('lock agreements in share mode');
    const saving = office.post('/api/business_associates').send(vendor()).then();
    await lock.caught();
    await sleep(12_000);
    await lock.release();
    expect((await saving).status).toBe(201);
  });

  test('while it is frozen every answer is 503 within 15 seconds, and afterwards the same session works', async () => {
    const paths = [
      '/api/health',
      '/api/sessions',
      '/',
      '/forgotPassword',
      ...Array(12).fill('/api/business_associates'),
    ];
    const everything = () =>
      Promise.all(
        [...paths.map((path) => office.get(path).redirects(1)), app.monitor.get('/health')].map(
          async (call) => (await call.timeout(15_000)).status,
        ),
      );
    await everything();
    const thaw = postgres.freeze();
    onTestFinished(thaw);
    // First on connections that were open, and then with none.
    for (let round = 0; round < 2; round++) expect(new Set(await everything())).toEqual(new Set([503]));
    thaw();
    await expect.poll(() => statusOf('/api/health'), { timeout: 5000 }).toBe(200);
    expect(new Set(await everything())).toEqual(new Set([200]));
  });
});

describe('Redis', () => {
  function redisClient() {
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    return client;
  }

  test('while it is down people sign in and save, and the mail goes once it is back', async () => {
    await redis.stop();
    await expect.poll(() => app.metric('redis_up')).toBe(0);
    const { email } = await sendAgreement(await signIn(app.origin));
    // Long enough for its client to give up on the commands that it holds.
    await sleep(12_000);
    await office.get('/api/health').expect(200);
    expect(smtp.to(email)).toEqual([]);
    expect(await app.metric('mail_oldest_queued_seconds')).toBeGreaterThan(0);

    await redis.start();
    await site.outboxDrained();
    expect(smtp.to(email)).toHaveLength(1);
  });

  test('while it hangs people sign in and save', async () => {
    const pid = Number(/process_id:(\d+)/.exec(await redisClient().info('server'))![1]);
    process.kill(pid, 'SIGSTOP');
    const { email } = await signIn(app.origin)
      .then(sendAgreement)
      .finally(() => process.kill(pid, 'SIGCONT'));
    await site.outboxDrained();
    expect(smtp.to(email)).toHaveLength(1);
  });

  test('flushed in the middle of a batch, it signs nobody out and each message still goes once', async () => {
    const release = smtp.hold(/Please sign/);
    onTestFinished(release);
    const batch = await Promise.all(Array.from({ length: 8 }, () => sendAgreement(office)));
    const counts = () => batch.map(({ email }) => smtp.to(email).length);
    await expect.poll(counts).toContain(1);
    expect(counts()).toContain(0);
    await redisClient().flushall();
    release();

    await office.get('/api/sessions').expect(200);
    await site.outboxDrained();
    expect(counts()).toEqual(batch.map(() => 1));
  });
});

test('while SMTP is down mail waits and is retried; after a day staff see it as failed, and can resend it', async () => {
  const staff = await signIn(app.origin, 'global_admin');
  const logged = async ({ email }) => (await staff.get('/api/mail_messages').query({ query: email })).body.data[0];
  await smtp.stop();
  const [recent, old] = [await sendAgreement(office), await sendAgreement(office)];
  for (const one of [recent, old])
    await expect.poll(() => logged(one)).toMatchObject({ status: 'queued', attempts: 1 });

  await sql(
    `update outbox_messages set give_up_at = give_up_at - interval '1 day', next_attempt_at = next_attempt_at - interval '1 day'
     where recipient = $1`,
    old.email,
  );
  await expect.poll(() => logged(old)).toMatchObject({ status: 'failed' });
  expect(await app.metric('mail_failed')).toBe(1);

  await smtp.start();
  await expect.poll(() => logged(recent)).toMatchObject({ status: 'sent' });
  expect(smtp.to(old.email)).toEqual([]);
  await staff.post(`/api/mail_messages/${(await logged(old)).id}/resend`).expect(204);
  await sign(app.origin, (await site.mailTo(old.email)).token).expect(200);
});

describe('Chromium', () => {
  const pdfOf = ({ id }) => office.get(`/api/business_associates/${id}/pdf`).responseType('blob');

  /** An agreement that awaits its signature, and a Chromium that has printed it and now answers nothing. */
  async function frozen() {
    const agreement = await sendAgreement(office);
    await pdfOf(agreement).expect(200);
    const signal = chromium.latest();
    onTestFinished(() => void signal('SIGKILL'));
    signal('SIGSTOP');
    return { agreement, signal, token: (await site.mailTo(agreement.email)).token };
  }

  test('when it dies the PDF in hand is 503, and the next is printed', async () => {
    const { agreement, signal } = await frozen();
    const printing = pdfOf(agreement).then();
    await sleep(2000);
    signal('SIGKILL');
    expect((await printing).status).toBe(503);
    await pdfOf(agreement).expect(200);

    const idle = chromium.latest();
    idle('SIGKILL');
    await sleep(1000);
    await pdfOf(agreement).expect(200);
  });

  test('when it hangs nobody waits 30 seconds, signatures commit, and it is killed and replaced', async () => {
    const { agreement, signal, token } = await frozen();
    const began = Date.now();
    const queue = Promise.all(Array.from({ length: 12 }, async () => (await pdfOf(agreement)).status));
    await sign(app.origin, token).expect(200);
    const statuses = await queue;
    expect(Date.now() - began).toBeLessThan(30_000);
    expect(statuses).toContain(503);
    expect(statuses.filter((status) => status !== 503 && status !== 200)).toEqual([]);

    expect(await pdfText((await pdfOf(agreement).expect(200)).body)).toMatch(/Certificate of signing.*Ray Whitaker/);
    await expect.poll(() => signal(0)).toBe(false);
  });
});

describe.each([
  ['CSV', () => '/api/audit_events/export'],
  ['ZIP', (id) => `/api/organizations/${id}/data_export`],
])('a %s whose reader goes away leaves no transaction open', (_, pathFor) => {
  let download;
  const exporting = () =>
    sql(`select from pg_stat_activity where state = 'idle in transaction' and query ~ '^(declare|fetch)'`);

  beforeAll(async () => {
    const credentials = { email: 'practice_admin@example.com', password: PASSWORD };
    const { headers } = await supertest(app.origin).post('/api/sessions/sign_in').send(credentials).expect(200);
    const { id } = (await office.get('/api/sessions')).body.organization;
    const cookie = headers['set-cookie'][0].split(';')[0];
    download = () => get(app.origin + pathFor(id), { headers: { cookie } }).on('error', () => undefined);
    // More than the sockets' buffers hold, even when compressed.
    await sql(
      `insert into audit_events (created_at, action, organization_id, subject, fields)
       select now(), 'updated', $1, 'users', array(select md5(row || ' ' || field) from generate_series(1, 40) field)
       from generate_series(1, 12000) row`,
      id,
    );
  });

  /** An open export is idle between two batches, so it takes several looks to know that there is none. */
  const noneOpen = () =>
    expect
      .poll(async () => {
        const seen = [];
        for (let looks = 0; looks < 10; looks++, await sleep(200)) seen.push(...(await exporting()));
        return seen;
      })
      .toEqual([]);

  test('midway, nor does one whose reader has only paused', async () => {
    const request = download();
    const [response] = await once(request, 'response');
    expect(response.statusCode).toBe(200);
    await noneOpen();
    expect(response.complete).toBe(false);
    request.destroy();
    await noneOpen();
  });

  test('before the first byte', async () => {
    const lock = await site.block('lock audit_events in share mode');
    const request = download();
    await lock.caught();
    request.destroy();
    await office.get('/api/health').expect(200);
    await lock.release();
    await noneOpen();
  });
});
