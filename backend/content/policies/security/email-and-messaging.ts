import type { PolicyContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const emailAndMessaging: PolicyContent = {
  kind: 'policy',
  number: 4,
  name: 'email_and_messaging',
  version: 1,
  title: 'E-mail, texts and faxes',
  summary: 'How you send protected health information safely and recognize a false message.',
  section: 0,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.312(e)(1)', '45 CFR 164.312(e)(2)(ii)', '45 CFR 164.308(a)(5)(ii)(B)'],
  purpose:
    'A message cannot be called back once it has reached the wrong inbox. Messages are also the way most thieves try to get into an office like ours. This policy gives you one safe way to send information and a few checks to make on what arrives.',
  scope:
    'Follow it for e-mail, text messages, chat, faxes, voicemail and video calls whenever you act for {{organization}}. A name together with an appointment, a bill or an insurance number is already protected health information. It does not take a diagnosis.',
  responsible:
    'Each sender checks his or her own messages. Our Security Officer, {{security_officer}}, decides which services may be used.',
  procedure: [
    {
      heading: 'Sending e-mail',
      body: [
        {
          steps: [
            'Use your work address. Never send work to a personal account, and never set your mailbox to forward outside the office.',
            'Ask whether e-mail is needed at all. If the other side has a secure portal, or can see the item in {{records_system}}, use that.',
            'When a message to someone outside holds protected health information, send it using {{secure_email}}. Do this for replies as well, since the earlier messages travel along underneath.',
            'Keep names, birth dates and conditions out of the subject line and file names. These may stay readable even when the body is encrypted.',
            'Open each attachment before you send it. Check that it is about the right person and has no extra pages or hidden spreadsheet tabs. Include only what the reader needs.',
            'Read the whole address, because the mail program may have filled in a similar name. For a new contact, trade a harmless message first. For a list of many people’s details, have a coworker check the address too.',
            'Never put a group of patients in the To or Cc line, where each can see the others.',
          ],
        },
      ],
    },
    {
      heading: 'When a person asks for ordinary e-mail or texts',
      body: [
        'People may choose to get their own information by a route that is not encrypted. Explain that someone else could read it on the way or on a shared device. If they still want it, note the warning, their choice and the date in their record, and confirm the address or number.',
        'That choice covers messages to that person only. It does not let you send unprotected mail to a lab, an insurer or a vendor. If we hold the record on behalf of a client, follow that client’s instructions before you agree.',
      ],
    },
    {
      heading: 'Texts, faxes and calls',
      body: [
        {
          steps: [
            'Discuss a person’s care or account only in a messaging app that we have approved. A text to a coworker’s own phone is fine for "I am running late" but not for a photo of the schedule.',
            'Keep reminders and voicemail short: who is calling, a date and time if needed, and a number to call back.',
            'Fax from stored numbers when you can, and read a typed number twice. Use a cover sheet that has no health details, then check the confirmation page.',
            'Hold video calls on our approved service, and see who has joined before you speak. Do not turn on recording or an automatic note taker without permission from the Security Officer.',
            'Copy anything that belongs in a person’s record into that record. An inbox is not a filing system.',
          ],
        },
      ],
    },
    {
      heading: 'Checking what arrives',
      body: [
        {
          steps: [
            'Slow down when a message is urgent, secret or unexpected. Look at the sender’s real address, not just the name, and point at a link to see where it goes.',
            'Do not open a surprise attachment, scan a surprise QR code or click a button that says to enable content.',
            'Confirm any request for records, gift cards or new bank details by calling a number we already have. Do so even if it seems to come from {{senior_manager}}.',
            'Show suspicious messages to the Security Officer without passing them around the office.',
          ],
        },
        {
          callout:
            'Sent something to the wrong place, or clicked before you thought? Call {{security_officer_phone}} now. A recall button does not undo the mistake.',
        },
      ],
    },
  ],
  records: [
    'Each person’s request for unencrypted messages, in that person’s record.',
    'The list of approved messaging services, in the asset inventory in {{product}}.',
    'An incident report for every message that went astray.',
  ],
  review_months: 12,
  review_sooner: 'We change our mail, fax or texting service, or the same sending mistake happens twice.',
};
