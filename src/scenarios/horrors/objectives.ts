import {
  bearerOf,
  canCarry,
  enemiesOf,
  isSteady,
  nearest,
  warriorsOf,
  type Battle,
  type Objective,
  type Warrior,
} from '../../kit/index.ts';
import { baseAt, distance, NOBODY, type Base } from '../../kit/table.ts';
import { isCasualty, waysOutByNearness } from '../../kit/warriors.ts';
import { eggOf } from './egg.ts';
import { openEdgesOf } from './mine.ts';

/** The most who explore at once, and who go for an egg on the ground. The rest fight. */
const EXPLORERS = 2;
const FETCHERS = 2;
const FIRST_VOLLEYS = 2;

function isCarrier(warrior: Warrior): boolean {
  return canCarry(warrior) && isSteady(warrior) && warrior.card.rank !== 'leader';
}

/**
 * Two tiles in five loose something on the explorer, so it is no work for a side that is winning the
 * fight. The defender has open edges at his back, and takes to it sooner than the attacker.
 */
function explorersOf(battle: Battle, side: number): number {
  let behind = 0;
  for (const warrior of battle.warriors) {
    if (warrior.owner !== NOBODY && isCasualty(warrior)) behind += warrior.owner === side ? 1 : -1;
  }
  const isKeen = battle.sides[side]!.role === 'defender' && battle.round > FIRST_VOLLEYS;
  return Math.min(EXPLORERS, behind + (isKeen ? 1 : -1));
}

/** The goal that falls to him when the closest pairs of carrier and goal are matched first. */
function errandOf(
  battle: Battle,
  warrior: Warrior,
  goals: readonly Base[],
  most: number,
): Base | undefined {
  if (most <= 0 || !isCarrier(warrior)) return undefined;
  let pairs: { friend: Warrior; goal: Base; inches: number }[] = [];
  for (const friend of warriorsOf(battle, warrior.side).filter(isCarrier)) {
    for (const goal of goals) pairs.push({ friend, goal, inches: distance(friend, goal) });
  }
  for (let sent = 0; sent < most && pairs.length > 0; sent++) {
    const best = pairs.reduce((a, b) => (b.inches < a.inches ? b : a));
    if (best.friend === warrior) return best.goal;
    pairs = pairs.filter(
      ({ friend, goal }) => friend !== best.friend && (goals.length === 1 || goal !== best.goal),
    );
  }
  return undefined;
}

export function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  const found = eggOf(battle);
  const bearer = bearerOf(battle, found);
  if (bearer === warrior)
    return { goal: baseAt(waysOutByNearness(battle, warrior)[0]!, 0), urgent: true };
  if (bearer)
    return {
      goal:
        bearer.side === warrior.side
          ? (nearest(bearer, enemiesOf(battle, bearer)) ?? warrior)
          : bearer,
      urgent: false,
    };
  const errand = found
    ? errandOf(battle, warrior, [baseAt(found.at, found.radius)], FETCHERS)
    : errandOf(
        battle,
        warrior,
        openEdgesOf(battle).map(({ mouth: { x, y } }) => ({ x, y, z: 0, radius: 0 })),
        explorersOf(battle, warrior.side),
      );
  return errand && { goal: errand, urgent: found !== undefined };
}
