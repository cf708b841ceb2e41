import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const retentionSchedule: FormContent = {
  kind: 'form',
  number: 220,
  name: 'retention_schedule',
  version: 1,
  title: 'Retention schedule and disposal log',
  summary: 'How long each kind of customer record is kept and why, and what each clean-out destroyed.',
  section: 3,
  audiences: ['financial_institution'],
  citations: ['16 CFR 314.4(c)(6)'],
  clauses: [
    {
      heading: 'The schedule',
      body: [
        'Any period that runs past two years after last use needs a reason: the law that requires it, the business need, or why the record cannot feasibly be removed.',
        emptyTable(
          ['Kind of record', 'Where it is kept', 'Period, and what starts it', 'Reason, if over two years'],
          8,
        ),
        { blanks: ['Senior manager’s signature and date', 'Yearly review done by, and date'] },
      ],
    },
    {
      heading: 'Holds',
      body: [emptyTable(['Records held', 'Lawsuit, audit or other reason', 'Placed on', 'Lifted on'], 2)],
    },
    {
      heading: 'Disposal log',
      body: [
        'Write no customer names, account numbers or tax numbers here. File receipts behind this sheet.',
        emptyTable(['Date', 'Kind and number of records', 'Method', 'Done by', 'Approved by'], 4),
      ],
    },
  ],
};
