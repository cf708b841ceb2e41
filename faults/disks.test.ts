import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import supertest from 'supertest';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isRoot } from '../backend/src/launcher/programs.js';
import { query } from '../backend/test/support.js';
import { signIn, vendor } from './support/installation.js';
import { operator, refusal, SUCCESS } from './support/operator.js';
import { freePort, postgresIn } from './support/servers.js';

const { folder, bindery, restored, start } = operator();

/** A small file system of the test's own. */
function disk(name: string, megabytes: number) {
  const path = join(folder, name);
  beforeAll(() => {
    mkdirSync(path);
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', path]);
  });
  afterAll(() => void execFileSync('umount', [path]));
  const filler = join(path, 'filler');
  const clear = () => rmSync(filler, { force: true });
  return {
    path,
    clear,
    fill() {
      onTestFinished(clear);
      expect(() => writeFileSync(filler, Buffer.alloc((megabytes + 1) * 2 ** 20))).toThrow('ENOSPC');
    },
    remount: (how: 'ro' | 'rw') => void execFileSync('mount', ['-o', `remount,${how}`, path]),
  };
}

// Only root may mount one.
describe.runIf(isRoot)('disks', () => {
  const [data, database] = [disk('data', 48), disk('database', 200)];
  let postgres: Awaited<ReturnType<typeof postgresIn>>;
  beforeAll(async () => {
    postgres = await postgresIn(database.path);
    await postgres.start();
    await restored({ DATABASE_URL: postgres.url });
  });
  afterAll(() => postgres.stop());

  test('a read-only or full DATA_DIR stops the start with one line that says so', async () => {
    const env = { DATA_DIR: data.path, PORT: String(await freePort()) };
    mkdirSync(join(data.path, 'demo'), { recursive: true });
    data.remount('ro');
    const readOnly = await bindery(env);
    data.remount('rw');
    expect(readOnly).toEqual(refusal('DATA_DIR is on a read-only file system'));
    data.fill();
    expect(await bindery(env)).toEqual(refusal('The disk that holds DATA_DIR is full'));
  });

  test('when DATA_DIR fills, health says so, and a backup can be made on another disk but not on that one', async () => {
    const env = { DATA_DIR: data.path, DATABASE_URL: postgres.url };
    const site = supertest((await start(env)).origin);
    await site.get('/api/health').expect(200);
    data.fill();
    await site.get('/api/health').expect(503, /The disk that holds DATA_DIR is full/);
    expect(await bindery(env, 'backup', join(data.path, 'monday.age'))).toEqual(refusal('no space left'));
    expect(readdirSync(data.path).toSorted()).toEqual(['demo', 'filler']);
    expect(await bindery(env, 'backup', join(folder, 'monday.age'))).toEqual(SUCCESS);
    data.clear();
    await site.get('/api/health').expect(200);
  });

  test('when the database’s own disk fills or it turns read-only, the save and health say so', async () => {
    const office = await signIn((await start({ DATABASE_URL: postgres.url })).origin);
    const save = () => office.post('/api/business_associates').send(vendor());
    database.fill();
    await expect.poll(async () => (await save()).body.error, { interval: 10 }).toMatch(/disk is full/);
    await office.get('/api/health').expect(503, /The disk that holds the database is full/);
    database.clear();
    await save().expect(201);
    await expect.poll(async () => (await office.get('/api/health')).status).toBe(200);

    for (const statement of ['alter system set default_transaction_read_only = on', 'select pg_reload_conf()'])
      await query(postgres.url, statement);
    await expect.poll(async () => (await office.get('/api/health')).body.error).toBe('The database is read-only.');
    await save().expect(503, /read-only/);
  });
});
