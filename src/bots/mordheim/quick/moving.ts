import { findNext, whyNot } from '../../../mordheim/battle/actions.ts';
import { missileWeaponsOf, shotsOf } from '../../../mordheim/battle/aiming.ts';
import { legsAlong, wayTo } from '../../../mordheim/battle/approach.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { allowanceOf, runOf, walkOf } from '../../../mordheim/battle/movement.ts';
import { objectiveOf, type Objective } from '../../../mordheim/battle/objective.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { rulesOf } from '../../../mordheim/battle/special.ts';
import { forecastOf } from '../../../mordheim/battle/travel.ts';
import {
  clearOfEnemies,
  enemiesNear,
  isEngaged,
  isSteady,
  moverOf,
  warriorsOf,
} from '../../../mordheim/battle/warriors.ts';
import { gapBetween } from '../../../table/contact.ts';
import { costOfLegs, cutShort, type Leg } from '../../../table/legs.ts';
import { featOf } from './feats.ts';
import { inOrderOfBattle, isMarksman } from './judgement.ts';

/** An enemy who cannot be got at is passed over for the next, up to this many. */
const QUARRIES = 3;
/** The turns that a mishap is reckoned to cost, for one in a hurry and for one who is not. */
const SETBACK = { urgent: 1.2, calm: 2 };
/** A move that ends somewhere bad is also tried this much shorter. */
const HOLD_BACK = 1.5;
const SHUFFLE = 1;

/** How far to go towards an enemy. */
function inchesTowards(battle: Battle, warrior: Warrior, enemy: Warrior): number {
  const gap = gapBetween(warrior, enemy);
  const walk = walkOf(warrior);
  let range = 0;
  for (const { missile } of missileWeaponsOf(warrior)) {
    if (!missile.moveOrFire) range = Math.max(range, missile.range);
  }
  // A walk keeps the shot.
  if (isMarksman(warrior) && gap - walk <= range / 2) return walk;
  const allowance = allowanceOf(battle, warrior);
  // The faster warrior waits just beyond the other's reach, and has the charge.
  const theirReach = runOf(enemy) + 0.5;
  const hasTheEdge = 2 * warrior.profile.M > theirReach + 1 && gap > theirReach + 1;
  return hasTheEdge && isSteady(enemy) ? Math.min(allowance, gap - theirReach) : allowance;
}

/** Goes along a way at the pace that gains most ground for its dangers. */
function atBestPace(
  battle: Battle,
  warrior: Warrior,
  way: readonly Leg[],
  inches: number,
  urgent: boolean,
): Leg[] {
  const setback = urgent ? SETBACK.urgent : SETBACK.calm;
  const dangerOf = (legs: readonly Leg[]): number =>
    1 - forecastOf(battle, warrior, legs).reduce((safe, { danger }) => safe * (1 - danger), 1);
  const farthest = legsAlong(battle, warrior, way, inches, urgent);
  const most = costOfLegs(farthest);
  const atFullPace = dangerOf(farthest);
  if (atFullPace === 0) return farthest;
  // A shuffle in a queue is not worth any risk.
  if (!urgent && most < SHUFFLE && costOfLegs(way) > SHUFFLE) return [];
  const worthOf = (cost: number, danger: number): number =>
    danger === 1 ? 0 : cost / (1 + setback * danger);
  let worth = worthOf(most, atFullPace);
  let best = worth > 0 ? farthest : [];
  for (const each of [...rulesOf(warrior).milestones.map((mark) => mark - 0.1), most - HOLD_BACK]) {
    // Even with no danger, it might be too short to be better.
    if (each <= worth || each >= most) continue;
    const legs = cutShort(
      moverOf(battle, warrior),
      farthest,
      each,
      clearOfEnemies(battle, warrior),
    );
    const shorter = worthOf(costOfLegs(legs), dangerOf(legs));
    if (shorter <= worth) continue;
    best = legs;
    worth = shorter;
  }
  return best;
}

function closeIn(battle: Battle, warrior: Warrior): Leg[] {
  let quarries = QUARRIES;
  for (const enemy of enemiesNear(battle, warrior, Infinity)) {
    if (enemy.z < 0) continue;
    if (quarries-- === 0) break;
    const way = wayTo(battle, warrior, enemy);
    if (way) return atBestPace(battle, warrior, way, inchesTowards(battle, warrior, enemy), false);
  }
  return [];
}

function pursue(battle: Battle, warrior: Warrior, { goal, urgent }: Objective): Leg[] {
  if (goal === warrior) return [];
  const way = wayTo(
    battle,
    warrior,
    goal.z < 0 ? { x: goal.x, y: goal.y, z: 0, radius: goal.radius } : goal,
  );
  if (!way) return closeIn(battle, warrior);
  return atBestPace(battle, warrior, way, allowanceOf(battle, warrior), urgent);
}

function legsFor(battle: Battle, warrior: Warrior): Leg[] {
  if (warrior.posture !== 'standing') return [];
  const objective = objectiveOf(battle, warrior);
  if (!objective?.urgent) {
    if (isEngaged(battle, warrior)) return [];
    if (isMarksman(warrior) && !shotsOf(battle, warrior).next().done) return [];
  }
  return objective ? pursue(battle, warrior, objective) : closeIn(battle, warrior);
}

export function moveOf(battle: Battle, warrior: Warrior): Order {
  return { type: 'move', who: warrior.id, path: legsFor(battle, warrior).map(({ to }) => to) };
}

export function nextMove(battle: Battle, side: number): Order | undefined {
  return findNext(
    inOrderOfBattle(warriorsOf(battle, side)),
    'moves',
    (warrior) =>
      featOf(battle, warrior, 'moves') ??
      (!whyNot(battle, warrior, 'move') && moveOf(battle, warrior)),
  );
}
