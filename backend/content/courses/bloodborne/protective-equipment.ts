import type { LessonContent } from '../course.js';

export const protectiveEquipment: LessonContent = {
  id: 'protective-equipment',
  title: 'Choosing and using protective equipment',
  meets: ['equipment_use', 'equipment_choice'],
  body: [
    'Choose personal protective equipment (PPE) by the task, not by the patient. Think about how much fluid to expect and where it could land. The right PPE keeps it off your skin, eyes, mouth and clothes for the whole task.',
    {
      table: {
        head: ['Task', 'Wear'],
        rows: [
          ['Drawing blood, or touching mouths, wounds or soiled items', 'Exam gloves'],
          [
            'Work that may splash or spray, such as scaling or flushing a wound',
            'Gloves, gown, mask, and eyewear with solid side shields or a chin-length face shield',
          ],
          ['Cleaning used instruments', 'Heavy utility gloves, gown, mask and eye protection'],
          ['Giving rescue breaths', 'A pocket mask or resuscitation bag'],
        ],
      },
    },
    'Everyday glasses without side shields are not eye protection. Ordinary scrubs are work clothes, and blood soaks through them.',
    'Your employer must supply PPE in your size, and clean, repair and replace it at no cost to you. If the usual gloves give you an allergic reaction, you must be given a kind you can wear. Find out today where gloves, gowns, eyewear and the pocket mask are kept in each room you use.',
    { picture: 'putting_on_ppe' },
    'With clean hands, put on the gown, then the mask, then eye protection, and gloves last. Change gloves between patients and as soon as you safely can if they tear. Never wash exam gloves to use again. Utility gloves can be disinfected and reused until they crack, peel or are punctured.',
    { picture: 'taking_off_ppe' },
    'Take off gloves first, then eye protection, gown and mask, and clean your hands. Handle each piece by its ties, straps or inside. Remove PPE before you leave the work area. Put disposable items in the proper waste container, reusable gowns in the marked laundry bag, and reusable eyewear where it will be cleaned and disinfected.',
    {
      situation: {
        title: 'A soaked sleeve',
        story:
          'Blood soaks through Tom’s cloth gown during a procedure. He plans to finish the morning and wash it at home.',
        answer:
          'Tom takes it off as soon as he safely can, washes the skin underneath and puts on a clean gown. The soiled one goes in the office’s laundry bag. Washing it is the employer’s job, and it must not go home with him.',
      },
    },
  ],
  check: {
    id: 'choose-by-task',
    text: 'What should decide which protective equipment you put on?',
    right: 'The contact or splash that the task could cause',
    wrong: [
      'The infections listed in the patient’s medical history',
      'How long the visit is booked for',
      'What the clinician in the room has chosen to wear',
    ],
    why: 'Any patient may carry a virus without knowing it. Match your equipment to the fluid you expect and where it could land.',
  },
};
