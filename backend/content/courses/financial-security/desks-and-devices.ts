import type { LessonContent } from '../course.js';

export const desksAndDevices: LessonContent = {
  id: 'desks-and-devices',
  title: 'Your desk and your devices',
  body: [
    'Stand where your customers stand and look at your desk. If you can read a screen, an application or a check from there, so can they, and a phone can photograph it in a second.',
    {
      list: [
        'Lock the screen whenever you get up, and put away one customer’s papers before the next sits down.',
        'Collect pages from the printer and scanner right away. Lock up files at closing, before the cleaners come.',
        'Have unexpected technicians wait while you check with the person in your office who would have booked them. Stay with visitors in the back room.',
      ],
    },
    { heading: 'Away from the office' },
    'Use an approved, encrypted device, and do not share it with family. Keep laptops and paper files with you instead of in a parked car. On the road, use the office’s secure connection or your phone’s hotspot. A hotel or cafe network is run by strangers, even when it has a password. If a device goes missing, report it at once so that it can be locked and its sign-ins ended.',
    { heading: 'Keep the computer healthy' },
    'Updates close holes that thieves already know about, so restart when an approved update asks you to. Leave the antivirus on. Ask before installing programs or browser extensions, and let your IT provider deal with any USB drive that is found or brought in. A customer can use the secure upload instead.',
    {
      situation: {
        title: 'A warning with a phone number',
        story:
          'A loud alert fills your browser. It says the computer is infected and you must call support now. The number is right there on the screen.',
        answer:
          'Do not call it. The person who answers will ask to control your computer, and with it your customer files. Call your own IT provider at the number you already have. Do the same when “support” calls you out of the blue.',
      },
    },
    'Ransomware locks files and demands payment, often after copying them. If files suddenly will not open or a ransom note appears, unplug the network cable and turn off Wi-Fi to slow the spread. Leave the computer on and phone for help. Restarting it or cleaning it up can erase the evidence of what was taken.',
  ],
  check: {
    id: 'check-copy-license',
    text: 'A customer is at your desk, and you need to go to the back room to copy his license. What do you do first?',
    right: 'Lock the screen and put other files away',
    wrong: [
      'Turn the monitor a little toward the wall',
      'Shrink your windows and turn the files over',
      'Ask him to keep an eye on your desk',
    ],
    why: 'A minute alone is enough to read or photograph someone else’s information. A locked screen and a clear desk leave nothing to see.',
  },
};
