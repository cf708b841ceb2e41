import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Keyring } from '#platform';
import { restore } from '../../src/operations/backup.js';
import { STORED_KEYS as ENCRYPTION_KEYS } from '../installations.js';
import { pdfText, query } from '../support.js';
import { testApp } from '../test-app.js';

const named = (name: string) => `(select id from organizations where name = '${name}')`;
const [LEAD, BETWEEN, CLIENT] = ['Mesa Foot and Ankle', 'Pecan Street Dermatology', 'Cedar Park Family Dental'].map(
  named,
);

// Two merges in a row, as the released version made them: the signed sale stays filed under the first lead.
const t = testApp({ ENCRYPTION_KEYS, ROLE: 'web' }, async (url) => {
  await restore(url, join(import.meta.dirname, 'demo-format-1.dump'), new Keyring(ENCRYPTION_KEYS), true);
  await query(
    url,
    `update sales set holder_id = ${CLIENT} where holder_id in (${LEAD}, ${BETWEEN});
    update organizations set deleted_at = now(), merged_into_id = ${BETWEEN} where id = ${LEAD};
    update organizations set deleted_at = now(), merged_into_id = ${CLIENT} where id = ${BETWEEN}`,
  );
});

test('a sale that an earlier merge left with its lead is the client’s to read, and is counted once', async () => {
  const admin = await t.as('practice_admin');
  const [sale] = (await admin.get('/api/sale_summaries/own').expect(200)).body.data;
  expect(await pdfText((await admin.get(`/api/sale_summaries/${sale.id}/own_pdf`).expect(200)).body)).toContain(
    'Mesa Foot and Ankle',
  );
  expect(await t.sql(`select sum(count)::int as sales from sale_tally`)).toEqual(
    await t.sql('select count(*)::int as sales from sales'),
  );
});
