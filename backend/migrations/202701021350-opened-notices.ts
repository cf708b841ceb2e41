export const openedNotices: string = `
alter table "client_financial_institutions" add "opened_date" date null, add "opened_version" integer null;

-- A mailed notice counted from when it was queued. It now counts from when its link was opened, which the signer records.
create temporary table openings as
select envelopes.subject_id as client_id, signers.opened_at, (signers.opened_at at time zone office.time_zone)::date as opened_date,
  (select max(number) from privacy_notice_versions issued
   where issued.organization_id = envelopes.organization_id and issued.created_at <= envelopes.created_at) as opened_version
from signers join envelopes on envelopes.id = signers.envelope_id
  join organizations office on office.id = envelopes.organization_id
where subject = 'privacy_notice_receipt' and message_id is not null and opened_at is not null and answer is distinct from 'declined';

-- For past days, each version that holds a mail gains what the client did hold while it stood. Its own values stay.
with history as (
  select record_versions.id as position, was.*,
    lead(valid_from, 1, 'infinity') over (partition by record_id order by record_versions.id) as valid_until
  from record_versions, jsonb_populate_record(null::client_financial_institutions, data) was
  where table_name = 'client_financial_institutions' and data is not null
), held as (
  select position, id, valid_until,
    max(position) filter (where given_by = 'paper') over earlier as paper,
    max(position) filter (where given_by = 'acknowledgment') over earlier as receipt,
    given_by = 'email' or given_by is null as mailed
  from history window earlier as (partition by id order by position)
)
update record_versions set data = data || jsonb_strip_nulls(jsonb_build_object(
    'paper_date', paper.given_date, 'paper_version', paper.given_version,
    'signed_date', receipt.given_date, 'signed_version', receipt.given_version,
    'opened_date', opening.opened_date, 'opened_version', opening.opened_version)) || jsonb_strip_nulls(data)
from held
  left join history paper on paper.position = held.paper
  left join history receipt on receipt.position = held.receipt
  left join (
    select distinct on (position) position, opened_date, opened_version from held join openings on client_id = held.id
    where opened_at < valid_until order by position, opened_at desc
  ) opening on opening.position = held.position
where record_versions.id = held.position and mailed;

alter table "client_financial_institutions" disable trigger audit_write;
update client_financial_institutions client set opened_date = latest.opened_date, opened_version = latest.opened_version
from (select distinct on (client_id) * from openings order by client_id, opened_at desc) latest where client_id = client.id;

update client_financial_institutions client set (given_by, given_date, given_version) = (
  select * from (
    values ('acknowledgment', signed_date, signed_version), ('paper', paper_date, paper_version), ('email', opened_date, opened_version)
  ) as held (way, day, number)
  where day is not null order by number desc, day desc, way = 'email', way limit 1
)
where given_by = 'email' or opened_date is not null;
alter table "client_financial_institutions" enable trigger audit_write;
drop table openings;
`;
