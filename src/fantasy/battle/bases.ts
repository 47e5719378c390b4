import type { Rect } from '../../table/geometry.ts';
import type { Model, Unit } from './battle.ts';
import { facingOf, pointAt, within } from './footprint.ts';
import { baseAt, basesOf, frontRank, isLooseGroup, placesOf } from './formation.ts';

// Whatever a model gives or casts is measured from its own base, and not from its unit's edge.

export function baseOf(unit: Unit, model: Model): Rect {
  if (unit.models.length === 1) return unit.at;
  const place = placesOf(unit).find((each) => each.model === model);
  if (!place) return unit.at;
  return baseAt(model, pointAt(unit.at, place.along, place.across), facingOf(unit.at));
}

/** What a range is measured to: a unit's block, or the base of any skirmisher. */
export function marksOf(unit: Unit): Rect[] {
  return isLooseGroup(unit) ? basesOf(unit) : [unit.at];
}

type Test = (model: Model) => boolean;

/** Whether one of a unit's models passes the test and stands so near to `at`. */
export function modelWithin(unit: Unit, test: Test, at: Rect, inches: number): boolean {
  if (!within(unit.at, at, inches)) return false;
  return unit.models.some((model) => test(model) && within(baseOf(unit, model), at, inches));
}

/** The same, for what a model gives only from the front rank. */
export function leaderWithin(unit: Unit, test: Test, at: Rect, inches: number): boolean {
  return modelWithin(unit, (model) => test(model) && frontRank(unit).includes(model), at, inches);
}
