import type { LessonContent } from '../course.js';

export const breachNotices: LessonContent = {
  id: 'breach-notices',
  title: 'Giving notice on time',
  body: [
    'A breach is discovered on the first day anyone on your staff, or an agent, knew of it or would have known with reasonable care. The person who caused it does not count. The clock does not wait for you to hear, or for the investigation to end. Give notice without unreasonable delay. Sixty calendar days is the outer limit, and it does not move for a weekend.',
    {
      table: {
        head: ['Who is told', 'When it applies', 'Latest date'],
        rows: [
          ['Each person affected (45 CFR 164.404)', 'Any number of people', '60 days after discovery'],
          ['HHS (45 CFR 164.408(b))', '500 or more people in total', 'At the same time as the people affected'],
          ['HHS (45 CFR 164.408(c))', 'Fewer than 500 people', '60 days after the end of the year of discovery'],
          ['Prominent news media (45 CFR 164.406)', 'More than 500 residents of one state', '60 days after discovery'],
        ],
      },
    },
    { heading: 'The letter' },
    'Use first-class mail, or e-mail if the person has agreed to it. A phone call can be added when it is urgent, but does not replace the letter. In plain words, say:',
    {
      list: [
        'What happened, when, and when you discovered it.',
        'What kinds of information were involved.',
        'What the reader can do to protect themselves.',
        'What you are doing to investigate, limit harm and prevent a repeat.',
        'How to reach you with questions.',
      ],
    },
    'If you have bad addresses for fewer than ten people, try another way, such as the phone. For ten or more, post a notice on your home page for 90 days or use major media. Either way, give a toll-free number that works for at least 90 days.',
    { heading: 'When it happens at a business associate' },
    'The associate tells the practice without unreasonable delay, within 60 days or the shorter time in their agreement, and identifies the people affected (45 CFR 164.410). The practice stays responsible for the notices, even if the associate mails them. If the associate acts as the practice’s agent, the practice’s clock starts when the associate discovers the breach. When unsure, count from that earlier day.',
    {
      situation: {
        title: 'A small breach in December',
        story:
          'On December 20, 2026, you discover a breach affecting 12 patients. The owner says small breaches can wait for the yearly report.',
        answer:
          'That is true only of the report to HHS, due March 1, 2027. The patients’ letters should go as soon as they are ready, and by February 18, 2027 at the latest. Keep copies, the mailing list and the HHS receipt.',
      },
    },
  ],
  check: {
    id: 'check-letters-ready',
    text: 'Ten days after discovery, you have all the facts and the letters are ready. The owner wants to hold them until day 59. What do you advise?',
    right: 'Mail them now, as there is no good reason to wait',
    wrong: [
      'Hold them, since any day up to the 60th is on time',
      'Hold them, but phone the patients in the meantime',
      'Mail them once HHS has approved the wording',
    ],
    why: 'The duty is to notify without unreasonable delay. Sitting on finished letters can break the rule even inside the 60 days.',
  },
};
