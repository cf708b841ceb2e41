import type { LessonContent } from '../course.js';

export const isItABreach: LessonContent = {
  id: 'is-it-a-breach',
  title: 'Deciding whether it is a breach',
  body: [
    'When a report comes in, thank the person, contain the problem and open an incident report. Record when it happened and when anyone first knew. A use or disclosure that the Privacy Rule does not allow is presumed to be a breach (45 CFR 164.402). If you decide not to notify, you must be able to prove why.',
    {
      flow: {
        title: 'Three questions, in order',
        stages: [
          {
            name: 'Was the PHI secured?',
            detail:
              'If it was encrypted to HHS’s standard and the key stayed safe, or properly destroyed, no notice is owed. A password alone does not count.',
          },
          { name: 'Does an exception fit?', detail: 'There are three, and they are narrow. If one fits, record it.' },
          {
            name: 'Is compromise unlikely?',
            detail: 'Weigh all four factors. Unless they show a low probability of compromise, notify.',
          },
        ],
      },
    },
    { heading: 'The three exceptions' },
    {
      list: [
        'A worker doing their job opens or uses PHI by honest mistake, and it goes no further. Snooping does not qualify.',
        'One person allowed to see PHI passes it by accident to another such person in the same organization, and it goes no further.',
        'You believe in good faith that the person who got it could not have kept it, as when a letter comes back unopened.',
      ],
    },
    { heading: 'The four factors' },
    {
      table: {
        head: ['Factor', 'Lower risk', 'Higher risk'],
        rows: [
          ['What the PHI was', 'Few details, hard to tie to a person', 'Diagnoses or Social Security numbers'],
          ['Who got it', 'Someone also bound by HIPAA', 'A stranger or a thief'],
          ['Whether it was viewed or taken', 'Evidence shows it was not opened', 'It was read, or you cannot tell'],
          ['How far the risk was reduced', 'Returned, or destroyed with a written promise', 'Still out there'],
        ],
      },
    },
    'The test is whether the information was compromised. You do not wait for proof that a patient was harmed. You may also skip the four factors and simply notify.',
    {
      situation: {
        title: 'Two wrong faxes',
        story:
          'One referral goes to the wrong doctor’s office, which calls at once and confirms in writing that it was shredded. Another, with a diagnosis and Social Security number, goes to an unknown number that never answers.',
        answer:
          'The first may well show a low probability of compromise. For the second, you do not know who has sensitive details and cannot get them back, so notify. Keep the written reasons for both.',
      },
    },
  ],
  check: {
    id: 'check-wrong-chart',
    text: 'A nurse opens the wrong John Smith’s chart, sees her mistake, closes it and tells you. How do you treat it?',
    right: 'Record that it fits the honest mistake exception',
    wrong: [
      'Send that John Smith a breach notice',
      'Sanction her as you would for snooping',
      'Add it to the breaches you report to HHS at year end',
    ],
    why: 'She was doing her job in good faith, and the information went no further. That is not a breach, and your note is the proof.',
  },
};
