import { CASE_OUTCOMES, CASE_TYPES } from '#domain';
import type { Block, Clause, Text } from '../text.js';
import { form } from './case-forms.js';

export interface LogColumn {
  /** The cell of an entry that it shows. */
  cell: string;
  heading: string;
  /** In percent. Without one it takes what is left. */
  width?: number;
  meets?: string[];
}

/** A table of cases between two texts. */
export interface Log {
  above: Text;
  columns: LogColumn[];
  empty: string;
  below: Text;
}

const lettered = (letter: string, cell: string, heading: string, width?: number): LogColumn => ({
  cell,
  heading: `(${letter}) ${heading}`,
  width,
  meets: [`column_${letter}`],
});

const totals = (labels: Record<string, string>, marks: string): Block => ({
  table: {
    head: Object.values(labels).map((label, index) => `(${marks[index]}) ${label}`),
    rows: [Object.keys(labels).map((name) => `**{{${name}}}**`)],
  },
});

const CASES = totals(CASE_OUTCOMES, 'GHIJ');
const DAYS = totals({ total_away: 'Days away from work', total_restricted: 'Days of transfer or restriction' }, 'KL');
const TYPES = totals(CASE_TYPES, '123456');

const WITHHOLDING: Clause = {
  when: 'withheld',
  body: [
    {
      callout:
        'This copy only counts the cases, and withholds all that could tell whose they are. An admin can print the whole log, which an inspector must be given within 4 business hours of asking (29 CFR 1904.40).',
    },
  ],
};

export const FORM_300: Log = {
  above: form('osha-300', 'Log of injuries and illnesses', [
    {
      body: [
        'An equivalent of OSHA’s form 300 for **{{year}}**, at {{organization}}. City: {{city}}. State: {{state}}.',
        '{{log_duty}} Keep this log up to date through {{keep_through}}. It concerns employees’ health, so use it only for workplace safety.',
      ],
      meets: ['header'],
    },
    WITHHOLDING,
  ]),
  columns: [
    lettered('A', 'case_number', 'Case', 7),
    lettered('B', 'name', 'Name', 10),
    lettered('C', 'job', 'Job title', 10),
    lettered('D', 'date', 'Date', 10),
    lettered('E', 'location', 'Where', 10),
    lettered('F', 'description', 'Injury or illness, body part and object'),
    lettered('G', 'death', 'Death', 5),
    lettered('H', 'away', 'Away', 5),
    lettered('I', 'restricted', 'Restr.', 5),
    lettered('J', 'other', 'Other', 5),
    lettered('K', 'days_away', 'Days away', 5),
    lettered('L', 'days_restricted', 'Days restr.', 5),
    lettered('M', 'type', 'Type', 5),
  ],
  empty: 'No recordable case is on record for this year.',
  below: form('osha-300-totals', 'Totals', [
    { heading: 'Totals', body: [CASES, DAYS, '**(M) Types of case**', TYPES], meets: ['totals'] },
  ]),
};

export const SHARPS_LOG: Log = {
  above: form('sharps-log', 'Sharps injury log', [
    {
      body: ['Injuries from contaminated sharps in **{{year}}**. To protect those who were hurt, it names nobody.'],
      meets: ['identity_protected'],
    },
    WITHHOLDING,
  ]),
  columns: [
    { cell: 'case_number', heading: 'Case', width: 9 },
    { cell: 'date', heading: 'Date', width: 11 },
    { cell: 'device_type', heading: 'Type of device', width: 16, meets: ['device'] },
    { cell: 'device_brand', heading: 'Brand', width: 14, meets: ['device'] },
    { cell: 'location', heading: 'Work area', width: 14, meets: ['work_area'] },
    { cell: 'explanation', heading: 'How it happened', meets: ['explanation'] },
  ],
  empty: 'No injury from a contaminated sharp is on record for this year.',
  below: form('sharps-log-notes', 'Notes', [
    {
      body: [
        'Only an employer that must keep OSHA’s form 300 must keep this log (29 CFR 1910.1030(h)(5)). {{log_duty}}',
        'It is kept as long as that form: through {{keep_through}}.',
      ],
      meets: ['who_keeps_it', 'retention'],
    },
  ]),
};

export const PRIVACY_LIST: Log = {
  above: form('privacy-cases', 'Confidential list of privacy cases', [
    {
      body: [
        { callout: 'Confidential. Keep this list apart from the log, and never post it or copy it with the log.' },
      ],
    },
  ]),
  columns: [
    { cell: 'case_number', heading: 'Case', width: 20 },
    { cell: 'employee_name', heading: 'Employee' },
  ],
  empty: 'No privacy case is on record for this year.',
  below: form('privacy-cases-notes', 'Notes', [
    {
      body: [
        'It ties the privacy cases of {{year}} to their names, for updating a case or answering the government (29 CFR 1904.29(b)(6)). Keep it through {{keep_through}}.',
      ],
    },
  ]),
};

export const FORM_300A = form('osha-300a', 'Summary of injuries and illnesses', [
  {
    body: [
      'An equivalent of OSHA’s form 300A, for the work-related cases of **{{year}}**. Post it where staff see notices from {{post_from}} through {{post_until}}, even if there were no cases. Do not post the log.',
    ],
    meets: ['year'],
  },
  {
    body: [
      {
        details: [
          ['Company and establishment', '{{organization}}'],
          ['Address', '{{address}}'],
          ['Industry', '{{industry}}'],
          ['NAICS code', '{{naics_code}}'],
          ['Average number of employees', '{{average_employees}}'],
          ['Hours worked by all employees', '{{hours_worked}}'],
        ],
      },
    ],
    meets: ['establishment', 'industry', 'average_employees', 'hours_worked'],
  },
  { body: ['**Cases and days**', CASES], meets: ['case_totals'] },
  { body: [DAYS], meets: ['day_totals'] },
  { body: ['**(M) Types of case**', TYPES], meets: ['type_totals'] },
  {
    body: [
      'Employees, former employees and their representatives have the right to see the whole of form 300, and limited access to form 301 (29 CFR 1904.35). **Knowingly falsifying this document can lead to a fine.**',
    ],
    meets: ['statements', 'access_and_penalties'],
  },
  {
    body: [
      '**Certification.** I have examined the log and this summary, and to the best of my knowledge they are true, accurate and complete. I am an owner, an officer of the corporation, the highest-ranking official at this site, or that official’s immediate supervisor.',
      {
        table: {
          head: ['Name', 'Title', 'Phone', 'Date'],
          rows: [['{{certifier_name}}', '{{certifier_title}}', '{{certifier_phone}}', '{{certified_on}}']],
        },
      },
      { blanks: ['Signature'] },
    ],
    meets: ['certification', 'certifier'],
  },
]);
