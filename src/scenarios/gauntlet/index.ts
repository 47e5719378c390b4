import { carrying, defineScenario } from '../../kit/index.ts';
import { creaturesTurn, scattering } from '../../kit/warriors.ts';
import { cage } from './cage.ts';
import { whyNotBuild } from './dungeon.ts';
import { winning } from './ending.ts';
import { objective } from './objectives.ts';
import { prospects } from './prospects.ts';
import { OPTIONS } from './options.ts';
import { pit } from './pit.ts';
import { freeing, snare } from './snare.ts';
import { buildTable, deployNext, rollForFirstTurn, whyNotRace } from './set-up.ts';
import { abyss, boulder, guardians, specialTraps } from './special-traps.ts';
import { trapExperience } from './survival.ts';
import { fightingAmongTraps, shootingAmongTraps, trapTest, whereItStrikes } from './trap-tests.ts';
import { arrows, ball, poison, terror, whichTrap } from './traps.ts';
import { TREASURES } from './treasure.ts';

export const gauntlet = defineScenario({
  id: 'gauntlet',
  title: 'The Gauntlet',
  credit: 'By Erik Johnson, from Town Cryer 21',
  briefing:
    'A treasure lies in a chamber deep under the city, and each warband has its own corridor to it. The corridors are full of traps. Hurry and you will spring them; creep, and someone else gets there first.',
  howToWin:
    'Carry the treasure back to your deployment zone, or hold it for two turns. Playing alone, you must carry it back.',
  seats: { min: 1, max: 6 },
  options: OPTIONS,
  whyNot: (options, warbands) => whyNotBuild(options, warbands.length) ?? whyNotRace(warbands),
  rules: [
    trapTest,
    whereItStrikes,
    whichTrap,
    ball,
    pit,
    cage,
    arrows,
    terror,
    snare,
    freeing,
    poison,
    shootingAmongTraps,
    fightingAmongTraps,
    specialTraps,
    guardians,
    boulder,
    abyss,
    winning,
    trapExperience,
    ...TREASURES,
    carrying,
    creaturesTurn,
    scattering,
  ],
  inForce: [trapTest, fightingAmongTraps, freeing, specialTraps, guardians, boulder, winning],
  objective,
  prospects,
  setUp: [buildTable, deployNext, rollForFirstTurn],
});
