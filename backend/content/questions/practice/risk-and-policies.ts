import type { CategoryContent } from '../../schema.js';

export const riskAndPolicies: CategoryContent = {
  name: 'Risk and policies',
  questions: [
    {
      id: 'risk-analysis',
      version: 2,
      text: 'Do you have a written risk analysis that covers everywhere you keep electronic patient information today?',
      why: 'It is one of the first documents investigators ask for after a breach.',
      requirement:
        'An accurate, thorough assessment of the risks to all your electronic patient information is required, and must be documented. The rule sets no interval; reviewing it yearly and after major changes is advice. A questionnaire alone is not a full analysis.',
      threat:
        'Patient information in a system nobody assessed is exposed, and there is no risk analysis to show investigators.',
      recommended_action:
        'The Security Officer lists every system, device and vendor with patient information, rates how likely and how harmful each threat to them is, and dates the result. Revisit it yearly and after a move, new system or incident.',
      citations: ['45 CFR 164.308(a)(1)(i)', '45 CFR 164.308(a)(1)(ii)(A)'],
      compliant_answer: 'yes',
      severity: 3,
      may_not_apply: false,
      asset_kinds: ['records_system', 'computer', 'mobile_device', 'server', 'network', 'backup', 'vendor'],
      follow_up: {
        when: 'yes',
        text: 'About when was it last updated?',
        options: [],
      },
    },
    {
      id: 'risk-plan',
      version: 1,
      text: 'Are you working through a written plan to fix the security risks you know about?',
      why: 'A known risk left alone is hard to defend after something goes wrong.',
      requirement:
        'Putting measures in place that bring your risks down to a reasonable and appropriate level is required. You may weigh your size, resources and costs in choosing them.',
      threat: 'A security weakness that was noted years ago and never fixed leads to a breach of patient records.',
      recommended_action:
        'The Security Officer gives each risk an action, a responsible person and a due date, worst first. Review progress with the owner monthly and record when each fix is finished.',
      citations: ['45 CFR 164.308(a)(1)(i)', '45 CFR 164.308(a)(1)(ii)(B)'],
      compliant_answer: 'yes',
      severity: 3,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'written-policies',
      version: 1,
      text: 'Do you have written security policies that describe how your organization really works?',
      why: 'An unread template does not tell anyone what to do.',
      requirement:
        'You must adopt reasonable policies and procedures to meet the Security Rule and keep them in writing, on paper or electronically. Where you decide an addressable measure is not reasonable for you, you must record why.',
      threat:
        'With no agreed rules, each employee handles patient information their own way and unsafe habits become routine.',
      recommended_action:
        'The Security Officer adapts each policy to your real systems and roles. The owner approves and dates each version before it takes effect, and the signed copy is filed.',
      citations: ['45 CFR 164.316(a)', '45 CFR 164.316(b)(1)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'policies-available',
      version: 1,
      text: 'Can staff find your current security policies when they need them?',
      why: 'A policy locked in the manager’s office guides nobody.',
      requirement: 'Making your security documents available to the people who have to carry them out is required.',
      threat:
        'An employee cannot find the procedure for a lost phone, so patient information on it stays exposed for days.',
      recommended_action:
        'The Security Officer keeps the current policies in one place everyone can reach, shows each new hire where, and collects a dated acknowledgment after each revision.',
      citations: ['45 CFR 164.316(b)(2)(ii)'],
      compliant_answer: 'yes',
      severity: 1,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'periodic-evaluation',
      version: 1,
      text: 'Do you review your safeguards and policies on a schedule and after big changes, such as new software or a move?',
      why: 'Protections that fit three years ago may miss how you work now.',
      requirement:
        'You must periodically evaluate your technical and non-technical safeguards, and do so after changes that affect security. Reviewing your documents periodically and updating them as needed is also required. No interval is set; yearly is common practice.',
      threat:
        'Patient records move to a new online system while the safeguards and policies still cover only the old server.',
      recommended_action:
        'Yearly and after each big change, the Security Officer and IT support compare each policy with what really happens, correct whichever is wrong, and give the owner a dated summary.',
      citations: ['45 CFR 164.308(a)(8)', '45 CFR 164.316(b)(2)(iii)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'records-retained',
      version: 1,
      text: 'Do you keep HIPAA paperwork, such as old policies and risk analyses, for six years after it was last in use?',
      why: 'An investigation can ask what you were doing years ago.',
      requirement:
        'Keeping required security documents for six years from their creation or the last day they were in effect, whichever is later, is required. This covers compliance records; state law sets how long medical charts are kept.',
      threat:
        'Investigators ask for the policies and assessments in force four years ago, and they have been overwritten or thrown out.',
      recommended_action:
        'The Security Officer saves each replaced document in a backed-up archive, marked with its last day in effect, and checks those dates before anything is destroyed.',
      citations: ['45 CFR 164.316(b)(2)(i)'],
      compliant_answer: 'yes',
      severity: 1,
      may_not_apply: false,
      asset_kinds: ['paper'],
    },
  ],
};
