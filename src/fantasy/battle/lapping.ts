import type { Feature } from '../../table/field.ts';
import type { Battle, Unit } from './battle.ts';
import { faceTouched } from './engagement.ts';
import { against, edgeOf, overlap, rect, type Face } from './footprint.ts';
import { hasRoom } from './terrain.ts';
import { foesOf } from './units.ts';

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

/** The faces of an enemy along which a unit's models would have nowhere to stand. */
export function blockedFaces(battle: Battle, unit: Unit, enemy: Unit): Face[] {
  return ROUND[faceTouched(enemy, unit)].filter((face) => {
    const edge = edgeOf(enemy.at, face);
    const half = unit.card.depth / 2;
    const row = against(edge, 0, rect(0, 0, 1, 0, half, edge.halfWidth - HAIR));
    const falls = ({ kind, at }: Feature): boolean =>
      kind === 'chasm' && overlap(row, at) && !overlap(unit.at, at);
    return !hasRoom(battle, unit, row, 0, enemy) || battle.features.some(falls);
  });
}

/** The face of its enemy that each of a unit's lapping models reaches. */
export function lappedFaces(unit: Unit, enemy: Unit): Face[] {
  const [one, other, far] = ROUND[faceTouched(enemy, unit)];
  const ends = [one, other].filter((face) => !unit.blocked?.includes(face));
  const beside = ends.length * placesOn(unit, enemy, one);
  return Array.from({ length: unit.lapping }, (_, i) =>
    i >= beside ? far : ends[i % ends.length]!,
  );
}

/** How many more models could lap round now. The ends are covered before any go behind. */
export function roomToLap(unit: Unit, enemy: Unit, blocked: readonly Face[]): number {
  const face = faceTouched(enemy, unit);
  const ours = edgeOf(unit.at, faceTouched(unit, enemy));
  if (ours.halfWidth < edgeOf(enemy.at, face).halfWidth - HAIR) return 0;
  const [one, other, far] = ROUND[face];
  const ends = [one, other].filter((end) => !blocked.includes(end)).length;
  const beside = ends * placesOn(unit, enemy, one);
  const behind = unit.lapping < beside || blocked.includes(far) ? 0 : placesOn(unit, enemy, far);
  return Math.min(ends * EACH_END, beside + behind - unit.lapping);
}

/** Models that have lapped round to a face of this unit go back to their ranks. */
export function clearFace(battle: Battle, unit: Unit, face: Face): void {
  for (const foe of foesOf(battle, unit))
    if (foe.foes[0]!.id === unit.id && lappedFaces(foe, unit).includes(face)) foe.lapping = 0;
}
