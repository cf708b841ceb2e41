import type { LessonContent } from '../course.js';

export const phishing: LessonContent = {
  id: 'phishing',
  title: 'Messages that are bait',
  body: [
    'Phishing is a message built to make you open a file, sign in to a fake page or give something away. Bad spelling is no longer a useful test. The message may be polished, use your name and arrive in the middle of a real conversation, because the sender’s mailbox was broken into. Judge it by what it asks you to do.',
    {
      table: {
        head: ['The message', 'What the thief wants'],
        rows: [
          ['A new client’s tax papers are at this link. Sign in to view them.', 'Your e-mail password'],
          [
            'Your filing account will be suspended today unless you verify it.',
            'Your sign-in for a government or lender site',
          ],
          ['Open this statement and click Enable Content.', 'To run harmful software on your computer'],
          ['Scan this QR code to keep your mailbox.', 'To move you to a phone, where a fake address is harder to see'],
          ['This is the owner. Send me all the W-2 forms before my flight.', 'Many identities at once'],
        ],
      },
    },
    {
      flow: {
        title: 'When a message asks for something',
        stages: [
          { name: 'Pause', detail: 'Were you expecting it? Is it rushing you, or asking for secrecy?' },
          {
            name: 'Look',
            detail:
              'Read the full sender address and where the link goes. One changed letter is a warning, but a correct address is not proof.',
          },
          { name: 'Check another way', detail: 'Use your own bookmark, or call a number you already had.' },
          { name: 'Report', detail: 'Tell the Qualified Individual, so that others can be warned.' },
        ],
      },
    },
    'A padlock in the browser means that the connection is encrypted. Fake sites have padlocks too. Do not reply to a suspect message or forward it to coworkers for an opinion, since that gives more people a chance to click.',
    {
      situation: {
        title: 'The eager new client',
        story:
          'In your busiest week, a stranger writes to ask if you are taking clients. You say yes. He answers with a link to last year’s return, and the page asks for your e-mail password.',
        answer:
          'Close the page and report it. The harmless first message was there to make you expect the second. Ask new clients to send papers through the office’s own secure upload. If you already typed the password, call the Qualified Individual now and change it. Changing it alone may not put the thief out.',
      },
    },
  ],
  check: {
    id: 'check-suspended-account',
    text: 'An e-mail says your account on a lender’s site will be closed at noon unless you sign in. How do you find out if it is true?',
    right: 'Go to the site from your own bookmark',
    wrong: [
      'Follow the link and look for the padlock',
      'Call the help number given in the e-mail',
      'Reply and ask for proof',
    ],
    why: 'Everything in the message could have come from a thief. Your own bookmark takes you to the real site.',
  },
};
