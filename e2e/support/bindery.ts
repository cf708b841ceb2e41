import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import getPort from 'get-port';
import { PASSWORD } from '../../backend/test/support.js';

const LAUNCHER = resolve('backend/src/launcher/bindery.js');

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'bindery-e2e-'));

/** Runs the real `bindery` command. */
export function run(
  env: Record<string, string>,
  args: string[] = [],
  { command = [process.execPath, LAUNCHER], ...options } = {},
) {
  const [program, ...own] = command;
  const child = spawn(program!, [...own, ...args], {
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
    detached: true,
    ...options,
  });
  let output = '';
  const exited = once(child, 'close').then(([code]) => ({ code, output }));
  const started = new Promise<string>((running, failed) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        if (String(text).includes('Bindery is running')) running(output);
      });
    }
    void exited.then(() => failed(new Error(output)));
  });
  started.catch(() => undefined);
  /** Signals its whole process group, as a terminal does. */
  const stop = (signal = 'SIGINT') => process.kill(-child.pid!, signal) && exited;
  return { child, started, exited, stop };
}

export async function startDemo(DATA_DIR: string, { env = {}, ...options } = {}) {
  const PORT = String(await getPort());
  const bindery = run(
    { PORT, DATA_DIR, DEMO_PASSWORD: PASSWORD, LOG_LEVEL: 'warn', RATE_LIMITS: 'off', ...env },
    ['--demo'],
    options,
  );
  await bindery.started;
  return { ...bindery, origin: `http://127.0.0.1:${PORT}`, dataDir: join(DATA_DIR, 'demo') };
}
