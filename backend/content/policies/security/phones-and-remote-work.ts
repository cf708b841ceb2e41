import type { PolicyContent } from '../policy.js';
import { AUDIENCES } from './audiences.js';

export const phonesAndRemoteWork: PolicyContent = {
  kind: 'policy',
  number: 5,
  name: 'phones_and_remote_work',
  version: 1,
  title: 'Phones and remote work',
  summary: 'What you do before and while you use a phone, tablet or laptop for work away from your desk.',
  section: 0,
  audiences: AUDIENCES,
  citations: ['45 CFR 164.310(b)', '45 CFR 164.310(c)', '45 CFR 164.310(d)(1)', '45 CFR 164.312(a)(2)(iv)'],
  purpose:
    'Our locks and our network protect nothing that has left the building. A laptop in a car or a mail app on a phone can expose as much as a break-in. This policy sets the terms on which you may carry our information or reach it from somewhere else.',
  scope:
    'It covers any phone, tablet or computer that opens work mail, files or systems, whether it is ours or yours. It covers working at home, on the road and at another organization’s site. A phone used only to get sign-in codes needs a screen lock but no approval.',
  responsible:
    '{{security_officer}}, as Security Officer, approves each person and device. You keep the device in the state in which it was approved.',
  procedure: [
    {
      heading: 'Get approval first',
      body: [
        {
          steps: [
            'Tell the Security Officer what work you want to do, where, and on which device. Wait for a written yes before you add a work account to it.',
            'If the device is your own, sign the personal device agreement. It explains what we may remove from the device and when.',
            'Bring the device in to be checked. It must be encrypted, still get security updates from its maker, and open only with a password or a code of six or more digits. You may add a fingerprint or face scan.',
            'Set the screen to lock within {{screen_lock_minutes}} minutes. Turn on automatic updates and the feature that finds and erases a lost device.',
            'Ask again before working from another country. Some of our contracts may forbid it.',
          ],
        },
      ],
    },
    {
      heading: 'Using a phone or tablet',
      body: [
        {
          steps: [
            'Keep work inside the apps that we approved. Do not copy it into your own notes, contacts, photos or cloud storage.',
            'Do not use the ordinary camera for a patient, a chart or a screen. Pictures often upload to a family account by themselves. If your job calls for photos, use the device or app that we provide for them.',
            'Hide message previews on the lock screen, on your watch and on your car’s display.',
            'Install apps only from the maker’s store, and never remove the phone’s built-in limits, which is known as rooting or jailbreaking.',
            'Do not share the device or its code with your household. Have our accounts taken off before you sell it, trade it in or leave it at a repair shop.',
          ],
        },
      ],
    },
    {
      heading: 'Working at home or on the road',
      body: [
        {
          steps: [
            'Connect only in the way that {{it_provider}} set up for you. Do not install your own remote control program on an office computer.',
            'Protect your home Wi-Fi with WPA2 or WPA3 and a password of your own, and change the router’s factory sign-in. In a hotel or cafe, use your phone’s hotspot or our VPN, which is a private, encrypted link.',
            'Never sign in from a library, hotel lobby or borrowed computer.',
            'Sit where no one can read your screen. Take calls behind a closed door, away from smart speakers, and use a headset.',
            'Work inside our systems rather than downloading files. Print or take paper home only with permission. Lock it up there, and bring every page back to be filed or destroyed.',
            'Keep equipment with you when you travel. Do not check it as luggage or leave it in a car overnight. For a short stop, shut it down and put it in the trunk before you set out.',
          ],
        },
      ],
    },
    {
      heading: 'If a device goes missing',
      body: [
        {
          steps: [
            'Call the Security Officer at {{security_officer_phone}} within the hour, from any phone you can borrow. Do not wait until you have finished looking.',
            'Say where you last had it, whether it was locked, and what work accounts and files were on it.',
            'Talk to us before you cancel the phone service, since an erase command needs a connection to arrive.',
            'Report a theft to the police and get the report number. Do not go after the thief, even if a map shows the location.',
            'If the device comes back, let us check it before you use it again.',
          ],
        },
      ],
    },
  ],
  records: [
    'Approved devices and their users, in the workstation log in {{product}}.',
    'Remote work approvals and signed personal device agreements, in your personnel file.',
  ],
  review_months: 12,
  review_sooner: 'A device is lost, or a job moves to full-time remote work.',
};
