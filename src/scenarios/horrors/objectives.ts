import type { Battle, Warrior } from '../../mordheim/battle/battle.ts';
import { waysOutByNearness } from '../../mordheim/battle/fleeing.ts';
import { bearerOf, canCarry } from '../../mordheim/battle/markers.ts';
import type { Objective } from '../../mordheim/battle/objective.ts';
import { enemiesOf, isSteady, nearest, warriorsOf } from '../../mordheim/battle/warriors.ts';
import type { Base } from '../../table/contact.ts';
import { distance } from '../../table/geometry.ts';
import { NOBODY } from '../../table/scene.ts';
import { eggOf } from './egg.ts';
import { beyond, openEdgesOf } from './mine.ts';

/** The most who explore at once, and who go for an egg on the ground. The rest fight. */
const EXPLORERS = 2;
const FETCHERS = 2;

/** The goal that falls to him when the closest pairs of carrier and goal are matched first. */
function errandOf(
  battle: Battle,
  warrior: Warrior,
  goals: readonly Base[],
  most: number,
): Base | undefined {
  let pairs = warriorsOf(battle, warrior.side)
    .filter((friend) => canCarry(friend) && isSteady(friend) && friend.card.rank !== 'leader')
    .flatMap((friend) => goals.map((goal) => ({ friend, goal, inches: distance(friend, goal) })));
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
  if (warrior.side === NOBODY) return undefined;
  const found = eggOf(battle);
  const bearer = bearerOf(battle, found);
  if (bearer === warrior)
    return { goal: { ...waysOutByNearness(battle, warrior)[0]!, radius: 0 }, urgent: true };
  if (bearer)
    return {
      goal:
        bearer.side === warrior.side
          ? (nearest(bearer, enemiesOf(battle, bearer)) ?? warrior)
          : bearer,
      urgent: false,
    };
  const errand = found
    ? errandOf(battle, warrior, [{ ...found.at, radius: found.radius }], FETCHERS)
    : errandOf(
        battle,
        warrior,
        openEdgesOf(battle).map((edge) => ({
          x: beyond(edge, 0).x,
          y: beyond(edge, 0).y,
          z: 0,
          radius: 0,
        })),
        EXPLORERS,
      );
  return errand && { goal: errand, urgent: found !== undefined };
}
