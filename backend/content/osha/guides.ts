import type { Text } from '../text.js';

export interface Guide extends Text {
  summary: string;
}

const guide = (id: string, version: number, title: string, summary: string, ...clauses: Text['clauses']): Guide => ({
  id: `osha_guide_${id}`,
  version,
  title,
  summary,
  clauses,
});

export const GUIDES: Guide[] = [
  guide(
    'needlestick',
    1,
    'After a needlestick or splash',
    'What to do in the first hour. Print it, and post it by the sink.',
    {
      heading: 'If it happened to you',
      body: [
        {
          steps: [
            'Stop work. Wash the wound with soap and water, without squeezing it or using bleach. Flush eyes, nose or mouth with water.',
            'Tell your supervisor now, before the patient leaves.',
            'Go to the clinic that the exposure control plan names, or to an emergency department. Medicine that prevents HIV should start within hours, and is not usually started after 72.',
            'Keep every follow-up visit. They are confidential and cost you nothing.',
          ],
        },
      ],
    },
    {
      heading: 'If you are the supervisor',
      body: [
        {
          steps: [
            'Take over the employee’s work, and call the clinic to say that they are coming.',
            'Ask the source patient, in private, to agree to a blood test.',
            'Send the employee’s duties, how it happened and their hepatitis B vaccination record to the clinician.',
            'File an injury report today, with the device’s type and brand.',
            'Give the employee the clinician’s written opinion within 15 days of the end of the evaluation (29 CFR 1910.1030(f)(5)).',
          ],
        },
      ],
    },
  ),
  guide(
    'inspection',
    1,
    'When an inspector comes',
    'What happens, what to hand over, and the deadlines afterwards.',
    {
      heading: 'On the day',
      body: [
        {
          steps: [
            'Ask for the inspector’s credentials, and call the owner and the Safety Officer. Inspections usually come without notice.',
            'At the opening conference, ask why they came and what they will cover. Ask for a copy of any complaint, but never who made it.',
            'Hand over what is asked for, and keep a list. If you must keep injury logs, they are due within four business hours (29 CFR 1904.40).',
            'Walk with the inspector. Photograph what they photograph, protect patients’ privacy, and fix what you can on the spot.',
            'Let staff be interviewed in private. Answer truthfully, do not guess, and never backdate a record.',
            'At the closing conference, write down each finding.',
          ],
        },
      ],
    },
    {
      heading: 'If a citation arrives',
      body: [
        {
          list: [
            'Post it near the place concerned for three working days or until the hazard is fixed, whichever is longer (29 CFR 1903.16).',
            'You have **15 working days** from receipt to contest it in writing (29 CFR 1903.17). An informal conference does not stop that clock.',
            'Certify each correction within 10 calendar days of its abatement date (29 CFR 1903.19).',
          ],
        },
      ],
    },
  ),
  guide('spill', 1, 'A chemical spill or splash', 'First aid, and how to decide between cleaning up and leaving.', {
    body: [
      {
        steps: [
          '**People first.** Flush eyes or skin with running water for at least 15 minutes, and take off soaked clothing. Move anyone who breathed fumes into fresh air.',
          '**Find the data sheet.** Section 4 is first aid, section 6 is spills, and section 8 is what to wear. Send it along with anyone who goes for care.',
          '**Leave and call 911** if the spill is large, unknown, burning or makes it hard to breathe. Close the door behind you.',
          '**Otherwise clean it up**, if you were trained to. Wear the gloves and goggles that the sheet names, and absorb it from the edges inward.',
          'Seal and label the waste, restock the kit, and report what happened.',
        ],
      },
      {
        callout:
          'Poison Help: 1-800-222-1222. Never mix bleach with ammonia, acids or another cleaner. Never vacuum mercury.',
      },
    ],
  }),
  guide(
    'new_employee',
    2,
    'A new employee’s first days',
    'What must be done before and soon after they start clinical work.',
    {
      body: [
        { blanks: ['Employee and first day'] },
        {
          boxes: [
            'Before any exposed task: bloodborne pathogens training, with a chance to ask questions (29 CFR 1910.1030(g)(2)).',
            'Before using chemicals: hazard communication training, and how to find a data sheet (29 CFR 1910.1200(h)).',
            'Protective equipment that fits, and practice in putting it on and taking it off (29 CFR 1910.132(f)).',
            'Before wearing a required respirator: medical evaluation, fit test and training (29 CFR 1910.134).',
            'A tour of the exits, alarm, meeting place, eyewash and spill kit.',
            'If they may use a fire extinguisher: how, and when to leave instead (29 CFR 1910.157(g)).',
            'How to report an injury, and that nobody is punished for doing so (29 CFR 1904.35).',
            'Their right to see their medical and exposure records (29 CFR 1910.1020(g)).',
            'Within 10 working days: the hepatitis B vaccine offered, and a declination signed if it is refused (29 CFR 1910.1030(f)(2)).',
          ],
        },
      ],
    },
  ),
  guide('calendar', 2, 'The safety year', 'What recurs, how often, and whether it is law or good practice.', {
    body: [
      {
        table: {
          head: ['When', 'What', 'Source'],
          rows: [
            ['Weekly', 'Run the eyewash', 'Good practice'],
            ['Monthly', 'Look over the fire extinguishers', '29 CFR 1910.157(e)(2)'],
            ['Monthly', 'Check labels, sharps containers and the first aid kit', 'Good practice'],
            ['February 1 to April 30', 'Post the injury summary, unless exempt', '29 CFR 1904.32'],
            ['Yearly', 'Review the exposure control plan and safer devices', '29 CFR 1910.1030(c)(1)'],
            ['Yearly', 'Bloodborne pathogens training', '29 CFR 1910.1030(g)(2)'],
            ['Yearly', 'Fit tests and training, if respirators are required', '29 CFR 1910.134(f), (k)'],
            ['Yearly', 'Service the fire extinguishers', '29 CFR 1910.157(e)(3)'],
            ['Yearly', 'Teach those who may use an extinguisher', '29 CFR 1910.157(g)'],
            [
              'Yearly',
              'Remind staff of their right to see their medical and exposure records',
              '29 CFR 1910.1020(g)(1)',
            ],
            ['Yearly', 'Formaldehyde training, unless exposure is shown to be under 0.1 ppm', '29 CFR 1910.1048(n)'],
            ['Yearly', 'Do the self-assessment, and check the chemical list', 'Good practice'],
            ['With each new chemical hazard', 'Add its sheet, and train those who use it', '29 CFR 1910.1200(g), (h)'],
          ],
        },
      },
    ],
  }),
  guide(
    'safer_devices',
    1,
    'Trying a safer device',
    'How to run the yearly comparison, with a form for each person who tries one.',
    {
      body: [
        'List the sharps that you use, starting with any that caused an injury or a near miss. Ask your supplier for samples with a built-in safety feature. Have the non-managerial staff who would use one try it for two weeks and fill in this form. Record the decision in the exposure control plan; price alone is not a reason to turn a device down.',
        { blanks: ['Device and brand', 'Tried by, and their job', 'Dates'] },
        {
          boxes: [
            'I can work the safety feature with one hand, which stays behind the point.',
            'I can tell when it has engaged, and it stays engaged.',
            'It works with wet gloves.',
            'It does not block my view or make care worse for the patient.',
            'I would choose it over what we use now.',
          ],
        },
        { blanks: ['Comments'] },
      ],
    },
  ),
];
