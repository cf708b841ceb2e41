import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import getPort from 'get-port';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { vi } from 'vitest';
import { startPostgres } from '../../backend/src/launcher/postgres.js';
import { launch } from '../../backend/src/launcher/private-server.js';
import { findChromium, findPostgres, findRedis } from '../../backend/src/launcher/programs.js';

export const freePort = () => getPort({ host: '127.0.0.1' });

export async function connected(port: number) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  return socket.on('error', () => undefined);
}

export const listens = (port: number) =>
  connected(port).then(
    (socket) => Boolean(socket.destroy()),
    () => false,
  );

/** A server that can be stopped, and started again at the same address. Either may be asked for twice. */
function restartable(start: () => Promise<() => Promise<unknown>>) {
  let stop: (() => Promise<unknown>) | undefined;
  return {
    start: async () => void (stop ??= await start()),
    async stop() {
      await stop?.();
      stop = undefined;
    },
  };
}

export async function postgresIn(folder: string, major?: number) {
  const port = await freePort();
  const data = join(folder, 'postgres/data');
  const postgres = {
    url: '',
    data,
    ...restartable(async () => {
      if (major) vi.stubEnv('POSTGRES_PATH', join(findPostgres(major), 'postgres'));
      const { url, stop } = await startPostgres(folder, port).finally(vi.unstubAllEnvs);
      postgres.url = url;
      return stop;
    }),
    /** Stops this server's processes where they are, until the function that it gives is called. */
    freeze() {
      const main = Number.parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'));
      process.kill(main, 'SIGSTOP');
      const children = readFileSync(`/proc/${main}/task/${main}/children`, 'utf8').match(/\d+/g)!.map(Number);
      const frozen = [...children, main];
      for (const pid of children) process.kill(pid, 'SIGSTOP');
      return () => frozen.splice(0).forEach((pid) => process.kill(pid, 'SIGCONT'));
    },
  };
  return postgres;
}

export async function redisIn(folder: string) {
  const port = await freePort();
  const command = [findRedis(), '--bind', '127.0.0.1', '--port', String(port), '--save', '', '--dir', folder];
  const probe = async () => (await connected(port)).destroy();
  return {
    url: `redis://127.0.0.1:${port}`,
    ...restartable(() => launch({ label: 'Redis', command, log: join(folder, 'redis.log'), probe })),
  };
}

export async function smtpServer() {
  const port = await freePort();
  const received = [];
  let holding: { subject: RegExp; released: Promise<void> } | undefined;

  async function onData(stream, _, done) {
    const { to, subject, text, messageId } = await PostalMime.parse(Buffer.concat(await stream.toArray()));
    received.push({ to: to[0].address, subject, messageId, token: /[\w-]{43}(?=[&\s]|$)/.exec(text)?.[0] });
    if (holding?.subject.test(subject)) await holding.released;
    done();
  }

  return {
    url: `smtp://127.0.0.1:${port}`,
    about: (subject: RegExp) => received.filter((mail) => subject.test(mail.subject)),
    to: (address: string, subject = /./) =>
      received.filter((mail) => mail.to === address && subject.test(mail.subject)),
    /** Takes such messages but leaves their sender waiting, until the function that it gives is called. */
    hold(subject: RegExp) {
      const { promise: released, resolve } = Promise.withResolvers<void>();
      holding = { subject, released };
      return resolve;
    },
    ...restartable(async () => {
      const options = { authOptional: true, disabledCommands: ['STARTTLS'], disableReverseLookup: true };
      // A sender that is killed resets its connection.
      const server = new SMTPServer({ ...options, closeTimeout: 1, onData }).on('error', () => undefined);
      await new Promise((listening) => server.listen(port, '127.0.0.1', listening));
      return () => new Promise((closed) => server.close(closed));
    }),
  };
}

/** The real Chromium, behind a script that notes each process, so that only those of this test are ever signalled. */
export function chromiumIn(folder: string) {
  const [path, started] = [join(folder, 'chromium/run'), join(folder, 'chromium/started')];
  mkdirSync(join(folder, 'chromium'));
  writeFileSync(path, `#!/bin/sh\necho $$ > '${started}'\nexec '${findChromium()}' "$@"\n`, { mode: 0o700 });
  const latestGroup = () => Number.parseInt(readFileSync(started, 'utf8'));
  return {
    path,
    latestGroup,
    /** The latest process, and with it those that it started. */
    latest() {
      const group = -latestGroup();
      return (signal: string | 0) => {
        try {
          return process.kill(group, signal);
        } catch {
          return false;
        }
      };
    },
  };
}
