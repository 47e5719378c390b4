import { defineRule, type Rule } from '../../engine/rule.ts';
import { TOUCHING } from '../../table/contact.ts';
import { gapsAlong, whyNotStand } from '../../table/footing.ts';
import { between, direction, distance, EPSILON, type Spot } from '../../table/geometry.ts';
import { costOfLegs, cutShort, legsOf, type Leg } from '../../table/legs.ts';
import type { Toll } from '../../table/search.ts';
import { ALREADY_MOVED } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { fall } from './harm.ts';
import { chanceToPass, passesTest, type Trial } from './leadership.ts';
import { has, rulesOf, valueOf } from './special.ts';
import { clearOfEnemies, moverOf, spotOf } from './warriors.ts';

export const climbing = defineRule({
  id: 'CLIMB-3',
  name: 'Climbing',
  explanation:
    'A warrior who starts his move touching a wall may climb up to his Movement, with an Initiative test. Failing on the way up ends his move; failing on the way down is a fall. Animals cannot climb, and nobody runs while climbing.',
  ruling:
    'Only the height is paid for, doubled in a charge. Going over a wall counts both the way up and the way down.',
  says: '{who} climbs {inches}", testing Initiative',
});

const jumping = defineRule({
  id: 'JUMP-2',
  name: 'Jumping down',
  explanation:
    'A drop of up to 6" costs no movement. Take an Initiative test for each full 2"; any failure is a fall of the whole height.',
  says: '{who} jumps down {inches}", testing Initiative',
});

const leaping = defineRule({
  id: 'JUMP-5',
  name: 'Jumping a gap',
  explanation:
    'A gap of up to 3" takes an Initiative test, and its width comes off the move. A warrior who fails, or whose move runs out in mid-air, falls.',
  says: '{who} jumps a gap of {inches}", testing Initiative',
});

export const HIGHEST_JUMP = 6;
const WIDEST_GAP = 3;
export const INCHES_PER_TEST = 2;

function climbRateOf(warrior: Warrior): number {
  return valueOf(warrior, 'climbRate') ?? 1;
}

/** What a leg takes from his move: he may climb faster than most, or leap a gap on top of it. */
function costTo(warrior: Warrior, { means, cost, extent }: Leg): number {
  if (means === 'climb') return cost / climbRateOf(warrior);
  return means === 'leap' && valueOf(warrior, 'widestGap') ? cost - extent : cost;
}

/** A route priced for him. */
export function atHisPace(warrior: Warrior, legs: Leg[]): Leg[] {
  return legs.map((leg) => (leg.means === 'walk' ? leg : { ...leg, cost: costTo(warrior, leg) }));
}

/** Why the rules do not let him take a leg that the table allows. */
export function whyNotTake(warrior: Warrior, leg: Leg, isFirst: boolean): string | undefined {
  const { means, extent } = leg;
  if (means === 'walk') return undefined;
  if (warrior.posture !== 'standing') return 'A warrior who is knocked down can only crawl.';
  const highest = valueOf(warrior, 'highestJump') ?? HIGHEST_JUMP;
  if (means === 'jump' && extent > highest) return `Nobody jumps down more than ${highest}".`;
  const widest = valueOf(warrior, 'widestGap') ?? WIDEST_GAP;
  if (means === 'leap' && extent > widest + EPSILON) return `Nobody jumps a gap over ${widest}".`;
  if (means !== 'climb') return undefined;
  if (has(warrior, 'animal') && !has(warrior, 'climber')) return 'Animals cannot climb.';
  if (!isFirst) return 'A climb must begin where the warrior starts his move.';
  return extent > warrior.profile.M * climbRateOf(warrior)
    ? 'That wall is higher than his Movement.'
    : undefined;
}

/** Prices his risky legs for the route finder. `climbRate` is Infinity where he may not climb. */
export function tollFor(warrior: Warrior, climbRate: number): Toll {
  return (leg) => {
    if (whyNotTake(warrior, leg, true)) return Infinity;
    return costTo(warrior, leg) * (leg.means === 'climb' ? climbRate : 1);
  };
}

function trialsOf(warrior: Warrior, leg: Leg): Trial[] {
  return rulesOf(warrior).trials.reduce(
    (trials, rule) => rule.trials(trials, leg, warrior),
    usualTrialsOf(leg),
  );
}

function usualTrialsOf({ means, extent: inches }: Leg): Trial[] {
  if (means === 'leap') return [{ rule: leaping, on: 'I', inches }];
  if (means === 'climb') return [{ rule: climbing, on: 'I', inches }];
  const length = means === 'jump' ? Math.floor(inches / INCHES_PER_TEST) : 0;
  return Array.from({ length }, () => ({ rule: jumping, on: 'I', inches }));
}

/** A test that stands between a warrior and what he means to do. */
export interface Risk {
  readonly rule: Rule;
  /** The chance of getting through. */
  readonly chance: number;
  readonly at: Spot;
}

export function risksOf(warrior: Warrior, legs: readonly Leg[]): Risk[] {
  const risks: Risk[] = [];
  for (const leg of legs) {
    if (leg.means === 'walk') continue;
    const trials = trialsOf(warrior, leg);
    if (!trials[0]) continue;
    const chance = trials.reduce((all, trial) => all * chanceToPass(warrior, trial), 1);
    risks.push({ rule: trials[0].rule, chance, at: between(leg.from, leg.to, 0.5) });
  }
  return risks;
}

/** How far a path goes, whatever movement it uses. */
export function lengthOf(path: readonly Spot[]): number {
  let inches = 0;
  for (let i = 1; i < path.length; i++) {
    inches += distance(path[i - 1]!, path[i]!) + Math.abs(path[i - 1]!.z - path[i]!.z);
  }
  return inches;
}

