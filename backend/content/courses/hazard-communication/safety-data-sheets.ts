import type { LessonContent } from '../course.js';

export const safetyDataSheets: LessonContent = {
  id: 'safety-data-sheets',
  title: 'Finding answers in a safety data sheet',
  meets: ['employers_program'],
  body: [
    'The label gives the headline, and the safety data sheet gives the details. Every sheet has the same 16 sections in the same order, so once you can use one, you can use them all.',
    {
      table: {
        head: ['Section', 'What it answers'],
        rows: [
          ['1. Identification', 'What is it, and what is the emergency phone number?'],
          ['2. Hazards', 'How can it hurt me?'],
          ['3. Composition', 'What is in it?'],
          ['4. First aid', 'What do I do for someone who was exposed?'],
          ['5. Fire fighting', 'What puts it out?'],
          ['6. Accidental release', 'How do I clean up a spill?'],
          ['7. Handling and storage', 'How and where do I keep it?'],
          ['8. Exposure controls and personal protection', 'What ventilation, gloves and eyewear do I need?'],
          ['9. Physical and chemical properties', 'How does it look and smell?'],
          ['10. Stability and reactivity', 'What must it be kept away from?'],
          ['11. Toxicology', 'What are the symptoms and long-term effects?'],
          ['12 to 15', 'What about the environment, disposal, transport and other regulations?'],
          ['16. Other information', 'When was this sheet last revised?'],
        ],
      },
    },
    'Before you use a product for the first time, read **sections 2, 7 and 8**. In an emergency, go to **section 4** for a person and **section 6** for a spill. Try finding those two now, while nothing is wrong.',
    'Make sure that you have the right sheet. Match the product name and the maker to the container. Two brands that do the same job can have different ingredients, and a concentrate can be far more hazardous than its ready-to-use version.',
    'If a sheet is missing, tell the Safety Officer, who gets it from the supplier. If a revised sheet arrives with a shipment, pass it on so that the office’s copy is updated and any new hazard is explained to staff.',
    {
      situation: {
        title: 'Will these gloves do?',
        story:
          'Eli is about to change the instrument disinfectant for the first time. There is a box of thin vinyl exam gloves by the sink.',
        answer:
          'He opens the product’s sheet to section 8. It calls for nitrile or butyl rubber gloves, splash goggles and good ventilation. Eli gets those before he opens the jug. Some chemicals pass through the wrong glove without leaving a mark on it.',
      },
    },
  ],
  check: {
    id: 'before-first-use',
    text: 'You are about to use a product for the first time. Which parts of its sheet should you read first?',
    right: 'Hazards, handling and personal protection',
    wrong: [
      'Composition, transport and regulations',
      'Fire fighting, disposal and the date of revision',
      'Identification, ecology and physical properties',
    ],
    why: 'Sections 2, 7 and 8 tell you how the product can hurt you, how to handle it and what to wear.',
  },
};
