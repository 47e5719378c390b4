import { z } from 'zod';
import { Refusal } from '../../engine/decision.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Feature } from '../../table/field.ts';
import { EPSILON, length, type Point, type Rect } from '../../table/geometry.ts';
import type { Unit } from './battle.ts';
import { advanced, arcTo, edgeOf, faced, facingOf, wheeled } from './footprint.ts';
import { overlap, radiusOf, shifted, SLACK } from './footprint.ts';
import { blockBehind, blockOf, isLooseGroup, ranking, ranksOf, skirmishing } from './formation.ts';
import { blockerAt, blockerOfWheel, edgeAhead, edgeAlong, firstBlocker } from './ground.ts';
import { firstBlockerAlong, leavesAt, type Ground } from './ground.ts';
import { is, refuse, ruleOf } from './special.ts';
import { costOfAdvance, costOfPivot, costOfWheel, GOING, keepingClear, nameOf } from './terrain.ts';
import { stretchesAhead } from './terrain.ts';

export const moving = defineRule({
  id: 'FB-MOVE-1',
  name: 'Moving',
  explanation:
    'A unit goes straight ahead up to its Movement, and pays from that for each manoeuvre. Lone models pivot for nothing.',
  ruling:
    'A move may be made in several parts, and other units may move in between. Each part costs skirmishers what their farthest model goes.',
  outcomes: {
    moved: '{who|moves|move}[[ {inches}"]]',
    marched: '{who|marches|march}[[ {inches}"]]',
    manoeuvred: '{who|manoeuvres|manoeuvre} on the spot[[, to stand {files} wide]]',
    reformed: '{who|reforms|reform}, {files} wide',
    turned: '{who|turns|turn} on the spot',
    shuffled: '{who|edges|edge} forward',
  },
});

const wheeling = defineRule({
  id: 'FB-MOVE-2',
  name: 'Wheel',
  explanation:
    'A unit swings forward about a front corner, and pays what the other corner travels.',
});

const turning = defineRule({
  id: 'FB-MOVE-3',
  name: 'Turn',
  explanation: 'Every model faces left, right or about where it stands, for a quarter of the move.',
});

const changingFormation = defineRule({
  id: 'FB-MOVE-4',
  name: 'Change of formation',
  explanation: 'One rank more or fewer costs half the move, and two cost all of it.',
});

export const reforming = defineRule({
  id: 'FB-MOVE-5',
  name: 'Reform',
  explanation:
    'For its whole move and its shooting, a unit takes any formation and facing about its centre. No model may go more than twice its Movement.',
});

export const marching = defineRule({
  id: 'FB-MOVE-6',
  name: 'March',
  explanation:
    'A unit may go at double pace if it only advances and wheels, and keeps out of rough ground. It cannot then shoot.',
});

export const stayingOn = defineRule({
  id: 'FB-MOVE-9',
  name: 'The table’s edge',
  explanation: 'A unit may leave the table by choice only where the scenario lets it.',
});

const coordinate = z.number().min(-1000).max(1000);
const pointShape = z.object({ x: coordinate, y: coordinate });
export const facingShape = pointShape.refine(({ x, y }) => length(x, y) > EPSILON);
const files = z.int().min(1).max(1000);

/** A facing is any vector that is not zero. */
export const manoeuvreShape = z.discriminatedUnion('type', [
  z.object({ type: z.literal('advance'), inches: z.number().min(0).max(1000) }),
  z.object({ type: z.literal('wheel'), facing: facingShape }),
  z.object({ type: z.literal('turn'), to: z.enum(['left', 'right', 'rear']) }),
  z.object({ type: z.literal('formation'), files }),
  z.object({ type: z.literal('reform'), facing: facingShape, files }),
  // Skirmishers go all one way, or each by his own line of spots.
  z.object({ type: z.literal('slide'), by: facingShape }),
  z.object({
    type: z.literal('scatter'),
    ways: z
      .array(z.object({ model: z.string(), spots: z.array(pointShape).min(1).max(8) }))
      .min(1)
      .max(1000),
  }),
]);
export type Manoeuvre = z.infer<typeof manoeuvreShape>;

/** A move so far. */
export interface Course {
  readonly at: Rect;
  readonly files: number;
  readonly spent: number;
  /** The id of the rule that keeps it from marching. */
  readonly noMarch: string | null;
  readonly reformed: boolean;
  /** It has left the table. */
  readonly exits: boolean;
}

