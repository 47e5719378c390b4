import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { faced } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { featuresOn } from '../../../fantasy/battle/terrain.ts';
import { sum } from '../../../fantasy/battle/units.ts';
import { risksOf } from '../../../fantasy/planning/survey.ts';
import type { Feature } from '../../../table/field.ts';
import { direction, type Disc, type Rect } from '../../../table/geometry.ts';

/** Points, with whoever has joined it. */
export function worthOf(battle: Battle, unit: Unit): number {
  let worth = 0;
  let own = unit.models.length;
  for (const other of battle.units) {
    if (other.place !== 'joined' || other.host !== unit.id) continue;
    worth += other.cost;
    own -= other.size;
  }
  return worth + (unit.cost * Math.max(0, own)) / unit.size;
}

/** What an inch nearer the exit is worth to a unit. Even the cheapest must not dawdle in the road. */
export function pointsAnInch(battle: Battle, unit: Unit): number {
  return Math.max(3, worthOf(battle, unit) / 25);
}

/** Points that entering a piece of terrain is likely to cost. */
export function dangerIn(battle: Battle, unit: Unit, feature: Feature): number {
  const models = sum(risksOf(battle, unit, feature), (risk) => (1 - risk.chance) * risk.likelyLoss);
  return (models * unit.cost) / unit.size;
}

export function dangerOn(battle: Battle, unit: Unit, path: readonly Rect[]): number {
  return sum(featuresOn(battle, path), (feature) => dangerIn(battle, unit, feature));
}

export function dangerOfMove(battle: Battle, unit: Unit, to: Rect): number {
  const { at } = unit;
  return to === at ? 0 : dangerOn(battle, unit, [at, faced(at, direction(at, to)), to]);
}

/** The way off the table that this unit is making for, if it has one. */
export function wayOut(battle: Battle, unit: Unit): Disc | undefined {
  return is(unit, 'neverExits') ? undefined : exitOf(battle, unit.side)?.area;
}
