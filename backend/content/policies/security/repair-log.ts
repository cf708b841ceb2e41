import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const repairLog: FormContent = {
  kind: 'form',
  number: 56,
  name: 'repair_log',
  version: 1,
  title: 'Security repair log',
  summary: 'Records repairs and changes to doors, locks, walls, windows, alarms and cameras.',
  section: 2,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.310(a)(2)(iv)'],
  clauses: [
    {
      heading: 'Repairs and changes',
      body: [
        'Add a line for any job that affects how well the premises of {{organization}} are secured. Rekeying a lock counts, and so does moving a camera. File the invoice or work order behind this sheet.',
        { blanks: ['Location', 'Year'] },
        emptyTable(
          ['Date found', 'Item and place', 'Work done, and why', 'Worker and company', 'Date finished', 'Tested by'],
          9,
        ),
      ],
    },
    {
      heading: 'While a repair was waiting',
      body: [
        'If something could not be fixed the same day, say how equipment and records were kept safe in the meantime.',
        emptyTable(['Item', 'Temporary protection', 'From and to', 'Arranged by'], 3),
      ],
    },
    {
      heading: 'Yearly check',
      body: [
        {
          boxes: [
            'Every job above was finished and tested',
            'Borrowed keys came back, and installers’ codes were canceled',
            'The floor plan and key list show the changes',
          ],
        },
        { blanks: ['Security Officer’s signature and date'] },
      ],
    },
  ],
};
