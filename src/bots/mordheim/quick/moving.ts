import { findNext, whyNot } from '../../../mordheim/battle/actions.ts';
import { missileWeaponsOf, shotsOf } from '../../../mordheim/battle/aiming.ts';
import { legsAlong, openWayTo, wayTo } from '../../../mordheim/battle/approach.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { allowanceOf, runOf, walkOf } from '../../../mordheim/battle/movement.ts';
import { objectiveOf, type Objective } from '../../../mordheim/battle/objective.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { rulesOf } from '../../../mordheim/battle/special.ts';
import { forecastOf } from '../../../mordheim/battle/travel.ts';
import {
  byNearness,
  clearOfEnemies,
  enemiesOf,
  friendsOf,
  isEnemy,
  isEngaged,
  isFreeToAct,
  levelGapBetween,
  moverOf,
  spotOf,
  warriorsOf,
} from '../../../mordheim/battle/warriors.ts';
import { gapBetween, TOUCHING, type Base } from '../../../table/contact.ts';
import { centreOf, EPSILON, length } from '../../../table/geometry.ts';
import { costOfLegs, cutShort, type Leg } from '../../../table/legs.ts';
import { Line } from '../../../table/line.ts';
import { NOBODY } from '../../../table/scene.ts';
import { isCramped, isEnclosed } from '../../../table/terrain.ts';
import { givingGround, menacesOf } from './caution.ts';
import { featOf } from './feats.ts';
import { bestBy, inOrderOfBattle, isMarksman } from './judgement.ts';
import { moodOf, outpaces, type Mood } from './mood.ts';

/** An enemy who cannot be got at is passed over for the next, up to this many. */
const QUARRIES = 3;
/** The turns that a mishap is reckoned to cost, for one in a hurry and for one who is not. */
const SETBACK = { urgent: 1.2, calm: 2 };
/** A move that ends somewhere bad is also tried this much shorter. */
const HOLD_BACK = 1.5;
const SHUFFLE = 1;
const ELBOW_ROOM = 0.5;
const FORESIGHT = 4;
/** In choosing an enemy, what an inch from the warband's middle counts for beside an inch from himself. */
const TOGETHER = 2;
/** The inches that he would go farther for a warrior than for a creature. */
const NO_PRIZE = 100;
/** The inches that he likes to have in hand, beyond an enemy's charge. */
const BERTH = { wary: 0.1, aloof: 6 };
/** A careful warrior wants so many friends so near. */
const COMPANY = { friends: 3, inches: 5 };

/** A walk keeps a marksman's shot, if it brings him to short range. */
function keepsShot(warrior: Warrior, enemy: Warrior): boolean {
  const gap = gapBetween(warrior, enemy) - walkOf(warrior);
  return (
    isMarksman(warrior) &&
    missileWeaponsOf(warrior).some(({ missile }) => !missile.moveOrFire && gap <= missile.range / 2)
  );
}

/** The movement along a way that leaves him just beyond the charge of every enemy who is free to make one. */
function untilInReach(
  battle: Battle,
  warrior: Warrior,
  way: readonly Leg[],
  inches: number,
): number {
  let cost = 0;
  for (const leg of way) {
    if (cost > inches) break;
    const line = new Line(leg.from, leg.to);
    let share = Infinity;
    for (const enemy of battle.warriors) {
      if (!isEnemy(warrior, enemy)) continue;
      const reach = runOf(enemy) + ELBOW_ROOM + enemy.radius + warrior.radius;
      const enters = line.inDisc(enemy.x, enemy.y, reach)?.from ?? Infinity;
      if (enters < share && isFreeToAct(battle, enemy)) share = enters;
    }
    if (share < Infinity) return cost + leg.cost * share;
    cost += leg.cost;
  }
  return Infinity;
}

