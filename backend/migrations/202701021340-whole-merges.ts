export const wholeMerges: string = `
-- A final row may do one thing: follow a merged lead to the organization that took it in.
create or replace function refuse_change() returns trigger language plpgsql as $$
declare
  changed text[] := changed_columns(to_jsonb(old), to_jsonb(new), tg_argv[1:]);
begin
  if tg_op = 'UPDATE' and changed = '{organization_id}' then
    if exists (select from organizations where id = old.organization_id and merged_into_id = new.organization_id) then
      return new;
    end if;
  end if;
  if tg_op = 'DELETE' or changed <> '{}' then
    raise exception 'This row of % is final', tg_table_name;
  end if;
  return new;
end $$;

-- What earlier merges left behind follows them, a step at a time.
do $$
declare
  moving text;
  moved bigint;
begin
  foreach moving in array array['quick_checks', 'it_requests', 'sales', 'debit_authorizations', 'envelopes', 'signers', 'files', 'outbox_messages', 'links'] loop
    loop
      execute format(
        'update %I moving set organization_id = o.merged_into_id from organizations o where o.id = moving.organization_id and o.merged_into_id is not null %s',
        moving, case moving when 'links' then 'and purpose = ''signing''' end);
      get diagnostics moved = row_count;
      exit when moved = 0;
    end loop;
  end loop;
end $$;

alter table "sales" drop column "holder_id";

create or replace function tally_sale() returns trigger language plpgsql security definer set search_path = public, pg_temp as $$
begin
  perform count_sale(old, held_organization(old.organization_id), -1), count_sale(new, held_organization(new.organization_id), 1);
  return null;
end $$;

create or replace function tally_held_sales() returns trigger language plpgsql security definer set search_path = public, pg_temp as $$
begin
  if tg_op = 'UPDATE' and (old.reseller_id, old.deleted_at) is distinct from (new.reseller_id, new.deleted_at) then
    perform count_sale(sales, old, -1), count_sale(sales, new, 1) from sales where organization_id = new.id;
  end if;
  return null;
end $$;

create or replace function recount_tallies() returns void language plpgsql as $$
begin
  lock table organizations, users, sales in share mode;
  truncate organization_tally, sale_tally;
  insert into organization_tally (type, status, exported, source, last_ra_status, assessed, organizations, owners, booked)
  select o.type, o.status, o.exported, o.source, o.last_ra_status, o.last_ra_completed_at is not null, count(*), count(u.id), count(u.scheduled_at)
  from organizations o left join users u on u.organization_id = o.id and u.is_owner
  where o.deleted_at is null group by 1, 2, 3, 4, 5, 6;
  insert into sale_tally (reseller_id, author_id, status, signing_status, count, cents)
  select o.reseller_id, s.author_id, s.status, s.signing_status, count(*), sum(s.hipaa_compliance::bigint + s.osha_compliance + s.cyber_security)
  from sales s join organizations o on o.id = s.organization_id
  where s.deleted_at is null and o.deleted_at is null group by 1, 2, 3, 4;
end $$;
`;
