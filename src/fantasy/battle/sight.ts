import { defineRule } from '../../engine/rule.ts';
import { EPSILON, type Point, type Rect } from '../../table/geometry.ts';
import { Line } from '../../table/line.ts';
import type { Battle, Unit } from './battle.ts';
import { inchesTo, nearestPoint, pointAt, separation } from './footprint.ts';
import { is } from './special.ts';
import { GOING, onHill } from './terrain.ts';
import { gaitOf } from './units.ts';

export const seeing = defineRule({
  id: 'FB-UNIT-5',
  name: 'Sight',
  explanation:
    'A model sees the 90 degrees ahead of it, and a skirmisher sees all round. Units and terrain block sight; large targets see and are seen over other units.',
  ruling: 'A unit on a hill counts as large for this, and sees over walls as well.',
});

/** How near to a wall a model must be to see and be seen over it. */
export const RIGHT_BEHIND = 1;

function inArc(at: Rect, eye: Point, point: Point): boolean {
  const dx = point.x - eye.x;
  const dy = point.y - eye.y;
  return dx * at.ux + dy * at.uy >= Math.abs(dy * at.ux - dx * at.uy) - EPSILON;
}

function isClear(battle: Battle, unit: Unit, target: Unit, eye: Point, point: Point): boolean {
  const line = new Line(eye, point);
  const high = (): boolean => onHill(battle, unit) || onHill(battle, target);
  for (const other of battle.units) {
    if (other.place !== 'table' || other.id === unit.id || other === target) continue;
    if (!line.inRect(other.at, -0.01) || other.id === unit.host) continue;
    if (is(other, 'large') || !(is(unit, 'large') || is(target, 'large') || high())) return false;
  }
  for (const { kind, at } of battle.features) {
    const { seeThrough, obstacle } = GOING[kind];
    const span = seeThrough < Infinity && line.inRect(at, 0);
    if (!span || (span.to - span.from) * line.length <= seeThrough) continue;
    if (kind === 'hill' && (span.from === 0 || span.to === 1)) continue;
    const beside = Math.min(inchesTo(at, eye.x, eye.y), separation(at, target.at));
    if (!obstacle || !(beside <= RIGHT_BEHIND || high())) return false;
  }
  return true;
}

const SAMPLES = [
  [0, 0],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
  [1, 0],
  [-1, 0],
] as const;

/** Whether a model of `unit` that stands at `eye` sees any of the target. */
export function seesFrom(battle: Battle, unit: Unit, eye: Point, target: Unit): boolean {
  const allRound = gaitOf(unit) === 'skirmisher';
  const { at } = target;
  const visible = (point: Point): boolean =>
    (allRound || inArc(unit.at, eye, point)) && isClear(battle, unit, target, eye, point);
  return (
    visible(nearestPoint(at, eye)) ||
    SAMPLES.some(([along, across]) =>
      visible(pointAt(at, along * at.halfLength, across * at.halfWidth)),
    )
  );
}

/** Whether any of a unit's front rank sees the target. */
export function sees(battle: Battle, unit: Unit, target: Unit): boolean {
  const { at } = unit;
  if (gaitOf(unit) === 'skirmisher' && seesFrom(battle, unit, nearestPoint(at, target.at), target))
    return true;
  return [0, -1, 1].some((end) =>
    seesFrom(battle, unit, pointAt(at, at.halfLength, end * at.halfWidth), target),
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
