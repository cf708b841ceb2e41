import type { PolicyContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const reportingAnIncident: PolicyContent = {
  kind: 'policy',
  number: 3,
  name: 'reporting_an_incident',
  version: 1,
  title: 'Reporting a security incident',
  summary: 'How to spot trouble, what to do in the first minutes, and whom to tell.',
  section: 0,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.308(a)(6)(i)', '45 CFR 164.308(a)(6)(ii)'],
  purpose:
    'A problem that is reported in ten minutes can often be stopped. The same problem a week later may have reached thousands of records. Legal deadlines can also start on the day that a workforce member first knows of a breach, whether or not a manager has heard. This policy tells you how to raise the alarm.',
  scope:
    'Everyone who works for {{organization}} must report, on duty or off. A security incident is any attempt, successful or not, to see, use, share, change or destroy information without permission, or to disrupt a system. Use the same steps for lost papers and for things said to the wrong person.',
  responsible:
    'The person who notices makes the report. The Security Officer, {{security_officer}}, receives it and takes over from there.',
  procedure: [
    {
      heading: 'What to report',
      body: [
        'You do not need proof, and you do not need to decide whether it counts as a breach. Speak up about any of these:',
        {
          list: [
            'A laptop, phone, drive, key or folder is missing, even if you expect it to turn up.',
            'An e-mail, fax, bill or printout went to the wrong person.',
            'You clicked a link, opened a file or gave out a code, and now you have doubts.',
            'Files will not open or have strange names, a ransom note appears, or the pointer moves by itself.',
            'People are getting messages from your address that you did not write.',
            'Someone is reading records without a work reason, or using another person’s account.',
            'A door was forced, or a stranger was at one of our computers.',
            'A vendor mentions that it was hacked or has lost some of our data.',
          ],
        },
      ],
    },
    {
      heading: 'The first few minutes',
      body: [
        {
          steps: [
            'Stop what you were doing. Do not click anything else, and do not answer the sender or caller.',
            'If a computer seems infected or controlled by someone else, pull out its network cable and switch off its Wi-Fi. Leave the power on, because shutting down can erase clues.',
            'Do not delete messages, run cleanup tools or try to repair the damage. Put a note on the machine so that no one else uses it.',
            'Write down the time and what you saw. You may photograph a warning or ransom note if no one’s health details are in the picture.',
            'If there has been a break-in or anyone is in danger, get to a safe place and call 911 before doing anything else.',
          ],
        },
      ],
    },
    {
      heading: 'Whom to tell',
      body: [
        {
          callout:
            'Our rule: tell the Security Officer at once, and always within one hour. Call {{security_officer_phone}}, including at night and on weekends.',
        },
        {
          steps: [
            'Speak to a person. A voicemail or an e-mail is not enough, and an intruder may be reading our mail.',
            'If there is no answer in 15 minutes, try {{office_manager}} and then {{senior_manager}}. For an attack on a computer, also call {{it_provider}} at {{it_provider_phone}}.',
            'If your concern is about the Security Officer, go straight to the owner or another manager.',
            'Before the end of that workday, fill in an incident report in {{product}} from a device that is not affected. Say what happened, when you first knew, whose information may be involved and what you have done. Write "not sure" rather than guess.',
            'If you cannot get online, put the same facts on paper, then sign, date and hand it in.',
          ],
        },
      ],
    },
    {
      heading: 'What happens next',
      body: [
        'You may be asked more questions, or to give up a device for a while. Keep any papers and messages that relate to the event. Do not contact the people affected or post about it, and pass calls from reporters to the owner. We will decide who must be told and send those notices.',
        'You will not be punished for making an honest report, even one that turns out to be a false alarm. If the mistake was yours, coming forward quickly counts in your favor. Hiding it is a separate and more serious violation. Nothing here limits your right to complain to the U.S. Department of Health and Human Services or another government agency.',
      ],
    },
  ],
  records: [
    'Your incident report, with the date and time you first knew, in {{product}}.',
    'Your notes and photos, handed to the Security Officer for the incident file.',
  ],
  review_months: 12,
  review_sooner: 'A contact named here changes, or a report reaches us late.',
};
