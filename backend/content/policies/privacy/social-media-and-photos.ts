import type { PolicyContent } from '../policy.js';

export const socialMediaAndPhotos: PolicyContent = {
  kind: 'policy',
  number: 68,
  name: 'social_media_and_photos',
  version: 1,
  title: 'Social media, photos and reviews',
  summary: 'What you may never post, how patient photos are taken, and how the office answers online reviews.',
  section: 0,
  audiences: ['practice'],
  citations: ['45 CFR 164.502(a)', '45 CFR 164.508(a)(1)', '45 CFR 164.508(a)(3)', '45 CFR 164.530(c)(1)'],
  purpose:
    'A post takes seconds to make and cannot truly be taken back. Even confirming that someone is our patient is a disclosure. These rules help you enjoy social media, and help the office use it, without exposing anyone who trusted us.',
  scope:
    'You, on any account or device, at work or on your own time. Private groups, group chats, disappearing messages and professional forums all count. The rules also cover every page and profile run by {{organization}}.',
  responsible:
    'The office manager, {{office_manager}}, controls the office’s accounts. The Privacy Officer, {{privacy_officer}}, approves anything that shows or quotes a patient.',
  procedure: [
    {
      heading: 'On your own accounts',
      body: [
        {
          list: [
            'Never post about a patient, even to praise them and even without a name. An age, a date and an unusual problem can be enough for a neighbor to know who it is.',
            'Do not share X-rays, wounds, smiles or other clinical pictures, however closely cropped.',
            'Do not take selfies or videos where a patient, screen, chart or schedule could be in the frame.',
            'If a patient posts about their visit, do not comment, share or tag. They may tell their story, but you may not confirm it.',
            'Do not use what you learned at work to find, follow or message a patient.',
            'If a patient sends you a health question, ask them to call the office, and say no more.',
          ],
        },
        'Nothing here stops you from discussing your pay or working conditions, or from reporting a concern to a government agency. Just leave patient information out of anything public.',
      ],
    },
    {
      heading: 'Taking photos and recordings',
      body: [
        {
          steps: [
            'Take a clinical photo only when it is needed for care, and tell the patient what it is for.',
            'Use the camera or app that the office provides, never your phone’s ordinary camera. Personal phones often copy pictures to an online account without asking.',
            'Move the image into {{records_system}} that day and erase it from the camera.',
            'Do not reuse a chart photo for advertising, a contest or a public talk without a signed authorization for that use.',
            'If a visitor starts filming where other patients can be seen or heard, kindly ask them to stop or move.',
          ],
        },
        'Reporters and film crews may not enter areas where they could see or hear patient information unless each patient affected has signed an authorization beforehand. Blurring faces later is not enough.',
      ],
    },
    {
      heading: 'Posting for the office',
      body: [
        {
          steps: [
            'Post only if the office manager has named you to do it.',
            'Before you feature a patient’s photo, video or testimonial, get a signed authorization that describes the material and where it will appear. A spoken yes or a friendly text is not one. A parent or guardian signs for a child.',
            'Explain that strangers can copy a post and that we cannot recall those copies.',
            'Enlarge each picture and look at the background, reflections and file name.',
            'Have the Privacy Officer compare the post with the authorization before it goes up.',
            'Write down where it was posted. If the patient revokes permission, or it expires, remove the post within two working days.',
          ],
        },
        'Never upload our patient list to an advertising service. Ask the Privacy Officer before anyone adds tracking or advertising code to our booking, payment or patient sign-in pages.',
      ],
    },
    {
      heading: 'Answering reviews and messages',
      body: [
        'A harsh review may be unfair, but the writer has not given up their privacy by posting it. Do not correct the facts, mention a visit or a bill, or thank someone for being our patient.',
        {
          steps: [
            'Send the review to the office manager. Do not reply from your own account or ask friends to.',
            'If we answer, we use the same words for everyone: "Thank you for writing. We don’t discuss anyone’s care online, but we welcome calls at {{phone}}."',
            'If we know who wrote it, a manager may phone them privately at the number in their chart.',
            'A review that raises a privacy concern is logged as a complaint.',
          ],
        },
      ],
    },
    {
      heading: 'If you see something that should not be online',
      body: [
        'Take a screenshot that shows the date and the account, and get it to the Privacy Officer at once. If the post is yours, remove it right after that. Deleting it does not end the matter, since we must still decide whether the patient has to be told.',
      ],
    },
  ],
  records: [
    'The authorization behind each patient photo or testimonial, in {{product}}, for six years after it ends.',
    'The office manager’s list of our accounts, who may post, and where each patient appears.',
  ],
  review_months: 12,
  review_sooner: 'We open a new account or hire a marketing firm, or a post exposes a patient.',
};
