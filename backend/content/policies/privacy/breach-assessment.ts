import type { PolicyContent } from '../policy.js';

export const breachAssessment: PolicyContent = {
  kind: 'policy',
  number: 69,
  name: 'breach_assessment',
  version: 1,
  title: 'Deciding whether an incident is a breach',
  summary: 'The questions we work through, and the proof we keep, to decide whether patients must be told.',
  section: 5,
  audiences: ['practice'],
  citations: ['45 CFR 164.402', '45 CFR 164.404(a)(2)', '45 CFR 164.414(b)'],
  purpose:
    'When patient information is used or disclosed in a way the Privacy Rule does not allow, the law presumes a breach. It is up to us either to send notices or to prove that none were owed. This policy is how we reach that decision honestly and in time.',
  scope:
    'Any loss, theft, snooping, misdirected message or computer attack that may involve patient information of {{organization}}, on paper, spoken or electronic. State breach laws use other tests and are not covered here.',
  responsible:
    'The Privacy Officer, {{privacy_officer}}, makes the decision. The Security Officer, {{security_officer}}, supplies the technical facts.',
  procedure: [
    {
      heading: 'Fix the date and gather the facts',
      body: [
        {
          steps: [
            'Open an incident report in {{product}}, if the person who noticed has not already done so.',
            'Record the **discovery date**. It is the first day that any of our staff or agents, other than the person at fault, knew of the incident or would have known with reasonable diligence. It is not the day that management heard or the inquiry ended.',
            'For a vendor’s incident, ask when the vendor found it. If the vendor acts as our agent, that date is ours too. Otherwise we count from when we were told. When unsure, use the earlier date.',
            'List the people affected, the state each lives in and the kinds of information involved.',
            'Aim to decide within ten days. That target is our own, and leaves time to write letters.',
          ],
        },
      ],
    },
    {
      heading: 'Three questions that can end the inquiry',
      body: [
        '**Was it allowed?** A permitted disclosure is not a breach. Neither is a remark overheard despite reasonable safeguards.',
        '**Was the information secured?** No notice is owed if it was encrypted or destroyed in the way federal guidance describes, and the key was not exposed. Get proof that encryption was on for that very device. A sign-in password alone does not count, nor does blacking out paper.',
        '**Does an exclusion fit?** There are only three:',
        {
          list: [
            'Someone working for us saw or used it by accident, in good faith and within their job, and did nothing improper with it. A nurse who opens the wrong chart and closes it is an example. Snooping never qualifies.',
            'One person authorized to see patient information passed it by mistake to another authorized person in the same organization, and it went no further.',
            'We believe in good faith that the recipient could not have kept it, as when a letter comes back unopened.',
          ],
        },
      ],
    },
    {
      heading: 'Weigh the four factors',
      body: [
        'If none of those settles it, write an answer for **each** factor. We may also skip the weighing and simply notify.',
        {
          table: {
            head: ['Factor', 'Points toward low risk', 'Points toward a breach'],
            rows: [
              [
                'What the information was, and how easily it identifies someone',
                'Few details, none sensitive',
                'Diagnoses, Social Security numbers or account numbers',
              ],
              [
                'Who used or received it',
                'Another office bound by HIPAA',
                'A stranger, thief, employer or someone who knows the patient',
              ],
              [
                'Whether it was really viewed or taken',
                'Logs or an expert show it was never opened',
                'It was read or copied, or we cannot tell',
              ],
              [
                'How far the risk has been reduced',
                'Returned promptly, with a written promise we can trust',
                'Still missing, or only a criminal’s word that it was deleted',
              ],
            ],
          },
        },
        'The test is whether there is a **low probability that the information was compromised**, taking the four together. It is not whether the patient seems likely to be harmed. Treat ransomware that locks patient files as a presumed breach, even if we restore them from backup.',
      ],
    },
    {
      heading: 'Record the decision',
      body: [
        {
          steps: [
            'State the result as one of these: permitted, secured, excluded, low probability, or breach.',
            'Give the reasons in enough detail that an outsider could follow them years from now, and note where the evidence is.',
            'Our rule is that {{senior_manager}} reads any low-probability finding before it is final. Someone involved in the incident should not be its only judge.',
            'If it is a breach, or the facts remain unclear, go straight to the policy called Sending breach notices.',
            'Reopen the decision if new facts come to light.',
          ],
        },
      ],
    },
  ],
  records: [
    'The incident report, with its discovery date, four factors and decision, for six years whatever the result.',
    'Supporting evidence, such as encryption reports, access logs and recipients’ written promises, for the same period.',
  ],
  review_months: 12,
  review_sooner: 'A decision takes more than 30 days or is later reversed, or federal guidance on breaches changes.',
};
