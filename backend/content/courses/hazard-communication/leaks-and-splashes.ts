import type { LessonContent } from '../course.js';

export const leaksAndSplashes: LessonContent = {
  id: 'leaks-and-splashes',
  title: 'Leaks, spills and splashes',
  meets: ['detecting_releases', 'protective_measures'],
  body: [
    { heading: 'Noticing a release' },
    'Watch for a puddle, a stained box, crust around a cap, a bulging container or a haze. Listen for hissing, and notice a tank gauge that drops while the tank is not in use. Stinging eyes, coughing, headache or dizziness that eases when you leave the room is also a warning.',
    'Do not rely on your nose. Nitrogen and mercury vapor have no smell, and you can stop noticing an odor within minutes. Some offices measure formaldehyde or nitrous oxide with badges worn on the collar, or have an oxygen alarm. Ask what yours uses. You have the right to see your own monitoring results.',
    { heading: 'If it gets on or in someone' },
    {
      list: [
        '**Eyes:** go straight to the eyewash. Hold the lids open and flush for at least 15 minutes. Slip out contact lenses as you rinse, if you can. Then get medical care.',
        '**Skin:** take off soaked clothing and rinse with plenty of running water. Do not try to neutralize one chemical with another.',
        '**Breathed in:** move to fresh air. Call 911 for trouble breathing or fainting.',
        '**Swallowed:** call Poison Help at 1-800-222-1222. Do not make the person vomit unless told to.',
      ],
    },
    'Start rinsing first, while a coworker finds section 4 of the sheet. Send a copy along with anyone who goes for care. Keep the path to the eyewash clear.',
    { heading: 'If it spills' },
    'Clean up a spill yourself only if it is small, you know what it is, and you have the training and equipment. Keep others away and follow section 6. Never use an ordinary vacuum on mercury, because that spreads the vapor.',
    'If the spill is large, unknown or making anyone ill, get everyone out, close the door and tell the Safety Officer. Call 911 for fire, injury or spreading fumes. Do not go in after someone who has collapsed in a room that may be full of gas. Report every spill and exposure so that an injury report is made and the cause gets fixed.',
    {
      situation: {
        title: 'A wet carton',
        story: 'A delivery at the front desk is soaked at one corner, and Sam’s eyes begin to sting.',
        answer:
          'Sam does not open or carry it. He moves patients and staff away and gets the Safety Officer, who can identify the product from the order and check its sheet.',
      },
    },
  ],
  check: {
    id: 'small-spill',
    text: 'When is it all right to clean up a chemical spill yourself?',
    right: 'It is small and known, and you are trained and equipped',
    wrong: [
      'It has little or no smell, and you have exam gloves to wear',
      'It is in a hallway where a patient could slip',
      'It was your spill, and the Safety Officer is out for the day',
    ],
    why: 'You need to know the product and have the training and equipment for it. Otherwise keep people away and get help.',
  },
};
