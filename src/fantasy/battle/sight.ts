import { defineRule } from '../../engine/rule.ts';
import type { Feature } from '../../table/field.ts';
import { EPSILON, type Point, type Rect } from '../../table/geometry.ts';
import { Line } from '../../table/line.ts';
import type { Battle, Unit } from './battle.ts';
import { frontOf, inchesTo, nearestPoint, pointAt, radiusOf, separation } from './footprint.ts';
import { is } from './special.ts';
import { GOING, groundsOf, onHill } from './terrain.ts';
import { gaitOf } from './units.ts';

export const seeing = defineRule({
  id: 'FB-UNIT-5',
  name: 'Sight',
  explanation:
    'A model sees the 90 degrees ahead of it, and a skirmisher sees all round. Units and terrain block sight; large targets see and are seen over other units, and so do troops on a hill.',
  ruling: 'Every hill is higher than any obstacle, and than any unit but a large one.',
});

/** How near to a wall a model must be to see and be seen over it. */
export const RIGHT_BEHIND = 1;

function inArc(at: Rect, eye: Point, point: Point, margin: number): boolean {
  const dx = point.x - eye.x;
  const dy = point.y - eye.y;
  return dx * at.ux + dy * at.uy + margin >= Math.abs(dy * at.ux - dx * at.uy) - EPSILON;
}

const line = Line.spare();

/** What might come between two units. */
interface Screens {
  readonly units: readonly Rect[];
  readonly features: readonly Feature[];
  /** One of the two is on a hill. */
  readonly high: boolean;
}

function screensOf(battle: Battle, unit: Unit, target: Unit): Screens {
  // Every line from one to the other keeps this near to the line between their centres.
  line.lay(unit.at.x, unit.at.y, target.at.x, target.at.y);
  const spread = Math.max(radiusOf(unit.at), radiusOf(target.at));
  const isNear = (at: Rect): boolean =>
    line.mayPass(at.x, at.y, spread + at.halfLength + at.halfWidth);
  const high = onHill(battle, unit) || onHill(battle, target);
  const seesOver = high || is(unit, 'large') || is(target, 'large');
  const units: Rect[] = [];
  for (const other of battle.units) {
    if (other.place !== 'table' || other.id === unit.id || other.id === target.id) continue;
    if (other.id === unit.host || !isNear(other.at)) continue;
    if (!seesOver || is(other, 'large')) units.push(other.at);
  }
  const features = groundsOf(battle.features).opaque.filter(({ at }) => isNear(at));
  return { units, features, high };
}

function isClear({ units, features, high }: Screens, target: Rect): boolean {
  for (const at of units) if (line.inRect(at, -0.01)) return false;
  for (const { kind, at } of features) {
    const span = line.inRect(at, 0);
    if (!span) continue;
    const { seeThrough, obstacle } = GOING[kind];
    if ((span.to - span.from) * line.length <= seeThrough) continue;
    if (kind === 'hill' && (span.from === 0 || span.to === 1)) continue;
    if (!obstacle) return false;
    const beside = Math.min(inchesTo(at, line.x, line.y), separation(at, target));
    if (beside > RIGHT_BEHIND && !high) return false;
  }
  return true;
}

/** The points of a target that are looked for, besides the nearest. */
const SAMPLES = [
  { along: 0, across: 0 },
  { along: 1, across: 1 },
  { along: 1, across: -1 },
  { along: -1, across: 1 },
  { along: -1, across: -1 },
  { along: 1, across: 0 },
  { along: -1, across: 0 },
];

/** One unit's sight of another, made once and then tried from any of its models. */
export class View {
  readonly allRound: boolean;
  readonly #battle: Battle;
  readonly #unit: Unit;
  readonly #target: Unit;
  #screens: Screens | undefined;

  constructor(battle: Battle, unit: Unit, target: Unit) {
    this.allRound = gaitOf(unit) === 'skirmisher';
    this.#battle = battle;
    this.#unit = unit;
    this.#target = target;
  }

  /** Whether a model that stands at `eye` sees any of the target. */
  from(eye: Point): boolean {
    const { at } = this.#target;
    if (!this.allRound && !inArc(this.#unit.at, eye, at, Math.SQRT2 * radiusOf(at))) return false;
    if (this.#shows(eye, nearestPoint(at, eye))) return true;
    for (const { along, across } of SAMPLES) {
      if (this.#shows(eye, pointAt(at, along * at.halfLength, across * at.halfWidth))) return true;
    }
    return false;
  }

  #shows(eye: Point, point: Point): boolean {
    if (!this.allRound && !inArc(this.#unit.at, eye, point, 0)) return false;
    this.#screens ??= screensOf(this.#battle, this.#unit, this.#target);
    line.lay(eye.x, eye.y, point.x, point.y);
    return isClear(this.#screens, this.#target.at);
  }
}

/** Whether any of a unit's front rank sees the target. */
export function sees(battle: Battle, unit: Unit, target: Unit): boolean {
  const { at } = unit;
  const view = new View(battle, unit, target);
  return (
    (view.allRound && view.from(nearestPoint(at, target.at))) ||
    view.from(frontOf(at)) ||
    view.from(pointAt(at, at.halfLength, -at.halfWidth)) ||
    view.from(pointAt(at, at.halfLength, at.halfWidth))
  );
}

/** The best cover that the whole of the target's near side has from a point. */
export function coverOf(battle: Battle, target: Unit, eye: Point): number {
  const { at } = target;
  let best = 0;
  for (const feature of battle.features) {
    const { cover } = GOING[feature.kind];
    if (cover <= best || separation(feature.at, at) > RIGHT_BEHIND) continue;
    const screened = [-0.8, 0.8].every((end) =>
      new Line(eye, pointAt(at, 0, end * at.halfWidth)).inRect(feature.at, 0),
    );
    if (screened) best = cover;
  }
  return best;
}
