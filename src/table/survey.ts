import type { Area } from './geometry.ts';
import { Grid } from './grid.ts';
import type { Floor, Patch, Piece, Solid, Table } from './terrain.ts';

/** A table's parts, sorted by where they are. */
export interface Survey {
  readonly solids: Grid<Solid>;
  readonly floors: Grid<Floor>;
  readonly patches: Grid<Patch>;
  readonly grounds: Grid<Area>;
}

function gridOf<T extends Area>(
  pieces: readonly Piece[],
  partsOf: (piece: Piece) => readonly T[],
): Grid<T> {
  const parts: T[] = [];
  for (const piece of pieces) for (const part of partsOf(piece)) parts.push(part);
  return new Grid(parts);
}

const surveys = new WeakMap<readonly Piece[], Survey>();
let lastPieces: readonly Piece[] | undefined;
let lastSurvey: Survey;

/** Made when a list of pieces is first asked about. One table is usually asked about many times running. */
export function surveyOf({ pieces }: Table): Survey {
  if (pieces !== lastPieces) {
    lastSurvey = surveys.get(pieces) ?? survey(pieces);
    lastPieces = pieces;
  }
  return lastSurvey;
}

function survey(pieces: readonly Piece[]): Survey {
  const made = {
    solids: gridOf(pieces, ({ solids }) => solids),
    floors: gridOf(pieces, ({ floors }) => floors),
    patches: gridOf(pieces, ({ patches }) => patches),
    grounds: gridOf(pieces, ({ grounds }) => grounds ?? []),
  };
  surveys.set(pieces, made);
  return made;
}
