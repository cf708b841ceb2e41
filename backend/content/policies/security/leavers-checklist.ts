import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const leaversChecklist: FormContent = {
  kind: 'form',
  number: 53,
  name: 'leavers_checklist',
  version: 1,
  title: 'Leaver’s checklist',
  summary: 'Tracks each account, key and device until a departing person’s access has ended.',
  section: 2,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.308(a)(3)(ii)(C)'],
  clauses: [
    {
      heading: 'The departure',
      body: [
        'Start this form as soon as the last day is known. Initial a line only after you have seen it done, and write "none" where it does not apply.',
        {
          blanks: [
            'Name and job',
            'Last day',
            'Date and hour when access must end',
            'Date that {{it_provider}} was told',
          ],
        },
      ],
    },
    {
      heading: 'Accounts',
      body: [
        {
          table: {
            head: ['Access', 'Date and time ended', 'Initials'],
            rows: [
              ['E-mail, with open sessions and forwarding', '', ''],
              ['Remote access', '', ''],
              ['Computer sign-in and shared folders', '', ''],
              ['Main records system', '', ''],
              ['Account in {{product}}', '', ''],
              ['Password manager and administrator accounts', '', ''],
              ['Phone, fax and messaging services', '', ''],
              ['Door and alarm codes', '', ''],
            ],
          },
        },
        'List each insurer, lab, pharmacy, bank or client portal below.',
        emptyTable(['Outside portal', 'Date ended', 'Confirmed by'], 4),
      ],
    },
    {
      heading: 'Property',
      body: [emptyTable(['Key, badge, device or papers', 'Tag or serial number', 'Date returned', 'Received by'], 4)],
    },
    {
      heading: 'Last steps',
      body: [
        {
          boxes: [
            'Work accounts and files are off all personal devices',
            'Shared passwords and combinations have been changed',
            'Files and vendor accounts have been handed over',
            'The written reminder about confidentiality was given or mailed',
            'Recent downloads and later sign-ins were checked',
            'The workstation log, key list and emergency plan are updated',
          ],
        },
        {
          blanks: [
            'Anything still open, with who will finish it and when',
            'Office manager’s signature and date',
            'Security Officer’s signature and date',
          ],
        },
      ],
    },
  ],
};
