import { defineScenario, deployWarbands, pickEdges, rollForFirstTurn } from '../../kit/index.ts';
import { scattering } from '../../kit/warriors.ts';
import { escapeExperience, escaping, markWaysOut } from './escape.ts';
import { gettingLost, thickFog } from './fog.ts';
import { bearings, bumping, feelingAlone, lost, lostForGood, meeting } from './lost.ts';
import { layOutMoor } from './moor.ts';
import { objective } from './objectives.ts';
import { prospects } from './prospects.ts';

export const eerieDowns = defineScenario({
  id: 'eerie-downs',
  title: 'Upon the Eerie Downs',
  credit: 'By Nick Kyme, from Fanatic Magazine 1',
  briefing:
    'Two warbands meet on a bare moor as the fog comes down. Each wants only to get off it, and the way lies through the other. Warriors who lose their way wander at random, and those who wander too far are never seen again.',
  howToWin: 'Get half of your warriors off the far edge of the table before the enemy does.',
  rules: [
    thickFog,
    gettingLost,
    lost,
    bumping,
    feelingAlone,
    bearings,
    meeting,
    lostForGood,
    escaping,
    escapeExperience,
    scattering,
  ],
  inForce: [thickFog, gettingLost, meeting, escaping],
  objective,
  prospects,
  setUp: [layOutMoor, pickEdges, markWaysOut, deployWarbands, rollForFirstTurn],
});
