import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Feature } from '../../table/field.ts';
import { direction, type Point, type Rect } from '../../table/geometry.ts';
import { leadershipTest } from '../../warhammer/tests.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { takeOff } from './casualties.ts';
import { disengage } from './engagement.ts';
import { advanced, facingAfter, SLACK } from './footprint.ts';
import { pivoted, standAt } from './formation.ts';
import { leadershipReasons, hasMusician, leadershipOf } from './leadership.ts';
import { hooks, reach } from './special.ts';
import { Sweep } from './sweep.ts';
import { blocks, ENEMY_CLEARANCE, groundsOf, hasRoom } from './terrain.ts';
import { nameOf, obstructionAt, onTable } from './terrain.ts';
import { lastRoom, travel } from './travel.ts';
import { bar, movementOf, nearestEnemy, ownModels } from './units.ts';

const sweep = new Sweep();

const fleeRoll = defineRule({
  id: 'FB-FLEE-1',
  name: 'Flee roll',
  explanation: 'Troops flee and pursue 2D6", or 3D6" with a Movement over 6, whatever the ground.',
  says: '{who|rolls|roll} for how far to flee',
});

export const fleeing = defineRule({
  id: 'FB-FLEE-2',
  name: 'Fleeing',
  explanation:
    'A unit first flees straight away from the danger, and after that makes for the nearest edge, keeping clear of enemies. It is a mob, and needs no room to turn. It goes round other units if it can, and otherwise through or beyond them. It cannot fight, shoot or cast.',
  ruling:
    'To go round, it runs straight at a slant. It ends 1" clear of any enemy, and stops at impassable ground that it cannot miss.',
  says: '{who|flees|flee}[[ {inches}"]]',
  outcomes: {
    round: 'at a slant, to keep clear',
    beyond: 'past the roll of {allowance}, to get clear of {by}',
    stopped: 'stopped short by {by}',
  },
});

const fleeingOff = defineRule({
  id: 'FB-FLEE-4',
  name: 'Fled from the field',
  explanation: 'A fleeing unit is lost as soon as any of it leaves the table.',
  says: '{who|has|have} fled from the field',
});

export const rallying = defineRule({
  id: 'FB-RALLY-1',
  name: 'Rallying',
  explanation:
    'A unit that fled in an earlier turn and still has a quarter of its models rallies on a Leadership test, at +1 with a musician. It may then reform, but not move or shoot.',
  says: '{who|tries|try} to rally',
  outcomes: { passed: 'rallied', failed: 'still fleeing' },
});

const SWIFT = 6;
const WIDE_BERTH = 4;
const SWERVES = [1, -1, 2, -2, 3, -3, 4, -4].map((step) => (step * Math.PI) / 8);

function diceToRun(unit: Unit): number {
  return movementOf(unit) > SWIFT ? 3 : 2;
}

export function rollToRun(ctx: Referee, unit: Unit, rule: Rule = fleeRoll): number {
  const modifiers = hooks(unit.rules, 'running').map(({ name, running }) => ({
    name,
    value: running,
  }));
  const dice = diceToRun(unit);
  const reasons = dice > 2 ? [{ text: `a third die for Movement over ${SWIFT}` }] : undefined;
  return ctx.dice.total(dice, { rule, who: unit, modifiers, reasons });
}

/** How much a fleeing unit minds each thing. */
const PERIL = {
  cornered: 1000,
  throughEnemy: 100,
  /** In a first flight, which is only meant to get away: a slant off the table, or a steep one. */
  strayingOff: 50,
  steep: 20,
  nearEnemy: 10,
  throughFriend: 5,
  inchBeyond: 4,
};

/** One line of flight. */
interface Flight {
  readonly path: readonly Rect[];
  readonly peril: number;
  /** Why it is longer or shorter than the roll. */
  readonly outcome?: 'beyond' | 'stopped';
  readonly by?: Unit | Feature | undefined;
}

function perilAmongUnits(
  battle: Battle,
  unit: Unit,
  at: Rect,
  inches: number,
  wary: boolean,
): number {
  sweep.of(at);
  let peril = 0;
  for (const other of battle.units) {
    if (other.place !== 'table' || other.id === unit.id) continue;
    // What it is running from may still overlap it as it turns.
    if ((other.at.x - at.x) * at.ux + (other.at.y - at.y) * at.uy < 0) continue;
    const enemy = other.side !== unit.side;
    if (sweep.meetsWithin(other.at, -SLACK, inches))
      peril += enemy ? PERIL.throughEnemy : PERIL.throughFriend;
    else if (wary && enemy && sweep.meetsWithin(other.at, WIDE_BERTH, inches))
      peril += PERIL.nearEnemy;
  }
  return peril;
}

