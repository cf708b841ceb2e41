export const privateUnlessMarked: string = `
alter table "packet_shares" add "include_notes" boolean not null default false;

-- What a reporter typed was copied to the end of the letters' list. Letters that have gone stay as they went.
update incident_assessments set information = nullif(rtrim(left(information, -length(typed)), E'\\n'), '')
from (select id, answers #>> '{information,extra_value}' as typed from incident_reports) report
where report.id = report_id and notices = '[]' and right(E'\\n' || information, length(typed) + 1) = E'\\n' || typed;

update outbox_messages set recipient = regexp_replace(recipient, '^[^@]*', '•••')
from client_financial_institutions client
where client.organization_id = outbox_messages.organization_id and client.email::text = recipient;
`;
