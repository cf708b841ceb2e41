import { describe, expect, test } from 'vitest';
import { basicInfo, PASSWORD, uniqueEmail, testApp } from '../../../test/test-app.js';

const t = testApp();
const lead = () => t.browser().post('/api/clients/risk_assessment');

describe('errors', () => {
  test('name each field and its cause', async () => {
    const { body } = await lead()
      .send(basicInfo({ first_name: ' ', email: 'dana@', practice_name: 'x'.repeat(201) }))
      .expect(422);
    expect(body).toEqual({
      error: 'Please fill out all required fields correctly.',
      errors: [
        { field: 'first_name', code: 'text', message: 'This is required.' },
        { field: 'practice_name', code: 'text', message: 'Enter text of at most 200 characters.' },
        { field: 'email', code: 'email', message: 'Enter an e-mail address such as name@example.com.' },
      ],
    });
  });

  test.each([
    ['broken JSON', '{"a":', 422],
    ['a list for an object', '[]', 422],
    ['a NUL', JSON.stringify(basicInfo({ last_name: 'a\0b' })), 422],
    ['half a surrogate pair', JSON.stringify(basicInfo({ last_name: 'a\ud800' })), 422],
    ['a NUL in a key', JSON.stringify(basicInfo({ extra: { 'a\0': true } })), 422],
    ['deep nesting', `{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, 422],
    ['more than 1 MB', JSON.stringify({ a: 'x'.repeat(2 ** 20) }), 413],
  ])('%s is refused in the usual shape', async (_, text, status) => {
    const { body } = await lead().type('json').send(text).expect(status);
    expect(Object.keys(body)).toEqual(['error', 'errors']);
  });

  test.each([{ toString: 1 }, 'latest'])('a version of %j is invalid, not stale', async (version) => {
    const portal = `/api/organizations/${await t.idOf('organizations')}/portal`;
    const { body } = await (await t.as('admin')).put(portal).send({ version }).expect(422);
    expect(body.errors[0].field).toBe('version');
  });

  test.each([
    ['person_filing_complaint', 200],
    ['description', 10_000],
  ])('%s takes %i characters and no more', async (field, most) => {
    const complaint = { date_complaint: '2026-01-05', person_filing_complaint: 'Ann', description: 'A wait.' };
    const admin = await t.as('practice_admin');
    const send = (length) => admin.post('/api/complaint_logs').send({ ...complaint, [field]: 'x'.repeat(length) });
    await send(most).expect(201);
    expect((await send(most + 1).expect(422)).body.errors).toMatchObject([{ field, code: 'text' }]);
  });

  test('an unknown API path and a malformed id are both 404', async () => {
    expect((await t.browser().get('/api/nothing').expect(404)).body).toEqual({ error: 'Not found.', errors: [] });
    await (await t.as('admin')).get('/api/organizations/12').expect(404);
  });
});

test('a write from another site is refused', async () => {
  await lead().set('Origin', 'https://elsewhere.example').send(basicInfo()).expect(403);
  await lead().set('Origin', 'null').send(basicInfo()).expect(403);
  await lead().set('Origin', t.config.PUBLIC_URL).send(basicInfo()).expect(201);
});

test('a create that is sent twice at once with one key happens once', async () => {
  const info = basicInfo();
  const send = (values) => lead().set('Idempotency-Key', info.email).send(values);
  const [first, second] = await Promise.all([send(info).expect(201), send(info).expect(201)]);
  expect(second.body).toEqual(first.body);
  expect(await t.sql('select 1 from users where email = $1', info.email)).toHaveLength(1);
  await send({ ...info, first_name: 'Other' }).expect(409);
});

test('of two editors, the one with the older version is refused', async () => {
  const { organization_id } = await t.newLead();
  const admin = await t.as('admin');
  const { version } = (await admin.get(`/api/organizations/${organization_id}`)).body;
  const edit = (service) =>
    admin.put(`/api/organizations/${organization_id}/portal`).send({ version, personal_services: { [service]: true } });
  expect((await edit('Data Backup').expect(200)).body.version).toBe(version + 1);
  expect((await edit('Bindery Pay').expect(409)).body.errors[0].code).toBe('stale');
});

describe('lists', () => {
  const clients = async (query) => (await t.as('admin')).get('/api/clients').query(query);

  test('page without overlap, and count what is not on the page', async () => {
    const all = (await clients({ limit: 100, sort: 'last_ra_score' })).body;
    const pages = [];
    for (let offset = 0; offset < all.total + 4; offset += 4)
      pages.push((await clients({ limit: 4, offset, sort: 'last_ra_score' })).body);
    expect(pages.flatMap(({ data }) => data)).toEqual(all.data);
    expect(new Set(pages.map(({ total }) => total))).toEqual(new Set([all.total]));
  });

  test('search whatever the case and accents, with wildcards as plain text', async () => {
    expect((await clients({ query: 'JIMENEZ carla' })).body.data.map(({ last_name }) => last_name)).toEqual([
      'Jiménez',
    ]);
    for (const query of ['%%%', 'J_m', 'a\\b', '％％％'])
      expect([query, (await clients({ query })).body.total]).toEqual([query, 0]);
  });

  test.each([
    { limit: 101 },
    { limit: 'ten' },
    { offset: -1 },
    { sort: 'password_hash' },
    { sort: 'constructor' },
    { order: 'up' },
    { query: 'ab' },
  ])('refuse %o', async (query) => {
    const { status, body } = await clients(query);
    expect([status, body.errors[0].field]).toEqual([422, Object.keys(query)[0]]);
  });
});

test('the audit log has who changed which fields, and each denial, but no values', async () => {
  const { organization_id, owner, email } = await t.newPractice({ practice_name: 'Quince Clinic' }, { terms: false });
  await owner.get('/api/clients').expect(403);
  const events = await t.sql(
    'select * from audit_events where organization_id = $1 order by created_at',
    organization_id,
  );
  expect(events).toContainEqual(
    expect.objectContaining({
      action: 'updated',
      subject: 'organizations',
      actor_name: 'Martin Delgado',
      address: '127.0.0.1',
      fields: expect.arrayContaining(['portal_status']),
    }),
  );
  expect(events.slice(-2)).toMatchObject([
    { action: 'signed_in' },
    { action: 'denied', subject: 'GET /api/clients', actor_name: 'Dana Reyes' },
  ]);
  expect(JSON.stringify(events)).not.toMatch(new RegExp(`Quince|${email}|granted`));
});

test('logs are JSON, and hold no token, password or personal data even when a query fails', async () => {
  const { token, email } = await t.newPractice({ last_name: 'Zebrowski' });
  await t.browser().get(`/api/evaluations/progress?token=${token}`).expect(200);
  await (await t.as('admin')).get('/api/clients?query=Zebrowski').expect(200);
  await t.sql(`alter table users add constraint trap check (last_name <> 'Zebrowski') not valid`);
  const failing = uniqueEmail();
  await lead()
    .send(basicInfo({ last_name: 'Zebrowski', email: failing }))
    .expect(500);

  const lines = t.logs.map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ route: '/api/evaluations/progress', status: 200 }));
  expect(lines).toContainEqual(expect.objectContaining({ err: expect.objectContaining({ code: '23514' }) }));
  for (const secret of [token, email, failing, PASSWORD, 'Zebrowski', '127.0.0.1'])
    expect(t.logs.join()).not.toContain(secret);
});

test('health reports readiness', async () => {
  expect((await t.browser().get('/api/health').expect(200)).body.status).toBe('ok');
});

test.each([
  ['/api/preliminary_evaluations', { answers: Array.from({ length: 340_000 }, () => ({})) }, 'list'],
  ['/api/preliminary_evaluations', { answers: Array.from({ length: 300 }, () => Array(1000).fill(0)) }, 'values'],
  ['/api/sessions/sign_in', Object.fromEntries(Array.from({ length: 80_000 }, (_, at) => [`k${at}`, 0])), 'fields'],
  ['/api/sessions/sign_in', { ['k'.repeat(500_000)]: '\0' }, 'fields'],
])('a body of too many parts is refused in a few words: %s %#', async (path, body, code) => {
  const refusal = await t.browser().post(path).send(body).expect(422);
  expect(refusal.body.errors).toMatchObject([{ code }]);
  expect(refusal.text.length).toBeLessThan(300);
});

test('a refusal names a hundred faults at most', async () => {
  const answers = Array.from({ length: 300 }, () => ({}));
  expect((await t.browser().post('/api/preliminary_evaluations').send({ answers })).body.errors).toHaveLength(100);
});
