import type { CategoryContent } from '../../schema.js';
import { fromPractice } from '../from-practice.js';

export const incidents: CategoryContent = {
  name: 'Incidents and breaches',
  questions: [
    ...fromPractice('incident-response-plan', 'incident-log'),
    {
      id: 'incidents-reported-to-clients',
      version: 1,
      text: 'Do you tell a client about security incidents or misuse involving its patient information, even when they fall short of a breach?',
      why: 'Your agreements promise more reports than just breaches.',
      requirement:
        'Your agreement must commit you to report security incidents you become aware of, and any use or disclosure it does not allow. Many agreements say how to treat failed attempts, such as blocked scans, so check each one.',
      threat:
        'A statement sent to the wrong patient is quietly corrected, and the client first hears of it from an angry caller.',
      recommended_action:
        'Staff tell the Security Officer of every incident the same day. The Security Officer checks the client’s agreement, sends a written report by its deadline, and files a copy with the incident log.',
      citations: ['45 CFR 164.314(a)(2)(i)(C)', '45 CFR 164.504(e)(2)(ii)(C)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'breach-notice-clients',
      version: 2,
      text: 'Do you have written steps for telling each affected client about a breach by the deadline in its agreement?',
      why: 'A client cannot warn its patients until you tell it what happened.',
      requirement:
        'You must tell the client about a breach of unsecured patient information without unreasonable delay, and within 60 calendar days of discovery at most. Identify each affected patient as far as you can, and supply what the client needs for its own notices. Contracts often allow only days. If you act as the client’s agent, its clock starts when you discover the breach.',
      threat:
        'The company investigates a break-in for three months before telling clients, leaving patients unwarned and deadlines missed.',
      recommended_action:
        'The Security Officer keeps an offline list of each client’s contact and deadline, updated at every signing. After a breach, send a first written notice at once, follow with patient names and details as they emerge, and file each notice.',
      citations: ['45 CFR 164.410(a)', '45 CFR 164.410(b)', '45 CFR 164.410(c)'],
      compliant_answer: 'yes',
      severity: 3,
      may_not_apply: false,
      asset_kinds: [],
      follow_up: {
        when: 'yes',
        text: 'What is the shortest deadline in your agreements?',
        options: [],
      },
    },
  ],
};
