import { remembering } from '../engine/memory.ts';
import type { Area } from './geometry.ts';
import { Grid } from './grid.ts';
import type { Floor, Patch, Piece, Solid, Table } from './terrain.ts';

/** A table's parts, sorted by where they are. */
export interface Survey {
  readonly solids: Grid<Solid>;
  readonly floors: Grid<Floor>;
  readonly patches: Grid<Patch>;
  readonly grounds: Grid<Area>;
  readonly laddered: Grid<Piece>;
}

function gridOf<T extends Area>(
  pieces: readonly Piece[],
  partsOf: (piece: Piece) => readonly T[],
): Grid<T> {
  const parts: T[] = [];
  for (const piece of pieces) for (const part of partsOf(piece)) parts.push(part);
  return new Grid(parts);
}

const surveyOfPieces = remembering((pieces: readonly Piece[]): Survey => ({
  solids: gridOf(pieces, ({ solids }) => solids),
  floors: gridOf(pieces, ({ floors }) => floors),
  patches: gridOf(pieces, ({ patches }) => patches),
  grounds: gridOf(pieces, ({ grounds }) => grounds ?? []),
  laddered: new Grid(pieces.filter(({ ladders }) => ladders.length > 0)),
}));

/** Made when a list of pieces is first asked about. */
export function surveyOf(table: Table): Survey {
  return surveyOfPieces(table.pieces);
}
