import { cornersOf, EPSILON, marginTo } from '../../../table/geometry.ts';
import { solidOf } from '../../../table/pieces.ts';
import { LOW_BARRIER, TO_THE_ROOF, type Piece, type Solid } from '../../../table/terrain.ts';

// Scenery as it is to hooves and to wheels.

const HIGHEST_LEAP = 2;

/** What cannot be crossed is made too high to climb, and a building is solid all through. */
function withTops(piece: Piece, topOf: (solid: Solid) => number): Piece {
  // Walls that share its corners would give a route two ways round that differ only by rounding.
  const isWithin = (solid: Solid): boolean =>
    piece.building &&
    cornersOf(solid).every((corner) => marginTo(piece.footprint, corner) < EPSILON);
  const solids = piece.solids
    .filter((solid) => !isWithin(solid))
    .map((solid) => ({ ...solid, top: topOf(solid) }));
  if (piece.building) solids.push(solidOf(piece.footprint, 'stone'));
  return { ...piece, solids, floors: [], ladders: [] };
}

export function underHoof(piece: Piece): Piece {
  return withTops(piece, ({ top }) =>
    top <= HIGHEST_LEAP ? Math.min(top, LOW_BARRIER / 2) : TO_THE_ROOF,
  );
}

export function underWheel(piece: Piece): Piece {
  return withTops(piece, () => TO_THE_ROOF);
}
