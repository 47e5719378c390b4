import { boxAround } from './areas.ts';
import { cornersOf, distance, type Area, type Rect } from './geometry.ts';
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
  const footprint = boxAround(outline);
  const { x, y } = footprint;
  const reaches = [outline, ...solids].flatMap((part) =>
    'radius' in part ? [part.radius] : cornersOf(part).map((corner) => distance(corner, footprint)),
  );
  const radius = Math.max(...reaches);
  const piece = {
    id,
    kind,
    x,
    y,
    radius,
    footprint,
    building: false,
    solids,
    floors: [],
    ladders: [],
    patches,
  };
  return grounds ? { ...piece, grounds } : piece;
}
