import type { LessonContent } from '../course.js';

export const sendingAndPosting: LessonContent = {
  id: 'sending-and-posting',
  title: 'Paper, messages and social media',
  body: [
    'In a small office, many privacy incidents are plain mix-ups: the wrong envelope, the wrong fax number, the wrong Maria. A few seconds of checking prevents most of them.',
    {
      steps: [
        'Match two details, such as full name and date of birth, before you hand over or send anything.',
        'Check the name on every page. Shared printers mix jobs together.',
        'Read the whole address or fax number. E-mail programs fill in the wrong person after a few letters.',
        'Open each attachment before you send it, to see that it is the file you meant.',
      ],
    },
    { heading: 'E-mail and texts' },
    'Send PHI with the secure e-mail or messaging tool your office has approved. Keep it out of subject lines, which often are not encrypted. A confidentiality note at the bottom of a message protects nothing. Do not put PHI in personal e-mail, personal texts, personal cloud storage or an AI chat tool the office has not approved. The office has no agreement covering those accounts and cannot get the information back.',
    'A patient may ask to get their own records by ordinary e-mail. Warn them that others could read it on the way. If they still want it, note their choice, confirm the address and send it.',
    { heading: 'Paper' },
    'Turn papers face down where visitors pass, and lock them up at closing. Anything with patient details goes in the shredder or the locked shredding bin, including labels, sticky notes and old schedules. A box under the desk marked “to shred” is open to anyone who walks in at night.',
    { heading: 'Social media' },
    'Do not post about patients, even in a private group and even without a name. In a small town, an age and an unusual injury can identify someone. Before taking any photo at work, look for screens, charts and people in the background.',
    {
      situation: {
        title: 'A one-star review',
        story:
          'A patient posts that your office botched her crown. You know she missed two follow-up visits, and you want to set the record straight.',
        answer:
          'She may tell her own story, but the office may not, and should not even confirm that she is a patient. Leave the reply to the manager, who can post a general invitation to call the office.',
      },
    },
  ],
  check: {
    id: 'check-shared-printer',
    text: 'You pick up a five-page visit summary from the shared printer for a waiting patient. What do you do before handing it over?',
    right: 'Confirm who he is and check the name on each page',
    wrong: [
      'Confirm who he is and check the name on the top page',
      'Seal it in an envelope marked confidential',
      'Ask him to bring back any pages that are not his',
    ],
    why: 'Another patient’s page can land in the middle of a print job. Checking each one is the way to catch it before it leaves.',
  },
};
