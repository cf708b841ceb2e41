import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const yearlySecurityReport: FormContent = {
  kind: 'form',
  number: 217,
  name: 'yearly_security_report',
  version: 1,
  title: 'Yearly security report',
  summary:
    'The Qualified Individual’s written report to the board or senior officer on the state of the security program.',
  section: 2,
  audiences: ['financial_institution'],
  citations: ['16 CFR 314.4(i)', '16 CFR 314.6'],
  clauses: [
    {
      body: [
        {
          details: [
            ['Institution', '{{organization}}'],
            ['From', '{{security_officer}}, Qualified Individual'],
            ['To', '{{governing_body}}'],
          ],
        },
        { blanks: ['Period covered', 'Date of the last report', 'Number of consumers whose information we hold'] },
        'This report is required at least yearly of an institution with information on 5,000 or more consumers, and is optional below that. Attach pages where you need more room, and leave out customers’ names.',
      ],
    },
    {
      heading: 'Overall status',
      body: [
        {
          boxes: [
            'The program is in place and meets the Safeguards Rule',
            'It is in place, with the gaps shown below',
            'Major parts are not yet in place',
          ],
        },
        {
          table: {
            head: ['Part of the program', 'In place, partly or no', 'Evidence or gap'],
            rows: [
              ['Risk assessment', '', ''],
              ['Access controls and multi-factor authentication', '', ''],
              ['Inventory', '', ''],
              ['Encryption', '', ''],
              ['Secure applications and change management', '', ''],
              ['Retention and disposal', '', ''],
              ['Logging and monitoring', '', ''],
              ['Testing', '', ''],
              ['Training and security staff', '', ''],
              ['Service provider oversight', '', ''],
              ['Incident response and notices', '', ''],
            ],
          },
        },
      ],
    },
    {
      heading: 'Risks and decisions',
      body: [
        { blanks: ['Date of the latest risk assessment'] },
        emptyTable(['Main risk', 'Level', 'Reduced or accepted, and how', 'Decided by'], 3),
        { blanks: ['Substitutes approved for encryption or multi-factor authentication'] },
      ],
    },
    {
      heading: 'Service providers',
      body: [emptyTable(['Provider', 'New, continuing or ended', 'Contract in place', 'Last review and concerns'], 3)],
    },
    {
      heading: 'Test results',
      body: [
        {
          table: {
            head: ['Test', 'Dates', 'Serious findings', 'Still open'],
            rows: [
              ['Routine checks and backup restores', '', '', ''],
              ['Vulnerability assessments', '', '', ''],
              ['Penetration test or continuous monitoring', '', '', ''],
            ],
          },
        },
      ],
    },
    {
      heading: 'Security events and violations',
      body: [
        { boxes: ['There were none in this period'] },
        emptyTable(['Date', 'What happened', 'Consumers affected', 'Management’s response and notices given'], 3),
      ],
    },
    {
      heading: 'Recommended changes',
      body: [emptyTable(['Change', 'Cost', 'Leadership’s decision', 'Owner and due date'], 3)],
    },
    {
      heading: 'Signatures',
      body: [
        {
          blanks: [
            'Qualified Individual’s signature',
            'Date presented',
            'Received by (name and title)',
            'Recipient’s signature',
            'Next report due',
          ],
        },
      ],
    },
  ],
};
