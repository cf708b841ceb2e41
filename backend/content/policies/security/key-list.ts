import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const keyList: FormContent = {
  kind: 'form',
  number: 84,
  name: 'key_list',
  version: 1,
  title: 'Key list',
  summary: 'Who holds each key, badge and door code, and when it came back.',
  section: 2,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.310(a)(2)(ii)', '45 CFR 164.310(a)(2)(iii)'],
  clauses: [
    {
      heading: 'Keys, badges and codes',
      body: [
        'Use one line for each, including those held by the landlord and the cleaners. Never write down a code itself. By signing, the holder promises not to lend or copy it, and to tell {{office_manager}} at once if it is lost.',
        emptyTable(
          ['Number', 'What it opens', 'Holder', 'Date issued', 'Holder’s signature', 'Date returned or canceled'],
          14,
        ),
        { blanks: ['Spare keys, and where they are locked up'] },
      ],
    },
    {
      heading: 'Twice-yearly check',
      body: [emptyTable(['Date', 'Keys not seen', 'Lock changed or code canceled', 'Checked by'], 2)],
    },
  ],
};
