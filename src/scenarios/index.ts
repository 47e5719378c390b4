import type { Scenario } from '../engine/scenario.ts';
import { betrayal } from './betrayal/index.ts';
import { breakthrough } from './breakthrough.ts';
import { chanceEncounter } from './chance-encounter.ts';
import { defendTheFind } from './defend-the-find.ts';
import { eerieDowns } from './eerie-downs/index.ts';
import { gauntlet } from './gauntlet/index.ts';
import { hiddenTreasure } from './hidden-treasure.ts';
import { horrors } from './horrors/index.ts';
import { intoTheDepths } from './into-the-depths/index.ts';
import { occupy } from './occupy.ts';
import { pitchedBattle } from './pitched-battle/index.ts';
import { skirmish } from './skirmish/index.ts';
import { streetFight } from './street-fight.ts';
import { surpriseAttack } from './surprise-attack/index.ts';
import { wyrdstoneHunt } from './wyrdstone-hunt/index.ts';

export const scenarios: readonly Scenario[] = [
  betrayal,
  gauntlet,
  horrors,
  eerieDowns,
  intoTheDepths,
  skirmish,
  wyrdstoneHunt,
  surpriseAttack,
  defendTheFind,
  breakthrough,
  streetFight,
  chanceEncounter,
  hiddenTreasure,
  occupy,
  pitchedBattle,
];
