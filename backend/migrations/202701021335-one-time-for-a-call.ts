export const oneTimeForACall: string = `
alter table "users" drop column "schedule_date", drop column "schedule_time";
`;
