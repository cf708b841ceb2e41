import type { FormContent } from '../policy.js';

export const accountingRequestForm: FormContent = {
  kind: 'form',
  number: 74,
  name: 'accounting_request_form',
  version: 1,
  title: 'Request for a list of disclosures',
  summary:
    'For a patient who wants an accounting of when their information was shared outside routine care and billing.',
  section: 1,
  audiences: ['practice'],
  citations: ['45 CFR 164.528(a)', '45 CFR 164.528(c)'],
  clauses: [
    {
      body: [
        'You may ask {{organization}} for a list of certain times we shared your health information in the last six years. It shows such things as reports to a health department and records given to a court. It leaves out sharing for your treatment, for payment or to run our office, and sharing with you, with those helping in your care or with your written permission.',
      ],
    },
    { heading: 'About the patient', body: [{ blanks: ['Full name', 'Date of birth', 'Phone'] }] },
    {
      heading: 'The list you want',
      body: [
        { boxes: ['The full six years', 'Only the dates below'] },
        { blanks: ['From', 'To'] },
        { boxes: ['I will pick it up', 'Mail it to the address below'] },
        { blanks: ['Mailing address'] },
        'You will have the list within 60 days, or a letter explaining why we need up to 30 more. One list in any 12 months is free. If there is a charge for another, we will tell you first so that you can cancel or change your request. For questions, call {{privacy_officer}} at {{privacy_officer_phone}}.',
        {
          blanks: [
            'Signature of patient or representative',
            'Date',
            'Representative’s name and authority, if one signs',
          ],
        },
      ],
    },
    {
      heading: 'For office use',
      body: [
        {
          blanks: [
            'Date received',
            'List due (60 days)',
            'Extension letter sent, and new date',
            'Date of the last free list',
            'Fee agreed, if any',
          ],
        },
        {
          boxes: [
            'Identity confirmed',
            'Disclosure log and incident reports checked',
            'Business associates asked',
            'Agency holds checked',
            'Copy of the list kept',
          ],
        },
        { blanks: ['Date provided', 'Prepared by'] },
      ],
    },
  ],
};
