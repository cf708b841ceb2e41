import type { LessonContent } from '../course.js';

export const reportingIncidents: LessonContent = {
  id: 'reporting-incidents',
  title: 'When something goes wrong',
  body: [
    'Everyone makes a mistake sooner or later. What happens next depends on how fast the office hears about it. Tell the Privacy Officer or Security Officer right away about any of these, even if you are not sure it matters:',
    {
      list: [
        'PHI that was handed, mailed, faxed or e-mailed to the wrong person.',
        'A missing phone, laptop, drive, chart or key.',
        'A password typed into a suspect page, or a suspect file opened.',
        'Someone looking at records without a work reason.',
      ],
    },
    {
      flow: {
        title: 'Your part in an incident',
        stages: [
          { name: 'Stop it', detail: 'Get the paper back or stop the fax, if you can do so quickly.' },
          { name: 'Report it', detail: 'Speak to an officer now. If they are away, tell the manager or owner.' },
          { name: 'Write it down', detail: 'Note what happened, when, whose information it was and who got it.' },
          {
            name: 'Keep the evidence',
            detail: 'Save the message or envelope. Leave notices to patients to the officer.',
          },
        ],
      },
    },
    { heading: 'Why the same day matters' },
    'Some incidents are breaches, which patients and the U.S. Department of Health and Human Services (HHS) must be told about. The officer decides that with a written assessment. It is not your call, and one patient is enough. Patients must be told without unreasonable delay, and within 60 days of discovery at the latest. Those days can start when any staff member learns of the problem, well before a manager does. A business associate must tell the practice, and its agreement may allow just a few days.',
    {
      situation: {
        title: 'It seems to be fixed',
        story: 'A man calls to say that another patient’s statement was in his envelope. He has already shredded it.',
        answer:
          'Thank him, take his name and number, and report it now. His shredding it helps, but the office still has to assess what happened and keep a record.',
      },
    },
    { heading: 'You are protected when you speak up' },
    'Your employer must apply sanctions when its HIPAA policies are broken. They can run from retraining to dismissal, and knowingly taking or selling PHI can be a crime. Hiding a mistake makes it worse. You may also complain to the HHS Office for Civil Rights without asking anyone first. A practice or business associate may not punish you for doing so.',
  ],
  check: {
    id: 'check-officer-away',
    text: 'On Friday you find that a paper chart is missing. The Privacy Officer is on vacation for another week. What do you do?',
    right: 'Tell the manager or owner today',
    wrong: [
      'Leave a note on the officer’s desk',
      'Keep looking until the officer is back',
      'Call the patient to warn her',
    ],
    why: 'The time to give notice can start on the day you find out. Someone in charge needs to know now, and they decide what the patient is told.',
  },
};
