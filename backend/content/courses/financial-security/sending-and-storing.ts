import type { LessonContent } from '../course.js';

export const sendingAndStoring: LessonContent = {
  id: 'sending-and-storing',
  title: 'Sending, storing and destroying',
  body: [
    'Each extra copy of a file is one more thing to steal. The office can protect the copies it knows about, so keep customer information in the places it has approved.',
    'The rule requires customer information to be encrypted when it is stored and when it travels over outside networks (16 CFR 314.4(c)(3)). Encryption scrambles it for anyone without the key. Where that is not feasible, the Qualified Individual must approve another safeguard. It is not a choice that you or a customer can make on the spot.',
    {
      table: {
        head: ['Task', 'Do this', 'Avoid this'],
        rows: [
          [
            'Send a return or loan papers',
            'Use the secure portal or encrypted e-mail, and check the recipient and the file',
            'Plain e-mail, or a locked file with its password in the same message',
          ],
          [
            'Collect a license or pay stub',
            'Send the secure upload link, or use the office scanner',
            'Texts and photos on your own phone',
          ],
          ['Share a folder', 'Give access to named people', 'A link that works for anyone who has it'],
          ['Work at home', 'Connect the way the office has approved', 'Mailing files to your personal account'],
        ],
      },
    },
    'Ask before putting customer information into any new app, including free PDF converters and AI chat tools. The office must check its service providers and bind them by contract to protect the data (16 CFR 314.4(f)). Deleting an upload afterward does not bring it back.',
    {
      situation: {
        title: 'The customer sent it first',
        story: 'A customer sends her W-2 by plain e-mail and asks you to send the finished return back the same way.',
        answer:
          'Move the W-2 into the approved system and clear the e-mail copy as your office directs. Send the return through the secure route, and offer to walk her through it or have a paper copy ready for pickup.',
      },
    },
    { heading: 'When it is no longer needed' },
    'The rule calls for secure disposal within two years after the information was last used to serve the customer. There are exceptions, including a real business need or a law that requires keeping it (16 CFR 314.4(c)(6)). Many tax and loan records must be kept longer, so follow the office’s retention schedule instead of deciding alone. Put spare paper copies in the shredder or locked shredding bin. Hand in old computers, phones and copiers to be wiped, because deleted files can be recovered.',
  ],
  check: {
    id: 'check-share-folder',
    text: 'An approved outside accountant needs one customer’s folder from the office’s cloud drive. How do you share it?',
    right: 'Give her account access to that one folder',
    wrong: [
      'Make an open link and send it just to her',
      'Share the whole customer drive for one day',
      'Copy it to your own cloud drive and share that',
    ],
    why: 'Access for a named person can be limited, tracked and taken away. An open link works for anyone it is forwarded to.',
  },
};