export function courseOf({ at, files, turn }: Unit): Course {
  return { at, files, spent: turn.spent, noMarch: turn.noMarch, reformed: false, exits: false };
}

export function unitVector({ x, y }: Point): Point {
  const size = length(x, y);
  return { x: x / size, y: y / size };
}

export function allowanceOf({ movement }: Ground, { noMarch }: Course): number {
  return noMarch === null ? 2 * movement : movement;
}

/** The course after a manoeuvre, if it can be paid for. `slow` ones cannot be part of a march. */
export function paying(
  ground: Ground,
  course: Course,
  rule: Rule,
  at: Rect,
  files: number,
  cost: number,
  slow: boolean,
): Course | Refusal {
  const noMarch = course.noMarch ?? (slow ? marching.id : null);
  const reformed = rule === reforming;
  const next = { at, files, spent: course.spent + cost, noMarch, reformed, exits: false };
  const allowance = allowanceOf(ground, next);
  if (next.spent <= allowance + SLACK) return next;
  const needs = `That takes ${Math.ceil(next.spent * 10) / 10}" of a move of ${allowance}"`;
  const when = noMarch === marching.id ? ' if it turns, changes ranks or crosses rough ground' : '';
  return noMarch !== null && !reformed && next.spent <= 2 * ground.movement + SLACK
    ? refuse(ruleOf(noMarch), `${needs}, and the unit cannot march${when}.`)
    : refuse(rule, `${needs}.`);
}

function pivot(ground: Ground, course: Course, at: Rect): Course | Refusal {
  const { files, spent, noMarch } = course;
  const cost = costOfPivot(ground.slow, ground.unit, course.at, at);
  return cost > 0
    ? paying(ground, course, moving, at, files, cost, true)
    : { at, files, spent, noMarch, reformed: false, exits: false };
}

export function inTheWay(thing: Unit | Feature): Refusal {
  return refuse(keepingClear, `It would come too near ${nameOf(thing)}.`);
}

function notThere(): Refusal {
  return refuse(stayingOn, 'The unit may not leave the table there.');
}

function advance(ground: Ground, course: Course, wanted: number): Course | Refusal {
  const { at, files } = course;
  const edge = edgeAhead(ground.battle, at);
  const exits = wanted > edge + SLACK;
  if (exits && !leavesAt(ground, advanced(at, edge))) return notThere();
  const inches = exits ? edge : wanted;
  const blocker = firstBlocker(ground, at);
  if (blocker.thing && inches > blocker.inches + SLACK) return inTheWay(blocker.thing);
  const cost = costOfAdvance(stretchesAhead(ground.slow, ground.unit, at, inches), inches);
  const next = paying(ground, course, moving, advanced(at, inches), files, cost, cost > inches);
  return exits && !(next instanceof Refusal) ? Object.assign(next, { exits }) : next;
}

function slide(ground: Ground, course: Course, by: Point): Course | Refusal {
  const { at, files } = course;
  const heading = unitVector(by);
  const edge = edgeAlong(ground.battle, at, heading);
  const exits = length(by.x, by.y) > edge + SLACK;
  const inches = exits ? edge : length(by.x, by.y);
  const end = shifted(at, heading.x * inches, heading.y * inches);
  if (exits && !leavesAt(ground, end, heading)) return notThere();
  const blocker = firstBlockerAlong(ground, at, heading);
  if (blocker.thing && inches > blocker.inches + SLACK) return inTheWay(blocker.thing);
  const next = paying(ground, course, moving, end, files, inches, false);
  return exits && !(next instanceof Refusal) ? Object.assign(next, { exits }) : next;
}

/** What each radian of a wheel costs, in the ground that the front rank is on at `at`. */
export function wheelRate({ slow }: Ground, at: Rect): number {
  const front = edgeOf(at, 'front');
  let rate = 1;
  for (const { kind, at: area } of slow) {
    if (overlap(front, area)) rate = Math.max(rate, GOING[kind].cost);
  }
  return 2 * at.halfWidth * rate;
}