function flightOn(battle: Battle, unit: Unit, turned: Rect, inches: number, wary: boolean): Flight {
  const obstruction = (ahead: number): Unit | Feature | undefined => {
    const at = advanced(turned, ahead);
    return onTable(battle, at) ? obstructionAt(battle, unit, at, ENEMY_CLEARANCE) : undefined;
  };
  let run = inches;
  while (obstruction(run)) run += 0.25;
  let wall: Feature | undefined;
  sweep.ofFront(turned);
  for (const feature of groundsOf(battle.features).impassable) {
    if (!blocks(feature, unit) || !sweep.meetsWithin(feature.at, -SLACK, run)) continue;
    [wall, run] = [feature, sweep.from];
  }
  const peril = perilAmongUnits(battle, unit, turned, run, wary);
  if (wall) {
    const end = lastRoom(battle, unit, turned, Math.min(run, inches));
    const path = end ? [unit.at, turned, end] : [unit.at];
    return { path, peril: peril + PERIL.cornered, outcome: 'stopped', by: wall };
  }
  const path = [unit.at, turned, advanced(turned, run)];
  if (run === inches) return { path, peril };
  const stretch = PERIL.inchBeyond * (run - inches);
  return { path, peril: peril + stretch, outcome: 'beyond', by: obstruction(inches) };
}

/** Carries out a flight whose roll is known. */
export function runAway(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  heading: Point,
  inches: number,
  wary = false,
): void {
  if (unit.place !== 'table') return;
  disengage(battle, unit);
  unit.fleeing = unit.turn.fled = true;
  const turned = pivoted(unit, heading);
  const straight = flightOn(battle, unit, turned, inches, wary);
  let flight = straight;
  let least = straight.peril;
  for (const swerve of least > 0 ? SWERVES : []) {
    const way = flightOn(battle, unit, pivoted(unit, facingAfter(turned, swerve)), inches, wary);
    const steep = Math.abs(swerve) > Math.PI / 4 ? PERIL.steep : 0;
    const straying = onTable(battle, way.path.at(-1)!) ? steep : steep + PERIL.strayingOff;
    const peril = way.peril + (wary ? 0 : straying);
    if (peril < least) [flight, least] = [way, peril];
  }
  const { path, by, outcome = flight === straight ? undefined : 'round' } = flight;
  const lost = !onTable(battle, path.at(-1)!);
  if (lost) takeOff(battle, unit, 'fled');
  const facts = { allowance: inches, ...(by && { by: nameOf(by) }) };
  // The book itself puts a unit beyond its friends.
  const byTheBook = flight === straight && (!by || ('side' in by && by.side === unit.side));
  travel(battle, ctx, unit, path, { rule: fleeing, outcome, ruled: !byTheBook, facts });
  if (lost)
    ctx.note({
      rule: fleeingOff,
      who: unit,
      loss: { cause: fleeingOff, count: unit.models.length },
    });
}

/** Flees directly away from a point. */
export function flee(battle: Battle, ctx: Referee, unit: Unit, from: Point): void {
  reach('startsFleeing', unit, battle, ctx);
  if (unit.place !== 'table') return;
  runAway(battle, ctx, unit, direction(from, unit.at), rollToRun(ctx, unit));
}

function towardsNearestEdge({ width, depth }: Battle, { x, y }: Point): Point {
  const nearest = Math.min(x, y, width - x, depth - y);
  if (nearest === x) return { x: -1, y: 0 };
  if (nearest === y) return { x: 0, y: -1 };
  return nearest === width - x ? { x: 1, y: 0 } : { x: 0, y: 1 };
}

export function keepFleeing(battle: Battle, ctx: Referee, unit: Unit): void {
  runAway(battle, ctx, unit, towardsNearestEdge(battle, unit.at), rollToRun(ctx, unit), true);
}

export function tryToRally(battle: Battle, ctx: Referee, unit: Unit): void {
  if (4 * ownModels(battle, unit).length < unit.size) return;
  const leadership = Math.min(10, leadershipOf(battle, unit) + (hasMusician(unit) ? 1 : 0));
  const reasons = leadershipReasons(battle, unit);
  if (leadership > leadershipOf(battle, unit)) reasons.push({ text: 'musician +1' });
  if (!leadershipTest(ctx.dice, leadership, { rule: rallying, who: unit, reasons })) return;
  unit.fleeing = false;
  unit.turn.rallied = true;
  bar(unit, rallying, 'noShooting');
  const enemy = nearestEnemy(battle, unit);
  const turned = enemy && pivoted(unit, direction(unit.at, enemy.at));
  if (turned && hasRoom(battle, unit, turned, ENEMY_CLEARANCE)) standAt(unit, turned);
}
