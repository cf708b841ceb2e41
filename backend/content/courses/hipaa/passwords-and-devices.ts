import type { LessonContent } from '../course.js';

export const passwordsAndDevices: LessonContent = {
  id: 'passwords-and-devices',
  title: 'Passwords, screens and devices',
  body: [
    'Whatever is done under your sign-in is recorded as done by you. That is why HIPAA requires each person to have their own. Do not lend yours or borrow someone else’s, even for a new hire whose account is not ready. Ask the Security Officer to set one up.',
    {
      list: [
        'Make passwords long. Four or five unrelated words beat a short word with a number and a symbol.',
        'Use a different password for each account, and keep them in the password manager your office approves. Thieves try a password stolen from one site on many others.',
        'Use multi-factor authentication, the code or phone prompt that follows your password. Nobody else needs your password or code, including IT support.',
        'Report sign-in alerts you do not recognize, and lockouts you did not cause. Someone may be trying your account.',
      ],
    },
    {
      situation: {
        title: 'A prompt you did not ask for',
        story:
          'While you are making dinner, your phone asks three times whether you are signing in to your work e-mail.',
        answer:
          'Deny it. Someone probably has your password and hopes you will tap Approve to stop the noise. Call the Security Officer now and change the password.',
      },
    },
    { heading: 'Screens and doors' },
    'Lock your screen each time you step away. Press the Windows key and L, or Control, Command and Q on a Mac. The automatic lock is a backup, and it leaves the screen open for minutes. Turn monitors away from the public. If a repair person arrives unannounced, have them wait out front while you check with whoever would have booked the visit. Escort visitors in work areas.',
    { heading: 'Laptops, phones and drives' },
    'Keep PHI on devices the office has approved and encrypted. Encryption scrambles the contents so that a thief cannot read them. A sign-in password alone does not do that. Take a laptop with you instead of leaving it in a car. At home, use the office’s approved connection and do not let family use the device.',
    'Report a missing device at once, even if you expect it to turn up, so it can be locked or wiped. Give old computers, phones, drives and copiers to the Security Officer before they leave the office. Deleted files can often be brought back.',
  ],
  check: {
    id: 'check-step-away',
    text: 'You need to walk a patient down the hall, which will take a minute. A chart is open on your screen. What do you do?',
    right: 'Lock the screen before you get up',
    wrong: [
      'Shrink the chart so the desktop shows',
      'Let the automatic lock take care of it',
      'Switch the monitor off',
    ],
    why: 'Locking takes a second and keeps others out of your account. A hidden window or a dark monitor leaves you signed in for the next person.',
  },
};
