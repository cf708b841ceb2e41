import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const accessRecord: FormContent = {
  kind: 'form',
  number: 222,
  name: 'access_record',
  version: 1,
  title: 'Access request and leaver’s checklist',
  summary: 'Follows one person’s access to customer information from its approval to its end.',
  section: 7,
  audiences: ['financial_institution'],
  citations: ['16 CFR 314.4(c)(1)', '16 CFR 314.4(c)(5)'],
  clauses: [
    {
      heading: 'The request',
      body: [
        {
          blanks: [
            'Name and role',
            'Duties that call for access',
            'End date, for seasonal staff and vendors',
            'Manager’s signature and date',
          ],
        },
        'Use one line for each system, outside site, key and device.',
        emptyTable(['Access or item', 'Level', 'Date given', 'Date ended or returned', 'Checked by'], 7),
      ],
    },
    {
      heading: 'Before access is opened',
      body: [
        {
          boxes: [
            'The security awareness quiz is passed',
            'Each account is in their own name, with multi-factor authentication on',
          ],
        },
        { blanks: ['Qualified Individual’s approval and date'] },
      ],
    },
    {
      heading: 'When the person leaves',
      body: [
        {
          boxes: [
            'Every line above has an end date, no later than their last day',
            'They are signed out of all devices',
            'Door codes and encryption passphrases that they knew are changed',
            'Their last 30 days of downloads and sent mail were reviewed',
          ],
        },
        { blanks: ['Qualified Individual’s signature and date'] },
      ],
    },
  ],
};
