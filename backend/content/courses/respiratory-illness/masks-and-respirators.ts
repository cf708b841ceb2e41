import type { LessonContent } from '../course.js';

export const masksAndRespirators: LessonContent = {
  id: 'masks-and-respirators',
  title: 'Masks and respirators',
  body: [
    'They look alike, but they do different jobs.',
    {
      table: {
        head: ['Question', 'Surgical mask', 'N95 respirator'],
        rows: [
          [
            'What does it do?',
            'Catches the wearer’s droplets and blocks splashes',
            'Filters small particles from the air that the wearer breathes',
          ],
          ['How does it fit?', 'Loosely, with gaps at the edges', 'Tightly, sealed to the face'],
          [
            'Who wears it?',
            'People with symptoms, and staff for routine splash and droplet protection',
            'Staff caring for someone who may have COVID-19, measles or tuberculosis',
          ],
        ],
      },
    },
    'Wear a mask over both your nose and your mouth, with the nose wire pinched. Replace it when it is damp or soiled. A face shield or a plastic screen at the desk does not filter the air and does not replace either one.',
    'A real N95 is approved by NIOSH, the federal institute that tests respirators, and has an approval number printed on it. A KN95 with ear loops is not NIOSH-approved and cannot stand in where a respirator is required.',
    { heading: 'If you are required to wear a respirator' },
    'This part is law. Under 29 CFR 1910.134, your employer needs a written program and must provide these at no cost to you:',
    {
      steps: [
        'A confidential **medical evaluation**, usually a questionnaire, before you are fitted.',
        'A **fit test** with the make, model and size you will wear. It is due before first use, at least yearly, and when the model changes or your face does.',
        '**Training** before first use and every year. This lesson is not that training.',
      ],
    },
    'Do a **seal check** each time you put one on. Place one strap at the crown of your head and one at your neck, mold the nosepiece, then cover the respirator with your hands and breathe as the maker directs. If air leaks at the edges, adjust it. If it still leaks, do not go in. A seal check does not replace a fit test. Facial hair under the sealing edge causes leaks, so a person with a beard there needs another kind, such as a powered hood.',
    'If an N95 is not required and your employer lets you wear one by choice, no fit test is needed. You must be given the safety information in appendix D of that rule.',
    {
      situation: {
        title: 'A different box',
        story: 'The N95 that Grace was fitted for is out of stock. Another brand has arrived, also in size small.',
        answer:
          'Sizes do not carry over between models. Grace needs a fit test on the new one before she relies on it for work that requires a respirator.',
      },
    },
  ],
  check: {
    id: 'mask-or-n95',
    text: 'What does a fitted N95 do that a surgical mask does not?',
    right: 'It seals to the face and filters small particles',
    wrong: [
      'It catches the droplets from the wearer’s own cough',
      'It protects the eyes from spray',
      'It kills the germs that land on its outer surface',
    ],
    why: 'A surgical mask leaks at the edges. An N95 that seals makes the air you breathe pass through its filter.',
  },
};
