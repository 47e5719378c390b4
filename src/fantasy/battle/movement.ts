import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { distance, type Rect } from '../../table/geometry.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { takeOff } from './casualties.ts';
import { stayingEngaged } from './engagement.ts';
import { fleeing, rallying } from './fleeing.ts';
import { arcTo, facingOf, SLACK, within } from './footprint.ts';
import { isLooseGroup, regroup, skirmishing, spotsOf } from './formation.ts';
import { blockerAt, groundOf, type Exit, type Ground } from './ground.ts';
import { courseOf, inTheWay, marching, moving, reforming, stayingOn, take } from './manoeuvres.ts';
import type { Course, Manoeuvre } from './manoeuvres.ts';
import { endTracks, planScatter, whyNotTogether, type Scatter } from './movement-loose.ts';
import { hooks, is, refuse, ruleOf, traitOf } from './special.ts';
import { onTable } from './terrain.ts';
import { travel, worthTelling } from './travel.ts';
import { bar, gaitOf, isEngaged, movementOf } from './units.ts';

const marchBlocking = defineRule({
  id: 'FB-MOVE-7',
  name: 'March blocking',
  explanation:
    'A unit that starts its turn within 8" of an enemy who is not fleeing cannot march. Skirmishers and lone man-sized models always can.',
});

const BLOCKING_RANGE = 8;

export function settleMarching(battle: Battle, unit: Unit): void {
  const never = traitOf(unit.rules, 'neverMarches');
  if (never) return bar(unit, never, 'noMarch');
  if (is(unit, 'relentless') || gaitOf(unit) === 'skirmisher') return;
  for (const { side, place, fleeing, at } of battle.units) {
    if (side === unit.side || place !== 'table' || fleeing) continue;
    if (within(at, unit.at, BLOCKING_RANGE)) return bar(unit, marchBlocking, 'noMarch');
  }
}

export function canMove(unit: Unit): boolean {
  return unit.place === 'table' && !isEngaged(unit) && !unit.fleeing && unit.turn.noMove === null;
}

export function whyNotMove(unit: Unit): Refusal | undefined {
  if (canMove(unit)) return undefined;
  if (unit.place !== 'table') return refuse(moving, `${unit.name} is not on the table.`);
  if (isEngaged(unit)) return refuse(stayingEngaged, `${unit.name} cannot leave the fight.`);
  if (unit.fleeing) return refuse(fleeing, `${unit.name} cannot be given orders while fleeing.`);
  return refuse(ruleOf(unit.turn.noMove!), `${unit.name} can move no more this turn.`);
}

export function movementLeft(unit: Unit): number {
  const { noMarch, spent } = unit.turn;
  return Math.max(0, (noMarch === null ? 2 : 1) * movementOf(unit) - spent);
}

export function whyNotStop(ground: Ground, { at, exits }: Course): Refusal | undefined {
  const { battle, unit } = ground;
  if (exits) return undefined;
  if (!onTable(battle, at)) return refuse(stayingOn, 'Part of the unit would be off the table.');
  const thing = blockerAt(ground, at);
  if (thing) return inTheWay(thing);
  for (const rule of hooks(unit.rules, 'whyNotEndAt')) {
    const reason = rule.whyNotEndAt(unit, at, battle);
    if (reason) return refuse(rule, reason);
  }
  return undefined;
}

export interface Move {
  readonly course: Course;
  /** Its pose before the move and after each manoeuvre. */
  readonly path: readonly Rect[];
  readonly marches: boolean;
  readonly exit: Exit | undefined;
  /** For skirmishers who go model by model, each base's own path. */
  readonly tracks: Scatter['tracks'] | undefined;
}

export function planMove(battle: Battle, unit: Unit, steps: readonly Manoeuvre[]): Move | Refusal {
  const barred = whyNotMove(unit);
  if (barred) return barred;
  if (unit.turn.rallied && steps.some(({ type }) => type !== 'reform'))
    return refuse(rallying, 'A unit that has just rallied may only reform.');
  const ground = groundOf(battle, unit);
  const [first] = steps;
  if (first?.type === 'scatter' && steps.length === 1 && isLooseGroup(unit)) {
    const scatter = planScatter(ground, first.ways);
    if (scatter instanceof Refusal) return scatter;
    return ending(ground, scatter.course, [unit.at, scatter.course.at], scatter.tracks);
  }
  let course = courseOf(unit);
  const path = [unit.at];
  for (const step of steps) {
    const next = take(ground, course, step);
    if (next instanceof Refusal) return next;
    course = next;
    path.push(course.at);
  }
  // A group that losses have split must close up in its next move.
  const split =
    first && !course.reformed && isLooseGroup(unit) && whyNotTogether(unit, spotsOf(unit));
  return split || ending(ground, course, path, undefined);
}

function ending(
  ground: Ground,
  course: Course,
  path: readonly Rect[],
  tracks: Move['tracks'],
): Move | Refusal {
  const marches = course.spent > ground.movement + SLACK;
  const exit = course.exits ? ground.exit : undefined;
  return whyNotStop(ground, course) ?? { course, path, marches, exit, tracks };
}

/** Puts a unit's models where a move leaves them. */
export function arrive(unit: Unit, { course, tracks }: Move): void {
  if (tracks) endTracks(unit, { course, tracks });
  if (course.reformed) regroup(unit);
  unit.at = course.at;
  unit.files = course.files;
}

/** How the log tells a move that a unit is about to make. */
function outcomeOf(
  { at, files }: Unit,
  { course, marches }: Move,
  inches: number | undefined,
): keyof typeof moving.outcomes {
  if (course.reformed) return 'reformed';
  if (inches) return marches ? 'marched' : 'moved';
  if (course.files !== files) return 'manoeuvred';
  return Math.abs(arcTo(at, facingOf(course.at))) > SLACK ? 'turned' : 'shuffled';
}

export function makeMove(battle: Battle, ctx: Referee, unit: Unit, move: Move): void {
  const { course, path, marches, exit, tracks } = move;
  const { turn } = unit;
  const { spent } = turn;
  // Pivoting is free for those who may, and does not count as moving.
  turn.moved ||= course.spent > spent && !turn.rallied;
  turn.spent = course.spent;
  turn.noMarch = course.noMarch;
  turn.held = true;
  const inches = worthTelling(tracks ? course.spent - spent : distance(unit.at, course.at));
  const outcome = outcomeOf(unit, move, inches);
  arrive(unit, move);
  if (marches) bar(unit, marching, 'noShooting');
  if (course.reformed) bar(unit, reforming, 'noMove', 'noShooting');
  if (tracks) {
    const facts = { inches, tracks: tracks.filter((track) => track.length > 1) };
    travel(battle, ctx, unit, path, { rule: skirmishing, facts }, tracks);
  } else travel(battle, ctx, unit, path, { rule: moving, outcome, facts: { files: course.files } });
  if (!exit || unit.place !== 'table') return;
  takeOff(battle, unit, 'exited');
  ctx.note({ rule: exit.rule, who: unit });
}
