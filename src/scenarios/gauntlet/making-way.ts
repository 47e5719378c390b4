import type { Battle, Warrior } from '../../kit/index.ts';
import {
  baseAt,
  between,
  compass,
  distance,
  inchesOutside,
  Line,
  offset,
  stride,
  type Base,
  type Leg,
  type Spot,
} from '../../kit/table.ts';
import { moverOf } from '../../kit/warriors.ts';
import { chamberOf, homeOf } from './dungeon.ts';

/** The way that a base of some radius is to take. */
export interface Lane {
  readonly legs: readonly Leg[];
  readonly radius: number;
}

const HEADINGS = compass(2);
/** The gaps to leave beside a lane: enough for him to get by, and enough for others to pass him too. */
const BERTH = { narrow: 0.1, wide: 1.1 };
const STEP = 0.25;
const FARTHEST = 4;

/** From a base at some spot to the edge of the lane. */
export function gapTo(lane: Lane, at: Spot, radius: number): number {
  let least = Infinity;
  for (const { from, to } of lane.legs) {
    const abreast = between(from, to, new Line(from, to).nearestShare(at.x, at.y));
    least = Math.min(least, distance(at, abreast));
  }
  return least - lane.radius - radius;
}

/**
 * Where a warrior who is too near a lane should make for: the nearest ground well clear of it that he
 * can walk straight to. In a crowd there may be none, and he moves up towards the chamber to find some.
 */
export function wayOutOf(lane: Lane, battle: Battle, who: Warrior): Base | undefined {
  const isAtHome = inchesOutside(homeOf(battle, who.side), who) <= 0;
  if (gapTo(lane, who, who.radius) >= (isAtHome ? BERTH.narrow : BERTH.wide)) return undefined;
  const mover = moverOf(battle, who);
  const chamber = chamberOf(battle);
  let goal: Spot | undefined;
  let least = Infinity;
  for (const heading of HEADINGS) {
    const room = distance(who, stride(mover, who, heading, FARTHEST).to);
    for (let inches = STEP; inches <= room; inches += STEP) {
      const spot = offset(who, heading, inches);
      const isClear = gapTo(lane, spot, who.radius) >= BERTH.wide + STEP;
      const cost = isClear ? inches : FARTHEST + distance(spot, chamber);
      // He stops as his base touches a goal, so it lies that much farther on.
      if (cost < least) [goal, least] = [offset(spot, heading, who.radius), cost];
    }
  }
  return goal && baseAt(goal, 0);
}
