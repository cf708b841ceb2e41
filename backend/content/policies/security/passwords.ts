import type { PolicyContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const passwords: PolicyContent = {
  kind: 'policy',
  number: 2,
  name: 'passwords',
  version: 1,
  title: 'Passwords and signing in',
  summary: 'How you choose, store and change passwords, and what to do about a sign-in that was not yours.',
  section: 0,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.308(a)(5)(ii)(D)', '45 CFR 164.308(a)(5)(ii)(C)', '45 CFR 164.312(d)'],
  purpose:
    'Anyone who has your password can read what you can read, and the logs will show your name. This policy explains how to make a password that is hard to guess and how to keep it to yourself. HIPAA sets no length or change schedule, so the numbers below are our own rules.',
  scope:
    'It applies to every account you use for work: your computer, e-mail, {{records_system}}, insurer and bank websites, and {{product}}. It also covers the codes that open your phone, our doors and the alarm.',
  responsible:
    'You keep your own passwords safe. {{security_officer}}, our Security Officer, chooses the password manager and approves resets.',
  procedure: [
    {
      heading: 'Choose a password',
      body: [
        {
          steps: [
            'Use at least 15 characters. Four or five unrelated words are easier to remember, and harder to guess, than one short word with symbols in it. If a system will not take that many, use the most it allows.',
            'Leave out anything a stranger could learn about you or us. That means names of children and pets, birthdays, teams, our street and the name of the office.',
            'Make a different password for every account. Thieves take passwords stolen from one website and try them on many others, so never bring one from home to work.',
            'When you are given a temporary password, replace it the first time you sign in.',
            'If a site asks security questions, make up the answers and store them as you would a password.',
          ],
        },
      ],
    },
    {
      heading: 'Keep it secret',
      body: [
        {
          steps: [
            'Store work passwords in the password manager that we have approved. Let it create them for you. You then need to remember only the ones for your computer and for the manager itself.',
            'Do not keep them on a sticky note, under the keyboard, in a spreadsheet or in the browser of a shared computer.',
            'Tell no one. Your supervisor, the owner and {{it_provider}} can all do their jobs without your password. Treat any request for it as a trick, and report it.',
            'If a coworker cannot get in, help them get a reset. Do not sign in for them, however busy the day is.',
            'Reach sign-in pages from your own bookmarks. A link in a message may lead to a copy of the page that is built to capture what you type.',
          ],
        },
      ],
    },
    {
      heading: 'Use the second step',
      body: [
        'Many of our systems ask for a second proof after the password, such as a code from an app or a touch on a security key. This is called multi-factor authentication. Our rule is that you turn it on wherever it is offered.',
        {
          steps: [
            'Pick an app or a key over a text message when you have the choice.',
            'Approve a prompt only if you are signing in at that moment. Deny any other, even if it keeps coming back.',
            'Never read a code to a caller or send it in a message.',
            'Keep recovery codes in the password manager or a locked drawer. Before you trade in a phone, move the sign-in app to the new one and check that it works.',
          ],
        },
      ],
    },
    {
      heading: 'Know when to change it',
      body: [
        'We do not make you change a good password on a schedule, unless a system or a contract demands it. Change it right away, from a device you trust, if any of these things happens:',
        {
          list: [
            'You typed it into a page that now seems false, or someone watched you type it.',
            'You get a notice of a sign-in, reset or code that you did not ask for.',
            'Your account is locked though you made no mistakes, or it shows a last sign-in time when you were not working.',
            'The password manager warns that it has appeared in a leak.',
          ],
        },
        'Then call the Security Officer at {{security_officer_phone}}. A new password does not always throw out an intruder who is already inside, so the call matters as much as the change. If you simply forgot a password, ask for a reset and expect to be asked to prove who you are.',
      ],
    },
  ],
  records: [
    'Reports of exposed passwords and strange sign-ins, filed as incident reports in {{product}}.',
    'Reset history, in each system’s own log. No record of ours lists your passwords.',
  ],
  review_months: 12,
  review_sooner: 'An account is taken over, or we change the way people sign in.',
};
