import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const accessRequestForm: FormContent = {
  kind: 'form',
  number: 52,
  name: 'access_request_form',
  version: 1,
  title: 'Access request and change',
  summary: 'Asks for new, changed or temporary access to our systems, and records the approval.',
  section: 7,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.308(a)(4)(ii)(B)', '45 CFR 164.308(a)(4)(ii)(C)'],
  clauses: [
    {
      heading: 'Who needs access',
      body: [
        'The supervisor fills in the first two parts and gives the form to {{security_officer}}. Never write a password on it.',
        { blanks: ['Name', 'Job and role on the role chart', 'Supervisor', 'Date needed', 'End date, if temporary'] },
        {
          boxes: [
            'New workforce member',
            'Change of job or duties',
            'Temporary cover, or return from leave',
            'Vendor or connected program',
          ],
        },
      ],
    },
    {
      heading: 'What should change',
      body: [
        'Use one line for each system, including outside portals. For a change of job, list what should be removed too.',
        emptyTable(
          ['System, folder or key', 'Add, change or remove', 'View, edit, export or administer', 'Work reason'],
          6,
        ),
        { blanks: ['Supervisor’s signature and date'] },
      ],
    },
    {
      heading: 'Approval',
      body: [
        {
          boxes: [
            'Clearance is on file, or the vendor’s agreement is signed',
            'First-day security training is done',
            'The request fits the role, or the reason for more is given above',
          ],
        },
        {
          blanks: [
            'Approved or refused, with any limits',
            'Security Officer’s signature and date',
            'Owner’s signature and date, for administrator rights',
          ],
        },
      ],
    },
    {
      heading: 'Setup',
      body: [
        {
          boxes: [
            'The user name belongs to this person alone',
            'The second sign-in step is on',
            'Rights that are no longer needed are gone',
            'The workstation log is updated',
          ],
        },
        { blanks: ['User name', 'Set up by, and date'] },
      ],
    },
  ],
};
