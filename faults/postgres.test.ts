import { execFileSync } from 'node:child_process';
import { chownSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launch } from '../backend/src/launcher/private-server.js';
import { findPostgresTool, findProgram, isRoot } from '../backend/src/launcher/programs.js';
import { ownedDatabase, testSharingAServer } from '../backend/test/installations.js';
import { query } from '../backend/test/support.js';
import { sendAgreement, signIn } from './support/installation.js';
import { operator, refusal, SUCCESS } from './support/operator.js';
import { connected, freePort, postgresIn } from './support/servers.js';

const { folder, bindery, restored, start } = operator();

/** Two offices at once, so that their transactions share the connections. */
async function expectOfficesApart(origin: string) {
  const offices = [await signIn(origin), await signIn(origin, 'other_practice_admin')];
  const vendorsOf = async (office) =>
    (await office.get('/api/business_associates').expect(200)).body.data.map(({ id }) => id);
  await sendAgreement(offices[0]!);
  const alone = [await vendorsOf(offices[0]), await vendorsOf(offices[1])];
  expect(alone[0].length).toBeGreaterThan(0);
  expect(alone[0].filter((id) => alone[1].includes(id))).toEqual([]);
  const turns = Array.from({ length: 40 }, (_, turn) => turn % 2);
  expect(await Promise.all(turns.map((turn) => vendorsOf(offices[turn])))).toEqual(turns.map((turn) => alone[turn]));
  await offices[0]!.get('/api/audit_events/export').expect(200);
}

describe.each([15, 17])('PostgreSQL %i', (major) => {
  const home = join(folder, String(major));
  let postgres: Awaited<ReturnType<typeof postgresIn>>;
  beforeAll(async () => {
    mkdirSync(home);
    postgres = await postgresIn(home, major);
    await postgres.start();
  });
  afterAll(() => postgres.stop());

  test('is the version that runs', async () => {
    expect((await query(postgres.url, 'show server_version'))[0].server_version).toMatch(new RegExp(`^${major}\\.`));
  });

  testSharingAServer(() => postgres.url);

  /** Makes the server take this database's owner over TLS alone, and gives its certificate. */
  async function requireTls(...urls: string[]) {
    const [key, certificate, rules] = ['server.key', 'server.crt', 'pg_hba.conf'].map((name) =>
      join(postgres.data, name),
    );
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    const { uid, gid } = statSync(postgres.data);
    chownSync(key, uid, gid);
    const users = urls.map((url) => new URL(url).username).join();
    writeFileSync(rules, `hostnossl all ${users} all reject\n${readFileSync(rules, 'utf8')}`);
    await query(postgres.url, 'alter system set ssl = on');
    await postgres.stop();
    await postgres.start();
    return certificate;
  }

  test('with sslmode=verify-full it serves, backs up and restores, and refuses a certificate that it does not trust', async () => {
    const urls = [await ownedDatabase(postgres.url), await ownedDatabase(postgres.url)];
    const certificate = await requireTls(...urls);
    const [first, second] = urls.map((url) => `${url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full`);
    const backup = join(home, 'monday.age');
    // As with a public authority, Node trusts it and the URL names no file.
    const trusting = { DATABASE_URL: first, NODE_EXTRA_CA_CERTS: certificate };

    await restored(trusting);
    await expectOfficesApart((await start(trusting)).origin);
    expect(await bindery({ DATABASE_URL: first }, 'backup', backup)).toEqual(refusal('self-signed certificate'));
    const mistyped = { ...trusting, ENCRYPTION_KEYS: `k1:${Buffer.alloc(32, 1).toString('base64')}` };
    expect(await bindery(mistyped, 'backup', backup)).toEqual(refusal('does not match this database'));
    expect(await bindery(trusting, 'backup', backup)).toEqual(SUCCESS);
    const naming = `${second}&sslrootcert=${certificate}&statement_timeout=60000`;
    expect(await bindery({ DATABASE_URL: naming }, 'restore', backup)).toEqual(SUCCESS);
    expect(await query(naming, `select from agreements where company_name = 'Acme'`)).toHaveLength(1);

    // The age program opens it too.
    const input = (await bindery({}, 'backup-keys')).output;
    writeFileSync(join(home, 'identities'), input);
    const age = findProgram('age', { apt: 'age' });
    const dump = join(home, 'opened.dump');
    execFileSync(age, ['--decrypt', '--identity', join(home, 'identities'), '--output', dump, backup]);
    expect(execFileSync(findPostgresTool('pg_restore', major), ['--list', dump]).toString()).toContain('patients');
  });

  async function behindPgBouncer(url: string, mode: string) {
    const [{ username, password, port }, own] = [new URL(url), await freePort()];
    const [settings, users] = [join(home, `${mode}.ini`), join(home, `${mode}.users`)];
    writeFileSync(users, `"${username}" "${password}"\n`);
    const lines = [
      `[databases]\n* = host=127.0.0.1 port=${port}\n[pgbouncer]`,
      `listen_addr = 127.0.0.1\nlisten_port = ${own}\nunix_socket_dir =`,
      `auth_type = scram-sha-256\nauth_file = ${users}`,
      `pool_mode = ${mode}\ndefault_pool_size = ${mode === 'session' ? 20 : 3}\n`,
    ];
    writeFileSync(settings, lines.join('\n'));
    const command = [findProgram('pgbouncer', { apt: 'pgbouncer' }), ...(isRoot ? ['--user=nobody'] : []), settings];
    const probe = async () => (await connected(own)).destroy();
    onTestFinished(await launch({ label: 'PgBouncer', command, log: join(home, `${mode}.log`), probe }));
    return url.replace(`:${port}/`, `:${own}/`);
  }

  test.each(['transaction', 'session'])(
    'behind PgBouncer in %s mode it restores, migrates and serves',
    async (mode) => {
      const direct = await ownedDatabase(postgres.url);
      const DATABASE_URL = await behindPgBouncer(direct, mode);
      await restored({ DATABASE_URL });
      await expectOfficesApart((await start({ DATABASE_URL })).origin);

      const left = `select current_user = session_user as owner, current_setting('search_path') as path,
      (select count(*)::int from pg_locks where locktype = 'advisory' and objid = hashtext('bindery.migrations')::oid) as locks`;
      expect(await query(DATABASE_URL, left)).toEqual([{ owner: true, path: '"$user", public', locks: 0 }]);
      const backup = join(home, `${mode}.age`);
      expect(await bindery({ DATABASE_URL }, 'backup', backup)).toEqual(
        mode === 'session' ? SUCCESS : refusal('pooler in transaction mode'),
      );
    },
  );

  test('behind PgBouncer in statement mode the start names the cause', async () => {
    const DATABASE_URL = await behindPgBouncer(await ownedDatabase(postgres.url), 'statement');
    expect(await bindery({ DATABASE_URL, PORT: String(await freePort()) })).toEqual(refusal('statement pooling'));
  });
});
