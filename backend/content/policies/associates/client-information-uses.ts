import type { PolicyContent } from '../policy.js';

export const clientInformationUses: PolicyContent = {
  kind: 'policy',
  number: 101,
  name: 'client_information_uses',
  version: 2,
  changes: [
    {
      version: 2,
      note: 'A wrong use or disclosure is reported within one hour, like any other incident.',
      material: true,
    },
  ],
  title: 'Permitted uses of client information',
  summary: 'What you may do with the patient information that clients entrust to us, and how little of it to use.',
  section: 0,
  audiences: ['business_associate'],
  citations: [
    '45 CFR 164.502(a)(3)',
    '45 CFR 164.502(a)(4)',
    '45 CFR 164.502(a)(5)(ii)',
    '45 CFR 164.502(b)',
    '45 CFR 164.502(d)',
    '45 CFR 164.504(e)(2)',
    '45 CFR 164.504(e)(4)',
  ],
  purpose:
    'The patient information we hold belongs to our clients’ work, not ours. As a business associate we may use or disclose it only as our agreement with that client allows or as the law requires. Going beyond that breaks the contract and HIPAA, and the government can penalize us directly.',
  scope:
    'You, and everyone else who works for {{organization}}. Client information means protected health information that we create, receive, keep or send for a client. It includes copies in tickets, e-mail, screenshots and backups.',
  responsible:
    'The Security Officer, {{security_officer}}, interprets client agreements. You are responsible for staying within them.',
  procedure: [
    {
      heading: 'Before work for a client begins',
      body: [
        {
          steps: [
            'Accept no patient information, not even a sample file, until a business associate agreement is signed and recorded in {{product}}.',
            'The Security Officer reads it and writes a one-page **client sheet**. The sheet lists the allowed uses, the client’s contacts, every reporting and response deadline, and any limit on subcontractors or storage abroad.',
            'The office manager, {{office_manager}}, names the people who will work on the account. Only they get access.',
            'Read the sheet before your first task. Agreements differ, so what one client allows another may forbid.',
            'When a client tells us of a patient’s restriction or a withdrawn authorization, the Security Officer adds it to the sheet and tells the team that day.',
          ],
        },
      ],
    },
    {
      heading: 'What is allowed',
      body: [
        {
          table: {
            head: ['Use or disclosure', 'Rule'],
            rows: [
              [
                'Doing the work the client hired us for',
                'Allowed, within the agreement. We may do nothing that the client itself could not lawfully do.',
              ],
              [
                'Our own management or legal duties',
                'Only if the agreement says so. An outside recipient must first promise to keep it confidential, use it only for that purpose and tell us of any breach, unless the law requires the disclosure.',
              ],
              [
                'Combining several clients’ data to analyze their operations',
                'Only if each agreement allows data aggregation.',
              ],
              [
                'Removing identifiers to make anonymous data',
                'Only if the agreement allows it, and only by a method in 45 CFR 164.514(b).',
              ],
              ['Demonstrations, sales, testing or training an AI model', 'Our rule is to use made-up data.'],
              ['Selling it, or marketing to patients for ourselves', 'Never.'],
            ],
          },
        },
      ],
    },
    {
      heading: 'Use the least you need',
      body: [
        'HIPAA’s minimum necessary standard applies to us just as it does to our clients. In daily work that means:',
        {
          list: [
            'Ask a client for the fields and dates that the job needs, and not a full export. If they send too much, tell them and arrange to delete the extra.',
            'Open only the records in your assigned task. Never look up someone you know.',
            'Refer to a record by its number in tickets and chat, and crop names out of screenshots.',
            'Keep each client’s files apart, and check the client’s name before you attach or upload anything.',
            'Work inside {{records_system}} or the client’s own system. Delete working copies when the task is finished.',
            'Do not paste client information into a translation site, AI assistant or other tool that the Security Officer has not approved.',
            'Send it only to contacts on the client sheet, using {{secure_email}} or the channel that the client chose.',
          ],
        },
      ],
    },
    {
      heading: 'When someone asks for more',
      body: [
        {
          steps: [
            'If a client’s employee asks for something outside the agreement, or something that seems unlawful, pause and ask the Security Officer. A new use needs a written change to the agreement.',
            'If a lawyer, police officer or reporter asks, give out nothing and take their contact details.',
            'For a subpoena or court order, the Security Officer gets legal advice and tells the client before we respond, unless the law forbids that.',
            'We must open our records to the U.S. Department of Health and Human Services when it checks HIPAA compliance. Take such a request to {{senior_manager}} immediately.',
          ],
        },
        {
          callout:
            'If client information was used or sent in a way this policy does not allow, tell the Security Officer within one hour. We owe the client a report even when no harm was done.',
        },
      ],
    },
  ],
  records: [
    'Client agreements, in {{product}}, and their client sheets, for six years after each agreement ends.',
    'Written approvals of unusual uses, and outside recipients’ promises of confidentiality, in the client’s file.',
  ],
  review_months: 12,
  review_sooner: 'We offer a new service, want to use data in a new way, or sign an agreement with unusual limits.',
};
