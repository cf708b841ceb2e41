import type { LessonContent } from '../course.js';

export const whoIsAsking: LessonContent = {
  id: 'who-is-asking',
  title: 'Callers, family and visitors',
  body: [
    'Most people who ask about a patient mean well. You still need to know who they are and why they may be told. Take the same three steps each time.',
    {
      flow: {
        title: 'Before you share',
        stages: [
          {
            name: 'Who is it?',
            detail:
              'Check identity the way your office requires. Caller ID can be faked. If in doubt, call back on the number already on file.',
          },
          { name: 'May they know?', detail: 'Look in the chart for the patient’s wishes and any limits.' },
          { name: 'How much?', detail: 'Give what this person needs for their part, and stop there.' },
        ],
      },
    },
    { heading: 'Family and friends' },
    'A practice may talk with people who help with a patient’s care or bills, about the part they help with. If the patient is there, ask first or give them a chance to say no. If the patient is away or cannot answer, staff use professional judgment about what is best for the patient, following office policy. Being a spouse, or the parent of an adult, gives no automatic right to the record. Neither does paying for the insurance.',
    'A personal representative, such as a legal guardian, can act for the patient. A parent usually fills that role for a minor child. Take custody disputes and questions about a teenager’s care to the Privacy Officer, because state law often decides them.',
    {
      situation: {
        title: 'A badge at the window',
        story:
          'A detective asks whether a certain man was seen on Tuesday and wants a copy of his chart. She says it cannot wait.',
        answer:
          'Be polite, confirm nothing and get the Privacy Officer. Some police requests may be answered, but each kind has conditions. Do the same with a subpoena or a lawyer’s letter. If someone is in danger right now, call 911.',
      },
    },
    { heading: 'Being overheard' },
    'You may call a name in the waiting room and use a sign-in sheet that does not ask the reason for the visit. HIPAA accepts that a few words may be overheard when you have taken reasonable care. Lower your voice, and move talks about results or money away from the line. In a voicemail, leave your name, the office’s name and a number to call, and save the details for the patient.',
  ],
  check: {
    id: 'check-friend-in-room',
    text: 'A patient brings a friend into the room, and you are about to go over her home care. What do you do?',
    right: 'Ask if she is fine with the friend hearing it',
    wrong: [
      'Have her sign an authorization naming the friend',
      'Send the friend out, since he is not family',
      'Ask the friend to promise to keep it private',
    ],
    why: 'When the patient is there, her agreement is enough to include a person who helps with her care. It need not be in writing, and the helper need not be a relative.',
  },
};