/** He stops short once, so that the rest come up and the enemy may give him the charge. Then, if bold, he goes in. */
function inchesTowards(
  battle: Battle,
  warrior: Warrior,
  enemy: Warrior,
  way: readonly Leg[],
  mood: Mood,
): number {
  const most = keepsShot(warrior, enemy) ? walkOf(warrior) : allowanceOf(battle, warrior);
  const inches = outpaces(battle, warrior) ? Math.min(most, 2 * warrior.card.profile.M) : most;
  const safe = untilInReach(battle, warrior, way, inches);
  return safe < SHUFFLE && mood === 'bold' ? inches : Math.min(inches, safe);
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
  // A shuffle in a queue gains nothing, and packs it so tight that nobody can get by.
  if (!urgent && most < SHUFFLE - EPSILON && costOfLegs(way) > SHUFFLE) return [];
  const atFullPace = dangerOf(farthest);
  if (atFullPace === 0) return farthest;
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

/** In the open, what lies well beyond this turn's move can wait. A tunnel may be a dead end. */
function wayFor(battle: Battle, warrior: Warrior, goal: Base): Leg[] | undefined {
  return wayTo(
    battle,
    warrior,
    goal,
    isEnclosed(battle.table) ? Infinity : runOf(warrior) + FORESIGHT,
  );
}

/** The warband makes for the same few enemies, and so outnumbers them. */
function closeIn(battle: Battle, warrior: Warrior, mood: Mood): Leg[] {
  const { x, y } = centreOf(warriorsOf(battle, warrior.side));
  const closeness = (enemy: Warrior): number =>
    -gapBetween(warrior, enemy) -
    TOGETHER * length(enemy.x - x, enemy.y - y) -
    (enemy.owner === NOBODY ? NO_PRIZE : 0);
  let quarries = enemiesOf(battle, warrior);
  for (let tried = 0; tried < QUARRIES && quarries.length > 0; tried++) {
    const enemy = bestBy(quarries, closeness)!;
    const way = wayFor(battle, warrior, enemy);
    if (way)
      return atBestPace(
        battle,
        warrior,
        way,
        inchesTowards(battle, warrior, enemy, way, mood),
        false,
      );
    quarries = quarries.filter((other) => other !== enemy);
  }
  return [];
}

function pursue(battle: Battle, warrior: Warrior, { goal, urgent }: Objective): Leg[] {
  if (goal === warrior) return [];
  const isThing = !battle.warriors.includes(goal as Warrior);
  if (urgent && isThing && goal.radius > 0 && gapBetween(warrior, goal) <= TOUCHING) {
    // What lies at his feet is picked up only at the end of a move.
    const here = spotOf(warrior);
    if (!isEngaged(battle, warrior))
      return [{ from: here, to: here, means: 'walk', cost: 0, extent: 0 }];
  }
  // Between walls a crowd cannot be sidestepped, so one in a hurry takes the slow search round it all.
  const threads =
    urgent && isEnclosed(battle.table) && (isThing || !isEnemy(warrior, goal as Warrior));
  const way = (threads && openWayTo(battle, warrior, goal)) || wayFor(battle, warrior, goal);
  if (!way) return closeIn(battle, warrior, 'bold');
  return atBestPace(battle, warrior, way, allowanceOf(battle, warrior), urgent);
}

/** His way back to the middle of the warband, if he has too little company where he is. */
function rejoining(battle: Battle, warrior: Warrior): Leg[] | undefined {
  const friends = friendsOf(battle, warrior);
  const company = friends.filter((friend) => levelGapBetween(warrior, friend) < COMPANY.inches);
  if (isMarksman(warrior) || company.length >= Math.min(COMPANY.friends, friends.length))
    return undefined;
  const { x, y } = centreOf(friends);
  const way = wayFor(battle, warrior, { x, y, z: 0, radius: COMPANY.inches / 2 });
  if (!way) return undefined;
  const inches = allowanceOf(battle, warrior);
  const safe = untilInReach(battle, warrior, way, inches);
  return atBestPace(battle, warrior, way, Math.min(inches, safe), false);
}

function legsFor(battle: Battle, warrior: Warrior): Leg[] {
  if (warrior.posture !== 'standing') return [];
  const objective = objectiveOf(battle, warrior);
  if (objective?.urgent) return pursue(battle, warrior, objective);
  const mood = moodOf(battle, warrior.side);
  if (mood !== 'aloof' && isEngaged(battle, warrior)) return [];
  if (mood !== 'bold' && menacesOf(battle, warrior, BERTH[mood]).length > 0)
    return givingGround(battle, warrior, BERTH[mood] + ELBOW_ROOM);
  if (isMarksman(warrior) && !shotsOf(battle, warrior).next().done) return [];
  if (objective) return pursue(battle, warrior, objective);
  if (mood === 'bold') return closeIn(battle, warrior, mood);
  return rejoining(battle, warrior) ?? (mood === 'wary' ? closeIn(battle, warrior, mood) : []);
}

export function moveOf(battle: Battle, warrior: Warrior): Order {
  return { type: 'move', who: warrior.id, path: legsFor(battle, warrior).map(({ to }) => to) };
}

/** In a tunnel the head of the queue goes first, or those behind it have nowhere to go. */
function inOrderOfMarch(battle: Battle, side: number): Warrior[] {
  const warriors = warriorsOf(battle, side);
  const enemies = isCramped(battle.table) && warriors[0] && enemiesOf(battle, warriors[0]);
  if (!enemies || enemies.length === 0) return inOrderOfBattle(battle, warriors);
  const { x, y } = centreOf(enemies);
  return byNearness(warriors, (warrior) => length(warrior.x - x, warrior.y - y));
}

export function nextMove(battle: Battle, side: number): Order | undefined {
  return findNext(
    inOrderOfMarch(battle, side),
    'moves',
    (warrior) =>
      featOf(battle, warrior, 'moves') ??
      (!whyNot(battle, warrior, 'move') && moveOf(battle, warrior)),
  );
}
