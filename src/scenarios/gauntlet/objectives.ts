import {
  bearerOf,
  canCarry,
  enemiesOf,
  friendsOf,
  hasEffect,
  isSteady,
  nearest,
  warriorsOf,
  within,
  type Battle,
  type Objective,
  type Warrior,
} from '../../kit/index.ts';
import {
  baseAt,
  direction,
  distance,
  NOBODY,
  offset,
  pointOn,
  type Base,
  type Spot,
} from '../../kit/table.ts';
import { imaginedAt, openWayTo, runOf, wayTo } from '../../kit/warriors.ts';
import { chamberOf, homeOf, isSolo } from './dungeon.ts';
import { isAble } from './holding.ts';
import { gapTo, wayOutOf, type Lane } from './making-way.ts';
import { numberOf } from './options.ts';
import { snare } from './snare.ts';
import { treasureOf } from './treasure.ts';

/** Nobody turns back farther than this for a friend, while others can still win the race. */
const WORTH_A_DETOUR = 4;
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

/** To push into a crowd that is making way for him would only jam it, so he waits, or gives it room. */
function wayHome(battle: Battle, bearer: Warrior): Base {
  const doorstep = doorstepOf(battle, bearer);
  const lane = laneOf(battle, bearer);
  const blocker = nearest(
    bearer,
    friendsOf(battle, bearer).filter(
      (friend) => isAble(friend) && gapTo(lane, friend, friend.radius) < 0,
    ),
  );
  if (!blocker || !within(QUEUE, bearer, blocker) || openWayTo(battle, bearer, doorstep))
    return doorstep;
  if (!within(1, bearer, blocker)) return bearer;
  return baseAt(offset(bearer, direction(bearer, chamberOf(battle)), QUEUE / 2), 0);
}

function getaway(battle: Battle, bearer: Warrior): Objective {
  const home = homeOf(battle, bearer.side);
  const centre = chamberOf(battle);
  if (isSolo(battle)) return { goal: wayHome(battle, bearer), urgent: true };
  // Holding it wins, so he backs up to his own corridor's mouth and no farther, unless he is pressed.
  const mouth = offset(
    centre,
    direction(centre, home),
    numberOf(battle.options, 'chamber') / 2 - 0.1,
  );
  const isPressed = enemiesOf(battle, bearer).some(
    (enemy) => isSteady(enemy) && within(runOf(enemy), bearer, enemy),
  );
  const isPast = distance(bearer, centre) > distance(mouth, centre) - 1.5;
  if (isPast && !isPressed) return { goal: bearer, urgent: true };
  return {
    goal: baseAt(isPast ? { x: home.x, y: home.y, z: 0 } : mouth, 0),
    urgent: true,
  };
}

/** The snared friend whom he is the nearest to help. */
function friendToFree(battle: Battle, warrior: Warrior): Warrior | undefined {
  const band = warriorsOf(battle, warrior.side);
  const snared = band.filter((friend) => hasEffect(friend, snare));
  if (snared.length === 0) return undefined;
  const able = band.filter(isAble);
  const { bearer } = treasureOf(battle);
  const isNeeded = (friend: Warrior): boolean => friend.id === bearer || !able.some(canCarry);
  return snared.find(
    (friend) =>
      nearest(friend, able) === warrior &&
      (isNeeded(friend) || within(WORTH_A_DETOUR, warrior, friend)),
  );
}

/** With no rival to fight, so many go for the treasure. More would only choke the way back. */
const FETCHERS = 5;
/** The rest leave creatures alone unless they are this near. */
const WORTH_A_FIGHT = 8;

/** Those who are free to go for the treasure, nearest first. */
function fetchersOf(battle: Battle, side: number, at: Spot): Warrior[] {
  return warriorsOf(battle, side)
    .filter((each) => canCarry(each) && isAble(each))
    .sort((a, b) => distance(a, at) - distance(b, at))
    .slice(0, FETCHERS);
}

function standBy(battle: Battle, warrior: Warrior, runner: Warrior): Objective {
  const creature = nearest(runner, enemiesOf(battle, runner));
  if (creature && within(WORTH_A_FIGHT, warrior, creature))
    return { goal: creature, urgent: false };
  const aside = wayOutOf(laneOf(battle, runner), battle, warrior);
  return { goal: aside ?? warrior, urgent: aside !== undefined };
}

export function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  if (warrior.side === NOBODY) return undefined;
  const treasure = treasureOf(battle);
  const bearer = bearerOf(battle, treasure);
  if (bearer === warrior) return getaway(battle, warrior);
  if (bearer && bearer.side !== warrior.side)
    return { goal: bearer, urgent: within(runOf(warrior), warrior, bearer) };
  const hasRivals = battle.warriors.some(
    ({ side, place }) => side !== warrior.side && side !== NOBODY && place === 'table',
  );
  const friend = friendToFree(battle, warrior);
  if (friend) return { goal: friend, urgent: !hasRivals };
  if (bearer)
    return hasRivals
      ? { goal: nearest(bearer, enemiesOf(battle, bearer))!, urgent: false }
      : standBy(battle, warrior, bearer);
  const fetchers = hasRivals ? [] : fetchersOf(battle, warrior.side, treasure.at);
  if (fetchers[0] && !fetchers.includes(warrior)) return standBy(battle, warrior, fetchers[0]);
  // Animals who crowded round the treasure would keep their own side from it, so they hunt.
  if (!canCarry(warrior)) return undefined;
  const goal = baseAt(treasure.at, treasure.radius);
  const isNear = distance(warrior, goal) <= runOf(warrior);
  const guard = isNear && nearest(goal, enemiesOf(battle, warrior));
  const isGuarded =
    guard && within(2 * warrior.radius, goal, guard) && !openWayTo(battle, warrior, goal);
  return isGuarded ? { goal: guard, urgent: false } : { goal, urgent: isNear };
}
