export const savedMail: string = `
alter table "outbox_messages" add "saved_at" timestamptz null;
`;
