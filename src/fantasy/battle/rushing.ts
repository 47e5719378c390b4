import { best } from '../../engine/collections.ts';
import { Refusal } from '../../engine/decision.ts';
import type { About } from '../../engine/event.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { distance, type Point, type Rect } from '../../table/geometry.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { destroy, takeOff } from './casualties.ts';
import { facesOpenTo, findCharge } from './charge-plan.ts';
import { strikeHome } from './contact.ts';
import { copyOfUnit } from './copies.ts';
import { flee } from './fleeing.ts';
import { advanced, arcTo, facingAfter, facingOf, SLACK, type Face } from './footprint.ts';
import { pivoted } from './formation.ts';
import { edgeAhead, groundOf, leavesAt } from './ground.ts';
import { returning } from './reserves.ts';
import { hasRoom, nameOf } from './terrain.ts';
import { firstInTheWay, lastRoom, stopperOf, travel } from './travel.ts';
import { gaitOf, isEngaged } from './units.ts';

const freshEnemy = defineRule({
  id: 'FB-PURSUE-3',
  name: 'Into a fresh enemy',
  explanation:
    'A unit that runs into another enemy charges it, wheeling to bring most models to bear, and they fight next turn. That enemy must hold, unless it is already fleeing. It tests for fear of a pursuer, but not of a unit that overruns.',
  says: '{who|runs|run}[[ {inches}"]] into the {face} of {whom}',
});

export const runDown = defineRule({
  id: 'FB-CHARGE-9',
  name: 'Run down',
  explanation: 'A fleeing unit that a charger or a pursuer can still reach is destroyed.',
  says: '{who|is|are} run down and destroyed',
});

/** One unit has run into another. The Panic test that it may call for is left to the caller. */
export interface Impact {
  readonly unit: Unit;
  readonly enemy: Unit;
  readonly face: Face;
  /** The enemy was already in a fight. */
  readonly fighting: boolean;
  /** The unit was after another, and not only running on. */
  readonly pursuing: boolean;
  /** Inches of its roll that are unused. */
  readonly left: number;
}

/** Whom a pursuer is after, and all who fled from the same fight. */
export interface Hunt {
  readonly quarry: Unit;
  readonly routed: readonly Unit[];
}

/** Charges an enemy that lies so many inches straight on from `start`, if there is room to. */
export function runInto(
  battle: Battle,
  ctx: Referee,
  [unit, enemy]: readonly [Unit, Unit],
  start: Rect,
  inches: number,
  { allowance = inches, pursuing = false } = {},
): Impact | undefined {
  const zone = facesOpenTo(unit, enemy)[0]!;
  const terms = { reach: allowance + SLACK, headlong: true };
  // A block has swung about its centre after its quarry. Others pivot in the charge itself.
  const turned = gaitOf(unit) === 'formed' && Object.assign(copyOfUnit(unit), { at: start });
  const onward = turned && findCharge(battle, turned, enemy, zone, terms);
  const plan =
    onward && !(onward instanceof Refusal)
      ? { ...onward, path: [unit.at, ...onward.path] }
      : findCharge(battle, unit, enemy, zone, terms);
  if (plan instanceof Refusal) return undefined;
  const fighting = isEngaged(enemy) && enemy.turn.outcome !== 'broke';
  strikeHome(battle, ctx, [unit, enemy], plan, { rule: freshEnemy, facts: { allowance } });
  return { unit, enemy, face: plan.face, fighting, pursuing, left: allowance - plan.inches };
}

/** Over the edge: for good where the scenario has an exit, and otherwise until its next move. */
function runOff(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  [start, edge]: readonly [Rect, Rect],
  about: About,
): void {
  const ground = groundOf(battle, unit);
  const exit = leavesAt(ground, edge) ? ground.exit : undefined;
  takeOff(battle, unit, exit ? 'exited' : 'reserve');
  travel(battle, ctx, unit, [unit.at, start, edge], about);
  if (exit) return ctx.note({ rule: exit.rule, who: unit });
  unit.entrance = returning.id;
  ctx.note({ rule: returning, who: unit, outcome: 'leaves' });
}

const VEER = Math.PI / 8;

