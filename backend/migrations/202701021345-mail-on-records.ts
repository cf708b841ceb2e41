export const mailOnRecords: string = `
alter table "outbox_messages" add "about_id" uuid null, add "link_hash" text null;
alter table "links" add "opened_at" timestamptz null;
alter table "referrals" add "opened_at" timestamptz null;
alter table "users" drop column "imported";

update outbox_messages set about_id = signers.id from signers where signers.message_id = outbox_messages.id;

-- A link was made, and a referral dated, within moments of the message to the same address.
update outbox_messages mail set about_id = links.subject_id, link_hash = links.token_hash
from links join (values
  ('invitation', 'Invitation'), ('incident_report', 'Incident report'), ('osha_incident_report', 'Workplace safety report'),
  ('it_questions', 'Questions for IT'), ('evidence_packet', 'Evidence packet'), ('data_export', 'Data export')
) carried (purpose, kind) using (purpose)
where links.spent_at is null and mail.kind = carried.kind and lower(mail.recipient) = lower(links.recipient)
  and mail.created_at between links.created_at and links.created_at + interval '5 seconds';

update outbox_messages mail set about_id = referrals.id from referrals
where mail.kind = 'Referral invitation' and mail.organization_id = referrals.organization_id
  and lower(mail.recipient) = lower(referrals.email::text)
  and mail.created_at between referrals.sent_at - interval '5 seconds' and referrals.sent_at + interval '5 seconds';

create index "outbox_messages_about_id_index" on "outbox_messages" ("about_id");

-- Their addresses were corrected after the invitation.
update referrals set status = 'created' where status = 'sent' and sent_at is null;
`;
