import {
  bearerOf,
  canCarry,
  enemiesOf,
  hasEffect,
  isSteady,
  nearest,
  warriorsOf,
  within,
  type Battle,
  type Objective,
  type Warrior,
} from '../../kit/index.ts';
import { baseAt, direction, distance, inContact, NOBODY, offset } from '../../kit/table.ts';
import { openWayTo, runOf } from '../../kit/warriors.ts';
import { chamberOf, homeOf, isSolo } from './dungeon.ts';
import { isAble } from './holding.ts';
import { fetchersOf, standBy, wayHome } from './making-way.ts';
import { numberOf } from './options.ts';
import { snare } from './snare.ts';
import { treasureOf } from './treasure.ts';

/** Nobody turns back farther than this for a friend, while others can still win the race. */
const WORTH_A_DETOUR = 4;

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

/** The nearest to a snared friend. In a crowd he may be wedged, and the next are tried. */
function rescuerOf(battle: Battle, friend: Warrior, able: readonly Warrior[]): Warrior | undefined {
  const near = able.filter((each) => within(1, each, friend));
  const canReach = (each: Warrior): boolean => openWayTo(battle, each, friend) !== undefined;
  if (near.length === 0) return nearest(friend, able);
  return (
    near.find((each) => inContact(battle.table, each, friend)) ??
    nearest(friend, near.filter(canReach)) ??
    nearest(
      friend,
      able.filter((each) => !near.includes(each)),
    )
  );
}

/** The snared friend whom it falls to him to help. */
function friendToFree(battle: Battle, warrior: Warrior): Warrior | undefined {
  const band = warriorsOf(battle, warrior.side);
  const snared = band.filter((friend) => hasEffect(friend, snare));
  if (snared.length === 0) return undefined;
  const able = band.filter(isAble);
  const { bearer } = treasureOf(battle);
  const isNeeded = (friend: Warrior): boolean => friend.id === bearer || !able.some(canCarry);
  return snared.find(
    (friend) =>
      (isNeeded(friend) || within(WORTH_A_DETOUR, warrior, friend)) &&
      rescuerOf(battle, friend, able) === warrior,
  );
}

export function objective(warrior: Warrior, battle: Battle): Objective | undefined {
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
