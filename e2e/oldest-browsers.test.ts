import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { href } from '#routes';
import { see, testBrowser } from './support/browser.js';

const browser = testBrowser();

/** No build can rewrite a lookbehind, and these calls have no polyfill here. */
const TOO_NEW =
  /.{0,60}(\(\?<[=!]|\b(Object|Map)\.groupBy\(|\.withResolvers\(|\bURL\.(canParse|parse)\(|AbortSignal\.(any|timeout)\(|Array\.fromAsync\(|\.(isSubsetOf|isDisjointFrom|symmetricDifference|isWellFormed)\()/g;

test.each(['dist/admin-ui', 'dist/public-site/client'])('%s holds nothing that Safari 15 cannot run', (folder) => {
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(5);
  expect(scripts.flatMap((name) => readFileSync(join(folder, name), 'utf8').match(TOO_NEW) ?? [])).toEqual([]);
});

const LACKING = [
  ...['toSorted', 'toReversed', 'toSpliced', 'with'].map((name) => `Array.prototype.${name}`),
  'HTMLFormElement.prototype.requestSubmit',
];

test.each([
  [undefined, href('forgotPassword', {}), 'Send the link'],
  ['practice_admin', href('policies', {}), 'Policies'],
])('a browser without the newer methods is given them, and starts: %s at %s', async (account, path, words) => {
  const page = await browser.open(account);
  await page.addInitScript(LACKING.map((method) => `delete ${method};`).join(''));
  await page.goto(path, { waitUntil: 'networkidle' });
  await see(page, words);
  expect(await page.evaluate(`[${LACKING}].map((method) => typeof method)`)).toEqual(LACKING.map(() => 'function'));
});
