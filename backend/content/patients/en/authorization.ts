import type { Text } from '../../text.js';
import { patient, PATIENT_VALUES, signingRepresentative } from './common.js';

export const authorization: Text = {
  id: 'authorization',
  version: 1,
  title: 'Authorization to Use or Share Health Information',
  values: {
    ...PATIENT_VALUES,
    information: 'Information covered',
    recipient: 'Who may receive it',
    purpose: 'Purpose',
    expiry: 'End date or event',
    av_reproduction: 'Photos and recordings',
    electronic_media: 'Websites and other electronic media',
    marketing_purposes: 'Marketing',
    marketing_paid: 'The office is paid for the marketing',
    sell_medical_info: 'Sale of information',
    drugs_report: 'Alcohol and drug records',
    mental_health_report: 'Mental health records',
    hiv_aids_report: 'HIV and AIDS records',
  },
  clauses: [
    patient,
    { ...signingRepresentative, meets: ['representative_authority'] },
    {
      heading: 'What you allow',
      meets: ['information', 'discloser', 'recipient', 'purpose', 'expiry', 'stands_alone'],
      body: [
        'You allow {{organization}} and its staff to use and share this information about you:',
        { list_of: 'information' },
        {
          details: [
            ['Who may receive it', '{{recipient}}'],
            ['Purpose', '{{purpose}}'],
            ['When this authorization ends', '{{expiry}}'],
          ],
        },
        'Records about alcohol or drug use, mental health, or HIV and AIDS are included only if a section below says so. **This authorization never covers psychotherapy notes**, which need one of their own. It is not part of any other form or consent.',
      ],
    },
    {
      heading: 'Photos and recordings',
      when: 'av_reproduction',
      body: [
        'You allow us to make, copy and share photos, video and sound recordings of you for the purpose above. People may recognize your face or voice even if your name is left out.',
      ],
    },
    {
      heading: 'Websites and other electronic media',
      when: 'electronic_media',
      body: [
        'You allow us to share the information through electronic media, such as websites, social media and e-mail, for the recipient and purpose above. Anything posted in public can be copied by others. If you revoke this authorization, we will take down our own posts, but we cannot remove their copies.',
      ],
    },
    {
      heading: 'Marketing',
      when: 'marketing_purposes',
      body: [
        'You allow us to use and share the information for marketing, as described in the purpose above. Marketing means messages that encourage you or others to buy or use a product or service.',
      ],
    },
    {
      heading: 'We are paid for marketing',
      when: 'marketing_paid',
      meets: ['paid_marketing'],
      body: [
        '**A third party pays us for the marketing that uses your information.** The money comes from, or on behalf of, the business whose product or service is promoted.',
      ],
    },
    {
      heading: 'Sale of your information',
      when: 'sell_medical_info',
      meets: ['sale'],
      body: [
        'You allow us to sell the information to the recipient above. **We will get money or something else of value in return for sharing it.**',
      ],
    },
    {
      heading: 'Alcohol and drug records',
      when: 'drugs_report',
      body: [
        'You allow us to include records of the diagnosis, treatment or referral for alcohol or drug use that are part of the information listed above.',
        'If they came from a program covered by 42 CFR part 2, that rule also limits what the recipient may do with them. This form does not allow their use in a civil, criminal, administrative or legislative proceeding against you. It also does not cover a substance use counselor’s separate session notes. Each of those needs its own consent.',
      ],
    },
    {
      heading: 'Mental health records',
      when: 'mental_health_report',
      body: [
        'You allow us to include mental health diagnoses, medicines, test results and treatment plans that are part of the information listed above.',
      ],
    },
    {
      heading: 'HIV and AIDS records',
      when: 'hiv_aids_report',
      body: [
        'You allow us to include anything about HIV or AIDS in the information listed above. That means whether you were tested, the results, and any diagnosis or treatment.',
      ],
    },
    {
      heading: 'You do not have to sign',
      meets: ['no_conditioning'],
      body: [
        'Signing is your choice. We may not make your treatment, payment, enrollment in a health plan or eligibility for benefits depend on it.',
      ],
    },
    {
      heading: 'You can change your mind',
      meets: ['right_to_revoke'],
      body: [
        'You may take back (revoke) this authorization at any time, in writing. Mail or bring a note with your name, your date of birth and which authorization you mean to the Privacy Officer, {{organization}}, {{address}}. It takes effect when we receive it. It does not undo what we already did while relying on this authorization.',
      ],
    },
    {
      heading: 'After your information is shared',
      meets: ['redisclosure'],
      body: [
        'Whoever receives your information may pass it on, and the federal HIPAA privacy rules may then no longer protect it.',
      ],
    },
    {
      heading: 'Signing and your copy',
      meets: ['signature', 'signed_copy'],
      body: [
        'By signing and dating this form, you give the permission it describes. We will give you a copy of the signed form. State law may call for a further consent for some records, and we will ask you for it if so. For questions, call our Privacy Officer, {{privacy_officer}}, at {{privacy_officer_phone}}.',
      ],
    },
  ],
};
