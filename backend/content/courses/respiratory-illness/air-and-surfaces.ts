import type { LessonContent } from '../course.js';

export const airAndSurfaces: LessonContent = {
  id: 'air-and-surfaces',
  title: 'Cleaner air, hands and surfaces',
  body: [
    'Fresh or filtered air protects everyone in the room without their having to do anything. Much of it comes down to switches that staff control.',
    {
      list: [
        '**Keep the air moving.** Set the thermostat’s fan to On, not Auto, while people are in the building. On Auto, it stops filtering whenever heating or cooling stops.',
        '**Keep vents clear.** Move boxes and furniture away from them, and leave restroom exhaust fans running.',
        '**Use good filters.** The office can ask its landlord or contractor for MERV 13 filters, or the best that the system can handle, changed on schedule.',
        '**Run portable HEPA cleaners** in the waiting room, break room and rooms used for sick patients. Choose one sized for the room, and avoid devices that make ozone.',
        '**Open a window** when weather and safety allow. Do not aim a fan so that it blows from one person toward another.',
      ],
    },
    'Particles stay in the air after a patient leaves. How long depends on the room’s airflow, so ask what waiting time your office has set. Keep the door closed and the air cleaner running. Anyone who must go in sooner wears the same protection as during the visit.',
    { heading: 'Surfaces and hands' },
    'Then clean and disinfect the table or chair, counters, door handles and any equipment used. Choose an EPA-registered disinfectant whose label covers the virus, and keep the surface wet for the contact time on the label. Spraying disinfectant into the air does not clear it and can irritate lungs. Laundry, trash and instruments from these visits are handled in the usual way.',
    'Out front, wipe pens, counters, screens and armrests at least daily, and right after someone coughs on them. Clean your hands after handling a sick patient’s cards or tissues and after touching your mask. Use hand rub with at least 60% alcohol, or wash for 20 seconds. Cough into a tissue or your elbow.',
    {
      situation: {
        title: 'Too noisy',
        story:
          'The air cleaner beside the front desk makes phone calls hard to hear, so someone unplugs it each morning.',
        answer:
          'Unplugged, it does nothing. Move it away from the phones, to an open spot near the waiting patients. If it is still too loud, ask the manager about a larger unit that can do the same job at a quieter speed.',
      },
    },
  ],
  check: {
    id: 'fan-setting',
    text: 'Which thermostat setting does the most to filter the office’s air during the day?',
    right: 'Fan set to On',
    wrong: ['Fan set to Auto', 'Heat turned up', 'Cooling set lower'],
    why: 'With the fan on, air keeps passing through the filter even when the system is not heating or cooling.',
  },
};
