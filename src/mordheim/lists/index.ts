import type { ListId } from './tags.ts';
import type { WarbandList } from './types.ts';
import { beastmen, carnival, possessed } from './warbands/chaos.ts';
import { dwarfs } from './warbands/dwarfs.ts';
import {
  averlanders,
  kislevites,
  marienburg,
  middenheim,
  ostlanders,
  reikland,
} from './warbands/mercenaries.ts';
import { orcs } from './warbands/orcs.ts';
import { sisters, witchHunters } from './warbands/sigmarites.ts';
import { skaven } from './warbands/skaven.ts';
import { undead } from './warbands/undead.ts';

// The lists as plain data. Loading this also enters every rule that they name in the rulebook.

export { isOpenTo, rarityOf, type Someone } from './access.ts';
export { BETWEEN_BATTLES, type Between } from './between.ts';
export { EXPLORATION_RULES, INJURY_RULES } from './injuries.ts';
export { ITEMS } from './price-list.ts';
export { RACIAL_MAXIMA } from './races.ts';
export { SKILLS } from './skill-lists.ts';
export { SPELL_LISTS } from './spells/index.ts';
export type { ListId } from './tags.ts';
export type * from './types.ts';
export { HIRED_SWORDS } from './warbands/hired-swords.ts';

export const LISTS: Readonly<Record<ListId, WarbandList>> = {
  reikland,
  middenheim,
  marienburg,
  possessed,
  'witch-hunters': witchHunters,
  sisters,
  undead,
  skaven,
  dwarfs,
  orcs,
  averlanders,
  beastmen,
  carnival,
  kislevites,
  ostlanders,
};
