import type { CategoryContent } from '../../schema.js';

export const incidents: CategoryContent = {
  name: 'Incidents and breaches',
  questions: [
    {
      id: 'incident-reporting',
      version: 1,
      text: 'Does everyone know who to tell right away about a lost device, suspicious click or misdirected message?',
      why: 'A breach deadline can start when any employee knows, even if managers do not.',
      requirement:
        'You must have procedures for security incidents. Identifying and responding to suspected or known incidents is required, which depends on staff speaking up.',
      threat:
        'An employee keeps quiet about clicking a bad link, and the attacker has weeks to collect patient information.',
      recommended_action:
        'The Security Officer posts one contact and a backup for reports, tells each new hire to report the same day without fear of blame, and logs every report received.',
      citations: ['45 CFR 164.308(a)(6)(i)', '45 CFR 164.308(a)(6)(ii)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'incident-response-plan',
      version: 1,
      text: 'Do you have written steps for the first hours after a hack or ransomware attack?',
      why: 'Early choices decide how far an attack spreads and what evidence survives.',
      requirement:
        'You must have written procedures for security incidents. Responding to them and limiting their harm as far as you practically can is required.',
      threat:
        'Staff leave an infected computer connected and later wipe it, spreading the attack and erasing the evidence of which patient records were taken.',
      recommended_action:
        'The Security Officer writes a one-page plan: disconnect, preserve evidence, and call IT support, your insurer and your lawyer. Keep it on paper, rehearse it yearly, and note what you changed.',
      citations: ['45 CFR 164.308(a)(6)(i)', '45 CFR 164.308(a)(6)(ii)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: ['computer', 'server', 'network', 'records_system'],
    },
    {
      id: 'incident-log',
      version: 1,
      text: 'Do you have a log for recording each security incident and how it ended, even small ones?',
      why: 'The log shows patterns and proves that you responded.',
      requirement:
        'Documenting security incidents and their outcomes is required, whether or not they turn out to be breaches.',
      threat:
        'The same mistake exposes patient information three times because nobody recorded or fixed it the first time.',
      recommended_action:
        'The Security Officer logs each incident when it is reported, with the discovery date, what happened, what was done and the result, and keeps the entry for six years.',
      citations: ['45 CFR 164.308(a)(6)(ii)'],
      compliant_answer: 'yes',
      severity: 1,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'breach-assessment',
      version: 1,
      text: 'If patient information reached the wrong person, would you put in writing whether it counts as a breach, and why?',
      why: 'It is up to you to prove that no notice was needed.',
      requirement:
        'An improper use or disclosure is presumed to be a breach unless an exception applies or you show a low probability of compromise. You must weigh what information was involved, who got it, whether it was really viewed or taken, and how far the risk was reduced.',
      threat:
        'A chart faxed to the wrong number is shrugged off, and the practice later cannot show why the patient was never told.',
      recommended_action:
        'For each event, the Privacy Officer promptly writes up the four factors or the exception relied on, signs the decision, and keeps it for six years. When in doubt, notify.',
      citations: ['45 CFR 164.402', '45 CFR 164.414(b)'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'breach-notice-patients',
      version: 1,
      text: 'Do you have written steps for notifying patients promptly after a breach, within 60 days at most?',
      why: 'A late notice is a violation on top of the breach itself.',
      requirement:
        'After a breach of unsecured information you must notify each affected patient in writing, without unreasonable delay and no later than 60 calendar days after discovery. The notice says what happened, what was exposed, what to do, what you are doing and how to reach you. State law may allow less time.',
      threat:
        'Patients learn of a breach months late, after their identities have been misused, and the practice is penalized for the delay.',
      recommended_action:
        'The Privacy Officer keeps a letter template and a mailing checklist ready, sets the due date on the day a breach is discovered, and files each letter with its mailing list and date.',
      citations: ['45 CFR 164.404(a)', '45 CFR 164.404(b)', '45 CFR 164.404(c)', '45 CFR 164.404(d)'],
      compliant_answer: 'yes',
      severity: 3,
      may_not_apply: false,
      asset_kinds: [],
    },
    {
      id: 'breach-notice-government',
      version: 1,
      text: 'Does your breach plan say when to tell the federal health department (HHS) and the media?',
      why: 'Even a reportable breach that affects one patient must go to HHS.',
      requirement:
        'If 500 or more people are affected, you must tell HHS when you tell them. Log smaller breaches and report them within 60 days after the end of the year you discovered them. If more than 500 residents of one state are affected, tell the media there without unreasonable delay, within 60 days of discovery.',
      threat:
        'The practice writes to patients about a breach but never reports it to HHS, which finds out through a complaint.',
      recommended_action:
        'The Privacy Officer adds these thresholds to the breach plan, counts affected patients by state for each breach, reports the past year’s small breaches every January, and saves each confirmation.',
      citations: ['45 CFR 164.406', '45 CFR 164.408'],
      compliant_answer: 'yes',
      severity: 2,
      may_not_apply: false,
      asset_kinds: [],
    },
  ],
};
