import { boxAround } from './areas.ts';
import { cornersOf, length, type Area, type Rect } from './geometry.ts';
import { TO_THE_ROOF, type Patch, type Piece, type Solid } from './terrain.ts';

export function solidOf(
  { x, y, ux, uy, halfLength, halfWidth }: Rect,
  material: Solid['material'],
  top = TO_THE_ROOF,
): Solid {
  return { x, y, ux, uy, halfLength, halfWidth, bottom: 0, top, material };
}

export interface Parts {
  readonly solids?: readonly Solid[];
  readonly patches?: readonly Patch[];
  readonly grounds?: readonly Area[];
}

/** A piece that has no upper floors. */
export function pieceOf(
  id: string,
  kind: string,
  outline: Area,
  { solids = [], patches = [], grounds }: Parts,
): Piece {
  const { x, y, ux, uy, halfLength, halfWidth } = boxAround(outline);
  let radius = 'radius' in outline ? outline.radius : length(halfLength, halfWidth);
  for (const solid of solids) {
    for (const corner of cornersOf(solid))
      radius = Math.max(radius, length(corner.x - x, corner.y - y));
  }
  // Fields are spelled out, so that all pieces and patches have the same shapes.
  const piece: { -readonly [K in keyof Piece]: Piece[K] } = {
    id,
    kind,
    x,
    y,
    radius,
    footprint: { x, y, ux, uy, halfLength, halfWidth },
    building: false,
    solids,
    floors: [],
    ladders: [],
    patches: patches.map(({ x, y, radius, cost, material }) => ({ x, y, radius, cost, material })),
  };
  if (grounds) piece.grounds = grounds;
  return piece;
}