/** Keeping 1" from an enemy ahead costs no more than this. One that costs more is only alongside. */
const MOST_LOST = 1.5;
const HAIR = 0.05;

/** A straight run from a pose, and its last stop. */
interface Dash {
  readonly path: readonly Rect[];
  readonly inches: number;
  /** It ends within 1" of an enemy that it is passing. */
  readonly passes: boolean;
}

function dashFrom(battle: Battle, unit: Unit, start: Rect, allowance: number): Dash {
  const run = Math.min(allowance, firstInTheWay(battle, unit, start).inches);
  const [far, clear] = [advanced(start, run), lastRoom(battle, unit, start, run)];
  const passes = (!clear || distance(clear, far) > MOST_LOST) && hasRoom(battle, unit, far, HAIR);
  const end = passes ? far : clear;
  return end
    ? { path: [unit.at, start, end], inches: distance(start, end), passes }
    : { path: [unit.at], inches: 0, passes };
}

/** The longest of the runs that are all but `straight`. */
function wayRound(battle: Battle, unit: Unit, straight: Rect, inches: number): Dash {
  const veers = [VEER, -VEER].map((arc) => pivoted(unit, facingAfter(straight, arc)));
  const unturned = Math.abs(arcTo(straight, facingOf(unit.at))) <= 2 * VEER ? [unit.at] : [];
  const ways = [...unturned, ...veers].map((way) => dashFrom(battle, unit, way, inches));
  return best(ways, (way) => Math.min(way.inches, inches - SLACK))!;
}

/** The rest of a rush, once it is plain that it ends in no fight. */
function runOn(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  [start, allowance]: readonly [Rect, number],
  rule: Rule,
  hunt: Hunt | undefined,
): void {
  const about = { rule, facts: { allowance } };
  const edge = edgeAhead(battle, start);
  if (Math.min(allowance, firstInTheWay(battle, unit, start).inches) > edge)
    return runOff(battle, ctx, unit, [start, advanced(start, edge)], about);
  const isWhole = ({ inches }: Dash): boolean => inches > allowance - SLACK;
  const straight = dashFrom(battle, unit, start, allowance);
  if (isWhole(straight))
    return travel(battle, ctx, unit, straight.path, { ...about, ruled: straight.passes });
  const thing = stopperOf(battle, unit, start, allowance);
  const other = thing && 'side' in thing ? thing : undefined;
  const hostile = other !== undefined && other.side !== unit.side;
  const skirts = hunt && (!hostile || (other !== hunt.quarry && hunt.routed.includes(other)));
  const way = skirts && wayRound(battle, unit, start, allowance);
  // With no room even to turn after its quarry, it goes what way it can.
  const veers = way && (isWhole(way) || (straight.inches < SLACK && way.inches > SLACK));
  const outcome = veers && isWhole(way) ? 'round' : 'stopped';
  const facts = { allowance, by: nameOf(thing) };
  const { path } = veers ? way : straight;
  travel(battle, ctx, unit, path, { rule, outcome, ruled: !hostile || veers, facts });
}

/** A pursuit or an overrun: straight on over any ground, into whatever is there. */
export function rush(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  [heading, allowance]: readonly [Point, number],
  rule: Rule,
  hunt?: Hunt,
): Impact | undefined {
  const start = pivoted(unit, heading);
  const { unit: met, inches } = firstInTheWay(battle, unit, start);
  const fresh = met && inches <= allowance && met.side !== unit.side && !hunt?.routed.includes(met);
  if (fresh && met.fleeing) {
    flee(battle, ctx, met, unit.at);
    const stop = firstInTheWay(battle, unit, start);
    if (stop.unit === met && stop.inches <= allowance) destroy(battle, ctx, met, runDown);
    // With that unit out of the way, another may be in it.
    if (met.place !== 'table' || stop.unit !== met)
      return rush(battle, ctx, unit, [heading, allowance], rule, hunt);
  } else if (fresh) {
    const how = { allowance, pursuing: hunt !== undefined };
    const impact = runInto(battle, ctx, [unit, met], start, inches, how);
    if (impact) return impact;
  }
  runOn(battle, ctx, unit, [start, allowance], rule, hunt);
  return undefined;
}
