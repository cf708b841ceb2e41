import type { CategoryContent } from '../../schema.js';

export const office: CategoryContent = {
  name: 'Your office',
  questions: [
    {
      id: 'office-locked',
      version: 1,
      text: 'Is the office locked whenever no staff are there?',
      why: 'A burglar who takes a computer also takes the records on it.',
      requirement:
        'You must limit who can physically reach your systems and the rooms that hold them. A plan against break-ins, tampering and theft is addressable: adopt it if it is reasonable for you, or record why not and use a reasonable alternative.',
      threat:
        'Someone walks in through an unlocked back door after hours and leaves with computers and files holding patient information.',
      recommended_action:
        'The office manager writes a one-page plan covering locks, alarms and who holds each key or code. The last person out follows a closing checklist each day. Update the key list whenever someone joins or leaves.',
      citations: ['45 CFR 164.310(a)(1)', '45 CFR 164.310(a)(2)(ii)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: true,
      asset_kinds: ['premises', 'computer', 'paper'],
    },
    {
      id: 'visitors-escorted',
      version: 1,
      text: 'Are visitors, such as repair workers and sales reps, escorted in staff-only areas?',
      why: 'A uniform and a clipboard are often enough to get past a busy desk.',
      requirement:
        'Checking who comes in and limiting where they go, visitors included, is addressable: do it if it is reasonable for you, or record why not and use a reasonable alternative.',
      threat: 'A stranger posing as a technician is left alone in a back room and photographs patient records.',
      recommended_action:
        'Whoever greets a visitor confirms they are expected, enters their name, company and times in a visitor log, and finds a staff member to stay with them. The office manager keeps the log.',
      citations: ['45 CFR 164.310(a)(2)(iii)'],
      compliant_answer: 'yes',
      severity: 1,
      may_not_apply: true,
      asset_kinds: ['premises', 'computer', 'paper'],
    },
    {
      id: 'screens-in-view',
      version: 1,
      text: 'Can a visitor or passer-by read patient information on any of your screens?',
      why: 'One glance at a screen can reveal a name and a diagnosis.',
      requirement:
        'You must have rules for the surroundings of computers that can reach patient information, and physical safeguards that keep those computers to authorized users. The rule does not prescribe a layout or privacy filters.',
      threat: 'A visitor reads a neighbor’s name and treatment on an angled screen and repeats it around town.',
      recommended_action:
        'The office manager stands wherever outsiders stand, then turns each readable screen or fits a privacy filter. Repeat after any desk move and keep a dated note of what changed.',
      citations: ['45 CFR 164.310(b)', '45 CFR 164.310(c)'],
      compliant_answer: 'no',
      severity: 1,
      may_not_apply: false,
      asset_kinds: ['computer', 'premises'],
    },
    {
      id: 'network-equipment-locked',
      version: 1,
      text: 'Are your server, router and backup drives kept in a locked room or cabinet?',
      why: 'These few boxes can hold, or open the way to, every record you have.',
      requirement:
        'You must limit physical access to the systems that hold patient information. Planning how to protect equipment from tampering and theft is addressable. A locked room is a common way to do it, though the rule does not name one.',
      threat: 'A backup drive holding every patient record disappears from an open shelf in the supply room.',
      recommended_action:
        'The Security Officer has the equipment moved into a locked, ventilated space, gives keys only to those who need them, and updates a list of key holders at each change.',
      citations: ['45 CFR 164.310(a)(1)', '45 CFR 164.310(a)(2)(ii)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: true,
      asset_kinds: ['server', 'network', 'backup', 'premises'],
    },
    {
      id: 'security-repairs-recorded',
      version: 1,
      text: 'Do you keep a record of repairs and changes to locks, doors and alarms?',
      why: 'The record tells you which keys and codes still work and who has handled them.',
      requirement:
        'Recording repairs and changes to the parts of a building that affect security is addressable: do it if it is reasonable for you, or record why not and use a reasonable alternative.',
      threat: 'A broken lock is reported but never fixed, and the room holding patient records stays open for months.',
      recommended_action:
        'The office manager logs the date, the work and who did it each time a lock, door, window or alarm is repaired or changed, including work the landlord arranges, and files the invoice with the log.',
      citations: ['45 CFR 164.310(a)(2)(iv)'],
      compliant_answer: 'yes',
      severity: 1,
      may_not_apply: true,
      asset_kinds: ['premises'],
    },
    {
      id: 'paper-in-trash',
      version: 1,
      text: 'Do papers or labels with patient details ever go into the regular trash or recycling?',
      why: 'Anyone can read what is in a dumpster.',
      requirement:
        'The Privacy Rule requires reasonable safeguards for patient information in every form, including when you throw it out. Shredding is the usual method, but the rule does not name one.',
      threat: 'Day sheets and prescription labels with patient names are found in the dumpster behind the office.',
      recommended_action:
        'The office manager puts a shredder or locked shred bin near each printer, spot-checks the trash monthly, and files the certificate from each shredding pickup.',
      citations: ['45 CFR 164.530(c)'],
      compliant_answer: 'no',
      severity: 2,
      may_not_apply: false,
      asset_kinds: ['paper'],
    },
  ],
};
