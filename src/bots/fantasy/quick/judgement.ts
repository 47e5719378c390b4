import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { faced, separation } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { enters } from '../../../fantasy/battle/terrain.ts';
import { terrainRules } from '../../../fantasy/battle/travel.ts';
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

/** A piece of terrain, and the points that entering it is likely to cost a unit. */
export interface Hazard {
  readonly at: Rect;
  readonly points: number;
}

function dangerIn(battle: Battle, unit: Unit, feature: Feature): number {
  const models = sum(risksOf(battle, unit, feature), (risk) => (1 - risk.chance) * risk.likelyLoss);
  return (models * unit.cost) / unit.size;
}

export function hazardsTo(battle: Battle, unit: Unit, within = Infinity): Hazard[] {
  const hazards: Hazard[] = [];
  if (terrainRules(battle, unit, 'risk').length === 0) return hazards;
  for (const feature of battle.features) {
    const points = separation(unit.at, feature.at) < within ? dangerIn(battle, unit, feature) : 0;
    if (points > 0) hazards.push({ at: feature.at, points });
  }
  return hazards;
}

export function dangerOn(hazards: readonly Hazard[], path: readonly Rect[]): number {
  return sum(hazards, ({ at, points }) => (enters(path, at) ? points : 0));
}

export function dangerOfMove(hazards: readonly Hazard[], from: Rect, to: Rect): number {
  if (to === from || hazards.length === 0) return 0;
  return dangerOn(hazards, [from, faced(from, direction(from, to)), to]);
}

/** The way off the table that this unit is making for, if it has one. */
export function wayOut(battle: Battle, unit: Unit): Disc | undefined {
  return is(unit, 'neverExits') ? undefined : exitOf(battle, unit.side)?.area;
}
