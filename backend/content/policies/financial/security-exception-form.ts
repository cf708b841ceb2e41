import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const securityExceptionForm: FormContent = {
  kind: 'form',
  number: 219,
  name: 'security_exception_form',
  version: 1,
  title: 'Approval of a substitute safeguard',
  summary:
    'The Qualified Individual’s written approval of other controls where encryption or multi-factor authentication cannot be used.',
  section: 7,
  audiences: ['financial_institution'],
  citations: ['16 CFR 314.4(c)(3)', '16 CFR 314.4(c)(5)'],
  clauses: [
    {
      body: [
        'Use one form for each system, and give it to {{security_officer}} before the system is used with customer information.',
      ],
    },
    {
      heading: 'The request',
      body: [
        { blanks: ['Requested by, and date', 'System or device', 'Customer information involved', 'Who uses it'] },
        {
          boxes: [
            'Encryption of stored information is not feasible',
            'Encryption over outside networks is not feasible',
            'Another access control is proposed in place of multi-factor authentication',
          ],
        },
        emptyTable(['Option we looked at', 'Why it will not work'], 2),
      ],
    },
    {
      heading: 'Controls to be used instead',
      body: [
        'A substitute for encryption must protect the information effectively. A substitute for multi-factor authentication must be reasonably equivalent to it or more secure.',
        emptyTable(['Control', 'Threat it stops', 'How and when it was tested'], 3),
      ],
    },
    {
      heading: 'The Qualified Individual’s decision',
      body: [
        { boxes: ['Approved', 'Refused'] },
        {
          blanks: [
            'Reasons',
            'Plan and date for ending the exception',
            'Approval ends (12 months at most, by our own rule)',
            'Signature',
            'Date',
          ],
        },
      ],
    },
  ],
};
