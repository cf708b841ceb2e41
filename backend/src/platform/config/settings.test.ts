import { expect, test } from 'vitest';
import { generateKey } from '../crypto/keyring.js';
import { assertProxyIsNamed, readSettings } from './settings.js';

const read = (env) => readSettings({ ENCRYPTION_KEYS: generateKey(), ...env }, []);

test.each([
  ['postgresql://me:p%40ss@db.example.org/bindery', '?sslmode=verify-full'],
  ['postgresql://db.example.org/bindery?options=-c%20a%3Db', '&sslmode=verify-full'],
  ['postgresql://db.example.org/bindery?sslmode=disable', ''],
  ['postgresql://127.0.0.1/bindery', ''],
  ['postgresql://%2Frun%2Fpostgresql/bindery', ''],
])('records cross a network in the clear only if the operator says so: %s', (DATABASE_URL, added) => {
  expect(read({ DATABASE_URL }).DATABASE_URL).toBe(DATABASE_URL + added);
});

test('an https address needs its proxy named, except on a worker', () => {
  const settings = read({ PUBLIC_URL: 'https://portal.example.org' });
  expect(() => assertProxyIsNamed(settings)).toThrow('TRUSTED_PROXIES is required');
  expect(() => assertProxyIsNamed({ ...settings, TRUSTED_PROXIES: '10.0.0.2' })).not.toThrow();
  expect(() => assertProxyIsNamed({ ...settings, ROLE: 'worker' })).not.toThrow();
});

test.each(['::/0', '10.0.0.0/33', 'proxy'])('%s names no proxy', (TRUSTED_PROXIES) => {
  expect(() => read({ TRUSTED_PROXIES })).toThrow('TRUSTED_PROXIES must be');
  expect(read({ TRUSTED_PROXIES: '10.0.0.0/8, ::1' }).TRUSTED_PROXIES).toBe('10.0.0.0/8, ::1');
});
