import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const amendmentRequestForm: FormContent = {
  kind: 'form',
  number: 71,
  name: 'amendment_request_form',
  version: 1,
  title: 'Request to amend a record',
  summary: 'For a patient who believes that something in their medical or billing record is wrong or missing.',
  section: 1,
  audiences: ['practice'],
  citations: ['45 CFR 164.526(b)', '45 CFR 164.526(c)', '45 CFR 164.526(d)'],
  clauses: [
    {
      body: [
        'Use this form to ask {{organization}} to correct or add to your record. We will answer within 60 days. If we need up to 30 days more, we will write and tell you why. Return it to {{privacy_officer}} at {{address}}, or call {{privacy_officer_phone}} for help.',
      ],
    },
    {
      heading: 'About the patient',
      body: [{ blanks: ['Full name', 'Date of birth', 'Address for our answer', 'Phone'] }],
    },
    {
      heading: 'What should change',
      body: [
        { boxes: ['Medical or dental record', 'Billing record'] },
        emptyTable(['Date of the entry', 'What it says now', 'What it should say', 'Why'], 3),
        'A correction is added beside the original entry, which is not erased. You may attach papers that support your request.',
      ],
    },
    {
      heading: 'Who else should be told',
      body: [
        'If we make the change, we will send it to those you list here. We will also send it to others who we know have the old information and might rely on it to your harm. By signing, you agree to this.',
        emptyTable(['Name', 'Address or fax number'], 3),
      ],
    },
    {
      heading: 'Signature',
      body: [
        {
          blanks: [
            'Signature of patient or representative',
            'Date',
            'Representative’s name and authority, if one signs',
          ],
        },
        'If we say no, our letter will explain why, how you can add a statement of disagreement, and how to complain.',
      ],
    },
    {
      heading: 'For office use',
      body: [
        {
          blanks: [
            'Date received',
            'Answer due (60 days)',
            'Extension letter sent, and new date',
            'Provider consulted',
          ],
        },
        {
          boxes: [
            'Accepted in full',
            'Accepted in part',
            'Denied: accurate and complete',
            'Denied: not created by us',
            'Denied: not in the designated record set',
            'Denied: not open to the patient’s inspection',
          ],
        },
        { blanks: ['Date the patient was told', 'Others told, with dates', 'Privacy Officer’s signature'] },
      ],
    },
  ],
};
