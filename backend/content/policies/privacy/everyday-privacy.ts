import type { PolicyContent } from '../policy.js';

export const everydayPrivacy: PolicyContent = {
  kind: 'policy',
  number: 67,
  name: 'everyday_privacy',
  version: 2,
  changes: [
    {
      version: 2,
      note: 'A privacy slip is reported within one hour, like any other incident. Charts may go home only with written permission, as in the remote work policy.',
      material: true,
    },
  ],
  title: 'Everyday privacy in the office',
  summary: 'The habits that keep patient information private at the front desk, on the phone and on paper.',
  section: 0,
  audiences: ['practice'],
  citations: ['45 CFR 164.502(a)(1)(iii)', '45 CFR 164.530(c)(1)', '45 CFR 164.530(c)(2)'],
  purpose:
    'Most privacy slips are small: a voice that carries, or the wrong sheet in an envelope. HIPAA does not expect soundproof walls, and something overheard by chance is not a violation if you took reasonable care. These are our office’s rules for taking that care.',
  scope: 'You, whatever your job at {{organization}}, on every shift and after you go home.',
  responsible:
    'You are responsible for your own work area. Bring questions to the Privacy Officer, {{privacy_officer}}, at {{privacy_officer_phone}}.',
  procedure: [
    {
      heading: 'At the front desk',
      body: [
        {
          steps: [
            'You may call a patient by name in the waiting room. Do not add why they are here.',
            'If you use a sign-in sheet, ask only for a name and arrival time, and put it away at closing.',
            'Have patients write down or show a birth date or member number when others are close enough to hear.',
            'Lower your voice for balances and test names. Offer a private room for anything longer than a sentence or two.',
            'Keep schedules and forms face down, and angle your screen away from the counter. Lock it whenever you step away.',
            'Before you hand over any paper, read the name on **every page**.',
            'If a visitor asks whether someone is here, say, "I can’t say who is or isn’t a patient." The exception is a person the patient told us to expect.',
          ],
        },
      ],
    },
    {
      heading: 'In halls and treatment rooms',
      body: [
        {
          list: [
            'Close the last patient’s chart and images before you bring the next one in.',
            'Shut the door before you discuss results. In an open treatment area, sit close and speak softly.',
            'Turn charts in door holders toward the wall. Keep diagnoses off any whiteboard that patients pass.',
            'Store labeled specimens, models and lab cases where other patients cannot read them.',
            'Walk sales representatives and repair workers to where they need to go. They do not watch a visit unless the Privacy Officer has cleared it and the patient has agreed.',
          ],
        },
      ],
    },
    {
      heading: 'Calls, faxes and mail',
      body: [
        {
          steps: [
            'Check the chart for contact instructions before you call or write.',
            'On voicemail, or with whoever answers, leave only your name, our name and {{phone}}. You may add an appointment time. Leave results only if the patient has asked us to.',
            'Do not use a speakerphone where patients can hear, and never text a patient from your own phone.',
            'To fax, use a stored number or check each digit against the request. Put our cover sheet on top, with no patient details on it, and read the confirmation.',
            'Collect printouts and incoming faxes right away.',
            'Fill one envelope at a time. Make sure nothing but the name and address shows through the window.',
            'When an e-mail holds patient information, check the address that your computer filled in, and send it using {{secure_email}}.',
          ],
        },
      ],
    },
    {
      heading: 'Curiosity and conversation',
      body: [
        'Open a chart only when your work calls for it. That rules out looking up a relative, a coworker, a former partner or someone in the news, even out of kindness. To see your own record, ask as any patient would. Our systems record who opens each chart.',
        'Do not talk about patients at lunch, at home or in an elevator. In a small community, a story without a name can still give someone away. If you meet a patient outside the office, let them greet you first, and do not say how you know them.',
      ],
    },
    {
      heading: 'Before you leave, and when something slips',
      body: [
        {
          steps: [
            'Clear your desk, the printer and the fax tray.',
            'Return charts to {{paper_storage}}. None go home with you without the Security Officer’s written permission.',
            'Keep sticky notes, labels and schedules out of the trash and recycling. For anything with a patient’s name on it, use {{paper_disposal}}.',
          ],
        },
        {
          callout:
            'If you give, send or say something to the wrong person, get it back if you can. Tell the Privacy Officer or the Security Officer at once, and always within one hour; whichever you reach tells the other. File an incident report that day. Do not decide for yourself that it was too small to matter. A fast, honest report always counts in your favor.',
        },
      ],
    },
  ],
  records: [
    'Your acknowledgment of these rules, in {{product}}.',
    'An incident report for each slip, including those that turn out to be harmless.',
  ],
  review_months: 12,
  review_sooner: 'We rearrange the front desk or treatment areas, or the same kind of slip happens twice.',
};
