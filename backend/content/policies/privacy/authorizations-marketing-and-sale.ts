import type { PolicyContent } from '../policy.js';

export const authorizationsMarketingAndSale: PolicyContent = {
  kind: 'policy',
  number: 30,
  name: 'authorizations_marketing_and_sale',
  version: 1,
  title: 'Authorizations, marketing and sale of information',
  summary:
    'When we need a patient’s signed authorization, how to tell that one is valid, and the limits on marketing, sale and fundraising.',
  section: 1,
  audiences: ['practice'],
  citations: [
    '45 CFR 164.501',
    '45 CFR 164.502(a)(5)(ii)',
    '45 CFR 164.508(a)',
    '45 CFR 164.508(b)',
    '45 CFR 164.508(c)',
    '45 CFR 164.514(f)',
  ],
  purpose:
    'Any use or disclosure that HIPAA does not otherwise allow needs the patient’s written authorization. A faulty form is the same as no form, so we check each one before acting on it.',
  scope:
    'Authorizations on our own form or anyone else’s, and every promotion or fundraising appeal that uses the patient list of {{organization}}.',
  responsible:
    'The staff member releasing records checks the form. The Privacy Officer, {{privacy_officer}}, approves all marketing and settles doubts.',
  procedure: [
    {
      heading: 'When to get one',
      body: [
        'Ask for an authorization before:',
        {
          list: [
            'sending records to an employer, life insurer or lawyer, unless a law or legal process allows it without one;',
            'using a patient’s name, picture or story to promote the practice;',
            'marketing to patients, or taking anything of value in return for their information;',
            'nearly any use or release of psychotherapy notes, other than the author’s own use in treatment. These need a form that covers nothing else.',
          ],
        },
        'We do not make care depend on signing. The exceptions are treatment that is part of a research study, and an exam done only to report to someone else, such as a pre-employment physical.',
      ],
    },
    {
      heading: 'Checking the form',
      body: [
        'A valid authorization is in plain language and shows all of these:',
        {
          list: [
            'what information it covers, clearly enough to pick out the pages;',
            'who may release it and who may receive it;',
            'the purpose, which can simply be that the patient asked;',
            'a date or event on which it ends;',
            'the patient’s signature and the date, or a representative’s with their authority to sign;',
            'that the patient may revoke it in writing, how, and with what exceptions;',
            'whether care or benefits depend on signing;',
            'a warning that the recipient may pass the information on, free of HIPAA.',
          ],
        },
        'Refuse a form that is incomplete, expired, revoked, known to be false in an important way, or folded into another document such as an intake packet’s consent. Tell the sender what is wrong and offer ours. A copy or fax of a valid form is fine. State law may add requirements that are not covered here.',
      ],
    },
    {
      heading: 'Acting on it',
      body: [
        {
          steps: [
            'Compare the name, birth date and signature with our records. Call the patient if anything looks off.',
            'Release only what the form describes, and only to the recipient it names.',
            'Record the authorization in {{product}} and note the release in the chart.',
            'If we asked for the authorization, give the patient a signed copy.',
            'When a written revocation arrives, date it, mark the authorization as revoked and stop any pending release that day. What we already did in reliance on the form stands.',
          ],
        },
      ],
    },
    {
      heading: 'Marketing',
      body: [
        'Marketing is a message that encourages people to buy or use a product or service. Our rule is that the Privacy Officer sees every campaign before it goes out, and asks who is paying for it.',
        {
          table: {
            head: ['Message', 'Authorization needed?'],
            rows: [
              [
                'News of our own health services, treatment options or care coordination, with no outside company paying',
                'No',
              ],
              ['A recommendation made face to face, or a small gift such as a toothbrush', 'No'],
              [
                'A refill reminder for a current drug, where any payment is reasonably related to our cost of sending it',
                'No',
              ],
              [
                'Any other message that a company pays us to send about its product',
                'Yes, and the form must say that we are paid',
              ],
              ['Promotion of another business that is unrelated to the patient’s care', 'Yes'],
            ],
          },
        },
        'Separate laws govern marketing calls, texts and e-mail, and this policy does not cover them.',
      ],
    },
    {
      heading: 'Sale and fundraising',
      body: [
        'We do not sell patient information. Any exception would need the Privacy Officer’s review and each patient’s authorization stating that we will be paid. Being paid for care, charging a lawful copy fee and selling the practice to another covered entity are not sales in this sense.',
        'We raise funds from patients only if our privacy notice says we may. Each appeal must offer a clear, easy way to opt out, and the choice never affects care.',
      ],
    },
  ],
  records: [
    'Signed authorizations and revocations, for six years after the authorization was last in effect.',
    'A sample of each approved campaign, with who paid for it and any opt-outs, in the Privacy Officer’s file.',
  ],
  review_months: 12,
  review_sooner: 'A company offers to pay for a message or for data, or records go out on a faulty authorization.',
};
