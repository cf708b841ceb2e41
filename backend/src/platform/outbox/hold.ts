/** The installation fact that says so. While it is there, what the product writes by itself is held too. */
export const MAIL_IS_HELD = 'mail is held';

/** For a database that was just restored: its waiting mail may have gone since, and it may be only a drill. */
export const HOLD_MAIL = `
  update outbox_messages set status = 'held' where status = 'queued';
  insert into installation_facts (name, value) values ('${MAIL_IS_HELD}', 'yes') on conflict do nothing;`;
