import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { getQueueToken } from '@nestjs/bull';
import { expect, onTestFinished, test } from 'vitest';
import { Clock, Config, Db, HOLD_MAIL, MailTest, NOBODY, Outbox, SavedMail } from '#platform';
import { smtpWithTls } from '../../../test/smtp.js';
import { uniqueEmail, testApp } from '../../../test/test-app.js';
import { MailTransport } from '../mail/mail-transport.js';
import { Undelivered } from './undelivered.js';

const [SMTP_USER, SMTP_PASSWORD] = ['me@a.example', '#Abc/?@:%zz'];
const smtp = await smtpWithTls(
  ({ username, password, accessToken }) =>
    username === SMTP_USER && (password === SMTP_PASSWORD || accessToken === 'ok'),
);
const t = testApp({ SMTP_URL: smtp.url, SMTP_USER, SMTP_PASSWORD, MAIL_FROM: 'portal@a.example' });

const brand = { name: 'Acme "Care" <b>', color: '#123456', logo_url: null, phone: null, email: null, url: null };
const mail = { kind: 'Test', subject: 'Hi\r\nBcc: spy@example.org', body: '<p>secret-link</p>' };

async function send({ bulk = false, to = uniqueEmail(), after = async () => {} } = {}) {
  await t.app.get(Db).within(NOBODY, async () => {
    await t.app.get(Outbox).send(mail, { to, brand, organization_id: null, bulk });
    await after();
  });
  return to;
}
const stored = async (to) => (await t.sql('select * from outbox_messages where recipient = $1', to))[0];
const swept = (to) =>
  t.app
    .get(Outbox)
    .sweep()
    .then(() => stored(to));
const becomes = (to, state) => expect.poll(() => swept(to), { timeout: 10_000 }).toMatchObject(state);
const staff = async (path, body = {}) => (await t.as('global_admin')).post(`/api/mail_messages/${path}`).send(body);

test('mail of a transaction that fails is never sent', async () => {
  const to = uniqueEmail();
  await expect(send({ to, after: () => Promise.reject(new Error('later step')) })).rejects.toThrow('later step');
  expect(await stored(to)).toBeUndefined();
});

test('mail waits, encrypted, while the server is busy, and then goes out as HTML and text', async () => {
  smtp.replies.sender = '421 4.3.2 Try later';
  const to = await send();
  await becomes(to, { status: 'queued', attempts: 1 });
  expect((await stored(to)).sealed.includes('secret-link')).toBe(false);

  smtp.replies = {};
  t.travel({ minutes: 1 });
  await becomes(to, { status: 'sent', sealed: null, last_error: null });
  const [{ raw }, ...more] = smtp.to(to);
  expect(more).toEqual([]);
  expect(raw).toMatch(/text\/plain[^]*secret-link[^]*text\/html[^]*&lt;b&gt;/);
  expect(raw.split('\r\n\r\n')[0]).not.toMatch(/^Bcc:/m);
});

test.each([
  ['recipient', '550 5.1.1 <sender@limit.example>: User unknown in relay recipient table', 'refused'],
  ['recipient', '550 No such user <relay@example.org>', 'refused'],
  ['recipient', '550 5.4.1 Recipient address rejected: Access denied', 'refused'],
  ['recipient', '450 4.2.0 Greylisted', 'queued'],
  ['recipient', '554 5.7.1 Relay access denied', 'queued'],
  ['recipient', '550 relay not permitted', 'queued'],
  ['recipient', '553 5.7.1 Sender address rejected: not owned by user', 'queued'],
  ['recipient', '550 5.4.5 Come back tomorrow', 'queued'],
  ['sender', '553 Mailbox name not allowed', 'queued'],
  ['sender', '550 5.4.5 Daily user sending quota exceeded', 'queued'],
  ['body', '550 5.4.5 Daily user sending limit exceeded', 'queued'],
  ['body', '554 5.2.252 SendAsDenied', 'queued'],
  ['body', '554 5.7.1 This looks like spam', 'failed'],
])('when the %s is answered "%s", the message is %s', async (step, reply, status) => {
  smtp.replies[step] = reply;
  const to = await send();
  await becomes(to, { status, attempts: 1, last_error: expect.stringMatching(/^E[A-Z]+ \d{3}( [\d.]+)?$/) });
  await t.sql('delete from outbox_messages');
});

test('what could not be sent for a day is given up on, and staff resend it all in one step', async () => {
  smtp.replies.recipient = '554 5.7.1 Relay access denied';
  const all = [await send(), await send(), await send()];
  for (const to of all) await becomes(to, { attempts: 1 });
  t.travel({ hours: 25 });
  for (const to of all) await becomes(to, { status: 'failed' });

  smtp.replies = {};
  expect((await staff('resend', { status: 'failed', query: all[0] })).body).toEqual({ count: 1 });
  expect((await staff('resend', { status: 'failed' })).body).toEqual({ count: 2 });
  for (const to of all) await becomes(to, { status: 'sent' });
  expect(all.map((to) => smtp.to(to).length)).toEqual([1, 1, 1]);
  expect((await staff(`${(await stored(all[0])).id}/resend`)).status).toBe(409);
});

