import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const returnOrDestructionRecord: FormContent = {
  kind: 'form',
  number: 106,
  name: 'return_or_destruction_record',
  version: 1,
  title: 'Record of return or destruction',
  summary: 'The signed statement that tells a former client what became of its patient information.',
  section: 7,
  audiences: ['business_associate'],
  citations: ['45 CFR 164.504(e)(2)(ii)(J)'],
  clauses: [
    {
      body: [
        'This is a statement by {{organization}} of what it did with the patient information it held for the client below. Do not write patient names on it.',
        { blanks: ['Client', 'Client’s contact', 'Date of the agreement', 'Date the work ended'] },
      ],
    },
    {
      heading: 'Returned',
      body: [emptyTable(['Records and how many', 'Format and how sent', 'Received by', 'Date'], 3)],
    },
    {
      heading: 'Destroyed',
      body: [emptyTable(['Records and where they were held', 'Method', 'Done by', 'Date'], 4)],
    },
    {
      heading: 'Subcontractors',
      body: [emptyTable(['Name', 'Returned or destroyed', 'Date of its written confirmation'], 3)],
    },
    {
      heading: 'What remains',
      body: [
        {
          boxes: [
            'We and our subcontractors have kept no copy',
            'The items below could not feasibly be returned or destroyed',
          ],
        },
        emptyTable(['Item', 'Why it must be kept', 'Expected date of destruction'], 2),
        'Anything listed here stays under the protections of our agreement, and will be used only for the reason shown. Questions go to {{security_officer}} at {{security_officer_phone}}.',
      ],
    },
    {
      heading: 'Signatures',
      body: [
        {
          blanks: [
            'Security Officer’s signature',
            'Date',
            'Second person who searched for copies',
            'Date sent to the client',
          ],
        },
      ],
    },
  ],
};
