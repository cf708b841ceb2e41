import type { LessonContent } from '../course.js';

export const afterAnExposure: LessonContent = {
  id: 'after-an-exposure',
  title: 'If you are exposed',
  meets: ['exposure_reporting', 'follow_up'],
  body: [
    'An **exposure incident** is blood or other potentially infectious material getting through your skin, onto damaged skin, or into your eyes, nose or mouth at work. Treat it as urgent, even if the wound is tiny.',
    {
      flow: {
        title: 'The first minutes',
        stages: [
          {
            name: 'Wash',
            detail:
              'Use soap and water on skin. Flush eyes, nose or mouth with plenty of water. Do not squeeze the wound or use bleach on it.',
          },
          {
            name: 'Report',
            detail: 'Tell your supervisor or the plan’s contact at once, before the patient leaves if you can.',
          },
          {
            name: 'Get care',
            detail: 'Go right away to the clinic named in your plan. If it is closed, use an emergency room.',
          },
          { name: 'Record', detail: 'Note the task, the device and how it happened for the injury report.' },
        ],
      },
    },
    'Medicine to prevent HIV works best when started within hours, and should be started no later than 72 hours after the exposure. Do not wait for the end of your shift or for the patient’s test results.',
    { heading: 'What your employer owes you' },
    'Your employer must make a confidential medical evaluation available immediately and pay for it, with the follow-up. That includes:',
    {
      list: [
        'A record of how you were exposed.',
        'Identifying the source patient and testing their blood, with consent where the law requires it. You are told the results and must keep them private.',
        'Testing your blood, if you agree. If you give a sample but are unsure about an HIV test, it is kept for at least 90 days while you decide.',
        'Preventive treatment when it is medically advised, counseling, and a check of any illness you report later.',
      ],
    },
    'Within 15 days after the evaluation is complete, you get a copy of the clinician’s written opinion. It tells your employer whether hepatitis B vaccine is advised and was given, and that you were told your results and any need for more care. Your test results and diagnoses stay out of it. Your employer may not punish you for reporting an injury.',
    {
      situation: {
        title: 'Ten minutes to closing',
        story:
          'On Friday at 4:50, a used scaler pokes through Ana’s glove. It barely bleeds. She thinks about mentioning it on Monday.',
        answer:
          'Ana washes, reports it and goes for care now. By Monday the best time for preventive medicine would be gone, and the patient would be harder to reach.',
      },
    },
  ],
  check: {
    id: 'first-move',
    text: 'A used needle has just pricked your finger. What do you do first?',
    right: 'Wash it with soap and water',
    wrong: ['Squeeze it hard to make it bleed', 'Soak it in surface disinfectant', 'Fill out an injury report'],
    why: 'Wash first, then report it and get care. Squeezing has not been shown to help, and disinfectants made for surfaces damage skin.',
  },
};
