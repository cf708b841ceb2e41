import type { LessonContent } from '../course.js';

export const needToKnow: LessonContent = {
  id: 'need-to-know',
  title: 'Use only what the job needs',
  body: [
    'HIPAA does not stand in the way of running an office. A practice may use and share PHI for three everyday purposes without asking the patient to sign anything.',
    {
      table: {
        head: ['Purpose', 'Example', 'How much to share'],
        rows: [
          [
            'Treatment',
            'Sending notes to the specialist who will see the patient',
            'What the other provider needs for care',
          ],
          ['Payment', 'Filing a claim or collecting a balance', 'The least that will do the job'],
          [
            'Health care operations',
            'Checking the quality of charts or training staff',
            'The least that will do the job',
          ],
        ],
      },
    },
    'Using the least that will do the job is called the minimum necessary rule. If a health plan questions one visit, send the records that support that visit and leave the rest of the chart out. The rule does not limit what you send another provider for treatment, or what patients may see of their own records.',
    { heading: 'Being able to open a chart is not a reason to' },
    'Before you open a record, name the task that needs it. Curiosity is not a task, and neither is worry about a friend, a relative or a coworker. Looking is a violation even if you tell nobody. Records systems keep a log of who opened what, and people lose their jobs over it. If you want a family member’s records, ask for them as any other relative would.',
    {
      situation: {
        title: 'A coworker on the schedule',
        story:
          'The hygienist has been out all week, and you see that she had a visit with your own doctor on Monday. You want to know whether to send flowers.',
        answer:
          'Leave the chart closed, and do not mention the visit to her or to anyone else. When coworkers are patients, they have the same privacy as other patients.',
      },
    },
    { heading: 'When a signature is needed' },
    'Most other sharing needs a signed form called an authorization. It says what may be shared, with whom, why and until when. You need one before giving information to a patient’s employer or life insurer, or using a patient’s photo or story in advertising. A spoken yes does not count. The law makes some exceptions, such as workers’ compensation and public health reports. Let the Privacy Officer decide when one applies.',
  ],
  check: {
    id: 'check-collection-agency',
    text: 'You are sending an overdue account to the office’s collection agency. What should go with it?',
    right: 'Contact details, dates of service and the amount owed',
    wrong: [
      'The visit notes, to prove that the work was done',
      'The whole chart, so the agency need not ask for more later',
      'The amount owed and the list of diagnoses',
    ],
    why: 'Collecting a bill is payment, so the minimum necessary rule applies. The agency does not need clinical details to ask for a balance.',
  },
};
