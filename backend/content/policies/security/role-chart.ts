import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const roleChart: FormContent = {
  kind: 'form',
  number: 83,
  name: 'role_chart',
  version: 1,
  title: 'Role chart',
  summary: 'What each job may do in each system. New accounts are built from it and checked against it.',
  section: 2,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.308(a)(4)(i)', '45 CFR 164.308(a)(4)(ii)(C)'],
  clauses: [
    {
      heading: 'What each job may do',
      body: [
        'List jobs, not people. In each box write **V** for view, **E** for edit, **D** for delete, **X** for bulk export and **A** for managing accounts. An empty box means no access.',
        emptyTable(
          ['Job', 'Main records', 'Billing', 'E-mail', 'Shared folders', 'Outside portals', 'Remote access'],
          7,
        ),
      ],
    },
    {
      heading: 'Where a system cannot enforce the chart',
      body: [emptyTable(['System', 'What it shows that it should not', 'What we do instead'], 3)],
    },
    {
      heading: 'Approval and quarterly reviews',
      body: [
        { blanks: ['Security Officer’s signature and date'] },
        emptyTable(['Date', 'User lists compared', 'Corrections made', 'Initials'], 4),
      ],
    },
  ],
};
