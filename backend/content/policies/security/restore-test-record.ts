import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const restoreTestRecord: FormContent = {
  kind: 'form',
  number: 57,
  name: 'restore_test_record',
  version: 1,
  title: 'Backup and restore test record',
  summary: 'Records a test of whether our backups can be restored, and how long it took.',
  section: 6,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.308(a)(7)(ii)(A)', '45 CFR 164.308(a)(7)(ii)(D)'],
  clauses: [
    {
      heading: 'The test',
      body: [
        { blanks: ['Date of test', 'Run by', 'System tested', 'Separate place to which it was restored'] },
        { boxes: ['Quarterly test of sample files', 'Yearly test of the whole system', 'Repeat of a failed test'] },
        { blanks: ['Copy used (local, off-site or offline)', 'Where the encryption key came from'] },
      ],
    },
    {
      heading: 'What was restored',
      body: [
        'Describe each item without naming anyone whose record it is, such as "a scan from last March."',
        emptyTable(['Item', 'Date of backup', 'Opened and complete?', 'Checked by'], 5),
        {
          blanks: [
            'Time started and time finished',
            'Our recovery target for this system',
            'Date and time of the newest data recovered',
          ],
        },
      ],
    },
    {
      heading: 'Result',
      body: [
        {
          boxes: [
            'Passed: everything came back within the target',
            'Passed in part: the data was good, but the restore was too slow',
            'Failed: data was missing, damaged or could not be unlocked',
          ],
        },
        emptyTable(['Problem', 'Fix or change to the plan', 'Who', 'Retest date'], 3),
        { blanks: ['Test copies erased by, and date', 'Security Officer’s signature and date'] },
      ],
    },
  ],
};
