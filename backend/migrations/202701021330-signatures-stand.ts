export const signaturesStand: string = `
alter table "signers" add "corrections" jsonb not null default '[]';
drop trigger audit_write on signers;
drop trigger refuse_change on signers;
create trigger audit_write after insert or update or delete on signers for each row execute function audit_write('organization_id', 'version', 'message_id', 'wrong_tries', 'corrections');
create trigger refuse_change before update or delete on signers for each row when (old.answer is not null) execute function refuse_change('organization_id', 'version', 'message_id', 'wrong_tries', 'corrections');

alter table "client_financial_institutions" add "signed_version" integer null, add "paper_date" date null, add "paper_version" integer null;

-- Receipts and paper copies that a later mail set aside are found again in each client's history.
alter table "client_financial_institutions" disable trigger audit_write;
with history as (
  select record_versions.id as position, was.* from record_versions,
    jsonb_populate_record(null::client_financial_institutions, data) was
  where table_name = 'client_financial_institutions' and data is not null
), receipts as (
  select distinct on (id) * from history where signing_status = 'signed' order by id, position desc
), papers as (
  select distinct on (id) * from history where given_by = 'paper' order by id, position desc
)
update client_financial_institutions client set
  signed_date = receipts.signed_date, signature = receipts.signature, signed_version = receipts.envelope_version,
  paper_date = papers.given_date, paper_version = papers.given_version,
  signing_status = case when client.signing_status = 'draft' then coalesce(receipts.signing_status, 'draft') else client.signing_status end,
  envelope_id = coalesce(client.envelope_id, receipts.envelope_id)
from receipts full join papers using (id)
where client.id = coalesce(receipts.id, papers.id);

-- Where the mail was voided, the last delivery is the later of those two.
update client_financial_institutions client set (given_by, given_date, given_version) = (
  select * from (values ('acknowledgment', signed_date, signed_version), ('paper', paper_date, paper_version)) as held (way, day, number)
  where day is not null order by number desc, day desc, way limit 1
)
where coalesce(signed_date, paper_date) is not null
  and (given_by is null or given_by = 'email' and signing_status in ('draft', 'signed'));
alter table "client_financial_institutions" enable trigger audit_write;
`;
