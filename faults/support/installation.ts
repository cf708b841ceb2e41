import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import pg from 'pg';
import supertest from 'supertest';
import { afterAll, expect, onTestFinished } from 'vitest';
import { generateKey } from '../../backend/src/platform/crypto/keyring.js';
import { PASSWORD, query } from '../../backend/test/support.js';
import { run, scratchFolder } from '../../e2e/support/bindery.js';
import { chromiumIn, freePort, postgresIn, redisIn, smtpServer } from './servers.js';

const SIGNATURE = { signature: 'Ray Whitaker', consent: true };

export const uniqueEmail = () => `${randomUUID()}@example.org`;

export const vendor = (values = {}) => ({
  company_name: 'Acme',
  description_of_services: 'Billing',
  email: uniqueEmail(),
  ...values,
});

export async function signIn(origin: string, account = 'practice_admin') {
  const browser = supertest.agent(origin);
  await browser
    .post('/api/sessions/sign_in')
    .send({ email: `${account}@example.com`, password: PASSWORD })
    .expect(200);
  return browser;
}

/** Makes an agreement and mails it to its vendor. */
export async function sendAgreement(office: supertest.Agent, values = {}) {
  const { id, email } = (await office.post('/api/business_associates').send(vendor(values)).expect(201)).body;
  await office.put('/api/business_associates/send_mails').send({ id }).expect(200);
  return { id, email };
}

export const sign = (origin: string, token: string) =>
  supertest(origin).put('/api/signing/sign').set('Auth-Token', token).send(SIGNATURE);

/** PostgreSQL, Redis and SMTP for one test file, and the means to run copies of the built product against them. */
export async function installation() {
  const folder = scratchFolder();
  const [postgres, redis, smtp] = await Promise.all([postgresIn(folder), redisIn(folder), smtpServer()]);
  const servers = [postgres, redis, smtp];
  const chromium = chromiumIn(folder);
  const ENCRYPTION_KEYS = generateKey();
  const running = new Set<ReturnType<typeof run>>();
  const startServers = () => Promise.all(servers.map((server) => server.start()));
  const killCopies = () => Promise.all([...running].map((copy) => copy.stop('SIGKILL')));
  const sql = (text: string, ...values: unknown[]) => query(postgres.url, text, values);

  afterAll(async () => {
    await killCopies();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true });
  });

  async function startCopy(settings = {}, command = 'start') {
    await startServers();
    const [port, metricsPort] = [await freePort(), await freePort()];
    const env = {
      PORT: String(port),
      METRICS_PORT: String(metricsPort),
      DATA_DIR: folder,
      TMPDIR: folder,
      DATABASE_URL: postgres.url,
      REDIS_URL: redis.url,
      SMTP_URL: smtp.url,
      CHROMIUM_PATH: chromium.path,
      ENCRYPTION_KEYS,
      DEMO_PASSWORD: PASSWORD,
      LOG_LEVEL: 'warn',
      NODE_OPTIONS: `--import=${new URL('every-hour.js', import.meta.url)}`,
    };
    const copy = run({ ...env, ...settings }, [command, '--demo']);
    running.add(copy);
    void copy.exited.then(() => running.delete(copy));
    await copy.started;
    const monitor = supertest(`http://127.0.0.1:${metricsPort}`);
    const metric = async (name: string) =>
      Number(new RegExp(`^bindery_${name} (.+)$`, 'm').exec((await monitor.get('/metrics').expect(200)).text)?.[1]);
    return { ...copy, port, origin: `http://127.0.0.1:${port}`, monitor, metric };
  }

  return {
    postgres,
    redis,
    smtp,
    chromium,
    sql,
    startServers,
    startCopy,
    killCopies,

    async mailTo(address: string, subject?: RegExp) {
      await expect.poll(() => smtp.to(address, subject)).not.toEqual([]);
      return smtp.to(address, subject)[0];
    },

    outboxDrained: () =>
      expect.poll(() => sql(`select kind, last_error from outbox_messages where status = 'queued'`)).toEqual([]),

    /** Stops whatever needs a lock that this statement takes, in the middle of its transaction. */
    async block(statement: string, ...values: unknown[]) {
      const holder = new pg.Client(postgres.url).on('error', () => undefined);
      await holder.connect();
      onTestFinished(() => holder.end());
      await holder.query('begin');
      await holder.query(statement, values);
      const blocked = () => sql(`select from pg_stat_activity where wait_event_type = 'Lock'`);
      return {
        caught: (count = 1) => expect.poll(async () => (await blocked()).length).toBeGreaterThanOrEqual(count),
        release: () => holder.end(),
      };
    },
  };
}
