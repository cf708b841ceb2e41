import type { PolicyContent } from '../policy.js';

export const privacyComplaints: PolicyContent = {
  kind: 'policy',
  number: 65,
  name: 'privacy_complaints',
  version: 1,
  title: 'Privacy complaints and putting things right',
  summary: 'How we take and resolve complaints, limit harm, and protect the people who speak up.',
  section: 1,
  audiences: ['practice'],
  citations: [
    '45 CFR 160.306',
    '45 CFR 160.310',
    '45 CFR 160.316',
    '45 CFR 164.502(j)(1)',
    '45 CFR 164.530(d)',
    '45 CFR 164.530(e)',
    '45 CFR 164.530(f)',
    '45 CFR 164.530(g)',
    '45 CFR 164.530(h)',
  ],
  purpose:
    'A complaint is often our first sign that something is wrong. Anyone may complain about our privacy policies or how we follow them, without fear of being treated worse. We record every complaint and repair what harm we can.',
  scope:
    'Privacy concerns raised with {{organization}} by patients, relatives, staff or anyone else, including concerns about our vendors. They may be spoken, written or anonymous, and need not mention HIPAA.',
  responsible:
    'Whoever hears a complaint passes it on. The Privacy Officer, {{privacy_officer}}, looks into it. A complaint about the Privacy Officer goes to {{senior_manager}}.',
  procedure: [
    {
      heading: 'Taking a complaint',
      body: [
        {
          steps: [
            'Move to a private spot and listen. Thank the person, and do not argue or guess at who is to blame.',
            'Offer the Privacy complaint form. If they would rather talk, write down their words and read them back.',
            'Give them the Privacy Officer’s number, {{privacy_officer_phone}}.',
            'Pass the complaint on before you leave for the day. The Privacy Officer enters it in the complaint log in {{product}}.',
            'If information may have reached the wrong person, file an incident report as well. The breach deadlines do not wait for the complaint to be settled.',
          ],
        },
        'People may also complain to the Office for Civil Rights at the U.S. Department of Health and Human Services (HHS), generally within 180 days of when they knew or should have known of the problem. They do not have to come to us first. Give anyone who asks the address hhs.gov/ocr.',
      ],
    },
    {
      heading: 'Looking into it',
      body: [
        'HIPAA sets no time for answering a complaint. Our rule is to acknowledge it within three working days and answer within 30 days.',
        {
          steps: [
            'Ask the person what they would like to see happen.',
            'Save the evidence, such as access logs, fax reports and messages, and talk to each staff member involved separately.',
            'Decide whether a policy was broken, or was followed and is not good enough.',
            'If someone broke a rule, refer the matter for a sanction. If the rule is at fault, change it.',
            'Write to the person with what we found and what we changed. Leave out other patients’ details and staff discipline.',
            'Close the log entry with the outcome and date, even when we found nothing wrong.',
          ],
        },
        'We must apply a fitting sanction to any staff member who breaks our privacy or breach policies, however it comes to light. We use the same steps and levels as for security violations, and enter each one in the sanctions log.',
      ],
    },
    {
      heading: 'Limiting the harm',
      body: [
        'When we know that we or a business associate used or disclosed information improperly, we must reduce the harm as far as is practical. This holds whether or not anyone complained.',
        {
          table: {
            head: ['What happened', 'What we do'],
            rows: [
              [
                'Papers or a message went to the wrong person',
                'Get them back, or get written word that they were destroyed and not shared',
              ],
              [
                'Something was posted online',
                'Save a copy as evidence, take it down and ask the site to remove reposts',
              ],
              [
                'Numbers useful to an identity thief got out',
                'Tell the patient how to freeze their credit, and consider paying for monitoring',
              ],
              ['An address reached someone the patient fears', 'Call the patient at once on a safe number'],
              [
                'A vendor made the mistake',
                'Require a written fix, and end the contract if the problem is not cured and ending it is feasible',
              ],
            ],
          },
        },
      ],
    },
    {
      heading: 'No retaliation and no waivers',
      body: [
        'No one here may threaten, pressure, dismiss or otherwise act against a person because they:',
        {
          list: [
            'used a privacy right or made a complaint, to us or to HHS;',
            'testified or helped in an investigation;',
            'objected, in a reasonable way and without improperly disclosing patient information, to something they believed in good faith was unlawful under HIPAA.',
          ],
        },
        'A staff member who believes in good faith that we have acted unlawfully or put people in danger may share patient information with a health oversight agency or their own lawyer to raise that concern.',
        'We never ask anyone to give up their HIPAA rights, including the right to complain, in return for care. As an office rule, the Privacy Officer reviews any plan to dismiss a patient or discipline an employee who complained in the past year.',
      ],
    },
    {
      heading: 'If HHS contacts us',
      body: [
        'Give the letter to the Privacy Officer and the senior manager on the day it arrives. They confirm that it is real, preserve all related records, consider legal advice and answer by the date given. We cooperate fully, and never alter or backdate a document.',
      ],
    },
  ],
  records: [
    'The complaint log, showing each complaint and how it ended, for six years.',
    'Interview notes, letters and proof of steps taken to limit harm, kept apart from the patient’s chart.',
  ],
  review_months: 12,
  review_sooner: 'Two complaints point to the same cause, or a regulator opens an inquiry.',
};
