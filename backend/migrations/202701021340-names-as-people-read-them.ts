export const namesAsPeopleReadThem: string = `
-- O'Neil, O’Neil and ONeil are one name.
create or replace function fold(text) returns text language sql immutable parallel safe
  return replace(lower(public.unaccent('public.unaccent', $1)), '''', '');

create function fold(text[]) returns text language sql immutable parallel safe
  return fold(array_to_string($1, ' '));

-- What a list sorts a column by. Plain text skips the search for accents, and other types keep their indexes.
create function sort_key(text) returns text language sql immutable parallel safe
  return case when octet_length($1) = length($1) then replace(lower($1), '''', '') else fold($1) end;
create function sort_key(citext) returns citext language sql immutable parallel safe return $1;
create function sort_key(anyelement) returns anyelement language sql immutable parallel safe as 'select $1';

reindex index organizations_name_search;
reindex index organizations_words;
reindex index users_first_name_search;
reindex index users_last_name_search;
reindex index users_email_search;
reindex index users_words;
reindex index audit_events_actor_name_search;
reindex index audit_events_acting_as_name_search;
reindex index outbox_messages_recipient_search;

create index organizations_doctor_name_search on organizations using gin (fold(doctor_name) gin_trgm_ops);
create index organizations_by_name on organizations (sort_key(name), id);

drop index users_last_name_id_index;
create index users_by_name on users (sort_key(last_name), sort_key(first_name), id);

alter table patients add other_phone_number text null;
`;
