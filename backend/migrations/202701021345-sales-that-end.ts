export const salesThatEnd: string = `
alter table "sales" add "cancellation" jsonb null, add "revocation" jsonb null;

create or replace function date_sale_activity() returns trigger language plpgsql as $$
begin
  if (old.status, old.signing_status, old.last_sent) is distinct from (new.status, new.signing_status, new.last_sent) then
    new.last_activity_at := clock_now();
  end if;
  return new;
end $$;
`;
