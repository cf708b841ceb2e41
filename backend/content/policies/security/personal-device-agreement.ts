import type { FormContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const personalDeviceAgreement: FormContent = {
  kind: 'form',
  number: 59,
  name: 'personal_device_agreement',
  version: 1,
  title: 'Personal device agreement',
  summary: 'The terms a workforce member accepts before using his or her own phone or computer for work.',
  section: 7,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.310(b)', '45 CFR 164.310(d)(1)'],
  clauses: [
    {
      heading: 'The device',
      body: [
        {
          blanks: [
            'Your name',
            'Make, model and serial number',
            'Phone number, if it has one',
            'Work apps and accounts allowed on it',
          ],
        },
      ],
    },
    {
      heading: 'What I agree to do',
      body: [
        {
          list: [
            'I will keep this device locked, encrypted and updated, and let no one else use it.',
            'I will handle work information only in the apps listed above, and keep it out of my own photos and backups.',
            'If it is lost, stolen or infected, I will call {{security_officer}} at {{security_officer_phone}} within one hour.',
            'I will show its security settings when asked.',
            'I will have work data removed before I repair, replace or give away the device, and when I stop working here.',
          ],
        },
      ],
    },
    {
      heading: 'What I understand',
      body: [
        '{{organization}} may block this device and remove work accounts and data from it, including from a distance. It will remove only work data where its tools allow. If the device is missing and there is no narrower way, I permit a full erase, which would delete my own files too. Backing those up is my job.',
        'This agreement gives no one permission to read my personal messages or photos, or to follow my location. I may withdraw at any time by having the work data taken off. It does not affect any right I have under state law to be repaid for work expenses.',
        { blanks: ['Your signature and date'] },
      ],
    },
    {
      heading: 'Security Officer’s check',
      body: [
        {
          boxes: [
            'Passcode and automatic screen lock are set',
            'Encryption is on, and the system still gets updates',
            'Message previews are hidden, and remote erase is turned on',
            'The device is entered in the workstation log',
          ],
        },
        { blanks: ['Approved by, and date', 'Work data removed by, and date'] },
      ],
    },
  ],
};
