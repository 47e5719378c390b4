import type { About } from '../../engine/event.ts';
import type { Feature } from '../../table/field.ts';
import { distance, type Rect } from '../../table/geometry.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { advanced, overlap, SLACK } from './footprint.ts';
import { standAt } from './formation.ts';
import { hooks, type With } from './special.ts';
import { Sweep } from './sweep.ts';
import { blocks, ENEMY_CLEARANCE, featuresMet, groundsOf, hasRoom } from './terrain.ts';
import { obstructionAt } from './terrain.ts';

const sweep = new Sweep();

/** The rules that have something to say when this unit enters terrain. */
export function terrainRules<H extends 'enters' | 'risk'>(
  battle: Battle,
  unit: Unit,
  hook: H,
): readonly With<H>[] {
  const sides = hooks(battle.sides[unit.side]!.rules, hook);
  const own = hooks(unit.rules, hook);
  return own.length === 0 ? sides : [...sides, ...own];
}

/** A distance, unless it is too small for the log to speak of. */
export function worthTelling(inches: number): number | undefined {
  return inches < 0.5 ? undefined : inches;
}

/**
 * Takes a unit through these poses, the first being where it starts. The event carries them as
 * `path`, with `to` and any `inches` worth telling. Then it meets whatever the terrain on the way holds.
 * Skirmishers who did not keep to the path give their `tracks`.
 */
export function travel(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  path: readonly Rect[],
  about: About,
  tracks?: readonly (readonly Rect[])[],
): void {
  const to = path.at(-1)!;
  standAt(unit, to);
  const inches = worthTelling(distance(path[0]!, to));
  const { rule, whom, outcome, ruled, facts } = about;
  ctx.note({ rule, who: unit, whom, outcome, ruled, facts: { inches, path, to, ...facts } });
  const rules = terrainRules(battle, unit, 'enters');
  if (rules.length === 0) return;
  const met = featuresMet(battle, unit, path, tracks);
  if (path.length > 1)
    unit.entered = battle.features.filter(({ at }) => overlap(to, at)).map(({ id }) => id);
  for (const feature of met) {
    for (const rule of rules) if (unit.place === 'table') rule.enters(unit, feature, battle, ctx);
  }
}

export interface Stop {
  readonly inches: number;
  /** What it would touch, if anything: a unit, or else impassable ground. */
  readonly unit: Unit | undefined;
  readonly feature: Feature | undefined;
}

/** How far the front of a unit can go straight on from `at` before it touches something. */
export function firstInTheWay(battle: Battle, unit: Unit, at: Rect, except?: Unit): Stop {
  sweep.ofFront(at);
  let inches = Infinity;
  let met: Unit | undefined;
  let ground: Feature | undefined;
  for (const other of battle.units) {
    if (other.place !== 'table' || other.id === unit.id || other.id === except?.id) continue;
    if (!sweep.meetsWithin(other.at, -SLACK / 2, inches)) continue;
    inches = sweep.from;
    met = other;
  }
  for (const feature of groundsOf(battle.features).impassable) {
    if (!blocks(feature, unit)) continue;
    if (!sweep.meetsWithin(feature.at, -SLACK / 2, inches)) continue;
    inches = sweep.from;
    met = undefined;
    ground = feature;
  }
  return { inches: Math.max(0, inches), unit: met, feature: ground };
}

const BACKING_OFF = 0.25;

/** The farthest pose with room within so many inches straight on from `at`. */
export function lastRoom(battle: Battle, unit: Unit, at: Rect, inches: number): Rect | undefined {
  for (let ahead = inches; ahead >= 0; ahead -= BACKING_OFF) {
    const pose = advanced(at, ahead);
    if (hasRoom(battle, unit, pose, ENEMY_CLEARANCE)) return pose;
  }
  return undefined;
}

/** What keeps a unit from going so many inches straight on from `at`. Undefined if it is the table's edge. */
export function stopperOf(
  battle: Battle,
  unit: Unit,
  at: Rect,
  inches: number,
): Unit | Feature | undefined {
  const stop = firstInTheWay(battle, unit, at);
  return stop.inches < inches
    ? (stop.unit ?? stop.feature)
    : obstructionAt(battle, unit, advanced(at, inches), ENEMY_CLEARANCE);
}
