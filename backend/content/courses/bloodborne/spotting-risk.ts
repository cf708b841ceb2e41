import type { LessonContent } from '../course.js';

export const spottingRisk: LessonContent = {
  id: 'spotting-risk',
  title: 'Spotting the risk in your day',
  meets: ['recognizing_tasks', 'labels'],
  body: [
    'You cannot tell who is infected from a chart or a face. So you handle everyone’s blood as if it were infectious. This is called **universal precautions**.',
    'The same goes for what the standard calls other potentially infectious materials. These include saliva during dental procedures, semen, vaginal fluid, amniotic fluid, fluid from around the joints, spine, lungs, heart or belly organs, and tissue that has not been preserved. They also include any body fluid with visible blood, and fluids you cannot tell apart. Urine, vomit and sweat with no visible blood are not on that list, though the first two can carry other germs.',
    'Before a task, ask yourself: **Could it stick me? Could it splash me? Will I touch something that was in or on a patient?** Answer as if you had no gloves on.',
    {
      table: {
        head: ['Where', 'Tasks that can expose you'],
        rows: [
          ['Medical exam room', 'Injections, blood draws, fingersticks, wound care, pelvic exams'],
          ['Dental treatment room', 'Scaling, drilling, suctioning, extractions, taking impressions'],
          ['Sterilization area or lab', 'Cleaning instruments, emptying traps, handling specimens and waste'],
          ['Front desk', 'Taking in specimens, giving first aid, helping turn over a room'],
        ],
      },
    },
    { heading: 'Labels that warn you' },
    { picture: 'biohazard_label' },
    'A biohazard label is fluorescent orange or orange-red, with the symbol and the word in a contrasting color. Look for it on regulated waste containers, refrigerators holding blood, containers used to ship specimens, and equipment that could not be fully decontaminated before repair. A red bag or red container may take the place of the label and means the same thing. Biohazard door signs are required at HIV and hepatitis B research and production labs, not at ordinary treatment rooms.',
    {
      situation: {
        title: 'Just helping out',
        story:
          'Luis works the front desk. On a short-staffed day, he is asked to carry used instruments to the sterilization area and start cleaning them. He has had no training for it.',
        answer:
          'The task creates the risk, whatever his job title. Luis tells the office manager. Before he takes on that work, he needs training and protective equipment, and the office must add the task to its plan and offer him the hepatitis B vaccine.',
      },
    },
  ],
  check: {
    id: 'red-bag',
    text: 'You find a closed red bag with no label in the utility room. What should you assume?',
    right: 'It holds material that may be infectious',
    wrong: ['It holds ordinary trash', 'It holds expired drugs', 'It holds papers to be shredded'],
    why: 'A red bag or container can stand in for the biohazard label, so the color itself is the warning.',
  },
};