test('the test message reaches its sender, and a refusal comes back in the server’s words', async () => {
  await staff('test');
  expect(smtp.to('global_admin@example.com')).toMatchObject([{ from: { address: 'portal@a.example' } }]);
  smtp.replies.sender = '553 5.7.1 That address is not yours';
  expect(await staff('test')).toMatchObject({ status: 409, body: { error: expect.stringContaining('is not yours') } });
});

test.each([
  [{ SMTP_OAUTH_SCOPE: 'mail/.default' }, { grant_type: 'client_credentials', scope: 'mail/.default' }],
  [{ SMTP_OAUTH_REFRESH_TOKEN: 'r' }, { grant_type: 'refresh_token', refresh_token: 'r' }],
])('it signs in with OAuth 2, and asks for a token once: %o', async (settings, grant) => {
  const asked = [];
  const issuer = createServer(async (request, response) => {
    asked.push(Object.fromEntries(new URLSearchParams(await text(request))));
    response.end(JSON.stringify({ access_token: 'ok', expires_in: 3600 }));
  });
  await once(issuer.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void issuer.close());
  const config = new Config({
    ...t.config,
    ...settings,
    SMTP_PASSWORD: undefined,
    SMTP_OAUTH_TOKEN_URL: `http://127.0.0.1:${issuer.address().port}`,
    SMTP_OAUTH_CLIENT_ID: 'id',
    SMTP_OAUTH_CLIENT_SECRET: 'secret',
  });
  const tester = new MailTest(new MailTransport(config, t.app.get(SavedMail)), config, t.app.get(Clock));
  const to = uniqueEmail();
  for (const _ of [1, 2]) await tester.send(to, brand);
  expect(smtp.to(to)).toHaveLength(2);
  expect(asked).toEqual([{ client_id: 'id', client_secret: 'secret', ...grant }]);
});

test('a job whose waiting list Redis has evicted is queued again', async () => {
  const queue = t.app.get(getQueueToken('mail'));
  await queue.pause();
  const to = await send();
  await expect.poll(() => queue.client.del(queue.toKey('paused'))).toBe(1);
  await queue.resume();
  t.travel({ minutes: 1 });
  await becomes(to, { status: 'sent' });
});

test.each([
  [true, 'sent'],
  [false, 'failed'],
])('after a restore, waiting mail and new reminders are held until released (sending: %s)', async (sending, status) => {
  smtp.replies.sender = '421 4.3.2 Try later';
  const waiting = await send();
  await becomes(waiting, { attempts: 1 });
  await t.sql(HOLD_MAIL);
  smtp.replies = {};
  t.travel({ minutes: 1 });
  const [reminder, awaited] = [await send({ bulk: true }), await send()];
  await becomes(awaited, { status: 'sent' });
  for (const to of [waiting, reminder]) await becomes(to, { status: 'held' });
  expect((await staff(`${(await stored(waiting)).id}/resend`)).status).toBe(409);
  expect([smtp.to(waiting), smtp.to(reminder)]).toEqual([[], []]);

  expect((await staff('release', { send: sending })).body).toEqual({ count: 2 });
  for (const to of [waiting, reminder]) await becomes(to, { status });
  await becomes(await send({ bulk: true }), { status: 'sent' });
});

test('mail that was only saved can be sent once there is a server, and its file is then removed', async () => {
  const saved = t.app.get(SavedMail);
  smtp.replies.sender = '421 4.3.2 Try later';
  const [late, expired] = [await send(), await send()];
  for (const to of [late, expired]) {
    await becomes(to, { attempts: 1 });
    await t.sql(`update outbox_messages set status = 'saved', saved_at = now() where recipient = $1`, to);
    await saved.write((await stored(to)).id, new Date(), Buffer.from('A live link'));
  }
  smtp.replies = {};
  await staff('resend', { status: 'saved', query: late });
  await becomes(late, { status: 'sent' });
  await t.app.get(Undelivered).erase();
  expect(await saved.list()).toMatchObject([{ id: (await stored(expired)).id }]);

  t.travel({ days: 31 });
  await t.app.get(Undelivered).erase();
  expect([await saved.list(), await stored(expired)]).toMatchObject([[], { status: 'saved', sealed: null }]);
});

test('a message that the first stored format called sent, but only saved, says so', async () => {
  const to = await send();
  await becomes(to, { status: 'sent' });
  await t.app.get(SavedMail).write((await stored(to)).id, new Date(), Buffer.from('A live link'));
  await t.app.get(Undelivered).erase();
  expect(await stored(to)).toMatchObject({ status: 'saved', sent_at: null });
});
