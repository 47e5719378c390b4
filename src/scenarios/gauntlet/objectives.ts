import {
  bearerOf,
  canCarry,
  enemiesOf,
  has,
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
  acrossOf,
  baseAt,
  direction,
  distance,
  NOBODY,
  offset,
  pointOn,
  type Base,
} from '../../kit/table.ts';
import { runOf } from '../../kit/warriors.ts';
import { chamberOf, homeOf } from './dungeon.ts';
import { numberOf } from './options.ts';
import { snare } from './restraints.ts';
import { treasureOf } from './treasure.ts';

/** Nobody turns back farther than this for a friend, while others can still win the race. */
const WORTH_A_DETOUR = 4;

function getaway(battle: Battle, bearer: Warrior): Objective {
  const home = homeOf(battle, bearer.side);
  const centre = chamberOf(battle);
  if (battle.sides.length === 1)
    return { goal: { x: home.x, y: home.y, z: 0, radius: 0 }, urgent: true };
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
  const able = band.filter((friend) => isSteady(friend) && !has(friend, 'held'));
  const { bearer } = treasureOf(battle);
  const isNeeded = (friend: Warrior): boolean => friend.id === bearer || !able.some(canCarry);
  return snared.find(
    (friend) =>
      nearest(friend, able) === warrior &&
      (isNeeded(friend) || within(WORTH_A_DETOUR, warrior, friend)),
  );
}

/** With nobody to guard him from, those just in front of the bearer walk on ahead, along a wall. */
function outOfTheWay(battle: Battle, warrior: Warrior, bearer: Warrior): Base {
  const home = homeOf(battle, warrior.side);
  if (!within(3, warrior, bearer) || distance(warrior, home) > distance(bearer, home))
    return warrior;
  return baseAt(pointOn(home, 0, Math.sign(acrossOf(home, warrior)) * (home.halfWidth - 1)), 0);
}

export function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  if (warrior.side === NOBODY) return undefined;
  const treasure = treasureOf(battle);
  const bearer = bearerOf(battle, treasure);
  if (bearer === warrior) return getaway(battle, warrior);
  if (bearer && bearer.side !== warrior.side)
    return { goal: bearer, urgent: within(runOf(warrior), warrior, bearer) };
  const friend = friendToFree(battle, warrior);
  if (friend) return { goal: friend, urgent: false };
  if (bearer)
    return {
      goal: nearest(bearer, enemiesOf(battle, bearer)) ?? outOfTheWay(battle, warrior, bearer),
      urgent: false,
    };
  const goal = baseAt(treasure.at, canCarry(warrior) ? treasure.radius : 2);
  return { goal, urgent: canCarry(warrior) && distance(warrior, goal) <= runOf(warrior) };
}
