import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const disclosureLog: FormContent = {
  kind: 'form',
  number: 73,
  name: 'disclosure_log',
  version: 1,
  title: 'Disclosure log',
  summary: 'One patient’s running list of the disclosures that belong in an accounting.',
  section: 1,
  audiences: ['practice'],
  citations: ['45 CFR 164.528(b)', '45 CFR 164.528(d)'],
  clauses: [
    {
      body: [
        'Keep one sheet for each patient, with the chart. Enter public health and abuse reports, releases to courts, police and regulators, and anything sent to the wrong person. Leave off treatment, payment and operations, and whatever the patient received or authorized.',
        { blanks: ['Patient’s full name', 'Date of birth', 'Chart number'] },
      ],
    },
    {
      heading: 'Single disclosures',
      body: [
        emptyTable(
          [
            'Date',
            'Recipient, with address if known',
            'What was disclosed',
            'Purpose or legal basis',
            'Staff initials',
          ],
          8,
        ),
      ],
    },
    {
      heading: 'Repeated disclosures to one recipient for one purpose',
      body: [
        'Describe the first one above, and track the rest here.',
        emptyTable(['Recipient', 'First date', 'How often, or how many', 'Latest date'], 2),
      ],
    },
    {
      heading: 'Holds asked for by an agency',
      body: [
        'A spoken request lasts 30 days at most unless it is put in writing. Do not give this sheet to the patient while a hold is in force; ask {{privacy_officer}} to prepare the list.',
        emptyTable(['Agency and official', 'Entry affected', 'Date asked', 'Written or spoken', 'Hold ends'], 2),
      ],
    },
  ],
};