function wheel(ground: Ground, course: Course, facing: Point): Course | Refusal {
  const { at, files } = course;
  if (ground.gait !== 'formed') return pivot(ground, course, faced(at, facing));
  const arc = arcTo(at, facing);
  const thing = blockerOfWheel(ground, at, arc);
  if (thing) return inTheWay(thing);
  const cost = costOfWheel(ground.slow, ground.unit, at, arc);
  const slow = cost > 2 * at.halfWidth * Math.abs(arc) + EPSILON;
  return paying(ground, course, wheeling, wheeled(at, facing), files, cost, slow);
}

/** A new shape needs room where it is taken, even if the unit then moves on. */
function reshaping(
  ground: Ground,
  course: Course,
  rule: Rule,
  at: Rect,
  files: number,
  cost: number,
): Course | Refusal {
  const thing = blockerAt(ground, at);
  return thing ? inTheWay(thing) : paying(ground, course, rule, at, files, cost, true);
}

function turn(ground: Ground, course: Course, to: 'left' | 'right' | 'rear'): Course | Refusal {
  const turned = faced(course.at, facingOf(edgeOf(course.at, to)));
  if (ground.gait !== 'formed') return pivot(ground, course, turned);
  const files = to === 'rear' ? course.files : ranksOf(ground.unit, course.files);
  const at = blockOf(ground.unit, files, turned);
  return reshaping(ground, course, turning, at, files, ground.movement / 4);
}

export function whyNotFiles(unit: Unit, files: number): Refusal | undefined {
  const count = unit.models.length;
  if (files > count) return refuse(ranking, `The unit has only ${count} models to form a rank.`);
  if (is(unit, 'abreast') && files < count) return refuse(ranking, 'They stand side by side.');
  return undefined;
}

function changeFormation(ground: Ground, course: Course, files: number): Course | Refusal {
  const { unit, movement, gait } = ground;
  const ranks = Math.max(1, Math.abs(ranksOf(unit, files) - ranksOf(unit, course.files)));
  const at = blockBehind(unit, files, course.at);
  if (gait !== 'formed') {
    const cost = Math.abs(at.halfWidth - course.at.halfWidth);
    return paying(ground, course, changingFormation, at, files, cost, false);
  }
  if (ranks > 2)
    return refuse(changingFormation, 'No more than two ranks may be added or dropped.');
  return reshaping(ground, course, changingFormation, at, files, (ranks * movement) / 2);
}

function reform(ground: Ground, course: Course, facing: Point, files: number): Course | Refusal {
  const at = blockOf(ground.unit, files, faced(course.at, facing));
  if (Math.abs(radiusOf(at) - radiusOf(course.at)) > 2 * ground.movement)
    return refuse(reforming, 'Some models would have too far to go.');
  return paying(ground, course, reforming, at, files, ground.movement, true);
}

const DRILL: readonly Manoeuvre['type'][] = ['wheel', 'turn', 'formation', 'reform'];

function onlySkirmishers(): Refusal {
  return refuse(skirmishing, 'Only skirmishers who stand apart move as loose models.');
}

/** One more manoeuvre. Whether the unit may stop there is for `whyNotStop` to say. */
export function take(ground: Ground, course: Course, step: Manoeuvre): Course | Refusal {
  if (course.exits) return refuse(stayingOn, 'The unit has already left the table.');
  if (course.reformed) return refuse(reforming, 'A reform takes the whole move.');
  const loose = isLooseGroup(ground.unit);
  if (loose && DRILL.includes(step.type) && !ground.unit.turn.rallied)
    return refuse(
      skirmishing,
      'Skirmishers do not wheel, turn or reform: each goes any way he likes.',
    );
  switch (step.type) {
    case 'slide':
      return loose ? slide(ground, course, step.by) : onlySkirmishers();
    case 'scatter':
      return loose
        ? refuse(skirmishing, 'A move model by model is an order of its own.')
        : onlySkirmishers();
    case 'advance':
      return advance(ground, course, step.inches);
    case 'wheel':
      return wheel(ground, course, unitVector(step.facing));
    case 'turn':
      return turn(ground, course, step.to);
    case 'formation':
      return whyNotFiles(ground.unit, step.files) ?? changeFormation(ground, course, step.files);
    case 'reform':
      return (
        whyNotFiles(ground.unit, step.files) ??
        reform(ground, course, unitVector(step.facing), step.files)
      );
  }
}
