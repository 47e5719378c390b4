import { addPack } from './known.ts';
import { PRICE_LIST } from './price-list.ts';
import { COMMON_SKILLS } from './skills/index.ts';
import { lesserMagic } from './spells/lesser.ts';
import type { Grade, Pack, WarbandList } from './types.ts';

import * as hiredSwords from './hired-swords/index.ts';
import './scars.ts';
import * as warbands from './warbands/index.ts';

// The lists as plain data. Loading this also enters every rule that they name in the rulebook.

export { hiredSwordsOf, isOpenTo, rarityOf, type Someone } from './access.ts';
export { EXPLORATION_RULES, INJURY_RULES } from './injuries.ts';
export * from './known.ts';
export { USUAL_LIMITS } from './pack.ts';
export type * from './types.ts';

/** From the most official to the least. */
export const GRADES: readonly Grade[] = ['core', '1a', '1b', '1c'];

function sortKey({ list, hiredSword }: Pack): string {
  const { grade, place = 999 } = (list ?? hiredSword)!;
  return `${GRADES.indexOf(grade!)} ${String(place).padStart(3, '0')} ${list?.name ?? hiredSword?.title}`;
}

addPack({
  id: 'rulebook',
  rules: [lesserMagic],
  wares: PRICE_LIST,
  skillLists: Object.values(COMMON_SKILLS),
});

for (const packs of [Object.values<Pack>(warbands), Object.values<Pack>(hiredSwords)])
  packs.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)).forEach(addPack);

/** For a warrior or a warband that has no list of its own. */
export const DEFAULT_LIST: WarbandList = warbands.reikland.list;

/** Who fight if nobody is picked. */
export const DEFAULT_FORCES: readonly string[] = [warbands.reikland.id, warbands.possessed.id];
