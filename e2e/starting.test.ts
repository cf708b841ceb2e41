import { once } from 'node:events';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import getPort from 'get-port';
import { generate } from 'otplib';
import { expect, onTestFinished, test } from 'vitest';
import { generateKey } from '../backend/src/platform/crypto/keyring.js';
import { run, scratchFolder } from './support/bindery.js';
import { call, fill, inspect, PASSWORD, press, see, testBrowser } from './support/browser.js';

const browser = testBrowser();

async function installation() {
  const env = { DATA_DIR: scratchFolder(), PORT: String(await getPort()) };
  onTestFinished(() => rmSync(env.DATA_DIR, { recursive: true }));
  return env;
}

const oneLine = (cause: string) => ({
  code: 1,
  output: expect.stringMatching(new RegExp(`^bindery: .*${cause}.*\\n$`)),
});

test('a first start makes its admin from a one-time link, and the data outlives Ctrl-C and a kill', async () => {
  const env = await installation();
  const baseURL = `http://127.0.0.1:${env.PORT}`;
  const first = run(env);
  const link = /http\S+\/setup\/\S+/.exec(await first.started)![0];
  expect(statSync(join(env.DATA_DIR, 'encryption-keys')).mode & 0o777).toBe(0o600);

  const page = await browser.open(undefined, { baseURL });
  await page.goto(link, { waitUntil: 'networkidle' });
  await inspect(page, 'firstAdmin');
  await fill(page, {
    'First name': 'Olive',
    'Last name': 'Hart',
    'E-mail': 'olive@example.org',
    'New password': PASSWORD,
    'Type it again': PASSWORD,
  });
  await press(page, 'Create account');
  await press(page, 'Set up two-step sign-in');
  await fill(page, { 'Your password': PASSWORD });
  await press(page, 'Continue');
  const secret = (await page.locator('code').textContent())!;
  await fill(page, { 'The six-digit code that the app shows': await generate({ secret }) });
  await inspect(page, 'firstAdmin-two-step');
  await press(page, 'Turn on');
  await see(page.getByRole('list', { name: 'Recovery codes' }));
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await see(page, 'First steps');
  await inspect(page, 'first-dashboard');
  expect((await fetch(link)).status).toBe(410);
  expect((await fetch(`${baseURL}/api/demo/mail`)).status).toBe(404);
  expect((await call(page, 'GET', '/api/sessions')).user.time_zone).toBe('America/Chicago');
  // The dashboard would go on asking a server that has stopped.
  await page.goto('about:blank');

  const postgres = Number.parseInt(readFileSync(join(env.DATA_DIR, 'postgres/data/postmaster.pid'), 'utf8'));
  expect((await first.stop()).code).toBe(0);
  expect(() => process.kill(postgres, 0)).toThrow('ESRCH');

  const second = run(env);
  expect(await second.started).not.toContain('/setup/');
  await call(page, 'PUT', '/api/account', { first_name: 'Olivia' });
  await second.stop('SIGKILL');

  const third = run(env);
  await third.started;
  expect((await call(page, 'GET', '/api/sessions')).user.first_name).toBe('Olivia');
  third.child.kill('SIGKILL');
  await third.exited;

  expect(await run({ ...env, ENCRYPTION_KEYS: generateKey() }).exited).toEqual(
    oneLine('ENCRYPTION_KEYS does not match this database'),
  );
});

test('a taken port is explained in one line', async () => {
  const env = await installation();
  const squatter = createServer().listen(Number(env.PORT), '127.0.0.1');
  await once(squatter, 'listening');
  onTestFinished(() => void squatter.close());
  expect(await run(env).exited).toEqual(oneLine(`Port ${env.PORT} is taken`));
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number'],
  [{ PUBLIC_URL: 'example.org' }, 'PUBLIC_URL must be a URL'],
  [{ DATABASE_URL: 'postgresql://127.0.0.1/bindery' }, 'ENCRYPTION_KEYS is required'],
  [{ PUBLIC_URL: 'https://portal.example.org' }, 'TRUSTED_PROXIES is required with an https PUBLIC_URL'],
  [{ TRUSTED_PROXIES: '0.0.0.0/0' }, 'TRUSTED_PROXIES must be addresses or networks'],
  [{ CHROMIUM_PATH: '/no/chromium' }, 'CHROMIUM_PATH names /no/chromium, which does not exist'],
  [{ PATH: '/no/programs' }, 'Chromium is missing. Run "sudo apt-get install chromium-headless-shell"'],
])('%o is explained in one line', async (setting, cause) => {
  expect(await run({ ...(await installation()), ...setting }).exited).toEqual(oneLine(cause));
});

test.each([
  ['echo Chromium 140.0.7339.80 snap', 'is a snap'],
  ['echo "This command requires the chromium snap" >&2; exit 1', 'is a snap'],
  ['echo Chromium 130.0.6723.116 built on Debian', 'is version 130.*131 or later'],
  ['exit 127', 'does not run'],
])('a Chromium that would not print is named at the start: %s', async (answer, cause) => {
  const env = await installation();
  const CHROMIUM_PATH = join(env.DATA_DIR, 'chromium');
  writeFileSync(CHROMIUM_PATH, `#!/bin/sh\n${answer}\n`, { mode: 0o700 });
  expect(await run({ ...env, CHROMIUM_PATH }).exited).toEqual(oneLine(`${CHROMIUM_PATH} ${cause}`));
});
