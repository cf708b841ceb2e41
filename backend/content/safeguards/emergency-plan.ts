import type { PlanPart } from '#domain';
import type { Clause, RequiredElements } from '../text.js';
import { EMERGENCY_ACCESS, FIRST_STEPS, RECOVERY, TESTING, USING_THE_PLAN } from './emergency-guidance.js';

export const CONTINGENCY_PLAN_ELEMENTS: RequiredElements = {
  emergencies: '45 CFR 164.308(a)(7)(i)',
  backup: '45 CFR 164.308(a)(7)(ii)(A)',
  recovery: '45 CFR 164.308(a)(7)(ii)(B)',
  emergency_mode: '45 CFR 164.308(a)(7)(ii)(C)',
  testing: '45 CFR 164.308(a)(7)(ii)(D)',
  criticality: '45 CFR 164.308(a)(7)(ii)(E)',
  facility_access: '45 CFR 164.310(a)(2)(i)',
  emergency_access: '45 CFR 164.312(a)(2)(ii)',
};

export interface PlanSection {
  title: string;
  /** Set for the sections that the office fills in. Their clauses come before its answers. */
  part?: PlanPart;
  clauses: Clause[];
}

export const PLAN_SECTIONS: PlanSection[] = [
  { title: 'When to use this plan', clauses: USING_THE_PLAN },
  {
    title: 'Emergency response team',
    part: 'emergency_response_team',
    clauses: [
      {
        body: [
          'The team lead declares an emergency, makes the decisions and says when it is over. If the lead cannot be reached in 15 minutes, the first member on the list who answers takes over. The numbers here must work when the office phones do not.',
        ],
      },
    ],
  },
  { title: 'First steps, by kind of emergency', clauses: FIRST_STEPS },
  {
    title: 'Data backup plan',
    part: 'data_backup_plan',
    clauses: [
      {
        meets: ['backup'],
        body: [
          'We keep exact, retrievable copies of all our electronic health information. We back up with {{backup_service}}, and off-site copies are kept at this location: {{backup_location}}. The team member named here makes sure that each backup ran, and fetches the copies in an emergency.',
        ],
      },
    ],
  },
  {
    title: 'Emergency operations plan',
    part: 'emergency_operations_plan',
    clauses: [
      {
        meets: ['emergency_mode'],
        body: [
          'While systems are down we carry on the key processes listed here, and put off the rest. If the office cannot be used, we work from {{alternate_site}}. Health information stays protected throughout: notes go on numbered sheets that are counted and locked up after each shift, and nobody uses personal e-mail or a borrowed password.',
        ],
      },
      {
        meets: ['criticality'],
        body: [
          'Our systems and their data are ranked by how long we can do without them. They are restored in that order, and whatever a system depends on shares its rank.',
        ],
      },
    ],
  },
  { title: 'Emergency access to the building and records', clauses: EMERGENCY_ACCESS },
  { title: 'Disaster recovery', clauses: RECOVERY },
  { title: 'Testing and revising the plan', clauses: TESTING },
];

type Questions = Record<string, [label: string, example: string]>;

/** What each part asks besides its lists. Answers are kept under these names. */
export const PLAN_QUESTIONS: Record<PlanPart, Questions> = {
  emergency_response_team: {
    meeting_place: ['Where the team meets if the office is closed', 'The library parking lot, or a conference call'],
    reaching_staff: ['How staff are reached', 'The lead sends a group text, then calls anyone who has not replied'],
    outside_contacts: [
      'Outside contacts',
      'Landlord, utilities, internet carrier, software vendors and insurer, with phone and account numbers',
    ],
    key_holders: ['Who holds keys and alarm codes', 'The owner and the office manager (give names, never a code)'],
    printed_copies: ['Where printed copies of this plan are', 'The outage kit, and the homes of two team members'],
  },
  data_backup_plan: {
    data_covered: ['What is backed up', 'The records database, images, scanned papers and accounting files'],
    schedule: [
      'How often, and how long copies are kept',
      'Every night; daily copies for 30 days and monthly ones for a year',
    ],
    protection: ['How the copies are protected', 'All are encrypted, and one cannot be changed or deleted for 30 days'],
    checks: [
      'How we know that a backup worked',
      'The report is read each morning, and a file is restored each quarter',
    ],
    retrieval: ['How to get a copy back', 'Call our IT provider; the encryption key is in the safe'],
  },
  emergency_operations_plan: {
    outage_kit: [
      'Where the outage kit is, and what is in it',
      'The locked cabinet: paper forms, a charged laptop and a hotspot',
    ],
    emergency_account: [
      'Where the sealed emergency sign-in is kept',
      'The office safe, with a second envelope off site',
    ],
    telling_people: [
      'How the people we serve are told',
      'Phones are forwarded, and a notice goes on the door and website',
    ],
  },
};
