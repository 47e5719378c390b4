import { defineRule } from '../../engine/rule.ts';
import type { Battle, Unit } from './battle.ts';
import { blockBehind, regroup } from './formation.ts';
import { is } from './special.ts';
import { ENEMY_CLEARANCE, hasRoom } from './terrain.ts';
import { isEngaged } from './units.ts';

export const skirmishing = defineRule({
  id: 'FB-SKIRM-1',
  name: 'Skirmishers',
  explanation:
    'Each model moves its own way, with no wheels or turns, and ends within 1" of a neighbour but not touching him. They see all round, ignore rough ground and may go at the double. They form up to fight, with no rank bonus.',
  ruling:
    'To other units and to terrain, the group is the smallest rectangle that holds it. It deploys, and spreads out after a fight, as an open block. Losses come from its fringe.',
});

/** Skirmishers who are out of their fight stand apart again, as soon as they have room. */
export function spreadOut(battle: Battle, unit: Unit): void {
  if (unit.place !== 'table' || unit.loose || isEngaged(unit) || !is(unit, 'skirmisher')) return;
  const at = blockBehind(unit, unit.files, unit.at, true);
  if (!hasRoom(battle, unit, at, ENEMY_CLEARANCE)) return;
  regroup(unit);
  unit.at = at;
  unit.loose = true;
}
