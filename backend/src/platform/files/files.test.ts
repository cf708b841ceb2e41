import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { Db, FileStore } from '#platform';
import { testApp } from '../../../test/test-app.js';

const t = testApp();

const tenant = { kind: 'tenant', id: randomUUID() };
const pdf = Buffer.from('%PDF-1.7\nA signed agreement');
const as = (scope, work) => t.app.get(Db).within(scope, () => work(t.app.get(FileStore)));
const save = (buffer, use, originalname = 'scan.pdf') =>
  as(tenant, (files) => files.save({ fieldname: 'file', originalname, buffer }, use, tenant.id));

test('a file is stored encrypted, and only its tenant can read it', async () => {
  const id = await save(pdf, 'pdf');
  expect(await as(tenant, (files) => files.read(id))).toMatchObject({
    name: 'scan.pdf',
    content_type: 'application/pdf',
    content: pdf,
  });
  expect((await t.sql('select sealed from files where id = $1', id))[0].sealed.includes('agreement')).toBe(false);
  for (const scope of [{ kind: 'staff' }, { kind: 'tenant', id: randomUUID() }])
    await expect(as(scope, (files) => files.read(id))).rejects.toThrow('Not found.');
});

test('a file is judged by its content and size, and refused by name', async () => {
  await expect(save(pdf, 'logo', 'logo.png')).rejects.toThrow('"logo.png" is not a PNG or JPEG file.');
  await expect(save(Buffer.concat([pdf, Buffer.alloc(25 * 2 ** 20)]), 'pdf')).rejects.toThrow(
    '"scan.pdf" is larger than 25 MB.',
  );
});

test.each([
  ['invoice.html', 'invoice.html.pdf'],
  ['scan', 'scan.pdf'],
  ['SCAN.PDF', 'SCAN.PDF'],
])('a PDF that is named %s is kept as %s', async (typed, kept) => {
  const id = await save(pdf, 'pdf', typed);
  expect((await as(tenant, (files) => files.read(id))).name).toBe(kept);
});
