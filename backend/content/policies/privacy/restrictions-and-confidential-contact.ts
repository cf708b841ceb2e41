import type { PolicyContent } from '../policy.js';

export const restrictionsAndConfidentialContact: PolicyContent = {
  kind: 'policy',
  number: 29,
  name: 'restrictions_and_confidential_contact',
  version: 1,
  title: 'Restrictions and confidential communications',
  summary:
    'How we handle a patient’s request to limit sharing, to keep a paid visit from their health plan, or to be contacted another way.',
  section: 1,
  audiences: ['practice'],
  citations: ['45 CFR 164.502(c)', '45 CFR 164.502(h)', '45 CFR 164.522(a)', '45 CFR 164.522(b)'],
  purpose:
    'For some patients, a statement sent home or a claim sent to a family health plan can do real harm. This policy says which requests for extra privacy we must grant, which we may decline, and how we keep the promises we make.',
  scope:
    'Requests made to anyone at {{organization}}. It matters most to staff who send claims, statements, reminders and records.',
  responsible:
    'The Privacy Officer, {{privacy_officer}}, decides on restrictions. Front desk and billing staff set the alerts and follow them.',
  procedure: [
    {
      heading: 'Contact by another way or at another place',
      body: [
        'We **must** go along with a reasonable request, such as calling only a cell phone, leaving no messages or mailing to a post office box.',
        {
          steps: [
            'Give the patient the form called Request for a restriction or confidential contact. Never ask why they want it.',
            'Get a working address or other way to reach them and, if it affects billing, how they will pay. Those are the only conditions we set besides having the request in writing.',
            'Change the contact details in {{records_system}} before the patient leaves. Switch off reminders to the old number and take the patient off any shared family statement.',
            'Check who can sign in to the patient’s online account, if there is one.',
            'Pass the change to any vendor that sends our bills or reminders.',
            'Mention that the health plan sends its own mail, so the patient may want to contact the plan too.',
          ],
        },
      ],
    },
    {
      heading: 'Care paid for in full',
      body: [
        'We **must** agree not to tell a health plan about an item or service, for payment or operations, when the patient or someone other than the plan has paid us for it in full. The exception is a disclosure that a law requires.',
        {
          steps: [
            'Take the request and the payment before the claim goes out. If it has already gone, tell the patient that we cannot take it back.',
            'Post the service as self-pay, block it from claims and mark the visit note as restricted.',
            'If the service cannot be billed apart from others, explain that and offer the choice of paying for them all.',
            'Remind the patient to make the same request of the pharmacy, lab or specialist. Offer a paper prescription where that is allowed.',
            'If the payment fails, make a real effort to reach the patient and collect before billing the plan.',
            'Leave the restricted visit out when the plan later audits charts. If a follow-up claim would reveal it, talk with the patient first.',
          ],
        },
        'Ask the Privacy Officer about Medicaid patients, since state program rules may limit self-pay.',
      ],
    },
    {
      heading: 'Other limits a patient asks for',
      body: [
        'A patient may ask us to limit how we use or share information for treatment, payment or operations, or with family and friends. We **may** say no. Once we say yes, we are bound.',
        {
          steps: [
            'Take the request without promising anything. Only the Privacy Officer can agree.',
            'The Privacy Officer asks the treating provider whether it is safe, and checks that our systems can honor it every time.',
            'Our rule is to answer in writing within ten working days.',
            'For an agreed limit, put an alert on the chart that says exactly what may not go to whom, and tell the staff and vendors it affects.',
          ],
        },
        'Restricted information may still be used or given to a provider when the patient needs it for emergency treatment. Ask that provider not to use or pass it on further. A restriction also does not block disclosures under 45 CFR 164.512, such as a required public health report.',
      ],
    },
    {
      heading: 'Ending a restriction',
      body: [
        {
          list: [
            'The patient may end one in writing, or by telling us, in which case we write down what was said.',
            'We may end one that we chose to accept by informing the patient. Information from before that day stays restricted.',
            'We cannot end a paid-in-full restriction on our own.',
          ],
        },
      ],
    },
  ],
  records: [
    'Each request and our answer, in the chart, for six years after the restriction or contact instruction ends.',
    'A dated chart note whenever a restriction is ended or set aside in an emergency.',
  ],
  review_months: 12,
  review_sooner:
    'A claim or message goes out against a patient’s instruction, or we change billing or reminder systems.',
};
