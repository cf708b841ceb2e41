import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const activityReviewRecord: FormContent = {
  kind: 'form',
  number: 58,
  name: 'activity_review_record',
  version: 1,
  title: 'Activity review record',
  summary: 'A worksheet for the monthly review of sign-ins, record access and account changes.',
  section: 2,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.308(a)(1)(ii)(D)', '45 CFR 164.308(a)(5)(ii)(C)', '45 CFR 164.312(b)'],
  clauses: [
    {
      heading: 'The review',
      body: [
        { blanks: ['Period covered', 'Reviewer', 'Systems whose logs were read', 'Logs that were missing, and why'] },
      ],
    },
    {
      heading: 'Checks',
      body: [
        'Write a result on every line, even if it is "nothing unusual." Refer to records by number, not by a person’s name.',
        {
          table: {
            head: ['Check', 'Result'],
            rows: [
              ['Sign-ins at odd hours or from odd places', ''],
              ['Failed sign-ins and locked accounts', ''],
              ['Activity by people who have left', ''],
              ['Large exports, print runs and deletions', ''],
              ['New accounts, rights and forwarding rules', ''],
              ['Vendor sessions and emergency access', ''],
              ['Views of coworkers’, relatives’ or well-known people’s records', ''],
              ['Patterns in the month’s incident reports', ''],
            ],
          },
        },
      ],
    },
    {
      heading: 'Sample of users',
      body: [emptyTable(['User', 'Number of records checked', 'Work reason found for each?'], 3)],
    },
    {
      heading: 'Follow-up',
      body: [
        emptyTable(['Finding and date noticed', 'Explanation, and who gave it', 'Action or incident report'], 3),
        { blanks: ['Reviewer’s signature and date', 'Manager who checked the reviewer’s own activity, and date'] },
      ],
    },
  ],
};
