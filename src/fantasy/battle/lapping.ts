import type { Unit } from './battle.ts';
import { faceTouched } from './engagement.ts';
import { edgeOf, type Face } from './footprint.ts';

/** From the face that a unit fights: the two beside it, and the one beyond. */
const ROUND: Readonly<Record<Face, readonly [Face, Face, Face]>> = {
  front: ['left', 'right', 'rear'],
  rear: ['left', 'right', 'front'],
  left: ['rear', 'front', 'right'],
  right: ['rear', 'front', 'left'],
};

const HAIR = 0.01;

/** The most that go round each end after one round. */
const EACH_END = 2;

/** How many of a unit's models it takes to line one face of an enemy. */
function placesOn(unit: Unit, enemy: Unit, face: Face): number {
  return Math.ceil((2 * edgeOf(enemy.at, face).halfWidth) / unit.card.width - HAIR);
}

/** The face of its enemy that each of a unit's lapping models reaches. */
export function lappedFaces(unit: Unit, enemy: Unit): Face[] {
  const [one, other, far] = ROUND[faceTouched(enemy, unit)];
  const beside = 2 * placesOn(unit, enemy, one);
  return Array.from({ length: unit.lapping }, (_, i) =>
    i >= beside ? far : i % 2 === 0 ? one : other,
  );
}

/** How many more models could lap round now. Both ends are covered before any go behind. */
export function roomToLap(unit: Unit, enemy: Unit): number {
  const face = faceTouched(enemy, unit);
  const ours = edgeOf(unit.at, faceTouched(unit, enemy));
  if (ours.halfWidth < edgeOf(enemy.at, face).halfWidth - HAIR) return 0;
  const [one, , far] = ROUND[face];
  const beside = 2 * placesOn(unit, enemy, one);
  const places = unit.lapping < beside ? beside : beside + placesOn(unit, enemy, far);
  return Math.min(2 * EACH_END, places - unit.lapping);
}
