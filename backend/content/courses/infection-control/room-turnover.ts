import type { LessonContent } from '../course.js';

export const roomTurnover: LessonContent = {
  id: 'room-turnover',
  title: 'Turning over a room',
  body: [
    '**Cleaning** removes soil. **Disinfecting** kills germs that are left. Soil shields germs from the disinfectant, so cleaning comes first.',
    'Give the most attention to surfaces touched during care: exam tables, chair controls, light handles, counters, drawer pulls and shared equipment such as stethoscopes. Clean and disinfect them between patients. Floors and walls need routine cleaning on the office’s schedule, and disinfecting when body fluids get on them.',
    {
      flow: {
        title: 'Between patients',
        stages: [
          { name: 'Protect', detail: 'Put on the gloves and other equipment that the product calls for.' },
          {
            name: 'Clear',
            detail: 'Discard sharps and waste, remove covers, and take out instruments in a closed container.',
          },
          { name: 'Clean', detail: 'Wipe away soil, working from cleaner areas to dirtier ones.' },
          { name: 'Disinfect', detail: 'Use a fresh wipe and keep the surface wet for the contact time.' },
          { name: 'Reset', detail: 'Remove gloves, clean your hands, and set out new covers and supplies.' },
        ],
      },
    },
    { heading: 'Contact time' },
    'Use an EPA-registered disinfectant made for health care. Its label gives a **contact time**, usually from one to ten minutes. The surface must stay wet that whole time. If it dries early, wet it again. Drying it off to seat the next patient cuts the job short.',
    'Check that the label covers the germ you are worried about. For blood, use a product labeled for both hepatitis B and HIV, or for tuberculosis. Norovirus and C. diff need products that name them. Keep the lid of the wipes closed so that they stay wet. Never use instrument-soaking chemicals on surfaces.',
    { heading: 'Covers' },
    'Plastic covers suit things that are hard to clean, such as switches and keyboards. Change them for each patient. If a cover tore or the surface under it got soiled, clean and disinfect that surface. Paper on an exam table covers only part of it, so the table still needs wiping.',
    'At the front desk, disinfect counters, pens, clipboards and check-in screens at least daily and when soiled. Have patients put specimens in a marked tray away from paperwork and drinks.',
    {
      situation: {
        title: 'The next patient is waiting',
        story:
          'Carla wipes the chair with a product that has a three-minute contact time. After one minute, a coworker starts to dry it with a paper towel.',
        answer:
          'Carla wets it again and lets it stand for the full three minutes. If the schedule never allows that long, she tells the manager, who can add time or buy a faster product.',
      },
    },
  ],
  check: {
    id: 'contact-time-meaning',
    text: 'What does the contact time on a disinfectant’s label tell you?',
    right: 'How long the surface has to stay wet',
    wrong: [
      'How long you need to scrub the surface',
      'How long the surface stays free of germs',
      'How long the product may touch your skin',
    ],
    why: 'The product kills the germs on its label when the surface stays wet for that long.',
  },
};
