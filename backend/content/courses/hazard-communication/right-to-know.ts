import type { LessonContent } from '../course.js';

export const rightToKnow: LessonContent = {
  id: 'right-to-know',
  title: 'Your right to know',
  meets: ['standard_requirements', 'when_trained'],
  body: [
    'A small office can hold dozens of chemicals that burn skin, harm lungs or feed a fire. Most come in ordinary bottles, and people stop noticing them. OSHA’s Hazard Communication Standard, 29 CFR 1910.1200, gives you the right to know what you work with and how to protect yourself.',
    {
      flow: {
        title: 'How hazard information reaches you',
        stages: [
          { name: 'The maker', detail: 'Works out the hazards, labels the container and writes a safety data sheet.' },
          { name: 'The supplier', detail: 'Passes the label and sheet along with the product.' },
          { name: 'Your employer', detail: 'Lists the chemical, keeps its label and sheet available, and trains you.' },
          { name: 'You', detail: 'Read before you use it, follow the precautions and report problems.' },
        ],
      },
    },
    'Whatever the size of the office, your employer must provide five things:',
    {
      list: [
        'A **written program** that explains how the office handles labels, sheets and training.',
        'A **list** of the hazardous chemicals on site.',
        '**Labels** on their containers.',
        'A **safety data sheet**, or SDS, for each one.',
        '**Training** on the hazards in your work area.',
      ],
    },
    'Training is due when you are first assigned to an area with hazardous chemicals, and again whenever a new kind of hazard is brought into it. This standard sets no yearly refresher, though many offices make one their policy. Formalin has a rule of its own: those who work with it need formaldehyde training every year, unless the employer can show that their exposure stays under 0.1 parts per million (29 CFR 1910.1048(n)). State rules may ask for more and are not covered here.',
    'You are covered if you could be exposed in normal work or in a foreseeable emergency. A household product used the way you would use it at home, and no more often, is outside the standard. The same product used all day to clean treatment rooms is inside it. Blood and germs fall under a different standard.',
    {
      situation: {
        title: 'A new bottle on the shelf',
        story:
          'The office switches to an instrument disinfectant that can cause asthma. Nothing it used before had that hazard. Kim finished this course two months ago and is told to start using the product today.',
        answer:
          'Kim needs training on the new hazard before she uses it. The office also adds the product to its list and makes its sheet available. Her recent certificate does not cover a hazard she was never taught.',
      },
    },
    {
      callout:
        'This course teaches what is common to most offices. Your Safety Officer or office manager must also show you your own products, equipment and procedures.',
    },
  ],
  check: {
    id: 'who-writes-sheet',
    text: 'Who works out a product’s hazards and writes its safety data sheet?',
    right: 'The company that makes it',
    wrong: ['The local OSHA office', 'The office’s own Safety Officer', 'The employee who first opens it'],
    why: 'The maker classifies the hazards and writes the sheet. Your employer’s job is to keep it available and train you.',
  },
};
