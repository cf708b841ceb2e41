import type { FormContent } from '../policy.js';

export const staffConfidentialityAgreement: FormContent = {
  kind: 'form',
  number: 109,
  name: 'staff_confidentiality_agreement',
  version: 1,
  title: 'Promise of confidentiality',
  summary: 'What each employee, temp and contractor signs before seeing a client’s patient information.',
  section: 7,
  audiences: ['business_associate'],
  citations: ['45 CFR 164.308(a)(3)(ii)(B)', '45 CFR 164.502(a)(3)'],
  clauses: [
    {
      body: [
        { blanks: ['Name', 'Job or role', 'Start date'] },
        'Clients trust {{organization}} with information about their patients. HIPAA and our agreements with those clients limit what may be done with it, whatever its form.',
      ],
    },
    {
      heading: 'What I promise',
      body: [
        {
          steps: [
            'I will open only the records of clients that I am assigned to, and only for the task at hand.',
            'I will never look up someone I know, or talk about a client’s patients outside my work.',
            'I will keep each client’s information apart, and send it only to the contacts on its client sheet.',
            'I will use only my own sign-in, and only the devices and tools that have been approved.',
            'If information may have been lost or misused, by me or anyone else, I will call {{security_officer}} at {{security_officer_phone}} within one hour.',
            'When my work here ends, I will hand back everything that holds client information. These promises go on after that.',
          ],
        },
      ],
    },
    {
      heading: 'What I understand',
      body: [
        'My activity in our systems and in clients’ systems is recorded and reviewed. Breaking a promise can cost me my position, and knowing misuse of health information can be a crime. Nothing here keeps me from taking a concern to a government agency or my lawyer as the law allows, or from talking about my pay and working conditions.',
        { blanks: ['Signature and date', 'Received for the company by, and date'] },
      ],
    },
  ],
};
