import type { Wordings } from './duty.js';

export const ADMINISTRATIVE: Wordings = {
  '164.308(a)(1)(i)': [
    'Run a security program',
    'Have written rules for preventing security violations, noticing them, limiting the damage and putting them right. This is done when the owner has approved the program and the next four items are in place.',
  ],
  '164.308(a)(1)(ii)(A)': [
    'Analyze your risks',
    'List everywhere that electronic health information is kept or sent, work out what could expose it, alter it or put it out of reach, and rate each risk. Keep the dated report. The rule sets no interval; once a year and after any large change is common practice.',
    'risk_analysis',
    'inventory',
  ],
  '164.308(a)(1)(ii)(B)': [
    'Reduce the risks that you found',
    'Decide what to do about each risk, and give every fix an owner and a date. An analysis that nobody acted on shows only that you knew. Keep invoices or screenshots of the finished work.',
    'risks',
  ],
  '164.308(a)(1)(ii)(C)': [
    'Sanction those who break security rules',
    'Tell staff in advance what follows a violation, apply the same scale to everyone including owners, and record each case. An empty log is fine if nothing has happened.',
    'sanctions',
  ],
  '164.308(a)(1)(ii)(D)': [
    'Review system activity regularly',
    'On a fixed schedule, have someone read the access reports of your main systems for odd hours, large exports and records opened without a reason. Note the date, the reviewer and what was found, even when it is nothing.',
  ],
  '164.308(a)(2)': [
    'Name a Security Officer',
    'Put one person in charge of the security policies, by name and in writing. An IT firm can do the technical work, but one identified person must answer for it.',
    'officers',
  ],
  '164.308(a)(3)(i)': [
    'Know who has access, and why',
    'Everyone who needs health information for the job should have suitable access, and nobody else should have any. Keep a current list that includes temps, students and volunteers.',
    'workstations',
  ],
  '164.308(a)(3)(ii)(A)': [
    'Authorize or supervise everyone who works near the information',
    'A manager approves each person before they work with health information. People who only work where it can be seen, such as cleaners and repair crews, are supervised or kept away from it.',
  ],
  '164.308(a)(3)(ii)(B)': [
    'Check people before giving them access',
    'Decide whether access is appropriate before it starts. Match the check to the job: identity and references for most, a license or background check for some. File the result.',
  ],
  '164.308(a)(3)(ii)(C)': [
    'End access when someone leaves',
    'Disable every account, collect keys and devices, and change shared codes. Remember outside portals for insurers, labs and pharmacies. Record the day on which access ended.',
    'workstations',
  ],
  '164.308(a)(4)(i)': [
    'Match access to each job',
    'Write down what each role may see and do. The limits should agree with the Privacy Rule, so that nobody has more than the job calls for.',
  ],
  '164.308(a)(4)(ii)(B)': [
    'Approve access before it is granted',
    'Say who may approve a new account or a wider right, and have them do so in writing. Whoever sets up accounts acts only on that approval.',
  ],
  '164.308(a)(4)(ii)(C)': [
    'Record access, and change it when the job changes',
    'Record each person’s devices and rights. Compare that record with the real user lists from time to time, and take away what is no longer needed.',
    'workstations',
  ],
  '164.308(a)(5)(i)': [
    'Train everyone in security',
    'The whole workforce takes part, managers and owners included. Keep names and dates. The rule sets no interval; training on joining and then yearly is common practice.',
    'acknowledgments',
  ],
  '164.308(a)(5)(ii)(A)': [
    'Give security reminders',
    'Keep the subject alive between courses with five minutes at a staff meeting or a note about a current scam. Save the agenda or the message.',
  ],
  '164.308(a)(5)(ii)(B)': [
    'Guard against malware',
    'Every computer runs current protection and receives security updates, and staff know whom to tell about a warning or a suspicious message. A report from your IT provider that lists each machine is good evidence.',
  ],
  '164.308(a)(5)(ii)(C)': [
    'Watch for failed sign-ins',
    'Have systems lock an account or send an alert after repeated wrong passwords, and name the person who follows up. Staff report any sign-in prompt that they did not cause.',
  ],
  '164.308(a)(5)(ii)(D)': [
    'Manage passwords',
    'Set rules for choosing, storing and changing passwords. Nobody shares one or leaves it by the screen, and a password that may have been exposed is changed at once.',
  ],
  '164.308(a)(6)(i)': [
    'Have a procedure for security incidents',
    'Everyone should know what counts as an incident and whom to tell, also after hours. Ask a new employee: if they can answer, the procedure works.',
    'incidents',
  ],
  '164.308(a)(6)(ii)': [
    'Respond to incidents and record them',
    'Look into each known or suspected incident, limit the harm as far as you can, and write down what happened and how it ended. This includes those that turn out not to be breaches.',
    'incidents',
  ],
  '164.308(a)(7)(i)': [
    'Have an emergency plan',
    'Plan for a fire, storm, break-in, cyberattack or failure that damages your systems. Name the team, and keep printed copies where you can reach them without a computer.',
    'emergency_plan',
  ],
  '164.308(a)(7)(ii)(A)': [
    'Back up your data',
    'Make exact copies that you can get back. Know what is copied, how often, where it goes and who checks it. Images and scanned papers are often missed.',
    'emergency_plan',
  ],
  '164.308(a)(7)(ii)(B)': [
    'Know how to restore lost data',
    'Write down who restores what, in which order, and where the keys and license details are. Someone other than your usual technician should be able to follow it.',
    'emergency_plan',
  ],
  '164.308(a)(7)(ii)(C)': [
    'Plan to work safely during an outage',
    'List the work that cannot wait, who does it without the usual systems, and how health information stays protected meanwhile.',
    'emergency_plan',
  ],
  '164.308(a)(7)(ii)(D)': [
    'Test and revise the emergency plan',
    'Restore a backup and talk the team through an emergency, then correct the plan. The rule says periodically and leaves the interval to you; we suggest once a year.',
    'emergency_plan',
  ],
  '164.308(a)(7)(ii)(E)': [
    'Rank your systems and data',
    'Decide which systems must come back within a day and which can wait, so that backups and recovery follow the same order.',
    'emergency_plan',
  ],
  '164.308(a)(8)': [
    'Evaluate your safeguards',
    'Periodically, and after a move, a new system or a similar change, check both the technology and the daily routine against the Security Rule. Going through this checklist and keeping its PDF is one part of that.',
    'risk_analysis',
  ],
  '164.308(b)(1)': [
    'Get assurances from vendors before sharing',
    'Find every outside company that stores, receives or sends health information for you, such as IT support, billing, backup and e-mail services. Each must promise to protect it before it gets any.',
    'business_associates',
  ],
  '164.308(b)(3)': [
    'Put those assurances in writing',
    'Keep a signed business associate agreement for each of those vendors. A claim of compliance on a vendor’s website is not an agreement.',
    'business_associates',
  ],
};
