import { rmSync } from 'node:fs';
import { afterAll, expect, onTestFinished } from 'vitest';
import { FIRST_RELEASE, STORED_KEYS } from '../../backend/test/installations.js';
import { PASSWORD } from '../../backend/test/support.js';
import { run, scratchFolder } from '../../e2e/support/bindery.js';
import { freePort } from './servers.js';

export const refusal = (cause: string) => ({
  code: 1,
  output: expect.stringMatching(new RegExp(`^bindery: .*${cause}.*\\n$`)),
});

export const SUCCESS = { code: 0, output: expect.any(String) };

/** A folder for one test file, and the real commands with the stored backups' keys. Restoring one is quicker than a new demo. */
export function operator() {
  const folder = scratchFolder();
  afterAll(() => rmSync(folder, { recursive: true }));
  const own = { DATA_DIR: folder, ENCRYPTION_KEYS: STORED_KEYS, DEMO_PASSWORD: PASSWORD, LOG_LEVEL: 'warn' };
  const bindery = (env: Record<string, string>, ...args: string[]) =>
    run({ ...own, ...env }, [...args, '--demo']).exited;
  return {
    folder,
    bindery,
    restored: async (env: Record<string, string>) =>
      expect(await bindery(env, 'restore', FIRST_RELEASE)).toEqual(SUCCESS),
    async start(env: Record<string, string>) {
      const PORT = String(await freePort());
      const copy = run({ ...own, PORT, ...env }, ['--demo']);
      onTestFinished(async () => void (copy.child.exitCode ?? (await copy.stop())));
      await copy.started;
      return { ...copy, port: PORT, origin: `http://127.0.0.1:${PORT}` };
    },
  };
}
