import { expect, test } from 'vitest';
import { call, fill, press, see, testBrowser, uniqueEmail } from './support/browser.js';
import { newPractice } from './support/records.js';

const browser = testBrowser();

test('a save that is repeated is made once, a second editor is told, and of two signers the first counts', async () => {
  const { email } = await newPractice(browser);
  const expected = /status of 409|ERR_CONNECTION_RESET/;
  const [first, second] = [await browser.open(email, { expected }), await browser.open(email, { expected })];
  const vendors = [uniqueEmail('ray'), uniqueEmail('gwen')];

  await first.goto('/');
  await first.getByRole('link', { name: 'Agreements', exact: true }).click();
  await first.getByRole('link', { name: 'Add a business associate' }).first().click();
  await fill(first, { Company: 'Longhorn IT', Services: 'Computer support', 'Contact’s e-mail': vendors[0] });
  // The first save arrives, and its answer is lost.
  await first.route('**/api/business_associates', (route) => route.fetch().then(() => route.abort('connectionreset')), {
    times: 1,
  });
  await press(first, 'Save');
  await see(first.getByRole('alert'));
  await first.getByRole('button', { name: 'Save', exact: true }).dblclick();
  await see(first, 'Send for signature');
  const { data } = await call(first, 'GET', '/api/business_associates');
  expect(data).toHaveLength(1);
  const path = `/api/business_associates/${data[0].id}`;

  await second.goto(first.url());
  await fill(second, { Services: 'Shredding' });
  await fill(first, { Services: 'Backups' });
  await Promise.all([first.waitForResponse(`**${path}`), press(first, 'Save')]);
  await press(second, 'Save');
  await see(second, 'Someone else changed this record');
  expect(await second.getByLabel('Services').inputValue()).toBe('Shredding');
  const saved = await call(first, 'GET', path);
  expect(saved.description_of_services).toBe('Backups');

  await call(first, 'PUT', path, { version: saved.version, emails: [vendors[1]] });
  await call(first, 'PUT', '/api/business_associates/send_mails', { id: saved.id });
  const signers = [];
  for (const [index, name] of ['Ray Whitaker', 'Gwen Park'].entries()) {
    const page = await browser.open(undefined, { expected });
    await page.goto((await browser.mailTo(vendors[index], /Please sign/)).link, { waitUntil: 'networkidle' });
    await fill(page, { 'Your full name': name });
    await page.getByLabel('I have read the document').check();
    signers.push(page);
  }
  await Promise.all(signers.map((page) => press(page, 'Sign')));
  for (const page of signers) await see(page, /Signed by/);
  const shown = await Promise.all(signers.map((page) => page.locator('main').innerText()));
  expect(shown.map((text) => text.split('\n')[0]).toSorted()).toEqual([
    'Thank you. It is signed.',
    'This is already signed',
  ]);
  expect(new Set(shown.flatMap((text) => text.match(/Signed by \w+ \w+/g))).size).toBe(1);
});
