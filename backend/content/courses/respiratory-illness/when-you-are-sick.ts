import type { LessonContent } from '../course.js';

export const whenYouAreSick: LessonContent = {
  id: 'when-you-are-sick',
  title: 'When you are sick or exposed',
  body: [
    'People in health care often come in sick so that they will not let the team down. One missed shift is easier to cover than four sick coworkers.',
    'If you have a fever, a new cough, a sore throat or body aches, **call your manager before you come in**. If symptoms start at work, put on a mask, step away from patients, tell your manager and go home. Medicine that lowers a fever does not stop you from spreading the virus.',
    { heading: 'Testing and treatment' },
    'A home COVID-19 test can miss an early infection. If you have symptoms and test negative, test again in 48 hours or get a lab test. You could also have flu or another virus, so one negative result does not clear you to work.',
    'If you are at higher risk of severe illness, call your own clinician right away. Flu medicine works best within two days of the first symptoms, and COVID-19 pills need to be started within five.',
    { heading: 'Coming back' },
    'Advice for health care workers has been stricter than advice for the public, because of whom you care for. The number of days has changed over time and differs by state. Your office should set it from current CDC and health department guidance. Expect to meet all of these:',
    {
      list: [
        'The minimum number of days in your office’s policy has passed.',
        'You have had no fever for at least 24 hours without fever medicine.',
        'Your symptoms are improving, and you feel well enough to work.',
      ],
    },
    'You may be asked to wear a mask for some days afterward and to eat apart from others.',
    { heading: 'After an exposure' },
    'Tell your manager if someone at home is ill with COVID-19 or flu, or if you had close contact at work without protection. If you have no symptoms, you can usually keep working while you mask, watch for symptoms and test as your office directs. Managers should tell coworkers that they may have been exposed without naming who is sick.',
    'Vaccines lower your chance of severe illness, though you can still catch and spread a virus. A flu vaccine is advised each year for health care workers. Ask your clinician about current COVID-19, RSV and whooping cough recommendations for you.',
    {
      situation: {
        title: 'A full schedule',
        story: 'Lena wakes with a fever of 101°F. After two ibuprofen it is gone, and she has twelve patients booked.',
        answer:
          'Lena calls her manager and stays home. Her 24 hours without fever count only once she has stopped the medicine.',
      },
    },
  ],
  check: {
    id: 'sick-mid-shift',
    text: 'Halfway through your shift, you develop chills and a cough. What do you do?',
    right: 'Mask, tell your manager and go home',
    wrong: [
      'Mask and finish with your booked patients',
      'Move to desk work for the afternoon',
      'Rest in the break room',
    ],
    why: 'You may be at your most contagious as symptoms begin. Desk work or the break room would still expose coworkers.',
  },
};
