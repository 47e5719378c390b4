import * as buildings from './buildings.ts';
import type { Box, PieceBuilder } from './builder.ts';
import * as scatter from './scatter.ts';

interface Kind {
  readonly name: string;
  readonly building: boolean;
  readonly draw: (draft: PieceBuilder) => Box;
}

export const KINDS = {
  house: { name: 'Ruined house', building: true, draw: buildings.house },
  tenement: { name: 'Tenement', building: true, draw: buildings.tenement },
  tower: { name: 'Tower', building: true, draw: buildings.tower },
  chapel: { name: 'Chapel', building: true, draw: buildings.chapel },
  corner: { name: 'Gutted corner', building: true, draw: buildings.corner },
  hovel: { name: 'Roofless hovel', building: true, draw: buildings.hovel },
  walkway: { name: 'Houses with a walkway', building: true, draw: buildings.walkway },
  'broken-walkway': {
    name: 'Houses with a broken walkway',
    building: true,
    draw: buildings.brokenWalkway,
  },
  'low-wall': { name: 'Low wall', building: false, draw: scatter.lowWall },
  barricade: { name: 'Barricade of crates', building: false, draw: scatter.barricade },
  statue: { name: 'Statue', building: false, draw: scatter.statue },
  well: { name: 'Well', building: false, draw: scatter.well },
  rubble: { name: 'Rubble heap', building: false, draw: scatter.spread('rubble') },
  bushes: { name: 'Bushes', building: false, draw: scatter.spread('bushes') },
  mire: { name: 'Flooded crater', building: false, draw: scatter.spread('mire') },
} as const satisfies Record<string, Kind>;

export type PieceKind = keyof typeof KINDS;

export const PIECE_KINDS: readonly { readonly id: PieceKind; readonly name: string }[] =
  Object.entries(KINDS).map(([id, { name }]) => ({ id: id as PieceKind, name }));

export function isPieceKind(id: string): id is PieceKind {
  return Object.hasOwn(KINDS, id);
}
