import type { LessonContent } from '../course.js';

export const spillsAndWaste: LessonContent = {
  id: 'spills-and-waste',
  title: 'Spills, waste and emergencies',
  meets: ['emergencies'],
  body: [
    'When someone is bleeding, call out for a clinician and put on gloves before you help. If the person is able, hand them gauze and have them press on the wound. Call 911 for heavy bleeding, collapse or trouble breathing. Once the person is cared for, tell your Safety Officer or the contact named in your plan.',
    { heading: 'Cleaning up blood' },
    'Learn where the spill kit is before you need it. If you have not been trained and equipped for cleanup, keep people away and get someone who has.',
    {
      steps: [
        'Block off the area. Put on gloves, plus a gown, mask and eye protection if it could splash.',
        'Pick up broken glass with tongs or a brush and dustpan, never your hands, even in gloves. Put it in a sharps container.',
        'Soak up the blood with absorbent material, then clean the surface.',
        'Apply an EPA-registered disinfectant labeled for both hepatitis B and HIV, or for tuberculosis. A fresh mix of one part household bleach to nine parts water also works. Keep the surface wet for the full contact time.',
        'Bag the waste, disinfect the tools, remove your PPE and wash your hands.',
      ],
    },
    'Your office also has a written cleaning schedule. Contaminated work surfaces are disinfected after procedures, right after a spill, and at the end of the shift if they may have been soiled since the last cleaning.',
    { heading: 'What goes where' },
    {
      table: {
        head: ['Item', 'Where it goes'],
        rows: [
          ['Used needles, blades, wires and bloody broken glass', 'Sharps container'],
          [
            'Liquid blood, tissue, and items that would drip if squeezed or shed dried blood',
            'Red or labeled regulated waste container, closed before it is moved',
          ],
          [
            'Gloves or gauze with a small spot of blood',
            'Regular trash under the federal standard, though your state may be stricter',
          ],
          ['Soiled cloth gowns and linens', 'Red or labeled laundry bag, leakproof if they are wet'],
        ],
      },
    },
    'Wear gloves for soiled laundry and handle it as little as you can. Bag it in the room where it was used, without sorting or rinsing it there.',
    {
      situation: {
        title: 'Nosebleed at check-in',
        story: 'A patient’s nose starts bleeding onto the counter while Mei is alone at the desk.',
        answer:
          'Mei calls for a clinician, slides over a box of tissues and puts on gloves before going closer. She moves other patients away until the counter has been cleaned and disinfected.',
      },
    },
  ],
  check: {
    id: 'spill-order',
    text: 'You are gloved and the area is blocked off. There is a puddle of blood on the floor, with no glass in it. What comes next?',
    right: 'Soak it up, clean the floor, then disinfect',
    wrong: [
      'Spray disinfectant on the puddle and let it dry',
      'Mop it up with the office’s everyday floor cleaner',
      'Let it dry out, then scrape it up and disinfect',
    ],
    why: 'Blood keeps disinfectant from reaching the surface. Remove it first, then keep the floor wet with disinfectant for the full contact time.',
  },
};
