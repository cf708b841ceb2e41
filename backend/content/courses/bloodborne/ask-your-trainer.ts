import type { LessonContent } from '../course.js';

export const askYourTrainer: LessonContent = {
  id: 'ask-your-trainer',
  title: 'Ask your trainer',
  meets: ['questions_and_answers'],
  body: [
    'A course cannot show you your own supply closet. The standard gives you the chance to ask questions and get answers during training, from someone who knows both the subject and your workplace. Before the quiz, make sure you can answer these:',
    {
      list: [
        'Whom do I tell about an exposure, and who covers when that person is out?',
        'Where do I go for care, including after hours?',
        'Where are the PPE, spill kit and eyewash?',
        'How does each safety device that I use work?',
      ],
    },
    { employer: 'ask_the_trainer' },
    'If you have a question and cannot reach the trainer, pause here and ask your manager to set a time when you can. A message answered days later is not the same as a trainer who is available while you learn. Your employer keeps a record of this training for three years, with the date, the content, the trainer’s name and qualifications, and your name and job title.',
  ],
  check: {
    id: 'trainer-away',
    text: 'You do not understand part of your office’s plan, and the trainer cannot be reached. What should you do?',
    right: 'Pause and arrange a time with the trainer',
    wrong: [
      'Finish now and ask at next year’s training',
      'Use the plan from your last job',
      'Take the quiz, since passing completes the training',
    ],
    why: 'Being able to ask questions and get answers is a required part of the training. A passing score does not replace it.',
  },
};
