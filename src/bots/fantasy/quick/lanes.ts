import { arcTo, faced, pointAt, rect, sweep } from '../../../fantasy/battle/footprint.ts';
import type { Ground } from '../../../fantasy/battle/ground.ts';
import { GOING, slowing } from '../../../fantasy/battle/terrain.ts';
import { isEngaged, movementOf } from '../../../fantasy/battle/units.ts';
import { direction, distance, type Disc, type Point, type Rect } from '../../../table/geometry.ts';
import { dangerIn, pointsAnInch } from './judgement.ts';

// The ways to a corner exit, priced in inches of open ground.

/** Something that costs so much to meet, and so much for each inch within it. */
interface Hindrance {
  readonly at: Rect;
  readonly margin: number;
  readonly toll: number;
  readonly rate: number;
  /** Terrain is paid for as it is entered, so a unit already in it owes no toll. */
  readonly paidOnEntry: boolean;
}

/** A spot to make for, and what the rest of the way from there costs. */
export interface Stage {
  readonly spot: Point;
  readonly inches: number;
}

export interface Lanes {
  readonly hindrances: readonly Hindrance[];
  readonly stages: readonly Stage[];
  readonly wheelRate: number;
}

/** Inches from the exit of each ring of waypoints, and where they lie from one edge to the other. */
const RINGS = [13, 22];
const SPREAD = [-1, -0.5, 0, 0.5, 1];

/** Inches lost to a unit that stands in the way. A friend will move on, but makes a column fan out. */
const BARRED = 8;
const QUEUING = 4;
/** Extra for each inch of rough ground, which halves the pace and stops a march. */
const ROUGH = 1.5;

function hindrancesTo({ battle, unit }: Ground, exit: Disc): Hindrance[] {
  const slow = slowing(battle.features, unit);
  const hindrances: Hindrance[] = [];
  const beyond = distance(unit.at, exit) + 2 * movementOf(unit);
  for (const feature of battle.features) {
    if (distance(feature.at, exit) > beyond) continue;
    const slows = slow.includes(feature);
    const climb = slows && GOING[feature.kind].obstacle ? 1.5 * movementOf(unit) : 0;
    const toll = climb + dangerIn(battle, unit, feature) / pointsAnInch(battle, unit);
    const rate = slows ? ROUGH : 0;
    if (toll + rate > 0)
      hindrances.push({ at: feature.at, margin: 0, toll, rate, paidOnEntry: true });
  }
  for (const other of battle.units) {
    if (other.place !== 'table' || other === unit || other.fleeing) continue;
    const enemy = other.side !== unit.side;
    const toll = enemy || isEngaged(other) ? BARRED : QUEUING;
    hindrances.push({ at: other.at, margin: enemy ? 0.5 : 0, toll, rate: 0, paidOnEntry: false });
  }
  return hindrances.sort((a, b) => b.toll - a.toll);
}

/** It stops counting at `limit`. */
function costOfLeg(
  hindrances: readonly Hindrance[],
  from: Rect,
  length: number,
  limit: number,
): number {
  let inches = length;
  for (const { at, margin, toll, rate, paidOnEntry } of hindrances) {
    const span = sweep(from, at, margin);
    if (!span || span.from > length - from.halfLength) continue;
    if (span.from >= 0 || !paidOnEntry) inches += toll;
    inches += rate * (Math.min(span.to, length) - Math.max(0, span.from));
    if (inches >= limit) break;
  }
  return inches;
}

/** The best spot to make for from here, and what the whole way out costs. */
export function nextStage({ hindrances, stages, wheelRate }: Lanes, at: Rect): Stage {
  let chosen = { spot: stages[0]!.spot, inches: Infinity };
  for (const { spot, inches: rest } of stages) {
    const length = distance(at, spot);
    if (length + rest >= chosen.inches || (rest > 0 && length < 3)) continue;
    const facing = direction(at, spot);
    const wheel = wheelRate * Math.min(Math.PI / 2, Math.abs(arcTo(at, facing)));
    if (length + rest + wheel >= chosen.inches) continue;
    const limit = chosen.inches - wheel - rest;
    const leg = costOfLeg(hindrances, faced(at, facing), length, limit);
    if (leg < limit) chosen = { spot, inches: wheel + leg + rest };
  }
  return chosen;
}

export function lanesTo(ground: Ground, exit: Disc): Lanes {
  const { battle, unit, gait } = ground;
  const { halfLength, halfWidth } = unit.at;
  const { x, y } = direction(exit, { x: battle.width / 2, y: battle.depth / 2 });
  const inwards = rect(exit.x, exit.y, x, y, 0, 0);
  const spotAt = (radius: number, spread: number, inset: number): Point => {
    const way = direction(exit, pointAt(inwards, 1, spread));
    const along = (heading: number, sign: number): number =>
      Math.sign(sign) * Math.max(inset, Math.abs(heading) * radius);
    return { x: exit.x + along(way.x, x), y: exit.y + along(way.y, y) };
  };
  const hindrances = hindrancesTo(ground, exit);
  let stages = [-1, 0, 1].map((spread): Stage => ({
    spot: spotAt(exit.radius - 1.5, spread, halfWidth + 0.3),
    inches: 0,
  }));
  for (const radius of RINGS.filter((ring) => ring < distance(unit.at, exit))) {
    const ring = SPREAD.map((spread): Stage => {
      const spot = spotAt(radius, spread, halfWidth + 0.3);
      const there = rect(spot.x, spot.y, -x, -y, halfLength, halfWidth);
      return { spot, inches: nextStage({ hindrances, stages, wheelRate: 0 }, there).inches };
    });
    stages = [...stages, ...ring];
  }
  // The likeliest go first, so that the rest can be dismissed unmeasured.
  const promise = ({ spot, inches }: Stage): number =>
    inches > 0 ? distance(unit.at, spot) + inches : 2 * distance(unit.at, spot);
  stages.sort((a, b) => promise(a) - promise(b));
  return { hindrances, stages, wheelRate: gait === 'formed' ? 2 * halfWidth : 0 };
}
