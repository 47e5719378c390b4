import { addPack } from './known.ts';
import type { Grade, Pack } from './types.ts';

import './starters.ts';
import * as hiredSwords from './hired-swords/index.ts';
import { annual } from './items/annual.ts';
import * as warbands from './warbands/index.ts';

// The lists as plain data. Loading this also enters every rule that they name in the rulebook.

export { billingOf, hiredSwordsOf, isOpenTo, rarityOf, type Someone } from './access.ts';
export { EXPLORATION_RULES, INJURY_RULES } from './injuries.ts';
export * from './known.ts';
export { USUAL_LIMITS } from './pack.ts';
export { DEFAULT_FORCES, DEFAULT_LIST } from './starters.ts';
export type * from './types.ts';

/** From the most official to the least. */
export const GRADES: readonly Grade[] = ['core', '1a', '1b', '1c'];

function sortKey({ list, hiredSword }: Pack): string {
  const { grade, place = 999 } = (list ?? hiredSword)!;
  return `${GRADES.indexOf(grade!)} ${String(place).padStart(3, '0')} ${list?.name ?? hiredSword?.title}`;
}

addPack(annual);

for (const packs of [Object.values<Pack>(warbands), Object.values<Pack>(hiredSwords)])
  packs.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)).forEach(addPack);
