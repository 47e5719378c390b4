import { whyNot } from '../../../mordheim/battle/actions.ts';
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
  enemiesOf,
  isEngaged,
  isSteady,
  moverOf,
  warriorsOf,
} from '../../../mordheim/battle/warriors.ts';
import { gapBetween } from '../../../table/contact.ts';
import { costOfLegs, cutShort, type Leg } from '../../../table/legs.ts';
import { bestBy, inOrderOfBattle, isMarksman } from './judgement.ts';

/** An enemy who cannot be got at is passed over for the next, up to this many. */
const QUARRIES = 3;
/** The turns that a mishap is reckoned to cost, for one in a hurry and for one who is not. */
const SETBACK = { urgent: 1.2, calm: 2 };
/** A move that ends somewhere bad is also tried this much shorter. */
const HOLD_BACK = 1.5;
const SHUFFLE = 1;

/** How far to go towards an enemy who is `gap` away. */
function inchesTowards(battle: Battle, warrior: Warrior, enemy: Warrior, gap: number): number {
  const walk = walkOf(warrior);
  const range = Math.max(
    0,
    ...missileWeaponsOf(warrior).map(({ missile }) => (missile.moveOrFire ? 0 : missile.range)),
  );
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
  const [mover, isClear] = [moverOf(battle, warrior), clearOfEnemies(battle, warrior)];
  const milestones = rulesOf(warrior).all.flatMap((rule) => rule.milestones ?? []);
  const shorter = [...milestones.map((mark) => mark - 0.1), most - HOLD_BACK].filter(
    (each) => each > 0 && each < most,
  );
  const choices = [farthest, ...shorter.map((each) => cutShort(mover, farthest, each, isClear))];
  const sure = (legs: Leg[]): number => {
    const danger = legs === farthest ? atFullPace : dangerOf(legs);
    return danger === 1 ? 0 : costOfLegs(legs) / (1 + setback * danger);
  };
  return bestBy(choices, sure, 0) ?? [];
}

function closeIn(battle: Battle, warrior: Warrior): Leg[] {
  const quarries = enemiesOf(battle, warrior)
    .filter(({ z }) => z >= 0)
    .map((enemy) => ({ enemy, gap: gapBetween(warrior, enemy) }))
    .sort((a, b) => a.gap - b.gap);
  for (const { enemy, gap } of quarries.slice(0, QUARRIES)) {
    const way = wayTo(battle, warrior, enemy);
    if (way)
      return atBestPace(battle, warrior, way, inchesTowards(battle, warrior, enemy, gap), false);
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
  const isReady = (warrior: Warrior): boolean => !whyNot(battle, warrior, 'move');
  const warrior = inOrderOfBattle(warriorsOf(battle, side)).find(isReady);
  return warrior && moveOf(battle, warrior);
}
