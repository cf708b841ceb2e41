import type { LessonContent } from '../course.js';

export const paymentFraud: LessonContent = {
  id: 'payment-fraud',
  title: 'Requests to move money',
  body: [
    'One of the costliest scams in a small financial office uses no harmful software at all. A thief gets into someone’s e-mail, reads quietly until a payment is near, and then sends new bank details. The message has the right names, the right amount and the earlier conversation below it. Once a wire is sent, the money can be gone within hours.',
    'The same trick is used on loan payoffs, tax refunds, vendor bills and staff paychecks. Treat any new or changed payment instruction as unproven, whoever seems to have sent it. The steps below are good practice. Your office’s procedure may add to them.',
    {
      flow: {
        title: 'Before money goes to a new account',
        stages: [
          { name: 'Hold', detail: 'Send nothing and change nothing yet.' },
          { name: 'Call', detail: 'Use a number you had before the request. A call that comes to you does not count.' },
          { name: 'Confirm', detail: 'Have the person tell you the bank and the account number.' },
          { name: 'Second person', detail: 'Have a coworker approve it, and record who was called and when.' },
        ],
      },
    },
    'A letterhead, a voided check or a signed form is easy to fake. A small test payment shows that an account exists, and tells you nothing about who owns it. If you cannot reach the person, the payment waits. Tell customers at the start that you will not change payment details by e-mail, and that they should call your known number before sending money.',
    {
      situation: {
        title: 'A favor for the boss',
        story:
          'A voice message that sounds like the owner asks you to wire a deposit for a private deal. She says she cannot take calls and you should not tell anyone.',
        answer:
          'Secrecy, hurry and being out of reach are the marks of this scam. Call her usual number and get the second approval as you would for anyone else. A request to skip the check is the best reason to make it.',
      },
    },
    { heading: 'If the money has already gone' },
    'Call your bank’s fraud line first and ask it to recall the payment. Minutes count. Then tell the Qualified Individual and the owner, who should report it to the FBI at ic3.gov. Keep the messages, and stop writing to the sender. Someone’s mailbox may still be in the thief’s hands, so use the phone.',
  ],
  check: {
    id: 'check-paycheck',
    text: 'A coworker e-mails you a signed form to move her paycheck to a new bank. What do you do before changing it?',
    right: 'Ask her in person or at her known number',
    wrong: [
      'Compare the signature with the one on file',
      'Reply and ask her for a voided check',
      'Make sure it came from her work address',
    ],
    why: 'Someone who controls her mailbox can send forms and answer replies. Reach her by a route the thief does not hold.',
  },
};
