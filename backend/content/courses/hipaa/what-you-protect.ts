import type { LessonContent } from '../course.js';

export const whatYouProtect: LessonContent = {
  id: 'what-you-protect',
  title: 'What you are protecting',
  body: [
    'Patients tell a medical or dental office things they would not tell their neighbors. HIPAA is the federal law that says how that information may be used and how it must be guarded. This course shows what that means in an ordinary working day.',
    'Protected health information, or PHI, is information about a person’s health, care or payment for care that can be tied back to that person. It can be on a screen, on paper or spoken aloud. It need not include a diagnosis. The fact that someone is a patient is enough.',
    {
      table: {
        head: ['Item', 'Is it PHI?'],
        rows: [
          ['Tomorrow’s schedule, with names and times', 'Yes. It shows who is getting care.'],
          ['A bill or an insurance claim', 'Yes. Payment for care counts.'],
          ['An X-ray with a chart number but no name', 'Yes. The number leads to the person.'],
          ['The chart of a patient who died last year', 'Yes, for 50 years after the death.'],
          ['The total number of flu shots given in October', 'No. It points to nobody.'],
        ],
      },
    },
    { heading: 'Who has to follow the rules' },
    'HIPAA calls a practice that bills health plans electronically a covered entity. A company that handles PHI for a practice, such as a billing service or an IT provider, is a business associate. The two sign a business associate agreement. If you work for a business associate, you may use a client’s PHI only as that agreement allows or the law requires.',
    'Your employer’s HIPAA policies apply to everyone whose work it directs, including temps, students and volunteers. Find out today who your Privacy Officer and Security Officer are. In a small office, one person often holds both jobs.',
    {
      situation: {
        title: 'A familiar face',
        story:
          'Your son’s teacher comes in for an appointment. At dinner you are about to mention that you saw her, without saying why she came.',
        answer:
          'Keep it to yourself. Her visit is PHI, and whether anyone hears about it is her choice. This stays true after you leave the job.',
      },
    },
    {
      callout:
        'This course covers HIPAA and good office habits. Records from a substance use treatment program have stricter federal rules of their own (42 CFR part 2), so ask the Privacy Officer before you share one. State law, which is not covered here, may be stricter too, above all for minors, mental health and HIV.',
    },
  ],
  check: {
    id: 'check-which-is-phi',
    text: 'You are clearing the front counter. Which of these is PHI?',
    right: 'A note with a patient’s name and balance due',
    wrong: [
      'A list of the insurance plans the office accepts',
      'A tally of last month’s missed visits',
      'A blank medical history form on a clipboard',
    ],
    why: 'The note ties a named person to payment for care. The other items identify no patient.',
  },
};
