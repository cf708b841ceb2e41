import type { LessonContent } from '../course.js';

export const yourChemicals: LessonContent = {
  id: 'your-chemicals',
  title: 'The chemicals in your office',
  meets: ['operations', 'locations', 'employers_program'],
  body: [
    'Start with where chemicals turn up in a normal day. Your office will not have all of these.',
    {
      table: {
        head: ['Task', 'Common chemicals', 'Main concern'],
        rows: [
          ['Turning over a room', 'Disinfectant wipes and sprays, bleach', 'Eye, skin and airway irritation or burns'],
          [
            'Processing instruments',
            'Enzyme cleaners, glutaraldehyde, ortho-phthalaldehyde (OPA)',
            'Burns, allergy and asthma',
          ],
          ['Preserving a biopsy', 'Formalin, which contains formaldehyde', 'Cancer, allergy and eye damage'],
          [
            'Dental fillings and lab work',
            'Acid etch, bonding agents, acrylics, amalgam',
            'Burns, skin allergy, fire and mercury vapor',
          ],
          ['Sedation and emergencies', 'Nitrous oxide, oxygen', 'High pressure and fiercer fires'],
          ['Freezing warts', 'Liquid nitrogen', 'Frostbite and loss of oxygen in the room'],
          ['Stocking the front desk', 'Cases of alcohol hand rub', 'Fire'],
        ],
      },
    },
    { heading: 'Your own list' },
    { employer: 'chemical_list' },
    'Pick out the products you handle, and open the sheet for the one you use most. The name on the list should match the name on the container and on the sheet. If no list appears here, ask your Safety Officer or office manager to show you the office’s list before you work with chemicals.',
    'Ask to see the written program too, and learn where it is kept. It includes the list and says how your office labels containers, keeps its sheets and trains staff. It also explains how you will be told about the hazards of occasional jobs, such as descaling a sterilizer, and how outside workers such as a cleaning crew are informed. You may see it on request.',
    'You must be able to get to the sheets in your work area on every shift. A computer or tablet is fine if nothing stands in your way. A locked office or a password that only the manager knows is a barrier. Find out what the backup is when the power or internet is down.',
    {
      situation: {
        title: 'The free sample',
        story:
          'A sales representative leaves a new surface cleaner at the front desk. It has a warning label, but it is not on the list. An assistant wants to try it that afternoon.',
        answer:
          'Set it aside and tell the Safety Officer. A sample is a workplace chemical like any other. The office gets its sheet, adds it to the list and checks whether staff need training before anyone uses it.',
      },
    },
  ],
  check: {
    id: 'find-inventory',
    text: 'You want to know which hazardous products your office keeps. Where do you look?',
    right: 'The chemical list in the written program',
    wrong: ['The exposure control plan', 'The OSHA poster in the break room', 'The supplier’s product catalog'],
    why: 'The written hazard communication program includes a list of the hazardous chemicals on site, named as they are on their sheets.',
  },
};
