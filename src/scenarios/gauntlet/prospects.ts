import {
  bearerOf,
  canCarry,
  enemiesOf,
  isEngaged,
  warriorsOf,
  within,
  type Battle,
  type Warrior,
} from '../../kit/index.ts';
import { distance, inchesOutside } from '../../kit/table.ts';
import { isStanding, runOf } from '../../kit/warriors.ts';
import { homeOf, isSolo } from './dungeon.ts';
import { isAble } from './holding.ts';
import { HELD, treasureOf } from './treasure.ts';

/** What each of the nearest warriors counts for in the race, the first most. */
const PLACES = [0.4, 0.25, 0.2, 0.15];
const FAR = 26;
const AN_INCH = 0.15;
/** The inches that having the next turn is worth. A smaller lead only gets the first bearer killed. */
const HALF_A_TURN = 2.5;
/** What a warrior who can join the fight for it is worth. */
const AT_HAND = 0.8;
/** A hold that nobody can break is as good as a win. */
const SAFE = 12;

function inchesToGo(battle: Battle, side: number): number {
  const { at } = treasureOf(battle);
  const inches = warriorsOf(battle, side)
    .filter(canCarry)
    .map(
      (warrior) => distance(warrior, at) + (isAble(warrior) && !isEngaged(battle, warrior) ? 0 : 6),
    )
    .sort((a, b) => a - b);
  return PLACES.reduce((sum, share, i) => sum + share * Math.min(FAR, inches[i] ?? FAR), 0);
}

function worthOfHolding(battle: Battle, bearer: Warrior): number {
  if (isSolo(battle)) return SAFE - AN_INCH * inchesOutside(homeOf(battle, bearer.side), bearer);
  const isTheirTurn = battle.side === bearer.side && battle.stage === 'recovery';
  const turnsHeld = (battle.counters[HELD] ?? 0) + Number(isTheirTurn);
  if (turnsHeld >= 2) return 2 * SAFE;
  const threats = enemiesOf(battle, bearer).filter(
    (enemy) => isAble(enemy) && within(runOf(enemy), enemy, bearer),
  );
  const peril =
    threats.length / 2 + (isEngaged(battle, bearer) ? 2 : 0) + (isStanding(bearer) ? 0 : 3);
  return (SAFE * (1 + turnsHeld)) / 2 / ((1 + peril) * (1 + peril));
}

function strengthOf(battle: Battle, side: number): number {
  const { at } = treasureOf(battle);
  const shareOf = (warrior: Warrior): number =>
    (isAble(warrior) ? 1 : 0.35) * Math.max(0, Math.min(1, 1.4 - distance(warrior, at) / FAR));
  return AT_HAND * warriorsOf(battle, side).reduce((sum, warrior) => sum + shareOf(warrior), 0);
}

export function prospects(side: number, battle: Battle): number {
  const rivals = [...battle.sides.keys()].filter((other) => other !== side);
  const numbers =
    strengthOf(battle, side) - Math.max(0, ...rivals.map((other) => strengthOf(battle, other)));
  const bearer = bearerOf(battle, treasureOf(battle));
  if (bearer) return numbers + (bearer.side === side ? 1 : -1) * worthOfHolding(battle, bearer);
  const best = Math.min(FAR, ...rivals.map((other) => inchesToGo(battle, other)));
  const lead = best - inchesToGo(battle, side) + (battle.side === side ? 1 : -1) * HALF_A_TURN;
  return numbers + AN_INCH * Math.sign(lead) * Math.max(0, Math.abs(lead) - HALF_A_TURN);
}
