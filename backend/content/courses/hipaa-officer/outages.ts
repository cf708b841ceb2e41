import type { LessonContent } from '../course.js';

export const outages: LessonContent = {
  id: 'outages',
  title: 'Backups, outages and old equipment',
  body: [
    'Security also means that records are there when a patient needs them. HIPAA requires a contingency plan with three parts: backing up data, restoring it, and keeping critical work going safely in the meantime (45 CFR 164.308(a)(7)). Ask your IT provider these questions, and write down the answers.',
    {
      list: [
        'What is backed up? Images and scanned forms are often stored apart from the main records system, and get missed.',
        'Could one event destroy the original and the backup? Keep an encrypted copy off site that ransomware on your network cannot change. A folder that simply syncs will copy the damage too.',
        'When did we last restore something? A message that says the backup succeeded does not prove that the files will open.',
        'How long would a full restore take, and which system comes first?',
      ],
    },
    'Keep a printed copy of the plan and its phone numbers, with a second copy away from the office. Stock paper forms. Decide who can get emergency access to records, and who enters the paper notes afterward. Talk through a pretend outage with staff, and fix what they could not answer.',
    {
      situation: {
        title: 'Monday, 7:40 a.m.',
        story:
          'Nothing opens, and the server shows a ransom note. A helpful employee offers to wipe it and load Friday’s backup.',
        answer:
          'Not yet. Disconnect affected computers, leave them on and switch to paper. Call your IT provider, the owner and your insurer. Have logs and other evidence saved before anything is rebuilt. You will need them to learn how the attacker got in and whether PHI was taken. HHS treats ransomware that encrypts PHI as a presumed breach, even if you restore everything.',
      },
    },
    { heading: 'Know where the equipment goes' },
    'Keep the workstation log current, with who has each device and proof that it is encrypted. You cannot check a laptop’s settings after it is stolen. Before a computer, phone or leased copier is sold, returned or thrown away, have its storage securely wiped or destroyed. Deleting files does not do that. Record the serial number, method and date, and get a certificate if a vendor does the work.',
  ],
  check: {
    id: 'check-backup-drive',
    text: 'Your one backup is a drive that stays plugged in to the server. What is the most useful change?',
    right: 'Add an off-site copy that the network cannot alter',
    wrong: [
      'Run the same backup twice a day instead of once',
      'Plug a second drive in to the server as a spare',
      'Sync the server’s folders to the front desk computer',
    ],
    why: 'A fire or ransomware could take the server and everything connected to it. One copy has to be out of reach of both.',
  },
};
