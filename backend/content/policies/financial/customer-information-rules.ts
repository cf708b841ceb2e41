import type { PolicyContent } from '../policy.js';

export const customerInformationRules: PolicyContent = {
  kind: 'policy',
  number: 202,
  name: 'customer_information_rules',
  version: 1,
  title: 'Handling customer information every day',
  summary:
    'The rules you follow at your desk, on the phone and away from the office to keep customers’ information safe.',
  section: 0,
  audiences: ['financial_institution'],
  citations: ['16 CFR 314.3(b)', '16 CFR 314.4(c)(1)', '16 CFR 314.4(e)'],
  purpose:
    'Criminals seldom need to break in when they can talk someone into opening the door. These office rules cover the moments when a customer’s information or money is in your hands. Follow them even when a customer, or a boss, is in a hurry.',
  scope:
    'You, whether you are an owner, an employee, a contractor or seasonal help at {{organization}}. Customer information includes applications, tax papers, credit reports, account numbers and the fact that someone is our customer.',
  responsible:
    'You are responsible for what is done under your sign-in. The Qualified Individual, {{security_officer}}, answers questions and takes reports.',
  procedure: [
    {
      heading: 'At your desk',
      body: [
        {
          list: [
            'Open a customer’s file only for work that is assigned to you.',
            'Use your own account and a long password that you use nowhere else. Keep it in the password manager that we approve.',
            'Never give anyone a password or sign-in code, even someone who says they are from {{it_provider}}.',
            'Deny any sign-in prompt that you did not start, and report it.',
            'Lock your screen when you stand up. Have only one customer’s papers out when another person is at your desk.',
            'At closing, put files in {{paper_storage}}. For drafts and spare copies, use {{paper_disposal}}.',
            'Stay with visitors whenever they are beyond the reception area.',
          ],
        },
      ],
    },
    {
      heading: 'Before you give out information or move money',
      body: [
        {
          steps: [
            'Confirm who you are dealing with. In person, look at photo identification. By phone, call back on the number already in our file.',
            'Do not accept a birth date or Social Security number as the only proof. Thieves often have both.',
            'Check that the person has a right to the information. A spouse, adult child, lender or real estate agent who is not on the account needs the customer’s permission.',
            'Treat every request to change bank details, wire instructions or a refund account as suspect. Confirm it by calling a number we had **before** the request came.',
            'Have a second staff member approve the change, and note both names in the file.',
            'Pass subpoenas and government requests to {{senior_manager}} without answering them.',
          ],
        },
        'A familiar voice or e-mail address can be faked. You will never be in trouble for slowing down to check.',
      ],
    },
    {
      heading: 'Sending and receiving documents',
      body: [
        {
          steps: [
            'Send anything with an account number, tax number or income figure using {{secure_email}}. Never put those details in a subject line or text message.',
            'Open the attachment and reread the address before you press Send.',
            'Ask customers to use our secure method too. If one sends papers by ordinary e-mail, move them to {{records_system}}, delete the message and show the customer the safer way.',
            'Be careful with an unexpected link or attachment, above all from a "new client" you have never spoken to. Ask before you open it.',
            'Do not put customer information in personal e-mail, personal cloud storage, a thumb drive or an AI tool that we have not approved.',
          ],
        },
      ],
    },
    {
      heading: 'Away from the office',
      body: [
        {
          list: [
            'Work only on a device that the Qualified Individual has approved, and do not let family members use it.',
            'Install no software or browser add-ons yourself. Restart when updates ask you to.',
            'Connect through our approved remote access, and use your phone’s hotspot in place of public Wi-Fi.',
            'Take paper files out only with your manager’s permission, and bring them back for shredding.',
            'Never leave a laptop or file in a parked car.',
            'Take customer calls where others cannot listen.',
          ],
        },
      ],
    },
    {
      heading: 'When something seems wrong',
      body: [
        'Call {{security_officer_phone}} right away if you lose a device, click a bad link, send something to the wrong person or hear that a customer got a strange message from us. If no one answers, call {{it_provider_phone}}.',
        {
          steps: [
            'If a computer is acting oddly, disconnect it from the network and leave it switched on.',
            'Keep the message or papers involved. Do not try to clean up.',
            'Write what you saw in an incident report in {{product}}.',
          ],
        },
        'A legal deadline can start on the day that you notice a problem, so do not wait until you are sure. Prompt reports are welcomed. Hiding a mistake or ignoring these rules can lead to discipline, up to dismissal.',
      ],
    },
  ],
  records: [
    'Your employee acknowledgment, given when you start and each year.',
    'A note in the customer’s file of each call-back and second approval.',
  ],
  review_months: 12,
  review_sooner: 'A new kind of scam reaches our office, or we change how staff work remotely.',
};
