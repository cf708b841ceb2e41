import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const deviceDisposalRecord: FormContent = {
  kind: 'form',
  number: 55,
  name: 'device_disposal_record',
  version: 1,
  title: 'Device disposal and reuse record',
  summary: 'Shows how one device was erased or destroyed, who checked it and where it went.',
  section: 2,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.310(d)(2)(i)', '45 CFR 164.310(d)(2)(ii)'],
  clauses: [
    {
      heading: 'The device',
      body: [
        {
          blanks: [
            'Kind, make and model',
            'Tag and serial number',
            'Serial number of each drive inside',
            'Last user and location',
            'Information it held, in general terms',
          ],
        },
        {
          boxes: [
            'Records that we must keep were copied, and the copy opens',
            'No lawsuit, audit or open incident needs this device',
            'Cards, discs and paper have been taken out',
          ],
        },
      ],
    },
    {
      heading: 'How the data was removed',
      body: [
        {
          boxes: [
            'Whole drive overwritten and verified',
            'Maker’s sanitize or full erase procedure',
            'Encrypted phone or tablet reset',
            'Shredded or crushed',
          ],
        },
        {
          blanks: [
            'Tool or company used',
            'Done by, and date',
            'Checked by a second person, and date',
            'Number of the attached report or certificate',
          ],
        },
      ],
    },
    {
      heading: 'Where it went',
      body: [
        {
          boxes: [
            'Reused in our office',
            'Returned to the leasing company or maker',
            'Sold or donated',
            'Recycled or destroyed',
          ],
        },
        {
          blanks: [
            'Receiver’s name, signature and date',
            'Date of the business associate agreement, if it left unerased',
          ],
        },
      ],
    },
    {
      heading: 'Release',
      body: [
        'Sign only when the proof is attached and the asset inventory shows the change.',
        { blanks: ['Security Officer’s signature and date'] },
      ],
    },
  ],
};
