import type { LessonContent } from '../course.js';

export const signingIn: LessonContent = {
  id: 'signing-in',
  title: 'Passwords and the second step',
  body: [
    'A stolen password should not be enough to open customer files. The Safeguards Rule requires multi-factor authentication for anyone who signs in to the office’s information systems, unless the Qualified Individual approves an equal or stronger control in writing (16 CFR 314.4(c)(5)). Multi-factor means proof of at least two different kinds.',
    {
      table: {
        head: ['Kind of proof', 'Examples'],
        rows: [
          ['Something you know', 'A password, a PIN or the answer to a security question'],
          ['Something you have', 'A phone with an authenticator app, or a security key'],
          ['Something you are', 'A fingerprint or your face'],
        ],
      },
    },
    'Two things you know are still one kind. If a system with customer information lets you in with a password alone, tell the Qualified Individual. If the second step is slowing you down, ask for a better method instead of switching it off.',
    { heading: 'Keep both steps to yourself' },
    {
      list: [
        'Choose a long password, such as five unrelated words, or let the office’s password manager make one. Changing Spring2025 to Spring2026 fools nobody.',
        'Use each password in one place. When a shopping site is robbed, thieves try its passwords on e-mail and financial sites. If one leaks, replace it wherever you used it, and tell the Qualified Individual.',
        'Never read a sign-in code to anyone, even a caller from IT or the bank.',
        'Approve a prompt only when you have just tried to sign in. An unexpected one suggests that someone has your password. Deny it, report it and change the password.',
      ],
    },
    { heading: 'One person, one account' },
    'The office must limit each person to the customer information their duties need, and keep track of what users do. Shared accounts defeat both. If you change roles and can still open files you no longer need, ask to have that access removed. Speak up if the account of someone who has left still works.',
    {
      situation: {
        title: 'Seasonal help',
        story:
          'A temp arrives in your busiest month. Her account is not ready, and a coworker suggests signing her in as you so that she can start pulling credit reports.',
        answer:
          'Ask for her own account and give her other work until it is ready. Each report she pulled would carry your name, and she would see everything you can.',
      },
    },
  ],
  check: {
    id: 'check-two-kinds',
    text: 'Which of these sign-ins is multi-factor?',
    right: 'A password and a code from a phone app',
    wrong: [
      'A password and your mother’s maiden name',
      'A password and a six-digit PIN',
      'One password for the computer and another for the program',
    ],
    why: 'The password is something you know, and the phone is something you have. The other pairs are two things you know.',
  },
};
