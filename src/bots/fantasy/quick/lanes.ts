import { arcTo, faced, pointAt, radiusOf, rect, sweep } from '../../../fantasy/battle/footprint.ts';
import type { Ground } from '../../../fantasy/battle/ground.ts';
import { GOING, slowing } from '../../../fantasy/battle/terrain.ts';
import { isEngaged } from '../../../fantasy/battle/units.ts';
import {
  direction,
  distance,
  EPSILON,
  length,
  type Disc,
  type Point,
  type Rect,
} from '../../../table/geometry.ts';
import { pointsAnInch, type Hazard } from './judgement.ts';

// The ways to a corner exit, priced in inches of open ground.

/** Something that costs so much to meet, and so much for each inch within it. */
interface Hindrance {
  readonly at: Rect;
  /** A circle that holds it and its margin. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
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

function hindrance(
  at: Rect,
  margin: number,
  toll: number,
  rate: number,
  paidOnEntry: boolean,
): Hindrance {
  return { at, x: at.x, y: at.y, radius: radiusOf(at) + margin, margin, toll, rate, paidOnEntry };
}

function hindrancesTo(
  { battle, unit, movement }: Ground,
  exit: Disc,
  hazards: readonly Hazard[],
): Hindrance[] {
  const hindrances: Hindrance[] = [];
  for (const other of battle.units) {
    if (other.place !== 'table' || other === unit || other.fleeing) continue;
    const enemy = other.side !== unit.side;
    const toll = enemy || isEngaged(other) ? BARRED : QUEUING;
    hindrances.push(hindrance(other.at, enemy ? 0.5 : 0, toll, 0, false));
  }
  const inch = pointsAnInch(battle, unit);
  for (const { at, points } of hazards) hindrances.push(hindrance(at, 0, points / inch, 0, true));
  for (const { kind, at } of slowing(battle.features, unit))
    hindrances.push(hindrance(at, 0, GOING[kind].obstacle ? 1.5 * movement : 0, ROUGH, true));
  const beyond = distance(unit.at, exit) + radiusOf(unit.at) + 2;
  return hindrances.filter(({ at, radius }) => distance(at, exit) - radius < beyond);
}

/** It stops counting at `limit`. */
function costOfLeg(
  hindrances: readonly Hindrance[],
  from: Rect,
  run: number,
  limit: number,
): number {
  const { x, y, ux, uy, halfLength, halfWidth } = from;
  let inches = run;
  for (const each of hindrances) {
    const dx = each.x - x;
    const dy = each.y - y;
    const { radius } = each;
    if (Math.abs(dy * ux - dx * uy) > halfWidth + radius) continue;
    const along = dx * ux + dy * uy;
    if (along < -halfLength - radius || along > run + radius) continue;
    const span = sweep(from, each.at, each.margin);
    if (!span || span.from > run - halfLength) continue;
    if (span.from >= 0 || !each.paidOnEntry) inches += each.toll;
    inches += each.rate * (Math.min(span.to, run) - Math.max(0, span.from));
    if (inches >= limit) break;
  }
  return inches;
}

/** The best spot to make for from here, and what the whole way out costs. */
export function nextStage({ hindrances, stages, wheelRate }: Lanes, at: Rect): Stage {
  let chosen = stages[0]!.spot;
  let least = Infinity;
  for (const { spot, inches: rest } of stages) {
    const dx = spot.x - at.x;
    const dy = spot.y - at.y;
    const apart = length(dx, dy);
    if (apart + rest >= least || apart < (rest > 0 ? 3 : EPSILON)) continue;
    const facing = { x: dx / apart, y: dy / apart };
    const wheel = wheelRate && wheelRate * Math.min(Math.PI / 2, Math.abs(arcTo(at, facing)));
    const limit = least - wheel - rest;
    if (apart >= limit) continue;
    const leg = costOfLeg(hindrances, faced(at, facing), apart, limit);
    if (leg >= limit) continue;
    chosen = spot;
    least = wheel + leg + rest;
  }
  return { spot: chosen, inches: least };
}

export function lanesTo(ground: Ground, exit: Disc, hazards: readonly Hazard[]): Lanes {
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
  const hindrances = hindrancesTo(ground, exit, hazards);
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
  const ranked = stages.map((stage) => ({ stage, rank: promise(stage) }));
  stages = ranked.sort((a, b) => a.rank - b.rank).map(({ stage }) => stage);
  return { hindrances, stages, wheelRate: gait === 'formed' ? 2 * halfWidth : 0 };
}
