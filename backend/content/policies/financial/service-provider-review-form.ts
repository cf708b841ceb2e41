import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const serviceProviderReviewForm: FormContent = {
  kind: 'form',
  number: 218,
  name: 'service_provider_review_form',
  version: 1,
  title: 'Service provider review form',
  summary: 'The questions we ask a provider before hiring it and at each reassessment, with our decision.',
  section: 4,
  audiences: ['financial_institution'],
  citations: ['16 CFR 314.4(f)(1)', '16 CFR 314.4(f)(2)', '16 CFR 314.4(f)(3)'],
  clauses: [
    {
      body: [
        {
          blanks: [
            'Provider',
            'Contact name, phone and e-mail',
            'Service provided',
            'Customer information it holds or can reach',
          ],
        },
        { boxes: ['First review', 'Scheduled reassessment', 'Review after an event or change'] },
      ],
    },
    {
      heading: 'Questions for the provider',
      body: [
        'Please answer for the service that you supply to {{organization}}, and return this page to {{security_officer_email}}.',
        {
          table: {
            head: ['Question', 'Answer', 'Evidence attached'],
            rows: [
              ['Who is in charge of your written security program?', '', ''],
              ['Is our data encrypted when stored and when sent?', '', ''],
              ['Must all of your staff use multi-factor authentication to reach it?', '', ''],
              ['How are those staff screened and trained?', '', ''],
              ['When was your last independent audit or penetration test, and what remains unfixed?', '', ''],
              ['In which countries is our data kept, and which subcontractors can reach it?', '', ''],
              ['When did you last restore from a backup?', '', ''],
              ['Have you had a breach in the past three years?', '', ''],
              ['How soon will you tell us of a security event?', '', ''],
              ['How will you return and destroy our data when we leave?', '', ''],
            ],
          },
        },
        { blanks: ['Answered by (name and title)', 'Date'] },
      ],
    },
    {
      heading: 'Our decision',
      body: [
        {
          blanks: [
            'Risk level (high, medium or low)',
            'Date of the contract, and the section that requires safeguards',
          ],
        },
        { boxes: ['Approved', 'Approved with the conditions below', 'Refused, or to be replaced'] },
        emptyTable(['Condition', 'Due date', 'Date met'], 2),
        { blanks: ['Qualified Individual’s signature', 'Date of decision', 'Next review due'] },
      ],
    },
  ],
};
