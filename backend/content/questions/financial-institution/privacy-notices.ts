import type { CategoryContent } from '../../schema.js';

export const privacyNotices: CategoryContent = {
  name: 'Privacy notices',
  questions: [
    {
      id: 'initial-privacy-notice',
      version: 2,
      text: 'Does every new customer get your privacy notice by the time they become a customer?',
      why: 'The notice tells people what you collect and who else receives it.',
      requirement:
        'You must give a clear notice of what you collect, whom you share it with, any right to opt out and how you protect it, by the time the relationship begins. 16 CFR part 313 sets this for auto dealers; most other businesses follow the matching Regulation P, 12 CFR 1016.4 and 1016.6. Certain state-regulated CPAs are exempt.',
      threat:
        'A borrower learns from a stranger’s sales call that their details were shared, and the firm cannot show it ever gave a privacy notice.',
      recommended_action:
        'Whoever opens a customer’s file provides the notice, on paper unless the customer has agreed to get it electronically, and records the date. The owner checks its wording whenever sharing practices change.',
      citations: ['12 CFR 1016.4(a)', '12 CFR 1016.6(a)', '16 CFR 313.4(a)', '16 CFR 313.6(a)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: ['paper', 'communication'],
    },
    {
      id: 'annual-privacy-notice',
      version: 2,
      text: 'Do continuing customers get your privacy notice every year, unless you have confirmed that an exception applies?',
      why: 'Many small businesses qualify for the exception, but only while their practices stay the same.',
      requirement:
        'Current customers must get the notice once in every 12 months. You are excused if you share only in ways that need no opt-out and your disclosure practices have not changed since the last notice. 16 CFR part 313 sets this for auto dealers; most other businesses follow Regulation P, 12 CFR 1016.5.',
      threat:
        'The firm changes how it shares information, and long-time customers go on relying on a notice that is no longer true.',
      recommended_action:
        'Each year the owner compares actual sharing with the last notice, then either records why the exception applies or has the notice sent and keeps the mailing list and date.',
      citations: ['12 CFR 1016.5', '16 CFR 313.5'],
      compliant_answer: 'yes',
      severity: 1,
      may_not_apply: true,
      asset_kinds: ['paper', 'communication'],
    },
    {
      id: 'opt-out-before-sharing',
      version: 2,
      text: 'Before sharing customer information with outside companies for their own marketing, do you give people a chance to say no?',
      why: 'Passing along a lead counts as sharing, even if no money changes hands.',
      requirement:
        'Unless an exception applies, you must give notice and a reasonable chance to opt out before sharing with an unaffiliated company, and honor the choice; 30 days after mailing is the rule’s example. 16 CFR part 313 sets this for auto dealers; most others follow Regulation P, 12 CFR 1016.7 and 1016.10. Tax preparers generally need signed consent first under separate tax law.',
      threat:
        'Applicants’ names and loan amounts are passed to an insurance agent, including those of people who had opted out.',
      recommended_action:
        'The owner approves each sharing arrangement in writing. The office manager logs every opt-out on arrival, and checks each outgoing list against that log and the waiting period before it is sent.',
      citations: ['12 CFR 1016.7', '12 CFR 1016.10(a)', '16 CFR 313.7', '16 CFR 313.10(a)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: true,
      asset_kinds: ['records_system', 'vendor'],
    },
  ],
};
