import type { LessonContent } from '../course.js';

export const readingLabels: LessonContent = {
  id: 'reading-labels',
  title: 'Reading and making labels',
  meets: ['employers_program'],
  body: [
    'The label is your quickest warning. A hazardous chemical’s shipped container carries six things.',
    { picture: 'container_label' },
    {
      steps: [
        'Product identifier: the name or code that matches the sheet and your office’s list.',
        'Signal word: Danger for more severe hazards, or Warning for less severe ones.',
        'Hazard statements: what the product can do to you.',
        'Pictograms: symbols for the kinds of hazard.',
        'Precautionary statements: how to prevent harm, respond to contact, and store and discard the product.',
        'Supplier: a name, address and phone number.',
      ],
    },
    'Some products follow another agency’s label rules. Surface disinfectants carry an EPA label, which may say Caution and have no pictograms. That does not make them harmless. Follow the label and read the sheet.',
    { heading: 'When you fill another container' },
    'A spray bottle, soaking tub or ultrasonic tank needs a workplace label. It must give the product’s name and at least general information about its hazards, in words, pictures or symbols. Copying the first five items from the original label also works. Labels must be legible and in English, and other languages may be added. Ask which kind of label your office uses.',
    'There is one narrow exception. A portable container needs no label if you fill it yourself, keep it under your control and use it up yourself during that shift. Once you leave it for someone else or for tomorrow, it needs a label.',
    'Never remove or cover the label on a container that is in use. If a label is smeared or peeling, have it replaced right away, while you still know what is inside.',
    {
      situation: {
        title: 'The clear liquid',
        story:
          'Marcus finds an unmarked spray bottle under the sink. A coworker says it is probably diluted bleach and suggests a quick sniff to be sure.',
        answer:
          'Marcus does not sniff it, use it or pour it out. He sets it where no one will use it and tells the Safety Officer, who identifies it or arranges for safe disposal. A guessed label could be worse than none.',
      },
    },
    'OSHA updated the standard in 2024, so you may see revised labels and sheets on familiar products. Any changes that this calls for in an office’s labels, program and training were due by November 20, 2026 for single substances, and are due by May 19, 2028 for mixtures.',
  ],
  check: {
    id: 'label-part',
    text: 'Which part of a label tells you to wear eye protection and keep the bottle away from heat?',
    right: 'The precautionary statements',
    wrong: ['The hazard statements', 'The product identifier', 'The signal word'],
    why: 'Hazard statements say what can go wrong. Precautionary statements say what to do about it.',
  },
};
