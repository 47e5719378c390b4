import { defineRule, type Rule } from '../../engine/rule.ts';
import { direction, type Point, type Rect } from '../../table/geometry.ts';
import { leadershipTest } from '../../warhammer/tests.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { takeOff } from './casualties.ts';
import { disengage } from './engagement.ts';
import { advanced, faced, facingAfter } from './footprint.ts';
import { hasMusician, leadershipOf } from './leadership.ts';
import { hooks, reach } from './special.ts';
import { Sweep } from './sweep.ts';
import { blocks, ENEMY_CLEARANCE, groundsOf, hasRoom, obstructionAt, onTable } from './terrain.ts';
import { travel } from './travel.ts';
import { bar, movementOf, nearestEnemy, ownModels } from './units.ts';

const sweep = new Sweep();

const fleeRoll = defineRule({
  id: 'FB-FLEE-1',
  name: 'Flee roll',
  explanation: 'Troops flee and pursue 2D6", or 3D6" with a Movement over 6, whatever the ground.',
  says: '{who}: how far they flee',
});

export const fleeing = defineRule({
  id: 'FB-FLEE-2',
  name: 'Fleeing',
  explanation:
    'A unit first flees straight away from the danger, and after that makes for the nearest edge, keeping clear of enemies. It cannot fight, shoot or cast.',
  ruling: 'A flight that would end on another unit, or within 1" of an enemy, goes on until clear.',
  says: '{who}: in flight for {inches}"',
});

const fleeingOff = defineRule({
  id: 'FB-FLEE-4',
  name: 'Fled from the field',
  explanation: 'A fleeing unit is lost as soon as any of it leaves the table.',
  says: '{who}: fled from the field',
});

export const rallying = defineRule({
  id: 'FB-RALLY-1',
  name: 'Rallying',
  explanation:
    'A unit that fled in an earlier turn and still has a quarter of its models rallies on a Leadership test, at +1 with a musician. It may then reform, but not move or shoot.',
  says: '{who}: a try at rallying',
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
  return ctx.dice.total(diceToRun(unit), { rule, who: unit, modifiers });
}

/** How bad a line of flight is. A first flight swerves only for what it cannot pass. */
function perilOf(battle: Battle, unit: Unit, at: Rect, inches: number, wary: boolean): number {
  sweep.of(at);
  const meets = (other: Rect, margin: number): boolean => sweep.meetsWithin(other, margin, inches);
  let peril = 0;
  for (const feature of groundsOf(battle.features).impassable) {
    if (blocks(feature, unit) && meets(feature.at, 0)) peril += 1000;
  }
  for (const other of battle.units) {
    if (other.place !== 'table' || other === unit) continue;
    // What it is running from may still overlap it as it turns.
    if ((other.at.x - at.x) * at.ux + (other.at.y - at.y) * at.uy < 0) continue;
    const enemy = other.side !== unit.side;
    if (enemy && meets(other.at, 0)) peril += 100;
    else if (wary && meets(other.at, enemy ? WIDE_BERTH : 0)) peril += enemy ? 10 : 5;
  }
  return peril;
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
  const straight = faced(unit.at, heading);
  let turned = straight;
  let least = perilOf(battle, unit, straight, inches, wary);
  for (const swerve of least > 0 ? SWERVES : []) {
    const way = faced(unit.at, facingAfter(straight, swerve));
    const peril = perilOf(battle, unit, way, inches, wary);
    if (peril < least) [turned, least] = [way, peril];
  }
  let end = advanced(turned, inches);
  while (onTable(battle, end) && obstructionAt(battle, unit, end, ENEMY_CLEARANCE))
    end = advanced(end, 0.25);
  const lost = !onTable(battle, end);
  if (lost) takeOff(battle, unit, 'fled');
  travel(battle, ctx, unit, [unit.at, turned, end], { rule: fleeing });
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
  if (!leadershipTest(ctx.dice, leadership, { rule: rallying, who: unit })) return;
  unit.fleeing = false;
  unit.turn.rallied = true;
  bar(unit, rallying, 'noShooting');
  const enemy = nearestEnemy(battle, unit);
  const turned = enemy && faced(unit.at, direction(unit.at, enemy.at));
  if (turned && hasRoom(battle, unit, turned, ENEMY_CLEARANCE)) unit.at = turned;
}
