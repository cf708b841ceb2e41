import type { LessonContent } from '../course.js';

export const yourPlan: LessonContent = {
  id: 'your-plan',
  title: 'The standard and your office’s plan',
  meets: ['standard_text', 'employers_plan'],
  body: [
    'A needlestick takes less than a second. This course shows you how to prevent one, and what to do if it happens anyway.',
    'OSHA’s Bloodborne Pathogens Standard, 29 CFR 1910.1030, covers you if your duties could reasonably be expected to bring you into contact with blood or certain other body fluids. It applies even to an office with one such employee. You can read the full text free at osha.gov or ecfr.gov by searching for 1910.1030, and your employer must make a copy available to you.',
    {
      table: {
        head: ['The standard tells your employer to', 'Where it says so'],
        rows: [
          ['Write an exposure control plan', 'Paragraph (c)'],
          ['Supply safer devices and protective equipment, and keep the workplace clean', 'Paragraph (d)'],
          ['Offer hepatitis B vaccine, and medical care after an exposure', 'Paragraph (f)'],
          ['Label hazards and train you', 'Paragraph (g)'],
          ['Keep medical and training records', 'Paragraph (h)'],
        ],
      },
    },
    'Training is free and takes place during working hours. It is due when you are first given work that could expose you, again within one year of your last training, and whenever a new task changes your risk.',
    { heading: 'Your exposure control plan' },
    'The plan says which jobs and tasks in your office carry a risk, how the office controls it, and what happens after an exposure. Your employer reviews it at least yearly and when tasks change. That review must consider safer devices, and the employer must ask non-managers who use sharps in patient care to help choose them.',
    { employer: 'exposure_control_plan' },
    'Read the plan now. Find whom you report an exposure to and where you go for care. If no plan appears here, ask your Safety Officer or office manager for it before you do work that could expose you. You have the right to see it and get a copy.',
    {
      callout:
        'This course alone does not meet the standard. You also need your own employer’s plan explained to you, and a chance to question a trainer during the training. Do not wait for the last lesson if something is unclear. State rules may add more and are not covered here.',
    },
  ],
  check: {
    id: 'plan-or-course',
    text: 'You need to know where your office sends staff after a needlestick. Which document should say?',
    right: 'The office’s exposure control plan',
    wrong: ['The federal OSHA standard', 'The needle maker’s instructions', 'Your training certificate'],
    why: 'The standard sets the duties for all employers. The exposure control plan says how your own office carries them out.',
  },
};
