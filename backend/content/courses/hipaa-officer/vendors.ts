import type { LessonContent } from '../course.js';

export const vendors: LessonContent = {
  id: 'vendors',
  title: 'Vendors and agreements',
  body: [
    'A business associate is an outside person or company that creates, receives, keeps or sends PHI on your behalf. Have a signed business associate agreement before it gets any PHI (45 CFR 164.502(e)). To find the ones you have missed, read through a year of vendor payments and ask staff which free tools they use.',
    {
      table: {
        head: ['Who', 'Agreement needed?'],
        rows: [
          ['Billing service, answering service or shredding company', 'Yes. They handle PHI for you.'],
          ['IT provider that manages systems holding PHI', 'Yes.'],
          [
            'Cloud storage, e-mail or backup service holding PHI',
            'Yes, even if the data is encrypted and it has no key.',
          ],
          ['Specialist or lab treating your patient', 'No. That is treatment.'],
          ['Health plan that pays your claims', 'No. It acts for itself.'],
          ['Cleaning crew or postal carrier', 'No. They are not hired to work with the information.'],
          ['Your own staff and volunteers', 'No. Your policies cover them.'],
        ],
      },
    },
    { heading: 'What the agreement does' },
    'It limits what the vendor may do with PHI. It requires safeguards, reports of incidents and breaches, and help with patients’ requests. It lets you end the contract for a serious violation, and has the vendor return or destroy the PHI at the end where that is feasible. An ordinary confidentiality agreement lacks these terms. So does a “HIPAA compliant” badge on a website. HHS does not certify vendors.',
    'The duty runs down the chain. A business associate needs its own agreement with each subcontractor that handles the PHI. The practice does not have to sign with those subcontractors. If you are the business associate, list each client’s reporting deadline now, since many are far shorter than the law’s.',
    {
      situation: {
        title: 'A vendor that keeps slipping',
        story:
          'For the third time, your billing service has sent patient lists from a worker’s personal e-mail account, which your agreement does not allow.',
        answer:
          'Once you know of a pattern like this, you must take reasonable steps to end it. Demand a fix in writing, with a date. If that fails, end the contract if feasible. Assess each of the e-mails as an incident.',
      },
    },
  ],
  check: {
    id: 'check-reminder-trial',
    text: 'The front desk wants to load next week’s patients into a reminder service for a free trial. When is the agreement needed?',
    right: 'Before the first name is loaded',
    wrong: [
      'When the trial becomes a paid plan',
      'Within 30 days after the trial starts',
      'When diagnoses are added to the list',
    ],
    why: 'Names and appointments are PHI, and the service would hold them for you. Whether you pay makes no difference.',
  },
};
