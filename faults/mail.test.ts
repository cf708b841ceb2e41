import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from 'node:tls';
import { Redis } from 'ioredis';
import { afterAll, afterEach, expect, onTestFinished, test } from 'vitest';
import { launch } from '../backend/src/launcher/private-server.js';
import { findRedis } from '../backend/src/launcher/programs.js';
import { localhostPem } from '../backend/test/smtp.js';
import { scratchFolder } from '../e2e/support/bindery.js';
import { installation, sendAgreement, signIn } from './support/installation.js';
import { connected, freePort } from './support/servers.js';

const site = await installation();
const folder = scratchFolder();
afterEach(() => site.killCopies());
afterAll(() => rmSync(folder, { recursive: true }));

async function mailLeaves(settings) {
  const app = await site.startCopy(settings);
  await site.mailTo((await sendAgreement(await signIn(app.origin))).email);
  return app;
}

test('a server that takes half a minute to confirm gets the message once', async () => {
  const app = await site.startCopy();
  await site.outboxDrained();
  const release = site.smtp.hold(/Please sign/);
  const { email } = await sendAgreement(await signIn(app.origin));
  await site.mailTo(email);
  await sleep(30_000);
  release();
  await site.outboxDrained();
  expect(site.smtp.to(email)).toHaveLength(1);
  expect(await site.sql('select status, attempts from outbox_messages where recipient = $1', email)).toEqual([
    { status: 'sent', attempts: 1 },
  ]);
});

async function clusterNode(slots: number[]) {
  const [port, bus] = [await freePort(), await freePort()];
  const options = `--bind 127.0.0.1 --port ${port} --cluster-port ${bus} --cluster-enabled yes --requirepass secret`;
  const command = [
    findRedis(),
    ...options.split(' '),
    '--save',
    '',
    '--cluster-config-file',
    join(folder, `${port}.conf`),
  ];
  const probe = async () => (await connected(port)).destroy();
  const stop = await launch({ label: 'Redis', command, log: join(folder, `${port}.log`), probe });
  const client = new Redis({ port, password: 'secret' });
  onTestFinished(() => (client.disconnect(), stop()));
  await client.call('cluster', 'addslotsrange', ...slots);
  return { port, bus, client };
}

test('mail leaves through a Redis cluster, whichever node is named, and calls are counted there', async () => {
  const nodes = [await clusterNode([0, 5000]), await clusterNode([5001, 10_000]), await clusterNode([10_001, 16_383])];
  for (const { port, bus } of nodes.slice(1)) await nodes[0]!.client.call('cluster', 'meet', '127.0.0.1', port, bus);
  for (const { client } of nodes) await expect.poll(() => client.call('cluster', 'info')).toContain('cluster_state:ok');
  for (const { port } of nodes.slice(0, 2)) {
    const app = await mailLeaves({ REDIS_URL: `redis://:secret@127.0.0.1:${port}` });
    expect(await app.metric('redis_up')).toBe(1);
    expect(await app.stop()).toMatchObject({ code: 0 });
  }
  expect((await Promise.all(nodes.map(({ client }) => client.keys('calls:*')))).flat()).not.toEqual([]);
});

test('mail leaves through a Redis whose TLS needs the server’s name', async () => {
  const pem = localhostPem();
  writeFileSync(join(folder, 'ca.pem'), pem);
  const front = createServer({ key: pem, cert: pem }, (socket) => {
    socket.on('error', () => undefined);
    if (socket.servername !== 'localhost') return void socket.destroy();
    const redis = connect(Number(new URL(site.redis.url).port), '127.0.0.1');
    socket.pipe(redis.on('error', () => undefined)).pipe(socket);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  const REDIS_URL = `rediss://localhost:${front.address().port}`;
  const app = await mailLeaves({ REDIS_URL, NODE_EXTRA_CA_CERTS: join(folder, 'ca.pem') });
  expect(await app.metric('redis_up')).toBe(1);
});
