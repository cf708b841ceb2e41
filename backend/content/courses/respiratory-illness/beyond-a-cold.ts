import type { LessonContent } from '../course.js';

export const beyondACold: LessonContent = {
  id: 'beyond-a-cold',
  title: 'Measles, tuberculosis and outbreaks',
  body: [
    'A few illnesses need faster action than a cold or flu. You are not expected to diagnose them. Learn the warning signs and get a clinician at once.',
    {
      table: {
        head: ['Warning signs', 'Could be', 'First step'],
        rows: [
          [
            'Fever and a rash that starts on the face, often with cough, runny nose and red eyes',
            'Measles',
            'Keep the person out of the waiting room.',
          ],
          [
            'A cough for three weeks or more, with night sweats, weight loss or coughing up blood',
            'Tuberculosis (TB)',
            'Mask the person and use a closed room.',
          ],
          [
            'Fever, cough or red eyes after work with sick birds or dairy cattle, or after travel to an outbreak area',
            'A new or unusual virus',
            'Mask and separate the person, and pass on the history.',
          ],
        ],
      },
    },
    '**Measles** infects up to nine in ten close contacts who are not immune. It can stay in the air for up to two hours after the person leaves. If a caller describes it, ask them not to come inside until a clinician has made a plan. If they are already there, mask them, take them to a room and close the door. Staff who go in should be immune and wear a fit-tested respirator. Leave the room empty for two hours afterward.',
    'The clinician calls the health department right away, without waiting for test results. Write down who was in the office from the person’s arrival until two hours after they left. A vaccine given within 72 hours can still protect someone who was exposed. Know where your own vaccine record is before you need it.',
    '**TB** spreads through the air when a person has active disease in the lungs or throat. Someone with latent TB has a positive test but no illness, and is not contagious. A patient who may have active TB should be referred to a place with an airborne isolation room. Routine dental care waits until they are cleared.',
    { heading: 'When several people get sick' },
    'Tell the Safety Officer if several coworkers fall ill within a few days. The office can ask the health department for advice, have everyone mask for a while, stagger breaks and check the ventilation. If you think you caught an illness at work, say so, so that it can be looked into and recorded where required.',
    {
      situation: {
        title: 'A call about a rash',
        story:
          'A father says his unvaccinated daughter has a high fever, red eyes and spots spreading down from her hairline. They are five minutes away.',
        answer:
          'Ask them to stay in the car when they arrive, take his phone number and get a clinician now. That one step can spare a whole waiting room.',
      },
    },
  ],
  check: {
    id: 'cluster',
    text: 'Three of your ten coworkers come down with fever and cough in the same week. What should happen?',
    right: 'The Safety Officer is told and adds precautions',
    wrong: [
      'Their names are posted so that others can get tested',
      'Things go on as usual until lab tests match',
      'The office closes for 14 days',
    ],
    why: 'Several cases close together suggest spread at work. Early steps such as masking can stop it, and no one needs to be named.',
  },
};
