import type { LessonContent } from '../course.js';

export const instruments: LessonContent = {
  id: 'instruments',
  title: 'From used instrument to sterile pack',
  body: [
    'How an item is processed depends on what it touches. Always follow its maker’s instructions as well.',
    {
      table: {
        head: ['It touches', 'Examples', 'It needs'],
        rows: [
          ['Bone, blood or tissue under the skin or gums', 'Surgical instruments, scalers', 'Sterilization'],
          [
            'Mucous membranes or broken skin',
            'Mouth mirrors, vaginal speculums',
            'Heat sterilization if it can take heat, or else at least high-level disinfection',
          ],
          ['Unbroken skin', 'Blood pressure cuffs, stethoscopes', 'Cleaning and a surface disinfectant'],
        ],
      },
    },
    'Dental handpieces that come off the air and water lines are heat-sterilized between patients. Wiping the outside does not reach the inside. Anything marked single-use is thrown away after one patient, even if it looks as though it would survive the sterilizer.',
    { heading: 'One direction, dirty to clean' },
    'Lay out the work area so that instruments move one way and clean items never cross a dirty counter.',
    {
      flow: {
        title: 'The instrument path',
        stages: [
          { name: 'Receive', detail: 'Bring items in a closed container. Keep them moist if cleaning has to wait.' },
          { name: 'Clean', detail: 'Use an ultrasonic cleaner or washer, then rinse, dry and inspect.' },
          { name: 'Package', detail: 'Open hinges, add a chemical indicator, seal and label.' },
          { name: 'Sterilize', detail: 'Load loosely and run the full cycle, including drying.' },
          { name: 'Store', detail: 'Keep packs in a closed, dry cabinet.' },
        ],
      },
    },
    'Cleaning is the step that cannot be skipped. Steam cannot be counted on to reach germs under dried blood or cement. Machines are safer than hand scrubbing, which puts your fingers near sharp points. Wear heavy utility gloves, a gown, a mask and eye protection for this work.',
    'Label each pack with the date, the sterilizer and the load number, so that it can be found if a test fails. Do not stack or cram packs, since steam must reach every side. Let them dry and cool before you handle them. Wet paper draws germs through to the inside.',
    'Do not store packs under a sink. Just before use, check that the pack is dry, sealed and whole and that its indicator has changed. If it is wet, torn or open, the contents must be cleaned, packaged and sterilized again.',
    {
      situation: {
        title: 'A speck on the hinge',
        story:
          'While packaging forceps, Imani sees dried debris in the hinge. A coworker says the sterilizer will take care of it.',
        answer:
          'Imani sends the forceps back to be cleaned and inspects them again. An instrument that is not clean cannot be trusted to come out sterile.',
      },
    },
  ],
  check: {
    id: 'why-label-packs',
    text: 'Why is each pack marked with the date, sterilizer and load number?',
    right: 'So that it can be pulled if a test fails',
    wrong: [
      'So that staff can see that the cycle worked',
      'So that it goes back to the right room',
      'So that the office can bill for it',
    ],
    why: 'If a sterilizer fails a test, the labels show which packs went through it and when. Indicators, not labels, show how a cycle went.',
  },
};
