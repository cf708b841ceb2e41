import type { LessonContent } from '../course.js';

export const theViruses: LessonContent = {
  id: 'the-viruses',
  title: 'Three viruses and how they spread',
  meets: ['diseases', 'transmission'],
  body: [
    'Bloodborne pathogens are germs carried in human blood that cause disease. Three matter most at work. Each can be passed on by someone who looks well and does not know they have it.',
    {
      table: {
        head: ['Virus', 'Who has it and what it does', 'Risk from one needlestick with infected blood', 'Protection'],
        rows: [
          [
            'Hepatitis B',
            'Hundreds of thousands of people in the US have a lasting infection. It can cause liver scarring and liver cancer.',
            'About 6 to 30 in 100 if you are not immune',
            'A vaccine, and treatment after exposure',
          ],
          [
            'Hepatitis C',
            'More than two million people in the US have it. Untreated, it usually becomes a lasting liver infection.',
            'About 2 in 100, or less',
            'No vaccine, but pills cure most infections',
          ],
          [
            'HIV',
            'More than one million people in the US have it. Untreated, it weakens the immune system and leads to AIDS.',
            'About 3 in 1,000',
            'No vaccine, but medicine started quickly can prevent infection',
          ],
        ],
      },
    },
    'Hepatitis can cause tiredness, fever, nausea, belly pain, dark urine, and yellow skin or eyes. These may start weeks or months after infection, or not at all. New HIV infection may feel like flu two to four weeks later, with fever, sore throat, rash or swollen glands. It can then stay quiet for years. Feeling fine proves nothing. A blood test is how you find out.',
    { heading: 'How they get in' },
    {
      list: [
        '**Through a puncture or cut** from a used needle, blade, bur, scaler or wire, or a bite that breaks the skin.',
        '**Through your eyes, nose or mouth,** from a splash or a soiled glove.',
        '**Through damaged skin,** such as a hangnail, rash or cracked knuckle.',
      ],
    },
    'Outside work, these viruses spread through sex, shared drug needles, and from mother to baby. They do not spread through handshakes, coughs, or a shared phone or restroom. Healthy, unbroken skin is a good barrier, though you should still wash blood off it right away.',
    {
      situation: {
        title: 'Yesterday’s blood',
        story:
          'Opening up on Tuesday, Dana finds a dried smear of blood on a drawer handle. She reaches for a tissue, thinking anything in it has died overnight.',
        answer:
          'Hepatitis B can stay infectious in dried blood for at least seven days. Dana puts on gloves, then cleans and disinfects the handle as she would for fresh blood.',
      },
    },
  ],
  check: {
    id: 'route-in',
    text: 'Which of these could pass on a bloodborne virus?',
    right: 'A patient’s blood touches your cracked knuckle',
    wrong: [
      'A patient with HIV coughs while checking in',
      'You use the restroom after a patient with hepatitis C',
      'You shake hands with a patient who has hepatitis B',
    ],
    why: 'Damaged skin gives blood a way in. Coughs, handshakes and shared restrooms do not spread these viruses.',
  },
};
