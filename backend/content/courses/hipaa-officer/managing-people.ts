import type { LessonContent } from '../course.js';

export const managingPeople: LessonContent = {
  id: 'managing-people',
  title: 'Access, training and sanctions',
  body: [
    'Decide what each role needs to see, and give each person their own account with that access. When someone changes jobs, remove the old access as you add the new. Keep administrator accounts for administrator tasks.',
    'Train new staff within a reasonable time after they join, and retrain those affected by a material change in policy (45 CFR 164.530(b)). Our advice is to train before they touch PHI. Security training includes owners and doctors. Record who was trained, on what and when, and send short reminders through the year.',
    { heading: 'When someone leaves' },
    {
      steps: [
        'End their access by the time they leave. For a dismissal, have it done during the meeting.',
        'Cover every system: records, e-mail, remote access, and payer, lab and pharmacy sites.',
        'Disable accounts instead of deleting them, so their history stays.',
        'Collect keys and devices, change shared door codes, and record the date.',
      ],
    },
    { heading: 'Read the logs' },
    'Having logs is not enough. You must review system activity regularly (45 CFR 164.308(a)(1)(ii)(D)). Look for sign-ins at odd hours, repeated failures, large exports, and staff opening the charts of coworkers or relatives. Note the date, what you checked and what you found, even when you found nothing.',
    { heading: 'Complaints and sanctions' },
    'Put each privacy complaint and its outcome in the complaint log, including those made aloud and those you find to be mistaken. Nobody may be punished for complaining, or made to give up the right to complain to the U.S. Department of Health and Human Services (HHS). When a policy is broken, apply your sanction policy and record it in the sanctions log. Weigh intent, harm and past conduct. Rank should make no difference.',
    {
      situation: {
        title: 'The name in the log',
        story:
          'Your monthly review shows that a senior doctor opened his former wife’s chart four times. He does not treat her.',
        answer:
          'Save the log, hear his explanation and bring in the owner or another partner. If there was no work reason, apply the same policy you would to a receptionist. Open an incident report too, because snooping can be a breach.',
      },
    },
  ],
  check: {
    id: 'check-role-change',
    text: 'An assistant moves from the treatment rooms to billing for good. What should happen to her access?',
    right: 'Add what billing needs and remove what it does not',
    wrong: [
      'Add billing and keep the rest in case she fills in',
      'Give her the account of the biller she replaces',
      'Leave it alone until the yearly review of accounts',
    ],
    why: 'Access follows the job a person has now. Rights that pile up over the years expose more PHI if the account is misused or stolen.',
  },
};
