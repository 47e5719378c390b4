import { Refusal } from '../../../engine/decision.ts';
import {
  embodied,
  facingAfter,
  gaitOf,
  isLooseGroup,
  previewMove,
} from '../../../fantasy/planning/index.ts';
import {
  frontOf,
  stepsToAdvance,
  stepsToFace,
  stepsTowards,
} from '../../../fantasy/planning/index.ts';
import type { Manoeuvre, Orders, Unit } from '../../../fantasy/planning/index.ts';
import {
  alongOf,
  direction,
  distance,
  pointOn,
  type Point,
  type Rect,
} from '../../../table/geometry.ts';
import type { Drag, Preview } from '../tool.ts';
import { previewOf } from './move-preview.tsx';
import type { Bench } from './tool.ts';

/** A drag rests this long at the end of a walk, in inches, so that nobody marches by a slip. */
const NOTCH = 0.5;

function angleAbout(pivot: Point, { x, y }: Point): number {
  return Math.atan2(y - pivot.y, x - pivot.x);
}

/** The facing that a corner's handle gives, taken at `from` and dragged to `to`. */
export function swungBy(
  unit: Unit,
  at: Rect,
  grip: 'left' | 'right',
  from: Point,
  to: Point,
): Point {
  const otherCorner = pointOn(at, at.halfLength, grip === 'left' ? at.halfWidth : -at.halfWidth);
  const pivot = gaitOf(unit) === 'formed' ? otherCorner : at;
  const swung = angleAbout(pivot, to) - angleAbout(pivot, from);
  return facingAfter(at, Math.atan2(Math.sin(swung), Math.cos(swung)));
}

/** Dragging a unit or its front handle advances it, and a corner's handle wheels it. */
export function dragOf(
  bench: Bench<Orders>,
  taken: Unit,
  from: Point,
  grip: string | undefined,
): Drag | undefined {
  const { battle, whyNot } = bench;
  const unit = embodied(battle, taken);
  const start = previewMove(battle, unit, []);
  if (start instanceof Refusal) return undefined;
  const { at, walkLeft } = start;
  const upTo = (asked: Manoeuvre, steps: readonly Manoeuvre[]): Preview =>
    previewOf(bench, unit, steps, {
      short: whyNot({ type: 'move', who: unit.id, steps: [asked] }),
    });

  if (grip === 'left' || grip === 'right') {
    return (to) => {
      const facing = swungBy(unit, at, grip, from, to);
      return upTo({ type: 'wheel', facing }, stepsToFace(battle, unit, facing));
    };
  }
  if (!grip && gaitOf(unit) !== 'formed') {
    return (to) => {
      const centre = { x: at.x + to.x - from.x, y: at.y + to.y - from.y };
      const { x: ux, y: uy } = direction(at, centre);
      const spot = isLooseGroup(unit) ? centre : frontOf({ ...at, ...centre, ux, uy });
      return previewOf(
        bench,
        unit,
        distance(from, to) < NOTCH ? [] : stepsTowards(battle, unit, spot),
      );
    };
  }
  return (to) => {
    const pulled = alongOf(at, to) - alongOf(at, from);
    if (pulled < -NOTCH)
      return {
        title: unit.name,
        refusal:
          'A unit advances straight ahead. Wheel or turn it first, or press where it should go.',
      };
    const inches = Math.max(0, pulled > walkLeft && pulled < walkLeft + NOTCH ? walkLeft : pulled);
    return upTo({ type: 'advance', inches }, stepsToAdvance(battle, unit, inches));
  };
}
