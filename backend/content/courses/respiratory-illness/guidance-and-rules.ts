import type { LessonContent } from '../course.js';

export const guidanceAndRules: LessonContent = {
  id: 'guidance-and-rules',
  title: 'What is guidance and what is a rule',
  body: [
    'Every winter, people with coughs sit a few feet from newborns, older adults and people in cancer treatment. This course is about keeping one person’s illness from becoming another’s, and keeping you well too.',
    {
      callout:
        'This course is guidance. No federal OSHA rule requires a COVID-19 course. Your employer may assign it as office policy.',
    },
    'OSHA issued an emergency COVID-19 standard for health care in June 2021. It withdrew most of it that December, and stopped enforcing the remaining log and reporting parts in February 2025. Work on a permanent COVID-19 rule ended in January 2025. Old posters and checklists may still describe those requirements as current.',
    'Some general duties still apply, and other advice comes from other places.',
    {
      table: {
        head: ['Source', 'What it covers', 'Is it binding?'],
        rows: [
          [
            'The Occupational Safety and Health Act',
            'A workplace free of recognized hazards likely to cause death or serious harm',
            'Yes',
          ],
          [
            'OSHA’s protective equipment rule, 29 CFR 1910.132',
            'Assessing hazards and supplying the equipment that they call for',
            'Yes',
          ],
          [
            'OSHA’s respirator rule, 29 CFR 1910.134',
            'Medical evaluation, fit testing and training when respirators are needed or required',
            'Yes',
          ],
          [
            'Centers for Disease Control and Prevention (CDC)',
            'Advice on masks, testing, time off work and vaccines',
            'Not by itself',
          ],
          [
            'Your state and local health authorities',
            'Disease reporting, and sometimes masking or sick leave',
            'Often. These rules are not covered here.',
          ],
          ['Your office’s policy', 'How all of this is done where you work', 'Yes, as a rule of your job'],
        ],
      },
    },
    'Advice changes as viruses and evidence change. So this course teaches the habits that last, and tells you when to check for current details. Find out who in your office follows health department notices. It is often the Safety Officer. You have the right to raise a safety concern with your employer or with OSHA without being punished for it.',
    {
      situation: {
        title: 'Two different instructions',
        story:
          'Pat finds a 2021 checklist in a drawer that calls for taking everyone’s temperature at the door. The office no longer does that, but last week the manager asked all staff to mask during a local flu surge.',
        answer:
          'Pat follows the current office policy and gives the old checklist to the Safety Officer. An office can ask for more than federal rules do, and can change its measures as local illness rises and falls.',
      },
    },
  ],
  check: {
    id: 'course-status',
    text: 'How should this course be described?',
    right: 'As guidance that an employer may choose to assign',
    wrong: [
      'As yearly training required by OSHA',
      'As a CDC license to treat COVID-19 patients',
      'As a substitute for respirator training',
    ],
    why: 'No federal OSHA rule requires a COVID-19 course. Separate rules on protective equipment and respirators still apply.',
  },
};
