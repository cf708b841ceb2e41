import type { PolicyContent } from '../policy.js';

export const substanceUseRecords: PolicyContent = {
  kind: 'policy',
  number: 64,
  name: 'substance_use_records',
  version: 1,
  title: 'Substance use disorder records',
  summary: 'The extra federal protection for records that come from a substance use disorder program.',
  section: 1,
  audiences: ['practice'],
  citations: [
    '42 CFR 2.11',
    '42 CFR 2.12',
    '42 CFR 2.13',
    '42 CFR 2.31',
    '42 CFR 2.32',
    '42 CFR 2.33',
    '42 CFR 2.51',
    '42 CFR 2.61',
    '45 CFR 164.520(b)(1)(iii)(D)',
    '45 CFR 164.520(b)(1)(iii)(E)',
  ],
  purpose:
    'Fear of being exposed keeps people from seeking help for drug or alcohol use. A federal rule, 42 CFR part 2, protects records from treatment programs more strictly than HIPAA does, above all in legal proceedings. This policy tells staff how to spot those records and handle them.',
  scope:
    'Part 2 records that {{organization}} receives from others. It is written for an office that is not itself a part 2 program. State law may protect more and is not covered.',
  responsible: 'The Privacy Officer, {{privacy_officer}}, approves every release of these records.',
  procedure: [
    {
      heading: 'Knowing which records are covered',
      body: [
        'Part 2 applies to federally assisted programs that present themselves as providing substance use disorder diagnosis, treatment or referral. Federal assistance is a broad idea, and includes taking Medicare or being registered to dispense controlled drugs for such treatment.',
        {
          list: [
            'A discharge summary from a rehab center or a medication list from a methadone clinic is very likely covered.',
            'What a patient tells us about their drinking, or a screening we do in general care, is ordinarily protected by HIPAA alone.',
            'Our provider’s own note does not become a part 2 record just because it mentions the patient’s treatment. The program’s documents stay covered.',
          ],
        },
        {
          callout:
            'If we advertise substance use treatment, or have a unit or staff member mainly devoted to it, we may be a program ourselves. That brings duties beyond this policy, including a patient notice under 42 CFR 2.22. Get legal advice first.',
        },
      ],
    },
    {
      heading: 'When records arrive',
      body: [
        {
          steps: [
            'Look for a notice that cites 42 CFR part 2, and for a copy or explanation of the patient’s consent.',
            'Give the packet to the Privacy Officer before it is scanned.',
            'The Privacy Officer reads what the consent allows, and calls the program if it is missing or unclear.',
            'File the records with the consent in {{records_system}}, labeled "Part 2". The federal rule does not make us store them apart; the label is our own way of keeping them from going out by accident.',
            'Do not paste their text into our visit notes.',
          ],
        },
      ],
    },
    {
      heading: 'Using and sharing them',
      body: [
        {
          table: {
            head: ['What the patient consented to', 'What we may do'],
            rows: [
              [
                'Treatment, payment and health care operations, which one consent can cover for the future',
                'Use and share the records as HIPAA allows, except in proceedings against the patient',
              ],
              [
                'A narrower purpose or a named recipient',
                'Keep to that purpose, and get a new written consent for anything else',
              ],
              [
                'Nothing, or the consent has been revoked',
                'Make no further disclosure until the Privacy Officer finds an exception in part 2',
              ],
            ],
          },
        },
        {
          steps: [
            'Before any chart is copied for an outsider, search it for the label.',
            'If a new consent is needed, the Privacy Officer checks it against 42 CFR 2.31. A general medical release may fall short.',
            'With each disclosure made under a consent, send the notice that 42 CFR 2.32 prescribes and a copy or clear explanation of the consent.',
            'In a true medical emergency where consent cannot be had, give medical personnel what they need. Record who received it, who gave it, when and what the emergency was.',
            'Patients may see and copy these records as they can the rest of their chart.',
          ],
        },
        'Our rule is never to use these records for fundraising or marketing.',
      ],
    },
    {
      heading: 'Courts, police and investigators',
      body: [
        'Neither the records nor testimony about them may be used against the patient in a civil, criminal, administrative or legislative proceeding without the patient’s written consent or a special court order. A subpoena or search warrant alone does not suffice.',
        {
          steps: [
            'Do not say whether we hold such records. Answer only that federal law limits what we can release about any patient.',
            'Call our lawyer the same day.',
            'Have the lawyer confirm that an order was issued under part 2, and that a subpoena or similar demand comes with it.',
            'Treat a consent for legal proceedings as valid only if it stands alone, apart from consent for any other use.',
          ],
        },
      ],
    },
    {
      heading: 'Our notice, and mistakes',
      body: [
        'The Privacy Officer confirms that our privacy notice describes these protections, as required since February 16, 2026. A part 2 record that reaches the wrong person is reported in {{product}} and assessed as a possible breach.',
      ],
    },
  ],
  records: [
    'Consents, revocations and the notices that came with the records, filed beside them in the chart.',
    'Court orders, legal advice and notes of emergency disclosures, held by the Privacy Officer for six years.',
  ],
  review_months: 12,
  review_sooner: 'We begin to offer substance use treatment, or 42 CFR part 2 is amended.',
};
