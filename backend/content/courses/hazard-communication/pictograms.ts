import type { LessonContent } from '../course.js';

export const pictograms: LessonContent = {
  id: 'pictograms',
  title: 'The nine pictograms',
  meets: ['employers_program', 'hazards'],
  body: [
    'A pictogram is a black symbol on white inside a red diamond. It tells you the kind of hazard at a glance. One product can have several.',
    { picture: 'hazard_pictograms' },
    'You will meet some far more often than others. Here is what to do when you see each one.',
    {
      table: {
        head: ['Pictogram', 'Where you might see it', 'What to do'],
        rows: [
          ['Flame', 'Alcohol, acetone', 'Keep it from flames, sparks and heat.'],
          ['Flame over circle', 'Oxygen, nitrous oxide', 'Keep it from oil, grease and things that burn.'],
          ['Gas cylinder', 'Compressed gas tanks', 'Secure the tank so that it cannot fall.'],
          ['Corrosion', 'Acid etch, strong bleach', 'Protect your eyes and skin from burns.'],
          ['Exclamation mark', 'Many cleaners and resins', 'Avoid contact. It may irritate or cause skin allergy.'],
          ['Health hazard', 'Formalin, glutaraldehyde', 'Limit exposure. It may cause cancer, asthma or organ damage.'],
          [
            'Skull and crossbones',
            'Some concentrated chemicals',
            'Avoid even one exposure. It can poison you quickly.',
          ],
          ['Exploding bomb', 'Rare in a clinic', 'Keep it from heat and shock, and ask before handling.'],
          ['Environment', 'Amalgam, some disinfectants', 'Check disposal directions. It harms life in water.'],
        ],
      },
    },
    'OSHA requires eight of these where they apply. The environment pictogram is optional.',
    { heading: 'Two pairs that people mix up' },
    'The **flame** means the product itself can catch fire. The **flame over circle** marks an oxidizer, which feeds a fire in something else. Store the two kinds apart.',
    'The **skull and crossbones** warns of poisoning from a single or short exposure. The **health hazard** symbol, a person’s chest with a starburst, mostly warns of serious harm that may show up much later. Feeling fine after using such a product does not mean your precautions were enough.',
    {
      situation: {
        title: 'Putting away a delivery',
        story:
          'Jo is unpacking boxes at the front desk. One has bottles marked with a flame. The nearest empty shelf is beside the oxygen tanks, which show a flame over a circle.',
        answer:
          'Jo finds another place, away from the tanks and from heat. She did not need to know any chemistry. The two symbols told her that one product is fuel and the other would feed the fire.',
      },
    },
  ],
  check: {
    id: 'exclamation-mark',
    text: 'A cleaner’s label shows an exclamation mark in a red diamond. What is it most likely warning about?',
    right: 'Skin or eye irritation',
    wrong: ['A risk of sudden explosion', 'Cancer after years of use', 'Harm to fish and water plants'],
    why: 'The exclamation mark covers effects such as irritation and skin allergy. Cancer is shown by the health hazard pictogram.',
  },
};
