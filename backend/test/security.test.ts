import { describe, expect, test } from 'vitest';
import { Clock } from '#platform';
import { PASSWORD, testApp, uniqueEmail } from './test-app.js';

describe('behind TLS', () => {
  const t = testApp({ PUBLIC_URL: 'https://portal.example.org' });

  test('the session cookie is one that no other host can set, and the plain name is not believed', async () => {
    const { headers } = await t
      .browser()
      .post('/api/sessions/sign_in')
      .send({ email: 'sale@example.com', password: PASSWORD })
      .expect(200);
    const [cookie, ...attributes] = headers['set-cookie'][0].split('; ');
    expect(cookie).toMatch(/^__Host-bindery_session=/);
    expect(attributes).toEqual(['Path=/', 'HttpOnly', 'Secure', 'SameSite=Lax']);
    await t.browser().get('/api/sessions').set('cookie', cookie).expect(200);
    await t.browser().get('/api/sessions').set('cookie', cookie.replace('__Host-', '')).expect(401);
    await t.browser().post('/api/sessions/sign_out').set('cookie', cookie).expect(204);
    await t.browser().get('/api/sessions').set('cookie', cookie).expect(401);
  });

  test('a proxy that does not name its callers is reported in the log, once', async () => {
    const fromPage = () => t.browser().post('/api/sessions/sign_out').set('origin', t.config.PUBLIC_URL);
    const reports = () => t.logs.filter((line) => line.includes('Have it send X-Forwarded-For'));
    await fromPage().set('x-forwarded-for', '203.0.113.9');
    expect(reports()).toHaveLength(0);
    await Promise.all([fromPage(), fromPage()]);
    expect(reports()).toHaveLength(1);
  });

  test('even a refusal keeps to HTTPS, and cannot be framed, rebased or stored', async () => {
    const { headers } = await t.browser().get('/api/sessions').expect(401);
    expect(headers['content-security-policy'].split(';')).toEqual(
      expect.arrayContaining(["base-uri 'none'", "frame-ancestors 'none'", "object-src 'none'"]),
    );
    expect(headers).toMatchObject({
      'strict-transport-security': 'max-age=31536000; includeSubDomains',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  });
});

describe('an organization that is disabled or deleted', () => {
  const t = testApp();
  const holding = (token) => t.browser().set('Auth-Token', token);

  test.each([
    [
      'disabled',
      (staff, path) => staff.put(path).send({ status: 'disabled' }),
      (staff, path) => staff.put(path).send({ status: 'client' }),
    ],
    ['deleted', (staff, path) => staff.delete(path), (staff, path) => staff.put(`${path}/restore`)],
  ])('%s, has only its export open until it is back', async (_, close, reopen) => {
    const { owner, email, organization_id } = await t.newPractice();
    const [staff, path] = [await t.as('global_admin'), `/api/organizations/${organization_id}`];

    const agreement = { company_name: 'Acme', description_of_services: 'Billing', email: uniqueEmail('ray') };
    const { id } = (await owner.post('/api/business_associates').send(agreement).expect(201)).body;
    await owner.post('/api/envelopes').send({ subject: 'agreement', subject_id: id, send: true }).expect(201);
    const signer = holding((await t.mailTo(agreement.email, /Please sign/)).token);

    const share = { as_of: t.app.get(Clock).today('America/New_York'), recipient: 'An insurer', days: 7 };
    const packet = (await owner.post('/api/packet_shares').send(share).expect(201)).body;
    const reader = holding(new URL(packet.url).searchParams.get('token'));

    await staff.post(`${path}/data_export/link`).expect(201);
    const leaver = holding((await t.mailTo(email, /Download the data/)).token);

    const statuses = async () => [
      (await signer.get('/api/signing')).status,
      (await reader.get(`/api/packet_shares/${packet.id}`)).status,
      (await leaver.get(`${path}/data_export/link`)).status,
    ];
    await close(staff, path).expect(200);
    expect(await statuses()).toEqual([410, 410, 200]);
    await reopen(staff, path).expect(200);
    expect(await statuses()).toEqual([200, 200, 200]);
  });
});
