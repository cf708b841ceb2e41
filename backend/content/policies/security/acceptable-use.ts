import type { PolicyContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const acceptableUse: PolicyContent = {
  kind: 'policy',
  number: 1,
  name: 'acceptable_use',
  version: 1,
  title: 'Acceptable use of computers',
  summary: 'What you may and may not do with our computers, accounts and the information in them.',
  section: 0,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.310(b)', '45 CFR 164.308(a)(5)(ii)(B)'],
  purpose:
    'Our computers hold facts about people’s health, money and families. Most harm to that information starts with an ordinary shortcut, such as an open screen or a free download. This policy tells you how to use our equipment so that those shortcuts do not happen.',
  scope:
    'These rules cover you if you work under the direction of {{organization}}, paid or not. That group is our workforce, and it includes owners, temps, students and volunteers. Protected health information means anything we hold about a person’s health, care or payment for care that could show who the person is.',
  responsible:
    'You answer for what you do on our systems. The Security Officer, {{security_officer}}, answers questions and decides on exceptions.',
  procedure: [
    {
      heading: 'Use only what your job needs',
      body: [
        {
          steps: [
            'Sign in as yourself. If you find a computer open under a coworker’s name, lock it and start your own session.',
            'Open a person’s record only when a task of yours calls for it. Curiosity and concern are not work reasons, even when the person is a friend, a coworker or a member of your family.',
            'If we hold a record about you, ask for it the way anyone else would. Do not look it up or edit it with your work account.',
            'Save work in {{records_system}} or in a shared folder that we have set up. The desktop and the downloads folder may not be backed up, so clear them of scans and reports before you go home.',
            'If you can open something that your job does not need, tell the Security Officer so that the setting can be fixed.',
          ],
        },
      ],
    },
    {
      heading: 'Look after your screen and desk',
      body: [
        {
          steps: [
            'Lock the screen each time you step away, even for a minute. In Windows, hold the Windows key and press L. On a Mac, press Control, Command and Q.',
            'Keep your monitor turned away from the counter, the hallway and the window. Before you show a screen to someone, close every record that is not theirs.',
            'Pick up printouts and faxes as soon as they come out. Turn papers face down when a visitor comes near.',
            'When your day ends, sign out and return files to {{paper_storage}}. Get rid of notes and spare copies using {{paper_disposal}}, never the wastebasket.',
          ],
        },
      ],
    },
    {
      heading: 'Things you must not do',
      body: [
        {
          list: [
            'Do not install a program or browser add-on, or turn off a security tool. Ask for what you need, and {{it_provider}} will install it once it is approved.',
            'Do not plug in a USB drive, phone or other device that we did not issue. Hand any drive you find to the Security Officer.',
            'Do not put protected health information into a personal cloud account, translation site, file converter or AI assistant. A tool may receive it only after the Security Officer has approved that tool and the vendor has signed our agreement.',
            'Do not post about the people we serve, or reply to an online review with any detail about them. Leaving out the name does not make a story safe.',
            'Do not let a child, friend or visitor use a work computer.',
            'Do not use our equipment to harass anyone, run a side business or break the law.',
          ],
        },
      ],
    },
    {
      heading: 'Personal use and monitoring',
      body: [
        'You may check the news or the weather on a break. Use your own phone for personal mail, shopping, games and social media. Computers that run special equipment, such as an imaging unit or a card terminal, are for that purpose alone.',
        'Our systems record who signs in and what each person opens. We read those records, and we may inspect work devices and work mailboxes as the law allows. Do not expect anything kept on them to be private.',
        'If one of these rules stops you from doing your job, ask before you work around it. An exception counts only when it is in writing and has an end date. Breaking a rule can lead to retraining, a warning or dismissal under our sanctions policy.',
      ],
    },
  ],
  records: [
    'Your signed employee acknowledgment, in {{product}}.',
    'Written exceptions, held by the Security Officer with the reason and end date of each.',
  ],
  review_months: 12,
  review_sooner: 'We bring in a new kind of tool, or an incident shows that a rule here is unclear.',
};
