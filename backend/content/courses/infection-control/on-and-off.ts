import type { LessonContent } from '../course.js';

export const onAndOff: LessonContent = {
  id: 'on-and-off',
  title: 'Protective equipment, on and off',
  body: [
    'Personal protective equipment (PPE) protects you while it is on. Afterward, its outside is the dirtiest thing you will touch. Many people contaminate themselves while taking it off.',
    'Wear gloves when you may touch body fluids, mucous membranes, broken skin or soiled equipment. Add a gown, mask and eye protection when there may be splash or spray, as there is with dental handpieces and ultrasonic scalers. Your employer supplies all of it.',
    { heading: 'Putting it on' },
    { picture: 'putting_on_ppe' },
    'Clean your hands. Tie on the gown. Fit the mask over your nose and under your chin. Add eye protection. Put on gloves last, pulled over the gown’s cuffs. Make your adjustments now, so that you will not need to touch your face later.',
    { heading: 'While you work' },
    'Work from clean areas to dirty ones. Keep gloved hands off your phone, hair, drawers and uncovered keyboards. Use new gloves for each patient, and change them if they tear or before you go from a soiled body site to a clean one. Do not wash exam gloves or put hand rub on them.',
    'Change your mask between patients, and during a visit if it gets wet. A mask pulled under your chin or kept in a pocket spreads whatever it caught. A face shield protects your eyes but does not replace a mask.',
    { heading: 'Taking it off' },
    { picture: 'taking_off_ppe' },
    {
      steps: [
        '**Gloves:** peel one off inside out. Slide a bare finger inside the other cuff and peel that glove over the first.',
        '**Eye protection:** lift it away by the band or earpieces. Set reusable eyewear aside to be cleaned and disinfected.',
        '**Gown:** undo the ties, pull it away from your shoulders and roll it inside out.',
        '**Mask:** remove it by the loops or ties without touching the front.',
        '**Hands:** clean them now, and between steps if you touched a soiled surface.',
      ],
    },
    {
      situation: {
        title: 'One more thing from the drawer',
        story: 'In the middle of a procedure, Ben needs gauze from a closed drawer. His gloves have saliva on them.',
        answer:
          'Ben asks a coworker with clean hands to get it. If he is alone, he removes his gloves, cleans his hands, gets the gauze, then cleans his hands and gloves again. One reach with soiled gloves would contaminate the supplies for later patients.',
      },
    },
  ],
  check: {
    id: 'last-on',
    text: 'You are putting on a gown, gloves, a mask and goggles. Which goes on last?',
    right: 'The gloves',
    wrong: ['The mask', 'The goggles', 'The gown'],
    why: 'Gloves go on last so that they cover the gown’s cuffs and stay clean until you touch the patient.',
  },
};
