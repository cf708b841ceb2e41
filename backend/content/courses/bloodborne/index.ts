import type { CourseContent } from '../course.js';
import { afterAnExposure } from './after-an-exposure.js';
import { askYourTrainer } from './ask-your-trainer.js';
import { hepatitisBVaccine } from './hepatitis-b-vaccine.js';
import { protectiveEquipment } from './protective-equipment.js';
import { quiz } from './quiz.js';
import { sharpsAndHabits } from './sharps-and-habits.js';
import { spillsAndWaste } from './spills-and-waste.js';
import { spottingRisk } from './spotting-risk.js';
import { theViruses } from './the-viruses.js';
import { yourPlan } from './your-plan.js';

export const bloodborneCourse: CourseContent = {
  id: 'bbp',
  version: 2,
  title: 'Bloodborne pathogens',
  description:
    'How to keep blood and body fluids from infecting you at work, and what to do in the first minutes after a needlestick or splash. It goes together with your employer’s own exposure control plan and a trainer who can answer your questions.',
  citations: ['29 CFR 1910.1030'],
  lessons: [
    yourPlan,
    theViruses,
    spottingRisk,
    sharpsAndHabits,
    protectiveEquipment,
    spillsAndWaste,
    hepatitisBVaccine,
    afterAnExposure,
    askYourTrainer,
  ],
  quiz,
};
