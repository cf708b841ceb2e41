import { copying, DEMO_PRACTICE, inBulk, tenantTables } from './copies.js';
import type { Installation, Rig } from './rig.js';

export const SIZES = { small: 10_000, large: 100_000 };

const USERS_EACH = 5;

/** The first organization has this many more, for a list that is worth timing. */
const EXTRA_USERS = 40;

const words = (list: string): string => `string_to_array('${list}', ' ')`;
const oneOf = (list: string, number: string): string =>
  `(${words(list)})[1 + abs(hashint4(${number})) % ${list.split(' ').length}]`;

const SYLLABLES =
  'al ben cor dal el fen gar hol is jor kel lan mor nor os pel quin ros sut tor ul van wes yar zel ash bry cam dun ed';
const ENDINGS = 'ton ley wood field by son man berg ez ini ova er is ford well';
const FIRST_NAMES =
  'Ana Ben Carla Dev Elena Farid Grace Hugo Inès Jon Kira Luis Mei Noah Olga Priya Quinn Rosa Sam Tara Uma Vic Wen Yara Zoë';
const KINDS = 'Dental Pediatrics Orthodontics Dermatology Medical Billing Lending Clinic Optometry Podiatry';

const surname = (number: string): string =>
  `initcap(${oneOf(SYLLABLES, number)} || ${oneOf(SYLLABLES, `${number} + 7000000`)} || ${oneOf(ENDINGS, `${number} + 9000000`)})`;

/** Every third organization is a client, with a sale. `user<n>` owns the nth. */
const business = (size: number): string => `
insert into organizations (id, name, type, status, exported, portal_status, source, phone_number, last_ra_status, last_ra_score, doctor_name, services, created_at)
select md5('o' || n)::uuid, ${surname('n')} || ' ' || ${oneOf(KINDS, 'n + 1000000')},
  case n % 10 when 8 then 'business_associate' when 9 then 'financial_institution' else 'practice' end,
  case when n % 3 = 1 then 'client' else 'lead' end, n % 7 = 0, case when n % 3 = 1 then 'granted' else 'denied' end,
  'source-' || n % 12, format('(%s) 555-%s', 200 + n / 10000, lpad((n % 10000)::text, 4, '0')),
  case when n % 4 = 0 then 'not_started' else 'completed' end, case when n % 4 <> 0 then n % 101 end, '{}', '{}',
  now() - n * interval '15 minutes'
from generate_series(1, ${size}) n;

insert into users (organization_id, type, is_owner, first_name, last_name, email, created_at, scheduled_at)
select md5('o' || o)::uuid, case when n = o then 'practice_admin' else 'practice_member' end, n = o,
  ${oneOf(FIRST_NAMES, 'n + 2000000')}, ${surname('n + 3000000')}, 'user' || n || '@example.com', arrived,
  case when n = o and n % 5 = 0 then arrived + interval '3 days' end
from generate_series(1, ${size * USERS_EACH + EXTRA_USERS}) n,
  lateral (select case when n > ${size * USERS_EACH} then 1 else 1 + (n - 1) % ${size} end as o) tenant,
  lateral (select now() - o * interval '15 minutes' as arrived) time;

insert into sales (organization_id, variant, author_id, presented_date, client_list, hipaa_compliance, monthly_savings,
  compliance_programs, default_sale_compliance_programs, created_at, last_activity_at)
select id, 'organization', (select id from users where email = 'sale@example.com'), created_at, '{}', 19900, '[]', '[]', '[]', created_at, created_at
from organizations where source like 'source-%' and status = 'client';

insert into platform_agreements (organization_id, organization_type, signing_status)
select id, type, 'signed' from organizations where source like 'source-%' and status = 'client';

-- As in a running installation, the portfolio's sweep has nothing to catch up on.
insert into standings (organization_id, month_scores, overdue, due_soon, areas, checked_at, expires_at)
select id, array_fill(50, '{12}'), 0, 0, '[]', now(), now() + interval '1 day' from organizations where status = 'client' on conflict do nothing;

insert into audit_events (created_at, action, organization_id, actor_name, subject, subject_id, fields)
select created_at, 'created', organization_id, 'Bench Mark', 'users', id, '{email}' from users where is_owner`;

const FILLED_ABOVE = ['users', 'sales', 'platform_agreements', 'standings', 'audit_events'];

/**
 * Gives every other table of tenants' records one row for each ten organizations, so that a query which reads past its
 * own tenant slows down. The rows belong to no organization that exists, and carry no documents.
 */
async function othersRecords(installation: Installation, size: number): Promise<string> {
  const tables = (await tenantTables(installation)).filter(({ name }) => !FILLED_ABOVE.includes(name));
  const statements = tables.map((table) => {
    const one = `select * from ${table.name} where organization_id = ${DEMO_PRACTICE} order by pg_column_size(${table.name}) limit 1`;
    return copying(table, `(${one}) copied, generate_series(1, ${size / 10}) n`, ({ name, type }) => {
      if (name === 'handled_at') return 'now()';
      if (type === 'uuid') return `md5(copied.${name} || '/' || n)::uuid`;
      if (type === 'text') return `left(copied."${name}", 200)`;
      return type === 'bytea' ? `substr(copied.${name}, 1, 1)` : undefined;
    });
  });
  return statements.join('\n');
}

/** The demo's business, whose practice has two years of records, among a number of other organizations. */
export async function seeded(rig: Rig, size: number): Promise<Installation> {
  const installation = await rig.demo();
  // An index is built sooner than it is kept up.
  const indexes = await installation.sql<{ indexname: string; indexdef: string }>(
    `select indexname, indexdef from pg_indexes where schemaname = 'public' and indexdef not like 'CREATE UNIQUE%'`,
  );
  const copies = await othersRecords(installation, size);
  await installation.sql(`drop index ${indexes.map(({ indexname }) => indexname).join()}`);
  await installation.sql(inBulk(`${business(size)}; ${copies}`));
  await installation.sql(`set maintenance_work_mem = '256MB'; ${indexes.map(({ indexdef }) => indexdef).join(';')}`);
  await installation.sql('vacuum analyze');
  await installation.sql('checkpoint');
  return installation;
}
