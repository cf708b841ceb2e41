import type { LessonContent } from '../course.js';

export const treatmentRoom: LessonContent = {
  id: 'treatment-room',
  title: 'In the treatment room',
  body: [
    'Take a patient with respiratory symptoms straight to a room and close the door. Ask them to keep their mask on except when care requires it off. Gather supplies first, and limit who goes in.',
    'For a patient who may have COVID-19, CDC’s guidance for health care has been a **fit-tested N95, eye protection, a gown and gloves**. For flu, it calls for at least a surgical mask, along with the precautions you use for everyone. Until you know which illness it is, use the higher level. If your office cannot provide that protection, the clinician can use video or refer the patient.',
    { picture: 'putting_on_ppe' },
    'Dress before you enter. Clean your hands, then put on the gown, the respirator, eye protection and gloves. Check the respirator’s seal before you add eyewear. Everyday glasses leave gaps and do not count as eye protection.',
    { heading: 'Procedures that put more in the air' },
    'Dental handpieces, ultrasonic scalers and air-water syringes make a fine spray. Breathing tests and nebulizer treatments often bring on coughing. For a patient who may be contagious:',
    {
      list: [
        'Put the procedure off if it can safely wait.',
        'If it cannot, use a closed room and as few staff as possible, all in full protective equipment.',
        'In dental care, use high-volume suction, a dental dam and hand instruments where you can.',
      ],
    },
    'When you swab a nose, stand a little to the side and have the patient lower the mask just below the nose, keeping the mouth covered.',
    { heading: 'Coming out' },
    { picture: 'taking_off_ppe' },
    'Take off your gloves, eye protection and gown at the doorway, touching their outsides as little as you can. **Keep the respirator on until you are outside and the door is closed.** Remove it by the straps, bottom one first, without touching the front. Discard it and clean your hands. Disinfect reusable eyewear before it is worn again.',
    {
      situation: {
        title: 'Just a quick question',
        story:
          'Dev needs a signature from a patient who is being tested for COVID-19. He thinks ten seconds in the room is not worth gowning up for.',
        answer:
          'The air in that room is the same however short his errand is. Dev gives the form to the clinician who is already dressed to go in, or gets what he needs by phone. Fewer people entering means fewer people exposed.',
      },
    },
  ],
  check: {
    id: 'before-results',
    text: 'A patient with a fever and cough is in a room, and test results are not back. Which precautions do you use?',
    right: 'Those for COVID-19, until you know more',
    wrong: [
      'Those for flu, since flu is more common',
      'Those for a cold, until a test is positive',
      'The ones the patient prefers',
    ],
    why: 'Symptoms do not tell these illnesses apart, so begin with the higher level of protection.',
  },
};
