import type { FormContent } from '../policy.js';

export const confidentialityAgreement: FormContent = {
  kind: 'form',
  number: 77,
  name: 'confidentiality_agreement',
  version: 1,
  title: 'Workforce confidentiality agreement',
  summary: 'The promises that each employee, student and volunteer signs before seeing patient information.',
  section: 7,
  audiences: ['practice'],
  citations: ['45 CFR 164.502(j)', '45 CFR 164.530(b)', '45 CFR 164.530(c)', '45 CFR 164.530(e)'],
  clauses: [
    {
      body: [
        { blanks: ['Name', 'Job or role', 'Start date'] },
        'In my work at {{organization}} I will learn private things about patients. That includes their health, their bills and the very fact that they come here. I understand that federal law and our office policies protect this information in every form.',
      ],
    },
    {
      heading: 'What I promise',
      body: [
        {
          steps: [
            'I will look at, use and share patient information only as my job requires.',
            'I will not open the record of a relative, friend, coworker or anyone else out of personal interest.',
            'I will not discuss patients with people who have no need to know, or post about them online.',
            'I will keep my passwords to myself and never work under another person’s sign-in.',
            'I will not put patient information on a personal device, account or app, or take it from the office, without approval.',
            'I will finish the training assigned to me and follow the office’s privacy and security policies.',
            'I will tell {{privacy_officer}} or {{security_officer}} right away if information may have been lost or seen by the wrong person, even when the mistake is mine.',
            'When I leave, I will return all records, keys and devices, and I will keep what I learned private for good.',
          ],
        },
      ],
    },
    {
      heading: 'What I understand',
      body: [
        {
          list: [
            'The office may review what I do in its systems.',
            'Breaking these promises can lead to discipline, up to losing my position. Knowingly misusing patient information can also be a crime.',
            'This agreement does not stop me from reporting a concern to a government agency or my own lawyer as the law allows, or from discussing my pay and working conditions. I will not be punished for doing so.',
            'This is not a contract of employment.',
          ],
        },
      ],
    },
    {
      heading: 'Signatures',
      body: [
        { boxes: ['I have read this agreement and had my questions answered', 'I received a copy'] },
        { blanks: ['Signature', 'Date', 'Signed for the office by', 'Date signed for the office'] },
        'The office keeps this page for six years after the signer’s last day.',
      ],
    },
  ],
};
