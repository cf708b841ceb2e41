import type { CategoryContent } from '../../schema.js';

export const incidents: CategoryContent = {
  name: 'Incidents',
  questions: [
    {
      id: 'written-response-plan',
      version: 1,
      text: 'Do you have a written plan for responding to a hack, ransomware or theft of customer information?',
      why: 'Early choices decide how far an attack spreads and what evidence survives.',
      requirement:
        'You must have a written incident response plan covering its goals, the steps to follow, who decides what, communications, fixing weaknesses, documenting and reporting events, and revising the plan afterward. You are exempt if you hold information on fewer than 5,000 consumers.',
      threat:
        'Staff leave an infected computer connected and later wipe it, spreading the attack and erasing the evidence of which customer files were taken.',
      recommended_action:
        'The Qualified Individual writes the plan with phone numbers for IT support, your insurer and your lawyer. Keep it on paper, rehearse it yearly, and record what you changed after each drill or incident.',
      citations: [
        '16 CFR 314.4(h)',
        '16 CFR 314.4(h)(1)',
        '16 CFR 314.4(h)(2)',
        '16 CFR 314.4(h)(3)',
        '16 CFR 314.4(h)(4)',
        '16 CFR 314.4(h)(5)',
        '16 CFR 314.4(h)(6)',
        '16 CFR 314.4(h)(7)',
        '16 CFR 314.6',
      ],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: true,
      asset_kinds: ['computer', 'server', 'network', 'records_system'],
    },
    {
      id: 'ftc-notice',
      version: 2,
      text: 'Is someone assigned to tell the FTC within 30 days if information on 500 or more people is taken?',
      why: 'The clock can start when any employee knows, even if the owner does not.',
      requirement:
        'If unencrypted customer information on 500 or more consumers is acquired without authorization, you must notify the Federal Trade Commission as soon as possible, within 30 days of discovery at most. Unauthorized access is presumed to be acquisition, and data counts as unencrypted if the key was reached. Small businesses are not exempt. State law may also require notice to customers.',
      threat:
        'An e-mail break-in exposes 800 customers’ records, and the firm misses the federal deadline while deciding what to do.',
      recommended_action:
        'The owner assigns the filing in writing and tells staff to report incidents the same day. For each one, that person records the discovery date and number of consumers, files the FTC’s online form if due, and keeps the confirmation.',
      citations: ['16 CFR 314.4(j)(1)', '16 CFR 314.4(j)(2)'],
      compliant_answer: 'yes',
      severity: 3,
      may_not_apply: false,
      asset_kinds: [],
    },
  ],
};
