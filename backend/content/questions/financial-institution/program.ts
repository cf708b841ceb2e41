import type { CategoryContent } from '../../schema.js';

export const program: CategoryContent = {
  name: 'Your security program',
  questions: [
    {
      id: 'qualified-individual',
      version: 1,
      text: 'Have you named one person to be in charge of protecting customer information?',
      why: 'Security tasks get done when one person owns them.',
      requirement:
        'You must designate a Qualified Individual to oversee, carry out and enforce your information security program. They may work for you, an affiliate or a service provider. No particular degree or title is required.',
      threat:
        'The owner and IT support each assume the other is watching security, so warnings about customer data go unanswered.',
      recommended_action:
        'The owner picks someone whose knowledge suits the size of the business, lists their duties in a signed, dated note, and writes a new note whenever the role changes hands.',
      citations: ['16 CFR 314.4(a)'],
      compliant_answer: 'yes',
      severity: 3,
      may_not_apply: false,
      asset_kinds: [],
      follow_up: {
        when: 'yes',
        text: 'Who is your Qualified Individual?',
        options: [],
      },
    },
    {
      id: 'outside-individual-overseen',
      version: 1,
      text: 'If an outside company runs your security program, does one of your senior people oversee its work?',
      why: 'You can hire out the work but not the responsibility.',
      requirement:
        'If your Qualified Individual works for a service provider or affiliate, you remain responsible for compliance. You must name a senior member of your own staff to direct and oversee them, and require their company to keep a security program that protects you as the rule demands.',
      threat:
        'An outside IT firm quietly stops monitoring the office, and nobody notices until customer files are stolen.',
      recommended_action:
        'The owner names a senior overseer in writing and adds the provider’s own security duties to its contract. The overseer meets the provider each quarter and keeps notes.',
      citations: ['16 CFR 314.4(a)(1)', '16 CFR 314.4(a)(2)', '16 CFR 314.4(a)(3)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: true,
      asset_kinds: ['vendor'],
    },
    {
      id: 'written-program',
      version: 1,
      text: 'Do you have a written information security plan that describes how your business really works?',
      why: 'A regulator is likely to ask for this document first.',
      requirement:
        'You must develop, carry out and maintain a written information security program suited to your size, your activities and the sensitivity of the information. Small businesses are not exempt.',
      threat:
        'With no agreed rules, each employee handles tax returns and loan files their own way and unsafe habits become routine.',
      recommended_action:
        'The Qualified Individual writes down each safeguard, who runs it and how often. The owner signs and dates every version and keeps it where staff can find it.',
      citations: ['16 CFR 314.3(a)'],
      compliant_answer: 'yes',
      severity: 3,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'risks-identified',
      version: 1,
      text: 'Have you worked out the ways customer information could be stolen, misused or lost in your business?',
      why: 'You cannot choose the right safeguards until you know what could go wrong.',
      requirement:
        'You must base your program on an assessment of reasonably foreseeable risks, from inside and outside, and of how well your safeguards control them. This applies at any size.',
      threat:
        'Years of loan applications sit in an old mailbox that nobody thought to protect, and a criminal finds them.',
      recommended_action:
        'The Qualified Individual follows customer information from intake to disposal, lists what could go wrong at each step and what prevents it, and keeps dated notes. Repeat for each new system or service.',
      citations: ['16 CFR 314.4(b)'],
      compliant_answer: 'yes',
      severity: 3,
      may_not_apply: false,
      asset_kinds: ['records_system', 'computer', 'server', 'network', 'paper', 'vendor'],
    },
    {
      id: 'written-risk-assessment',
      version: 1,
      text: 'Is your risk assessment in writing, with a rating and a decision for each risk?',
      why: 'Written ratings show why you fixed some things first and accepted others.',
      requirement:
        'The assessment must be written, with criteria for rating risks, criteria for judging your systems and controls, and how each risk will be reduced or accepted. You are exempt from this paragraph if you hold information on fewer than 5,000 consumers, counting past customers whose records you keep.',
      threat:
        'A serious weakness is discussed but never written down or assigned, and it later leads to a theft of customer data.',
      recommended_action:
        'The Qualified Individual defines a simple scale for likelihood and harm, rates each risk, and records a fix or a reason to accept it. The owner signs and dates each version.',
      citations: ['16 CFR 314.4(b)(1)', '16 CFR 314.6'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: true,
      asset_kinds: [],
    },
    {
      id: 'risks-reassessed',
      version: 1,
      text: 'Do you take a fresh look at your security risks on a regular schedule?',
      why: 'Scams and systems both change from one year to the next.',
      requirement:
        'You must periodically reassess your risks and whether your safeguards still control them, whatever your size. The rule sets no interval; yearly is common practice.',
      threat:
        'Staff begin working from home with customer files, but the safeguards still assume everyone is in the office.',
      recommended_action:
        'The Qualified Individual schedules a reassessment each year, outside your busy season, and records the date, new risks and resulting actions.',
      citations: ['16 CFR 314.4(b)(2)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'program-adjusted',
      version: 1,
      text: 'Do you update your security plan after a test finds a problem or your business changes?',
      why: 'A finding only helps if something changes because of it.',
      requirement:
        'You must evaluate and adjust your program in light of testing and monitoring, risk assessments, material business changes, and anything else you have reason to know may materially affect it.',
      threat: 'A weakness reported in last year’s test is never fixed and becomes the way in to customer records.',
      recommended_action:
        'Within a month of each test, incident or major change, the Qualified Individual decides what must change, assigns it with a due date, and notes the revision in the plan.',
      citations: ['16 CFR 314.4(g)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'annual-report',
      version: 1,
      text: 'Does your board or senior officer get a written security report at least once a year?',
      why: 'Leaders cannot pay to fix problems they never hear about.',
      requirement:
        'Your Qualified Individual must report in writing, at least annually, to the board or, if there is none, the responsible senior officer. The report covers the program’s status and compliance, and material matters such as risks, providers, tests, incidents and recommended changes. You are exempt if you hold information on fewer than 5,000 consumers.',
      threat:
        'The owner never learns that the server holding customer files is out of support, so no money is set aside to replace it.',
      recommended_action:
        'The Qualified Individual delivers a short report in the same month each year. The board or senior officer signs it and records any decisions; file both.',
      citations: ['16 CFR 314.4(i)', '16 CFR 314.4(i)(1)', '16 CFR 314.4(i)(2)', '16 CFR 314.6'],
      compliant_answer: 'yes',
      severity: 1,
      may_not_apply: true,
      asset_kinds: [],
    },
  ],
};
