import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { testApp } from '../../../test/test-app.js';
import { Tallies } from './tallies.js';

const t = testApp({ ROLE: 'web' });

const totals = async () => [
  await t.sql(`select type, status, exported, source, last_ra_status, assessed, sum(organizations) a, sum(owners) b, sum(booked) c
    from organization_tally group by 1, 2, 3, 4, 5, 6 having (sum(organizations), sum(owners), sum(booked)) <> (0, 0, 0) order by 1, 2, 3, 4, 5, 6`),
  await t.sql(`select reseller_id, author_id, status, signing_status, sum(count) a, sum(cents) b
    from sale_tally group by 1, 2, 3, 4 having (sum(count), sum(cents)) <> (0, 0) order by 1, 2, 3, 4`),
];

async function expectTrueTotals() {
  const kept = await totals();
  await t.sql('select recount_tallies()');
  expect(kept).toEqual(await totals());
}

const nth = (table) => `(select id from ${table} order by id offset $1 % (select count(*) from ${table}) limit 1)`;
const flipped = (column) => `${column} = case when ${column} is null then now() end`;

const CHANGES = [
  ...[
    `exported = not exported`,
    `source = 'source-' || $1 % 3`,
    `status = case status when 'lead' then 'client' else 'lead' end`,
    `reseller_id = ${nth('resellers')}`,
    flipped('deleted_at'),
    flipped('last_ra_completed_at'),
  ].map((change) => `update organizations set ${change} where id = ${nth('organizations')}`),
  `update users set ${flipped('scheduled_at')} where organization_id = ${nth('organizations')} and is_owner`,
  `update users set is_owner = false where organization_id = ${nth('organizations')} and is_owner and $1 % 4 = 0`,
  ...[`hipaa_compliance = $1`, `organization_id = ${nth('organizations')}`, flipped('deleted_at')].map(
    (change) => `update sales set ${change} where id = ${nth('sales')}`,
  ),
];

test('the tallies that the demo’s business left equal a recount', async () => {
  expect((await totals()).map((rows) => rows.length > 1)).toEqual([true, true]);
  await expectTrueTotals();
});

test('whatever changes at once, and is folded meanwhile, the tallies equal a recount', async () => {
  const changes = fc.array(fc.tuple(fc.constantFrom(...CHANGES), fc.nat(1000)), { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(changes, async (some) => {
      await Promise.all([t.app.get(Tallies).fold(), ...some.map(([change, number]) => t.sql(change, number))]);
      await expectTrueTotals();
    }),
    { numRuns: 10 },
  );
});

test('folding leaves one row for each kind', async () => {
  for (const practice_name of ['One', 'Two']) await t.newLead({ practice_name });
  const [kinds] = await totals();
  await t.app.get(Tallies).fold();
  expect(await t.sql('select from organization_tally')).toHaveLength(kinds.length);
});
