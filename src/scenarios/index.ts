import type { Scenario } from '../engine/scenario.ts';
import { betrayal } from './betrayal/index.ts';
import { eerieDowns } from './eerie-downs/index.ts';
import { gauntlet } from './gauntlet/index.ts';
import { horrors } from './horrors/index.ts';
import { intoTheDepths } from './into-the-depths/index.ts';
import { pitchedBattle } from './pitched-battle/index.ts';
import { skirmish } from './skirmish/index.ts';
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
  pitchedBattle,
];
