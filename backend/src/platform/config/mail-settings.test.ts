import { expect, test } from 'vitest';
import { readSettings } from './settings.js';

const read = (env) => readSettings({ MAIL_FROM: 'portal@example.org', ...env }, []);

test.each([
  ['smtp://me:p%40ss@mail.example.org:587', 'smtp://me:p%40ss@mail.example.org:587?requireTLS=true'],
  ['smtp://relay.example.org?requireTLS=false', 'smtp://relay.example.org?requireTLS=false'],
  ['smtps://mail.example.org', 'smtps://mail.example.org'],
  ['smtp://127.0.0.1:25', 'smtp://127.0.0.1:25'],
])('mail crosses a network in the clear only if the operator says so: %s', (SMTP_URL, used) => {
  expect(read({ SMTP_URL }).SMTP_URL).toBe(used);
});

test.each(['me@a.com:#Abc', 'me:ab/cd', 'me@a.com:12/ab', 'me@a.com:?x'])(
  'a password that cuts the address short is named: %s',
  (account) => {
    expect(() => read({ SMTP_URL: `smtp://${account}@mail.example.com` })).toThrow('SMTP_USER and SMTP_PASSWORD');
  },
);

test.each([
  [{ MAIL_FROM: '' }, 'MAIL_FROM is required'],
  [{ SMTP_PASSWORD: 'p' }, 'SMTP_USER is required'],
  [{ SMTP_USER: 'me' }, 'SMTP_PASSWORD or SMTP_OAUTH_TOKEN_URL is required'],
  [{ SMTP_USER: 'me', SMTP_OAUTH_TOKEN_URL: 'https://login.example.com/token' }, 'SMTP_OAUTH_CLIENT_ID is required'],
  [{ SMTP_OAUTH_TOKEN_URL: 'http://login.example.com/token' }, 'must be https'],
])('what is missing is named: %o', (env, message) => {
  expect(() => read({ SMTP_URL: 'smtps://mail.example.org', ...env })).toThrow(message);
});
