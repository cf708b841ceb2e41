import type { LessonContent } from '../course.js';

export const breakingTheChain: LessonContent = {
  id: 'breaking-the-chain',
  title: 'How infections move through an office',
  body: [
    'Germs do not travel far by themselves. They ride on hands, instruments, surfaces and the air. An infection needs each step below, so blocking any one of them stops it.',
    {
      flow: {
        title: 'From one person to the next',
        stages: [
          { name: 'A source', detail: 'A patient, a coworker, or something damp or soiled holds the germ.' },
          { name: 'A way out', detail: 'It leaves in blood, saliva, stool, drainage or a cough.' },
          { name: 'A ride', detail: 'Hands, equipment, a needle or the air carries it.' },
          { name: 'A way in', detail: 'It reaches eyes, nose, mouth, lungs or broken skin.' },
          { name: 'A person at risk', detail: 'Someone without immunity becomes ill.' },
        ],
      },
    },
    'People often carry germs without looking sick. That is why you use **standard precautions** with every patient, at every visit. Treat blood, all body fluids except sweat, broken skin and mucous membranes as if they could infect you. In practice that means:',
    {
      list: [
        'Cleaning your hands.',
        'Wearing protective equipment that fits the task.',
        'Covering coughs.',
        'Giving injections and handling sharps safely.',
        'Cleaning and disinfecting surfaces.',
        'Making reusable instruments safe for the next patient.',
      ],
    },
    { heading: 'What is law and what is guidance' },
    'OSHA’s rules protect employees. They require protective equipment, handwashing facilities, safe handling of sharps and cleanup of blood (29 CFR 1910.1030(d) and 29 CFR 1910.132). Most of the rest of this course is guidance from the Centers for Disease Control and Prevention (CDC), which protects patients too. Many states and licensing boards make parts of that guidance mandatory. State rules are not covered here, and this course does not replace bloodborne pathogens training.',
    'CDC advises every office to put one trained person in charge of infection prevention and to keep written procedures. Find out who that is. In a small office it is often the Safety Officer.',
    {
      situation: {
        title: 'One pen, three people',
        story:
          'An assistant changes a dressing, then picks up a pen with her gloves still on. She leaves it at the front desk. The receptionist uses it and later rubs his eye.',
        answer:
          'The glove and the pen carried the germs from a wound to an eye. Taking off the gloves and cleaning her hands before touching the pen would have stopped it. So would the receptionist cleaning his hands before touching his face.',
      },
    },
  ],
  check: {
    id: 'who-gets-precautions',
    text: 'Which patients call for standard precautions?',
    right: 'Each patient, whatever the reason for the visit',
    wrong: [
      'Patients who have a fever, a cough or a rash',
      'Patients with an infection in their chart',
      'Patients having surgery or a blood draw',
    ],
    why: 'People can carry germs with no symptoms or diagnosis, so standard precautions are the starting point for everyone.',
  },
};
