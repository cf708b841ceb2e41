import type { LessonContent } from '../course.js';

export const kindsOfHarm: LessonContent = {
  id: 'kinds-of-harm',
  title: 'How chemicals can hurt you',
  meets: ['hazards'],
  body: [
    { heading: 'Health hazards' },
    'A chemical can get into you four ways: you breathe it, it touches your skin or eyes, you swallow it from your hands or food, or a sharp carries it through your skin.',
    'Some harm is immediate. An irritant causes redness, stinging or coughing that clears up. A corrosive, such as acid etch, destroys tissue and can blind you. A poison can make you ill from one dose.',
    'Other harm builds slowly. A sensitizer may cause no trouble for months, then set off a rash or asthma from even a tiny amount. Glutaraldehyde and dental acrylics can do this. A carcinogen, such as formaldehyde, can cause cancer years later. Mercury vapor harms the nerves and kidneys, and repeated exposure to nitrous oxide can affect fertility and pregnancy.',
    { heading: 'Physical hazards' },
    'Flammable liquids such as alcohol and acetone give off vapor that a flame or spark can light. Oxidizers such as oxygen and nitrous oxide do not burn, but they make other things burn much faster. Gas under pressure can turn a cylinder into a missile if it falls and the valve breaks.',
    { heading: 'Three more kinds' },
    {
      list: [
        '**Simple asphyxiants** push oxygen out of the air. Liquid nitrogen boiling off in a closed closet can make you pass out with no smell or warning.',
        '**Combustible dust** is fine powder that can flash or explode when a cloud of it meets a spark. It is uncommon in clinics, but check the sheets for lab powders and do not let grinding dust build up.',
        '**Hazards not otherwise classified** are real dangers that fit none of the standard’s classes. They may be missing from the label, so look in section 2 of the safety data sheet.',
      ],
    },
    {
      situation: {
        title: 'It never bothered me before',
        story:
          'After two years of processing instruments, Rosa starts wheezing at work. It clears up on weekends. She doubts that it is the disinfectant, because the product has not changed.',
        answer:
          'That pattern fits a sensitizer. Rosa reports it now and takes the product’s sheet to a clinician. Working through it could make the asthma permanent. If you are pregnant or planning to be, the sheets are also worth taking to your own clinician.',
      },
    },
  ],
  check: {
    id: 'corrosive-meaning',
    text: 'A product is described as corrosive. What can it do to you?',
    right: 'Destroy skin or eye tissue on contact',
    wrong: [
      'Cause mild redness that soon clears up',
      'Push the oxygen out of a closed room',
      'Catch fire when its vapor reaches a spark',
    ],
    why: 'A corrosive causes chemical burns that can be permanent. An irritant causes milder effects that clear up.',
  },
};
