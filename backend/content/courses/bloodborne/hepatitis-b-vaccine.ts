import type { LessonContent } from '../course.js';

export const hepatitisBVaccine: LessonContent = {
  id: 'hepatitis-b-vaccine',
  title: 'The hepatitis B vaccine',
  meets: ['vaccine'],
  body: [
    'Of the three viruses, hepatitis B is the easiest to catch from a needlestick, and it is the one a vaccine can stop. Infections among health care workers fell sharply once vaccination became routine.',
    'If your job could expose you, your employer must offer the vaccine after your training and within **10 working days** of your first assignment. It is free, at a reasonable time and place. You cannot be made to pay first or take an antibody test to qualify. No offer is needed if you have already had the full series, a test shows you are immune, or there is a medical reason you should not have it.',
    {
      flow: {
        title: 'Getting protected',
        stages: [
          { name: 'Offer', detail: 'It comes after training, at no cost to you.' },
          { name: 'Shots', detail: 'You get two shots a month apart, or three over six months, in the upper arm.' },
          { name: 'Blood test', detail: 'Staff at ongoing risk are tested one to two months after the last shot.' },
          { name: 'Result', detail: 'If you did not respond, you are offered more doses and another test.' },
        ],
      },
    },
    'The full series protects more than 9 in 10 healthy younger adults, and somewhat fewer older ones. Protection lasts for decades, so routine boosters are not recommended for healthy people who responded. It also guards against the liver damage and cancer that hepatitis B can cause. It does nothing against hepatitis C or HIV.',
    'The vaccine has no live virus and cannot give you hepatitis. A sore arm, headache or mild fever is the usual side effect. Serious allergic reactions are rare. Tell the clinician if you are allergic to yeast or reacted to an earlier dose.',
    {
      situation: {
        title: 'A change of mind',
        story:
          'Jordan turned down the vaccine when he was hired and signed the declination statement. A year later, a coworker’s needlestick makes him think again.',
        answer:
          'You may decline, and you sign a statement if you do. It is not final. As long as Jordan’s job could still expose him, he can ask for the vaccine and the employer must provide it free.',
      },
    },
  ],
  check: {
    id: 'vaccine-covers',
    text: 'You finished the hepatitis B series and your blood test shows you responded. What are you protected against?',
    right: 'Hepatitis B, but not hepatitis C or HIV',
    wrong: [
      'Hepatitis B and hepatitis C, but not HIV',
      'Hepatitis B and HIV, but not hepatitis C',
      'Hepatitis B, for about a year',
    ],
    why: 'The vaccine gives long-lasting protection against hepatitis B alone. The other two viruses have no vaccine, so your precautions stay the same.',
  },
};
