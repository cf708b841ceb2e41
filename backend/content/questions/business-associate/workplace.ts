import type { CategoryContent } from '../../schema.js';
import { fromPractice } from '../from-practice.js';

export const workplace: CategoryContent = {
  name: 'Where you work',
  questions: [
    ...fromPractice('office-locked', 'visitors-escorted', 'security-repairs-recorded'),
    {
      id: 'private-workspace',
      version: 1,
      text: 'Can family members, visitors or other outsiders see or use a computer on which your staff do client work?',
      why: 'A kitchen table or shared office needs the same care as a clinic’s front desk.',
      requirement:
        'You must have rules for how and where computers that can reach patient information are used, and physical safeguards that keep them to authorized users. Home offices count too.',
      threat: 'An employee’s roommate borrows a work laptop and finds a client’s patient accounts open on it.',
      recommended_action:
        'The Security Officer writes rules for each place people work: a computer nobody else uses, a screen outsiders cannot see, and locked storage. Staff sign them when hired and after any change; file the signed copies.',
      citations: ['45 CFR 164.310(b)', '45 CFR 164.310(c)'],
      compliant_answer: 'no',
      severity: 2,
      may_not_apply: false,
      asset_kinds: ['computer', 'premises'],
    },
  ],
};
