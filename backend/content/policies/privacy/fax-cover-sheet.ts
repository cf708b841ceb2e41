import type { FormContent } from '../policy.js';

export const faxCoverSheet: FormContent = {
  kind: 'form',
  number: 76,
  name: 'fax_cover_sheet',
  version: 1,
  title: 'Fax cover sheet',
  summary: 'The top page for any fax that holds patient information, with instructions for a wrong recipient.',
  section: 7,
  audiences: ['practice'],
  citations: ['45 CFR 164.530(c)'],
  clauses: [
    {
      body: [
        {
          details: [
            ['From', '{{organization}}'],
            ['Address', '{{address}}'],
            ['Phone', '{{phone}}'],
          ],
        },
      ],
    },
    { heading: 'Deliver to', body: [{ blanks: ['Name', 'Organization', 'Fax number', 'Phone number'] }] },
    {
      heading: 'About this fax',
      body: [
        { blanks: ['Sent by', 'Date and time', 'Number of pages, counting this one'] },
        { boxes: ['Urgent', 'As you requested', 'Please call to confirm that it arrived', 'Please reply'] },
        { blanks: ['Message (no patient names or health details)'] },
        {
          callout:
            '**Not meant for you?** The pages that follow hold private health information. Please stop reading, and do not copy them or pass them on. Call us at {{phone}} so that we can fix our mistake and arrange to have them returned or shredded.',
        },
      ],
    },
    {
      heading: 'Sender’s check',
      body: [
        {
          boxes: [
            'The fax number matches our list or the request',
            'Every page belongs to the right patient',
            'Only the pages needed are included',
          ],
        },
      ],
    },
  ],
};
