import type { Warband } from '../battle/warband.ts';
// No ready-made warband has these, but a roster may name them.
import './animosity.ts';
import './old-battle-wound.ts';
import { marienburg, middenheim, reikland } from './warbands/mercenaries.ts';
import { possessed } from './warbands/possessed.ts';
import { sisters } from './warbands/sisters.ts';
import { skaven } from './warbands/skaven.ts';
import { undead } from './warbands/undead.ts';
import { witchHunters } from './warbands/witch-hunters.ts';

export const READY_MADE: readonly Warband[] = [
  reikland,
  middenheim,
  marienburg,
  possessed,
  witchHunters,
  sisters,
  undead,
  skaven,
];
