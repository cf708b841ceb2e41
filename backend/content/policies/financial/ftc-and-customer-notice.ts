import type { PolicyContent } from '../policy.js';

export const ftcAndCustomerNotice: PolicyContent = {
  kind: 'policy',
  number: 214,
  name: 'ftc_and_customer_notice',
  version: 1,
  title: 'Notifying the FTC and customers',
  summary:
    'When a security event must be reported to the Federal Trade Commission, what the report says, and who else to tell.',
  section: 5,
  audiences: ['financial_institution'],
  citations: ['16 CFR 314.2(m)', '16 CFR 314.4(j)', '16 CFR 314.4(j)(1)', '16 CFR 314.4(j)(2)'],
  purpose:
    'Since May 13, 2024, the Safeguards Rule has required a report to the Federal Trade Commission (FTC) when the unencrypted information of 500 or more consumers is taken. The time allowed is short. This policy gets the decision made and the report filed within it.',
  scope:
    'Events involving customer information of {{organization}}, wherever it was held. Having fewer than 5,000 consumers does **not** excuse us. Banks, federally insured credit unions, firms registered with the Securities and Exchange Commission and insurers report to other regulators, on different and sometimes much shorter clocks.',
  responsible:
    'The Qualified Individual, {{security_officer}}, prepares the report. It is approved by {{senior_manager}}, whose absence is no reason to file late.',
  procedure: [
    {
      heading: 'Decide whether a report is due',
      body: [
        'Answer these in order, and write the answers on the incident report in {{product}}.',
        {
          steps: [
            '**Was customer information involved?** Paper files count as well as electronic ones.',
            '**Was it unencrypted?** Encrypted information counts as unencrypted if an unauthorized person got to the key. Data read through a stolen account should be treated the same way.',
            '**Was it acquired without the permission of the person it is about?** Unauthorized access is presumed to be acquisition. Only reliable evidence that it was not taken, or could not reasonably have been, overcomes that. Having no logs is not such evidence.',
            '**Does it involve at least 500 consumers?** Count people and not files, across all states. Include former customers and both holders of a joint account.',
          ],
        },
        'Four yes answers mean that we must report. There is no exception for events that seem unlikely to cause harm. If the count is uncertain and could reach 500, our rule is to file with our best estimate. If we decide not to file, record the reason and the evidence.',
      ],
    },
    {
      heading: 'Count the days',
      body: [
        'The report is due as soon as possible, and no later than **30 days after discovery**. An event is discovered on the first day it is known to any employee, officer or other agent of ours, apart from the person who caused the breach. For example, an event discovered on September 10 must be reported by October 10.',
        {
          list: [
            'Count calendar days, and do not extend for a weekend or holiday.',
            'Do not wait for an investigator’s final report.',
            'A service provider may be our agent, so ask when it first knew and work from that date unless our lawyer advises otherwise.',
            'Our own targets are a decision by day 10 and a draft by day 20.',
          ],
        },
      ],
    },
    {
      heading: 'File the report',
      body: [
        'Use the electronic form on the FTC’s website, ftc.gov. Have these ready:',
        {
          list: [
            'our name and contact information;',
            'the types of information involved;',
            'the date or range of dates of the event, if it can be determined;',
            'the number of consumers affected or possibly affected;',
            'a general description of what happened;',
            'whether a law enforcement official has told us in writing that telling the public would impede a criminal investigation or damage national security, and how the FTC can reach that official.',
          ],
        },
        'The FTC may publish the report. Keep it factual, and leave out customers’ names and details that would help another attacker. Save a copy with the confirmation, record the filing date, and send an update if the facts change in an important way.',
      ],
    },
    {
      heading: 'Requests from law enforcement',
      body: [
        'An official’s request can postpone the public release of our report. It does not postpone our filing. The first delay may last up to 30 days from our notice, and the official may extend it in writing by up to 60 more. Anything longer is up to FTC staff. Ask the official to put the request in writing, and keep it with the incident.',
      ],
    },
    {
      heading: 'Customers and others',
      body: [
        'The Safeguards Rule does not itself require notice to customers. State breach laws often do, even for one person, and they are not covered here.',
        {
          steps: [
            'In the first week, count the affected people by state. Ask our lawyer for each state’s deadline, required wording and agency notices.',
            'Check what we owe to licensing agencies, lenders, card processors and our insurer. A tax practice should also contact the IRS promptly.',
            'Whatever the law requires, our rule is to tell customers when the event puts them at real risk of fraud.',
            'Say what happened, what was exposed and what we are doing. Explain how to place a fraud alert or credit freeze, and give {{phone}} for questions.',
          ],
        },
      ],
    },
  ],
  records: [
    'The four answers, the consumer count and how it was reached, and the date of discovery, for every event.',
    'The FTC filing and confirmation, any law enforcement request, and copies of other notices with their dates.',
  ],
  review_months: 12,
  review_sooner: 'We file a report, come under a different regulator, or the reporting rule changes.',
};
