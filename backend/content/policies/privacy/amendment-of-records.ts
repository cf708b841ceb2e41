import type { PolicyContent } from '../policy.js';

export const amendmentOfRecords: PolicyContent = {
  kind: 'policy',
  number: 26,
  name: 'amendment_of_records',
  version: 1,
  title: 'Requests to amend a record',
  summary:
    'What we do when a patient says that a record is wrong or incomplete, including how a disagreement is recorded.',
  section: 1,
  audiences: ['practice'],
  citations: [
    '45 CFR 164.526(a)',
    '45 CFR 164.526(b)',
    '45 CFR 164.526(c)',
    '45 CFR 164.526(d)',
    '45 CFR 164.526(e)',
    '45 CFR 164.526(f)',
  ],
  purpose:
    'A mistake in a chart can follow a patient for years. Patients may ask us to amend their records. We do not have to agree, but we must answer on time and let them put their side in the file.',
  scope:
    'The clinical and billing records that {{organization}} uses to make decisions about a patient, for as long as we keep them. A new address, phone number or insurance card is a simple update that the front desk makes on the spot.',
  responsible:
    'The Privacy Officer, {{privacy_officer}}, receives and processes amendment requests. The provider who wrote the entry advises on whether it is right.',
  procedure: [
    {
      heading: 'Taking the request',
      body: [
        {
          steps: [
            'Explain up front that we need the request in writing, with a reason. Offer the form called Request to amend a record, and help fill it in if asked.',
            'Write the date received on it and give it to the Privacy Officer that day.',
            'The Privacy Officer puts the deadline on the calendar: **60 calendar days** from receipt.',
            'The author of the entry reads the request and gives an opinion, within two weeks by our own rule. If the author has left, another provider does it.',
            'When more time is needed, we may take up to 30 extra days, once. A letter giving the cause of the delay and the date we will finish must go out before the first 60 days end.',
          ],
        },
      ],
    },
    {
      heading: 'If we agree',
      body: [
        {
          steps: [
            'Add a dated, signed correction in {{records_system}} and link it to each entry it affects. Never delete or write over the original. On paper, draw one line through the error so that it can still be read.',
            'Tell the patient that we accepted the request. Ask who else needs the correction, and get their agreement to our sending it.',
            'Send it within a reasonable time to the people the patient names.',
            'Send it also to anyone we know has the old information and might rely on it to the patient’s harm, such as a specialist, a health plan or our billing service.',
            'List on the form who was told and when.',
          ],
        },
      ],
    },
    {
      heading: 'If we do not agree',
      body: [
        'We may refuse all or part of a request for only four reasons:',
        {
          list: [
            'The record is already accurate and complete.',
            'Someone else created it. This reason falls away if the patient gives us reasonable grounds to believe the author is no longer available to act.',
            'It is not in our designated record set.',
            'It is something the patient would have no right to inspect.',
          ],
        },
        'The Privacy Officer writes to the patient by the deadline, in plain words. The letter gives:',
        {
          list: [
            'our reason;',
            'the right to send a statement of disagreement, and where to send it;',
            'the option, if no statement is sent, of having the request and our denial go out with future disclosures of that entry;',
            'how to complain to us, with the Privacy Officer’s name and the number {{privacy_officer_phone}}, and how to complain to the U.S. Department of Health and Human Services.',
          ],
        },
      ],
    },
    {
      heading: 'After a denial',
      body: [
        {
          steps: [
            'Accept the patient’s statement of disagreement. We may set a reasonable length, and ours is two pages.',
            'The provider may write a reply. If so, the patient gets a copy.',
            'Attach the request, denial, statement and reply to the disputed entry, and put an alert on the chart.',
            'Whenever that entry is later disclosed, include those papers or an accurate summary. If the patient filed no statement, include the request and denial only if the patient asked us to.',
            'If an electronic claim has no room for them, they may be sent separately.',
          ],
        },
      ],
    },
    {
      heading: 'Corrections from other offices',
      body: [
        'When another provider or a health plan tells us it has amended information that we hold, the Privacy Officer adds the amendment to our copy. If it touches allergies, medicines or a diagnosis, the treating provider is told the same day.',
      ],
    },
  ],
  records: [
    'Amendment requests, our letters, statements of disagreement and replies, attached to the chart for as long as the entry is kept and at least six years.',
  ],
  review_months: 12,
  review_sooner: 'An amendment deadline is missed, or our software changes how corrections are entered.',
};
