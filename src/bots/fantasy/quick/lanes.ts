import { faced, overlap, pointAt, radiusOf, rect } from '../../../fantasy/battle/footprint.ts';
import type { Ground } from '../../../fantasy/battle/ground.ts';
import { Sweep } from '../../../fantasy/battle/sweep.ts';
import { GOING, groundsOf, onTable, slowing } from '../../../fantasy/battle/terrain.ts';
import { isEngaged } from '../../../fantasy/battle/units.ts';
import {
  acrossOf,
  alongOf,
  direction,
  distance,
  EPSILON,
  length,
  type Point,
  type Rect,
} from '../../../table/geometry.ts';
import type { Aim } from './aims.ts';
import type { Hazard } from './judgement.ts';
import { WEIGHTS } from './weights.ts';

const sweep = new Sweep();

// The ways to where a unit is going, priced in inches of open ground.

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
interface Stage {
  readonly spot: Point;
  readonly inches: number;
}

/** Inches lost to ground that cannot be crossed. */
const WALLED = 20;
/** How far to either side of the straight way a detour may go. */
const LEEWAY = 4;
/** The most things in the way that it looks for a way round. */
const DETOURS = 2;
/** The room that it leaves as it passes. */
const BERTH = 1.5;
const GRAZE = 6;

function hindrancesTo(
  ground: Ground,
  aim: Aim,
  hazards: readonly Hazard[],
  way: Rect,
  run: number,
): Hindrance[] {
  const { battle, unit, movement } = ground;
  const hindrances: Hindrance[] = [];
  const add = (
    at: Rect,
    margin: number,
    toll: number,
    rate: number,
    paidOnEntry: boolean,
  ): void => {
    const radius = radiusOf(at) + margin;
    const dx = at.x - way.x;
    const dy = at.y - way.y;
    const along = dx * way.ux + dy * way.uy;
    if (along < -radius || along > run + radius) return;
    if (Math.abs(dy * way.ux - dx * way.uy) > way.halfWidth + radius + LEEWAY) return;
    hindrances.push({ at, margin, toll, rate, paidOnEntry });
  };
  for (const other of battle.units) {
    if (other.place !== 'table' || other === unit || other === aim.quarry || other.fleeing)
      continue;
    const enemy = other.side !== unit.side;
    // A friend will move on, but makes a column fan out.
    add(
      other.at,
      enemy ? 0.5 : 0,
      enemy || isEngaged(other) ? WEIGHTS.barred : WEIGHTS.queuing,
      0,
      false,
    );
  }
  for (const { at, points } of hazards) add(at, 0, points / aim.rate, 0, true);
  for (const { at } of groundsOf(battle.features).impassable) add(at, 0, WALLED, 0, false);
  for (const { kind, at } of slowing(battle.features, unit))
    add(at, 0, GOING[kind].obstacle ? 1.5 * movement : 0, WEIGHTS.rough, true);
  return hindrances;
}

/** The stretches on which a unit would pass a hindrance, to the left and to the right. */
function waysRound(way: Rect, { at, margin }: Hindrance): { from: Point; to: Point }[] {
  const cos = Math.abs(way.ux * at.ux + way.uy * at.uy);
  const sin = Math.abs(way.ux * at.uy - way.uy * at.ux);
  const berth = at.halfLength * sin + at.halfWidth * cos + way.halfWidth + margin + BERTH;
  const half = at.halfLength * cos + at.halfWidth * sin + margin;
  const along = alongOf(way, at);
  const across = acrossOf(way, at);
  return [across - berth, across + berth].map((side) => ({
    from: pointAt(way, along - half - BERTH, side),
    to: pointAt(way, along + half, side),
  }));
}

function firstMet(hindrances: readonly Hindrance[], way: Rect, run: number): Hindrance[] {
  const met: { hindrance: Hindrance; from: number }[] = [];
  sweep.of(way);
  for (const hindrance of hindrances) {
    if (sweep.meetsWithin(hindrance.at, hindrance.margin, run - way.halfLength))
      met.push({ hindrance, from: sweep.from });
  }
  if (met.length > DETOURS) met.sort((a, b) => a.from - b.from).length = DETOURS;
  return met.map(({ hindrance }) => hindrance);
}

export class Lanes {
  readonly #hindrances: readonly Hindrance[];
  readonly #stages: Stage[];
  readonly #wheelRate: number;
  /** Where the way that was last priced goes first. */
  #next: Point;

  constructor(ground: Ground, aim: Aim, hazards: readonly Hazard[]) {
    const { unit, gait } = ground;
    const goal = aim.spots[aim.spots.length >> 1]!;
    const way = faced(unit.at, direction(unit.at, goal));
    // What lies beyond its next two moves can wait, unless it is racing for an exit.
    const run = Math.min(distance(unit.at, goal), aim.quarry ? 4 * ground.movement : Infinity);
    this.#hindrances = hindrancesTo(ground, aim, hazards, way, run);
    this.#stages = aim.spots.map((spot) => ({ spot, inches: 0 }));
    this.#next = goal;
    this.#wheelRate = gait === 'formed' ? WEIGHTS.wheel * 2 * way.halfWidth : 0;
    const detours: Stage[] = [];
    for (const hindrance of firstMet(this.#hindrances, way, run)) {
      for (const { from, to } of waysRound(way, hindrance)) {
        const there = rect(to.x, to.y, way.ux, way.uy, way.halfLength, way.halfWidth);
        if (!onTable(ground.battle, there)) continue;
        const taken = this.#hindrances.some(
          ({ at, paidOnEntry }) => !paidOnEntry && overlap(at, there),
        );
        const inches = this.inchesFrom(there, 0) + (taken ? WEIGHTS.queuing : 0.01);
        detours.push({ spot: to, inches }, { spot: from, inches: inches + distance(from, to) });
      }
    }
    this.#stages.push(...detours);
  }

  /** What the whole way costs from here. */
  inchesFrom(at: Rect, wheelRate = this.#wheelRate): number {
    let least = Infinity;
    sweep.of(at).halfLength = 0;
    for (const { spot, inches: rest } of this.#stages) {
      const dx = spot.x - at.x;
      const dy = spot.y - at.y;
      const run = length(dx, dy) + EPSILON;
      if (run + rest >= least || (rest > 0 && run < 1.5)) continue;
      sweep.ux = dx / run;
      sweep.uy = dy / run;
      // The chord stands in for the arc, and a quarter turn costs no more than a right angle.
      const cos = Math.max(0, sweep.ux * at.ux + sweep.uy * at.uy);
      let inches = run + rest + wheelRate * Math.sqrt(Math.max(0, 2 - 2 * cos));
      for (const { at: thing, margin, toll, rate, paidOnEntry } of this.#hindrances) {
        if (inches >= least) break;
        if (!sweep.meetsWithin(thing, margin, run)) continue;
        // The less of a thing is in the way, the sooner it is got round.
        if (sweep.from >= 0 || !paidOnEntry)
          inches += paidOnEntry ? toll : toll * Math.min(1, 0.5 + sweep.clip / GRAZE);
        inches += rate * (Math.min(sweep.to, run) - Math.max(0, sweep.from));
      }
      if (inches >= least) continue;
      least = inches;
      this.#next = spot;
    }
    return least;
  }

  /** The best spot to make for from here. */
  nextFrom(at: Rect): Point {
    if (this.#stages.length > 1) this.inchesFrom(at);
    return this.#next;
  }
}
