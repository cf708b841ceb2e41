import type { LessonContent } from '../course.js';

export const theJob: LessonContent = {
  id: 'the-job',
  title: 'The officer’s job',
  body: [
    'You have been named Privacy Officer, Security Officer or both, probably on top of another job. This course builds on the staff course and covers the decisions that now come to you. It covers federal rules. State law may be stricter or set shorter deadlines, and is not covered here.',
    'A practice must name someone in charge of privacy (45 CFR 164.530(a)) and someone in charge of security (45 CFR 164.308(a)(2)). One person may do both. A business associate must name a security official, and is wise to name a privacy contact too. Put the appointment in writing. An IT provider can do much of the technical work, but the duty stays with your organization.',
    { heading: 'Give the work a calendar' },
    'HIPAA sets few fixed intervals. It does not say that training or a risk analysis must be yearly. It expects you to keep them current and to follow your own policies. This schedule is our advice for a small office:',
    {
      table: {
        head: ['When', 'What to do', 'Record it leaves'],
        rows: [
          ['Someone joins or leaves', 'Train them and grant access, or remove it', 'Certificate and dated access note'],
          ['Monthly', 'Review system logs and open requests', 'Dated review note'],
          ['Quarterly', 'Restore a backup and check user lists', 'Test result and marked list'],
          ['Yearly', 'Update the risk analysis, policies and training', 'New dated versions'],
          ['Something big changes', 'Assess the new system, site or vendor', 'Updated risk analysis'],
        ],
      },
    },
    { heading: 'Keep the proof' },
    'Keep policies and required records for six years from the day they were made or were last in effect, whichever is later (45 CFR 164.316(b)(2)(i) and 164.530(j)(2)). That includes training records, agreements, complaints and breach assessments. It does not set how long to keep patient charts, which depends on state law and other rules.',
    {
      situation: {
        title: 'The binder you inherited',
        story: 'The last officer left a policy that promises weekly log reviews. Nobody has done one in two years.',
        answer:
          'Record the gap and start now, with true dates. If monthly reviews suit your risks, adopt a new version that says so and keep the old one. Never fill in records for work that was not done.',
      },
    },
  ],
  check: {
    id: 'check-it-handles-it',
    text: 'The owner says the office needs no Security Officer because an IT company looks after the computers. What do you tell her?',
    right: 'The office must still name one person to be in charge',
    wrong: [
      'She is right, if the company signed a business associate agreement',
      'She is right, while the office has fewer than 15 staff',
      'The office must hire a full-time specialist',
    ],
    why: 'Work can be hired out, but the office must name its security official whatever its size. The role can be part of another job.',
  },
};
