import type { Warband } from '../battle/warband.ts';
// No ready-made warband has these, but a roster may name them.
import './animosity.ts';
import './old-battle-wound.ts';
import { marienburg, middenheim, reikland } from './ready-made/mercenaries.ts';
import { possessed } from './ready-made/possessed.ts';
import { sisters } from './ready-made/sisters.ts';
import { skaven } from './ready-made/skaven.ts';
import { undead } from './ready-made/undead.ts';
import { witchHunters } from './ready-made/witch-hunters.ts';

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
