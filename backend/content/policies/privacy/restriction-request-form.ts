import { emptyTable } from '../empty-table.js';
import type { FormContent } from '../policy.js';

export const restrictionRequestForm: FormContent = {
  kind: 'form',
  number: 72,
  name: 'restriction_request_form',
  version: 1,
  title: 'Request for a restriction or confidential contact',
  summary:
    'For a patient who wants to be contacted another way, keep a paid visit from their health plan, or limit other sharing.',
  section: 1,
  audiences: ['practice'],
  citations: ['45 CFR 164.522(a)', '45 CFR 164.522(b)'],
  clauses: [
    {
      body: [
        'Fill in only the parts that you need, and hand this form to the front desk at {{organization}}. You do not have to tell us your reasons.',
        { blanks: ['Patient’s full name', 'Date of birth'] },
      ],
    },
    {
      heading: 'Part 1. Contact me another way',
      body: [
        'We will follow any reasonable request.',
        {
          boxes: [
            'Call only the number below',
            'Do not leave messages',
            'Do not send texts',
            'Do not send e-mail',
            'Send mail only to the address below',
          ],
        },
        {
          blanks: [
            'Phone number to use',
            'Address to use',
            'Other instructions',
            'How bills should reach me and be paid',
          ],
        },
      ],
    },
    {
      heading: 'Part 2. Do not tell my health plan about care that is paid in full',
      body: [
        'Once this care is paid for in full, we will not share it with your plan for payment or operations unless a law requires us to. Ask your pharmacy, lab and other providers separately, because this form does not bind them.',
        { blanks: ['Name of health plan'] },
        emptyTable(['Date of care', 'Item or service', 'Amount paid'], 2),
      ],
    },
    {
      heading: 'Part 3. Limit other uses or sharing',
      body: [
        'We will consider this request, but we do not have to agree. If we do agree, we may still use the information to get you emergency treatment, or where the law requires or specially allows it.',
        { blanks: ['Information to be limited', 'Who should not get it, or how it should not be used'] },
      ],
    },
    {
      heading: 'Signature',
      body: [
        'These instructions last until you change them, or until we tell you that we are ending a limit under Part 3.',
        {
          blanks: [
            'Signature of patient or representative',
            'Date',
            'Representative’s name and authority, if one signs',
          ],
        },
      ],
    },
    {
      heading: 'For office use',
      body: [
        {
          boxes: [
            'Part 1: contact details and reminders changed',
            'Part 2: payment received and claim blocked',
            'Part 3: agreed by the Privacy Officer',
            'Part 3: declined',
            'Alert placed on the chart',
            'Billing and reminder vendors told',
          ],
        },
        { blanks: ['Received by, and date', 'Date the patient was answered', 'Date ended, and by whom'] },
      ],
    },
  ],
};