/** Whether he has just made a move by order: not charged, fled or been carried along. */
export function hasMovedByOrder({ stage }: Battle, { turn }: Warrior): boolean {
  return stage === 'moves' && turn.barred.move === ALREADY_MOVED;
}

/** Puts a warrior at the end of a path, and tells of it under `rule`. */
export function moveAlong(
  ctx: Referee,
  who: Warrior,
  stops: readonly Spot[],
  rule: Rule,
  whom?: Warrior,
  ruled = false,
): void {
  const path = [spotOf(who), ...stops];
  const end = path.at(-1)!;
  const inches = lengthOf(path);
  if (inches > EPSILON) {
    who.facing = direction(path.at(-2)!, end);
    who.turn.moved = true;
  }
  who.turn.setOutFrom ??= path[0]!;
  who.x = end.x;
  who.y = end.y;
  who.z = end.z;
  ctx.note({ rule, who, whom, ruled, facts: { inches, path } });
}

/** The thin air in the middle of a leap. */
export function midAirOf(battle: Battle, { from, to }: Leg): Spot {
  const gap = gapsAlong(battle.table, from, to)[0]!;
  return between(from, to, (gap.from + gap.to) / 2);
}

/** Something that happens partway along a route. */
export interface Ambush {
  /** The movement used in getting there. Infinity for the very end. */
  readonly after: number;
  /** True if he may go on. */
  strike(): boolean;
}

/** Something that a special rule may do to a warrior on a route. */
export interface Forecast {
  readonly rule: Rule;
  readonly text: string;
  readonly at: Spot;
  /** The chance of coming to harm by it; 0 for mere news. */
  readonly danger: number;
  /** The move takes him out of the battle. Players give it as an order of its own, by this name. */
  readonly leaves?: string;
}

export function forecastOf(battle: Battle, warrior: Warrior, legs: readonly Leg[]): Forecast[] {
  if (legs.length === 0) return [];
  const forecasts: Forecast[] = [];
  for (const rule of rulesOf(warrior).forecast) {
    for (const forecast of rule.forecast(legs, warrior, battle)) forecasts.push(forecast);
  }
  return forecasts;
}

export function strays(battle: Battle, ctx: Referee, warrior: Warrior): boolean {
  return rulesOf(warrior).strays.some((rule) => rule.strays(warrior, battle, ctx));
}

function ambushOn(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  legs: readonly Leg[],
): Ambush | undefined {
  let ambush: Ambush | undefined;
  for (const each of legs.length > 0 ? rulesOf(warrior).waylays : [])
    ambush ??= each.waylays(legs, warrior, battle, ctx);
  return ambush;
}

/** Carries him straight to a spot, whatever is between. What lies in wait strikes as he sets out or as he lands. True if he lands and may go on. */
export function transport(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  to: Spot,
  rule: Rule,
): boolean {
  const from = spotOf(warrior);
  const ambush = ambushOn(battle, ctx, warrior, [
    { from, to, means: 'walk', cost: distance(from, to), extent: 0 },
  ]);
  if (ambush?.after === 0 && (!ambush.strike() || whyNotStand(moverOf(battle, warrior), to)))
    return false;
  moveAlong(ctx, warrior, [to], rule);
  return !ambush || ambush.after === 0 || ambush.strike();
}

/** Takes him along a route, through its tests and whatever lies in wait. True if he gets to its end. */
export function travel(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  legs: readonly Leg[],
  rule: Rule,
  whom?: Warrior,
): boolean {
  const ambush = ambushOn(battle, ctx, warrior, legs);
  if (!ambush) return takeLegs(battle, ctx, warrior, legs, rule, whom);
  if (ambush.after === Infinity)
    return takeLegs(battle, ctx, warrior, legs, rule, whom) && ambush.strike();

  const first = cutShort(
    moverOf(battle, warrior),
    legs,
    ambush.after,
    clearOfEnemies(battle, warrior),
  );
  if (!takeLegs(battle, ctx, warrior, first, rule, whom) || !ambush.strike()) return false;
  // The ambush may have put someone in his way.
  const mover = moverOf(battle, warrior);
  const path = legs.slice(Math.max(0, first.length - 1)).map(({ to }) => to);
  const measured = legsOf(mover, warrior, path);
  if (typeof measured === 'string' || whyNotStand(mover, path.at(-1)!)) return false;
  const rest = atHisPace(warrior, measured);
  // Or made the ground harder, so that his move runs out.
  const left = costOfLegs(legs) - costOfLegs(first);
  if (costOfLegs(rest) <= left + TOUCHING) return takeLegs(battle, ctx, warrior, rest, rule, whom);
  const short = cutShort(mover, rest, left, clearOfEnemies(battle, warrior));
  takeLegs(battle, ctx, warrior, short, rule, whom);
  return false;
}

function takeLegs(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  legs: readonly Leg[],
  rule: Rule,
  whom?: Warrior,
): boolean {
  const stops: Spot[] = [];
  for (const leg of legs) {
    const { from, to, means } = leg;
    if (
      means !== 'walk' &&
      !trialsOf(warrior, leg).every((trial) => passesTest(ctx, warrior, trial))
    ) {
      if (stops.length > 0) moveAlong(ctx, warrior, stops, rule, whom);
      if (means === 'leap') fall(battle, ctx, warrior, midAirOf(battle, leg));
      else if (to.z < from.z)
        fall(battle, ctx, warrior, { x: to.x, y: to.y, z: from.z }, undefined, means === 'jump');
      return false;
    }
    stops.push(spotOf(to));
  }
  if (stops.length > 0) moveAlong(ctx, warrior, stops, rule, whom);
  return true;
}
