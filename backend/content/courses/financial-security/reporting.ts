import type { LessonContent } from '../course.js';

export const reporting: LessonContent = {
  id: 'reporting',
  title: 'Report it the moment you notice',
  body: [
    'You do not need proof before you speak up. Call the Qualified Individual about anything that could put customer information in the wrong hands. If you cannot reach them, call your manager or the owner. Report your own mistakes too. An early call can turn a disaster into a password reset.',
    {
      list: [
        'A file sent to the wrong person, even one who promises to delete it.',
        'A lost device or paper file, or a password typed into a suspect page.',
        'Messages you did not send, or a mail forwarding rule you did not make.',
        'Several customers reporting fraud, or tax returns already filed in their names.',
        'A coworker copying customer lists, or a vendor saying that it was hacked.',
      ],
    },
    {
      flow: {
        title: 'What happens after you notice',
        stages: [
          { name: 'You call', detail: 'Use the phone or go in person. A thief may be reading the e-mail.' },
          { name: 'You keep evidence', detail: 'Write down what you saw and when. Delete nothing.' },
          { name: 'The office responds', detail: 'It stops the access and finds out whose information was reached.' },
          {
            name: 'The office notifies',
            detail:
              'It works out who must be told. Refer questions from customers or reporters to the person in charge.',
          },
        ],
      },
    },
    { heading: 'A clock may start with you' },
    'If unencrypted information on 500 or more consumers is taken without permission, the office must tell the FTC as soon as possible, and within 30 days of discovery (16 CFR 314.4(j)). Small offices are not excused. Information that an intruder could get at is presumed taken unless there is reliable evidence that it was not. Encrypted files count too if the intruder reached the key.',
    'Discovery is the first day any employee, officer or agent knows of the event, other than the person who did it. That may be the day you notice. State laws can require notice to customers for far fewer people, so report an incident of any size.',
    {
      situation: {
        title: 'Friday at 4:50',
        story:
          'You find a rule in your mailbox that sends a copy of each message to an address you do not know. You could delete it and mention it on Monday.',
        answer:
          'Phone now, and leave the rule for the responder to record and remove. It shows where the mail went and may show for how long. Whoever made it may still be in your account, and would have the whole weekend.',
      },
    },
  ],
  check: {
    id: 'check-cannot-reach',
    text: 'You think a customer’s file was taken from the counter. The Qualified Individual is not answering. What do you do?',
    right: 'Call your manager or the owner now',
    wrong: [
      'Leave a message and wait for a reply',
      'Search for a few days to be sure',
      'Call the customer to warn him',
    ],
    why: 'Someone in charge has to hear about it right away, even before you are sure. They decide what the customer is told.',
  },
};
