import { sum } from '../../../engine/collections.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { nearer } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { enters } from '../../../fantasy/battle/terrain.ts';
import { terrainRules } from '../../../fantasy/battle/travel.ts';
import { movementOf } from '../../../fantasy/battle/units.ts';
import { TURNS } from '../../../fantasy/battle/victory.ts';
import { risksOf } from '../../../fantasy/planning/survey.ts';
import type { Feature } from '../../../table/field.ts';
import { distance, type Disc, type Rect } from '../../../table/geometry.ts';
import { WEIGHTS } from './weights.ts';

/** Players' turns that are left, counting this one. */
export function turnsLeft({ round, side, firstSide }: Battle): number {
  return 2 * (TURNS - round) + (side === firstSide ? 2 : 1);
}

/** Victory points for the enemy if it is lost, with whoever has joined it. */
export function worthOf(battle: Battle, unit: Unit): number {
  let worth = 0;
  let own = unit.models.length;
  let { general } = unit;
  for (const other of battle.units) {
    if (other.place !== 'joined' || other.host !== unit.id) continue;
    worth += other.cost;
    own -= other.size;
    general ||= other.general;
  }
  if (general) worth += battle.scoring['general'] ?? 0;
  return worth + (unit.cost * Math.max(0, own)) / unit.size;
}

/** A piece of terrain, and the points that entering it is likely to cost a unit. */
export interface Hazard {
  readonly at: Rect;
  readonly points: number;
}

function dangerIn(battle: Battle, unit: Unit, feature: Feature): number {
  const models = sum(risksOf(battle, unit, feature), (risk) => (1 - risk.chance) * risk.likelyLoss);
  return (WEIGHTS.hazard * models * worthOf(battle, unit)) / unit.models.length;
}

export function hazardsTo(battle: Battle, unit: Unit, within = Infinity): Hazard[] {
  const hazards: Hazard[] = [];
  if (terrainRules(battle, unit, 'risk').length === 0) return hazards;
  for (const feature of battle.features) {
    const points = nearer(unit.at, feature.at, within) ? dangerIn(battle, unit, feature) : 0;
    if (points > 0) hazards.push({ at: feature.at, points });
  }
  return hazards;
}

export function dangerOn(hazards: readonly Hazard[], path: readonly Rect[]): number {
  if (hazards.length === 0) return 0;
  return sum(hazards, ({ at, points }) => (enters(path, at) ? points : 0));
}

/** The way off the table that this unit is making for, if it has one. */
export function wayOut(battle: Battle, unit: Unit): Disc | undefined {
  return is(unit, 'neverExits') ? undefined : exitOf(battle, unit.side)?.area;
}

/** The same, if there are turns enough left to get there. */
export function exitInTime(battle: Battle, unit: Unit): Disc | undefined {
  const exit = wayOut(battle, unit);
  if (!exit) return undefined;
  const moves = (unit.turn.noMarch ? 1 : 2) + (Math.ceil(turnsLeft(battle) / 2) - 1) * WEIGHTS.pace;
  return distance(unit.at, exit) - exit.radius < moves * movementOf(unit) + 1 ? exit : undefined;
}
