export const visits: string = `
alter table "sessions" add "visits" jsonb not null default '{}';

update sessions set opened_organization_id = (select organization_id from users where id = acting_user_id)
where acting_user_id is not null;
update sessions
set visits = jsonb_build_object(opened_organization_id, jsonb_build_object('user_id', acting_user_id, 'until', acting_until))
where opened_organization_id is not null;
alter table "sessions" drop column "acting_user_id", drop column "acting_until";

drop function find_session;
create function find_session(hash text, at timestamptz, idle_limit interval, extend boolean, named text) returns json
language plpgsql security definer set search_path = public, pg_temp as $$
declare
  session sessions;
  visit jsonb;
  opened uuid;
begin
  select * into session from sessions where token_hash = hash and expires_at > at and last_seen_at > at - idle_limit;
  if not found then return null; end if;
  -- Writing on every request would cost more than these few seconds are worth.
  if extend and session.last_seen_at < at - interval '5 seconds' then
    update sessions set last_seen_at = at where id = session.id returning * into session;
  end if;
  named := coalesce(named, session.opened_organization_id::text);
  visit := session.visits->named;
  if (visit->>'until')::timestamptz <= at then visit := null; end if;
  if visit is not null and visit->>'user_id' is null then opened := named; end if;
  return json_build_object(
    'id', session.id,
    'last_seen_at', session.last_seen_at,
    'account', (select to_json(a) from accounts a where id = session.user_id),
    'acting_as', (select to_json(a) from accounts a where id = (visit->>'user_id')::uuid and organization_id::text = named),
    'opened', (
      select json_build_object('id', o.id, 'type', o.type, 'status', o.status,
        'portal_status', o.portal_status, 'osha_portal_status', o.osha_portal_status, 'enterprise_id', case when e.access then e.id end)
      from organizations o left join enterprises e on e.id = o.enterprise_id
      where o.id = opened and o.deleted_at is null
    )
  );
end $$;
revoke all on function find_session from public;
grant execute on function find_session to bindery_nobody;

-- A password that an admin typed, and that its user never replaced.
update credentials set must_change = true where user_id in (
  select subject_id from (
    select distinct on (subject_id) subject_id, actor_id from audit_events
    where action = 'password_changed' order by subject_id, created_at desc
  ) latest where actor_id <> subject_id);
`;
