// What bots do with no rival left to fight, when the chief hindrance is their own crowd.
import {
  canCarry,
  enemiesOf,
  friendsOf,
  hasEffect,
  nearest,
  warriorsOf,
  within,
  type Battle,
  type Objective,
  type Warrior,
} from '../../kit/index.ts';
import {
  baseAt,
  between,
  compass,
  direction,
  distance,
  inchesOutside,
  Line,
  offset,
  pointOn,
  stride,
  type Base,
  type Leg,
  type Spot,
} from '../../kit/table.ts';
import { imaginedAt, moverOf, openWayTo, wayTo } from '../../kit/warriors.ts';
import { chamberOf, homeOf, isSolo } from './dungeon.ts';
import { isAble } from './holding.ts';
import { snare } from './snare.ts';
import { treasureOf } from './treasure.ts';

/** The way that a base of some radius is to take. */
interface Lane {
  readonly legs: readonly Leg[];
  readonly radius: number;
}

const HEADINGS = compass(2);
/** The gaps to leave beside a lane: enough for him to get by, and enough for others to pass him too. */
const BERTH = { narrow: 0.1, wide: 1.1 };
const STEP = 0.25;
const FARTHEST = 4;

/** From a base at some spot to the edge of the lane. */
function gapTo(lane: Lane, at: Spot, radius: number): number {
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
function wayOutOf(lane: Lane, battle: Battle, who: Warrior): Base | undefined {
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

/** The bearer waits while a friend is in his way this near. */
const QUEUE = 4;

/** Just inside his deployment zone. */
function doorstepOf(battle: Battle, { side }: Warrior): Base {
  const home = homeOf(battle, side);
  return baseAt(pointOn(home, 0.2 - home.halfLength, 0), 0);
}

/** The way that the treasure's bearer, or else the first who will reach it, has yet to take. */
function laneOf(battle: Battle, runner: Warrior): Lane {
  const { at, bearer, radius } = treasureOf(battle);
  const there = bearer ? [] : wayTo(battle, runner, baseAt(at, radius));
  const laden = bearer ? runner : imaginedAt(runner, at);
  const back = isSolo(battle) ? wayTo(battle, laden, doorstepOf(battle, runner)) : [];
  return { legs: [...(there ?? []), ...(back ?? [])], radius: runner.radius };
}

/** To push into a crowd that is making way for him would only jam it, so he waits, gives it room, or cuts a net. */
export function wayHome(battle: Battle, bearer: Warrior): Base {
  const doorstep = doorstepOf(battle, bearer);
  const lane = laneOf(battle, bearer);
  const blocker = nearest(
    bearer,
    friendsOf(battle, bearer).filter(
      (friend) =>
        (isAble(friend) || hasEffect(friend, snare)) && gapTo(lane, friend, friend.radius) < 0,
    ),
  );
  if (!blocker || !within(QUEUE, bearer, blocker) || openWayTo(battle, bearer, doorstep))
    return doorstep;
  if (hasEffect(blocker, snare)) return blocker;
  if (!within(1, bearer, blocker)) return bearer;
  return baseAt(offset(bearer, direction(bearer, chamberOf(battle)), QUEUE / 2), 0);
}

/** With no rival to fight, so many go for the treasure. More would only choke the way back. */
const FETCHERS = 5;
/** The rest leave creatures alone unless they are this near. */
const WORTH_A_FIGHT = 8;

/** Those who are free to go for the treasure, nearest first. */
export function fetchersOf(battle: Battle, side: number, at: Spot): Warrior[] {
  return warriorsOf(battle, side)
    .filter((each) => canCarry(each) && isAble(each))
    .sort((a, b) => distance(a, at) - distance(b, at))
    .slice(0, FETCHERS);
}

export function standBy(battle: Battle, warrior: Warrior, runner: Warrior): Objective {
  const creature = nearest(runner, enemiesOf(battle, runner));
  if (creature && within(WORTH_A_FIGHT, warrior, creature))
    return { goal: creature, urgent: false };
  const aside = wayOutOf(laneOf(battle, runner), battle, warrior);
  return { goal: aside ?? warrior, urgent: aside !== undefined };
}
