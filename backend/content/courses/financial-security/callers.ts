import type { LessonContent } from '../course.js';

export const callers: LessonContent = {
  id: 'callers',
  title: 'Callers who are not who they say',
  body: [
    'Some thieves simply phone and ask. They pose as a customer, a relative, a lender or a government agent, and tell a story that makes you want to help. This is called pretexting. They often collect one small fact on each call, until they have enough to take over an account.',
    'Birth dates, addresses and Social Security numbers have been stolen so often that knowing them proves little. Caller ID can be faked, and software can copy a voice. Follow your office’s identity check on each call, including when the caller is friendly, angry or in a hurry.',
    {
      steps: [
        'Ask the caller to give you the details. Do not read them out to be confirmed, or hint after a wrong answer.',
        'For a sensitive request, call back on the number already on file, or use the account’s passcode if your office sets one.',
        'Check that this person is on the account or has the customer’s permission on file. Being a spouse or an adult child is not enough.',
        'If the check fails, share nothing. Note the call on the account and tell the Qualified Individual.',
      ],
    },
    'Be most careful with changes to a phone number, e-mail address or password. A thief who changes those will receive the codes and call-backs meant for the customer. Confirm the change through the old contact details, or in person with photo ID.',
    'You can refuse kindly: “I want to keep your account safe, so I will call you right back at the number we have.” Pass requests from police, lawyers or agencies to your manager, who will check who is asking and what the law allows.',
    {
      situation: {
        title: 'At the closing table',
        story:
          'A caller says she is a customer’s real estate agent. The deal will fall apart, she says, unless you read her his account numbers in the next five minutes. She is not named in the file.',
        answer:
          'Do not confirm anything. Take her name, then call the customer on the number in your records and ask what he wants shared. If the need is real, that takes two minutes. The deadline is there to keep you from checking.',
      },
    },
  ],
  check: {
    id: 'check-wrong-address',
    text: 'A caller gets the address on the account wrong, then asks, “Which one do you have for me?” What do you say?',
    right: '“I can’t give that out. I’ll call the number on file.”',
    wrong: [
      '“It’s the one on Maple Street. Can you give me the house number?”',
      '“I can tell you just the ZIP code.”',
      '“Give me your birth date, and I’ll read it to you.”',
    ],
    why: 'Each hint helps a thief pass the check on the next call. A real customer can be reached at the number you already have.',
  },
};
