import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const clientSheet: FormContent = {
  kind: 'form',
  number: 108,
  name: 'client_sheet',
  version: 1,
  title: 'Client sheet',
  summary: 'One client’s agreement on a page: what we may do, whom we tell and how soon.',
  section: 4,
  audiences: ['business_associate'],
  citations: ['45 CFR 164.502(a)(3)', '45 CFR 164.504(e)(2)'],
  clauses: [
    {
      body: [
        'Fill this in from the signed agreement, and give it to everyone on the account. Where the two differ, the agreement is right.',
        {
          blanks: [
            'Client, and date of the agreement',
            'Work that we were hired to do',
            'Privacy contact, with after-hours phone',
            'Who may receive files, and by what route',
            'Our staff on this account',
          ],
        },
      ],
    },
    {
      heading: 'What the agreement allows',
      body: [
        {
          boxes: [
            'Use for our own management and legal duties',
            'Combining its data with other clients’ data',
            'Removing identifiers',
            'Subcontractors, without asking first',
            'Storage or work outside the United States',
          ],
        },
      ],
    },
    {
      heading: 'Deadlines',
      body: [
        {
          table: {
            head: ['Duty', 'Time allowed', 'Section'],
            rows: [
              ['Report a breach', '', ''],
              ['Report any other incident or improper use', '', ''],
              ['Pass on a patient’s request', '', ''],
              ['Supply records, an amendment or a list of disclosures', '', ''],
              ['Return or destroy everything at the end', '', ''],
            ],
          },
        },
      ],
    },
    {
      heading: 'Restrictions that the client has told us of',
      body: [
        emptyTable(['Date', 'Record number', 'Instruction'], 2),
        { blanks: ['Security Officer’s signature and date'] },
      ],
    },
  ],
};
