import { execFileSync } from 'node:child_process';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import getPort from 'get-port';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeEach, expect, onTestFinished, vi } from 'vitest';
import { SavedMail } from '#platform';
import { MailTransport } from '../src/platform/mail/mail-transport.js';
import type { TestApp } from './signing/case.js';

/** A key and a certificate for localhost, in one text. This process then trusts it. */
export function localhostPem() {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -keyout - -subj /CN=localhost';
  const args = [...request.split(' '), '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
  const pem = execFileSync('openssl', args, { encoding: 'utf8', stdio: 'pipe' });
  setDefaultCACertificates([...getCACertificates(), pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'))]);
  return pem;
}

/** A real SMTP server for one test file. It takes mail only after STARTTLS and a sign-in. */
export async function smtpWithTls(admits: (auth) => boolean) {
  const [port, pem] = [await getPort(), localhostPem()];
  const smtp = {
    url: `smtp://127.0.0.1:${port}`,
    pem,
    received: [],
    to: (address: string) => smtp.received.filter(({ to }) => to[0].address === address),
    /** What it answers in this test, at each step, in place of taking the mail. */
    replies: {} as { sender?: string; recipient?: string; body?: string },
  };
  const refusal = (reply?: string) =>
    reply ? Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }) : undefined;
  const server = new SMTPServer({
    key: pem,
    cert: pem,
    authMethods: ['PLAIN', 'XOAUTH2'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: (auth, _, done) => (admits(auth) ? done(null, { user: auth.username }) : done(new Error('Wrong password'))),
    onMailFrom: (_from, _, done) => done(refusal(smtp.replies.sender)),
    onRcptTo: (_to, _, done) => done(refusal(smtp.replies.recipient)),
    async onData(stream, _, done) {
      const raw = Buffer.concat(await stream.toArray());
      if (!smtp.replies.body) smtp.received.push({ ...(await PostalMime.parse(raw)), raw: raw.toString() });
      done(refusal(smtp.replies.body));
    },
  }).on('error', () => undefined);
  await new Promise((listening) => server.listen(port, '127.0.0.1', listening));
  beforeEach(() => void (smtp.replies = {}));
  afterAll(() => new Promise((closed) => server.close(closed)));
  return smtp;
}

const SMTP_ACCOUNT = { SMTP_USER: 'portal', SMTP_PASSWORD: 'secret' };

/** Gives an application that has saved its mail so far a server, as a restart would, until the test ends. */
export function mailWorks(t: TestApp, SMTP_URL: string) {
  const transport = t.app.get(MailTransport);
  const set = (settings) => {
    Object.assign(t.config, settings);
    Object.assign(transport, { smtp: undefined }, new MailTransport(t.config, t.app.get(SavedMail)));
  };
  set({ SMTP_URL, ...SMTP_ACCOUNT });
  onTestFinished(async () => {
    await settled(t);
    set({ SMTP_URL: undefined });
  });
}

/** Waits until each message has had its first try. */
export const settled = (t: TestApp) =>
  vi.waitFor(
    async () => expect(await t.sql(`select from outbox_messages where status = 'queued' and attempts = 0`)).toEqual([]),
    { timeout: 20_000 },
  );

export const tokenIn = ({ text }) => /[\w-]{43}(?=&|\s|$)/.exec(text)![0];
