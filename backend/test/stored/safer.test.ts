import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Keyring } from '#platform';
import { restore } from '../../src/operations/backup.js';
import { STORED_KEYS as ENCRYPTION_KEYS } from '../installations.js';
import { query } from '../support.js';
import { testApp } from '../test-app.js';

const user = (account: string) => `(select id from users where email = '${account}@example.com')`;

// What the first stored format let happen.
const t = testApp({ ENCRYPTION_KEYS, ROLE: 'web' }, async (url) => {
  await restore(url, join(import.meta.dirname, 'demo-format-1.dump'), new Keyring(ENCRYPTION_KEYS), true);
  await query(
    url,
    `update incident_reports set answers = jsonb_set(answers, '{information,extra_value}', '"Mrs. Ito’s HIV result"');
    update incident_assessments set information = E'Names\\nMrs. Ito’s HIV result';
    insert into audit_events (created_at, action, subject, subject_id, actor_id, fields) values
      (now() + interval '1 hour', 'password_changed', 'users', ${user('sale')}, ${user('admin')}, '{}'),
      (now() + interval '1 hour', 'password_changed', 'users', ${user('customer_admin')}, ${user('admin')}, '{}'),
      (now() + interval '2 hours', 'password_changed', 'users', ${user('customer_admin')}, ${user('customer_admin')}, '{}');
    insert into outbox_messages (organization_id, kind, recipient, status, bulk, attempts, next_attempt_at, give_up_at)
    select organization_id, 'Earlier', email, 'sent', false, 1, now(), now() from client_financial_institutions where email is not null`,
  );
});

test('what a reporter typed is taken out of the letters that have not gone, and stays in those that have', async () => {
  expect(
    await t.sql(`select distinct notices = '[]' as unsent, information from incident_assessments order by 1`),
  ).toEqual([
    { unsent: false, information: 'Names\nMrs. Ito’s HIV result' },
    { unsent: true, information: 'Names' },
  ]);
});

test('a password that an admin typed must be changed, unless its user has done so', async () => {
  const steps = [];
  for (const account of ['sale', 'customer_admin', 'admin'])
    steps.push((await (await t.as(account)).get('/api/sessions').expect(200)).body.pending_step);
  expect(steps).toEqual(['change_password', null, null]);
});

test('the mail screen no longer names a lender’s clients', async () => {
  const names = await t.sql(
    `select distinct split_part(recipient, '@', 1) as name from outbox_messages where kind = 'Earlier'`,
  );
  expect(names).toEqual([{ name: '•••' }]);
});
