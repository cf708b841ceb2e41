import { readFileSync } from 'node:fs';

const STAFF = ['global_admin', 'admin', 'sale'];
const PARTNERS = ['customer_admin', 'customer_partner'];
const OFFICE_ADMINS = ['practice_admin', 'financial_institution_admin', 'business_associate_admin'];
const MEMBERS = ['practice_member', 'business_associate_member'];
const OFFICE = [...OFFICE_ADMINS, 'hipaa_officer', ...MEMBERS];

// Spelled out here, so that a change to the product's own groups cannot change what is expected of it.
const GROUPS = {
  staff: STAFF,
  staff_admins: ['global_admin', 'admin'],
  partners: PARTNERS,
  office_admins: OFFICE_ADMINS,
  members: MEMBERS,
  office: OFFICE,
  everyone: [...STAFF, ...PARTNERS, 'reseller_admin', ...OFFICE],
};

function parse(table: string) {
  let callers: string[] = [];
  return table.split('\n').flatMap((line) => {
    if (line.startsWith('['))
      callers = line
        .slice(1, -1)
        .split(' ')
        .flatMap((name) => GROUPS[name] ?? name);
    if (!/^[A-Z]/.test(line)) return [];
    const [methods, path] = line.split(' ');
    return methods!.split(',').map((method) => [`${method} ${path}`, callers] as const);
  });
}

/** Each route with the roles, links and conditions that `who-may-call.txt` gives it. */
export const WHO_MAY_CALL = parse(readFileSync(new URL('who-may-call.txt', import.meta.url), 'utf8'));
