import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const privacyComplaintForm: FormContent = {
  kind: 'form',
  number: 75,
  name: 'privacy_complaint_form',
  version: 1,
  title: 'Privacy complaint form',
  summary: 'For a patient or anyone else who has a concern about how the office handled health information.',
  section: 1,
  audiences: ['practice'],
  citations: ['45 CFR 160.306', '45 CFR 164.530(d)', '45 CFR 164.530(g)'],
  clauses: [
    {
      body: [
        'If you think {{organization}} has not respected your privacy or someone else’s, we want to know. Complaining will not affect your care or how we treat you. You may leave your name off, but then we cannot answer you.',
      ],
    },
    { heading: 'About you', body: [{ blanks: ['Name', 'Safe way to reach you', 'Patient’s name, if it is not you'] }] },
    {
      heading: 'Your concern',
      body: [
        {
          boxes: [
            'Information was shared with the wrong person',
            'Someone looked at a record without a reason',
            'I could not see, copy or correct my record',
            'I was contacted in a way I had asked you not to use',
            'I disagree with a privacy policy',
            'Something else',
          ],
        },
        emptyTable(['When and where', 'What happened, and who was involved'], 4),
        { blanks: ['What you would like us to do', 'Signature (optional)', 'Date'] },
      ],
    },
    {
      heading: 'Where to send it',
      body: [
        {
          details: [
            ['Privacy Officer', '{{privacy_officer}}'],
            ['Address', '{{address}}'],
            ['Phone', '{{privacy_officer_phone}}'],
          ],
        },
        'You can also complain to the federal Office for Civil Rights, part of the U.S. Department of Health and Human Services, at hhs.gov/ocr. Its usual time limit is 180 days from when you knew, or should have known, about the problem.',
      ],
    },
    {
      heading: 'For office use',
      body: [
        {
          blanks: [
            'Received by, and date',
            'Date entered in the complaint log',
            'Incident report filed, if needed',
            'Outcome',
            'Date answered',
          ],
        },
      ],
    },
  ],
};
