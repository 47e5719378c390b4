import type { Random } from '../../engine/random.ts';
import { boxAt, inchesOutside } from '../areas.ts';
import { pieceOf, solidOf } from '../pieces.ts';
import { EDGES, stripAlong, type Edge, type Piece, type Table } from '../terrain.ts';
import type { PieceKind } from './kinds.ts';
import { buildPiece, planOf, VARIANTS } from './piece.ts';

/** Each has a door in its front. */
const HOUSES: readonly PieceKind[] = ['house', 'house', 'tenement', 'tower', 'chapel', 'hovel'];
const COVER: readonly PieceKind[] = ['rubble', 'barricade', 'well', 'low-wall'];

/** How far the street's middle swings to either hand, and each frontage's distance from it. */
const BEND = 2.5;
const SET_BACK = [3.5, 5] as const;
/** Between neighbours' walls: too narrow for any base. */
const SEAM = 0.1;

/** The street's middle at `x`. It swings one way and then the other, and ends as it began. */
function middleAt({ width, depth }: Table, bend: number, x: number): number {
  const along = (2 * x) / width - 1;
  return depth / 2 + 2.6 * bend * along * (1 - along * along);
}

/** One side of the street: houses wall to wall, and ruins from their backs to the table's edge. */
function lineSide(table: Table, random: Random, bend: number, hand: 1 | -1, all: Piece[]): void {
  const edge = hand > 0 ? table.depth : 0;
  const fill = (west: number, east: number, back: number): void => {
    const middle = { x: (west + east) / 2, y: (back + edge) / 2 };
    const block = boxAt(middle, (east - west) / 2, Math.abs(edge - back) / 2);
    all.push(pieceOf(`p${all.length}`, 'ruins', block, { solids: [solidOf(block, 'ruins')] }));
  };
  const frontAt = (x: number): number =>
    middleAt(table, bend, x) + hand * random.between(...SET_BACK);
  let west = 0;
  for (const kind of [...random.shuffled(HOUSES), ...random.shuffled(HOUSES)]) {
    const variant = random.int(0, VARIANTS - 1);
    const { halfLength, halfWidth } = planOf(kind, variant).footprint;
    const east = west + 2 * (halfLength + SEAM);
    if (east > table.width) continue;
    const x = (west + east) / 2;
    const at = { x, y: frontAt(x) + hand * halfWidth };
    all.push(buildPiece({ id: `p${all.length}`, kind, variant, at, heading: { x: -hand, y: 0 } }));
    fill(west, east, at.y + hand * (halfWidth + SEAM));
    west = east;
  }
  if (west < table.width) fill(west, table.width, frontAt(table.width));
}

/** The pieces of one winding street from the west edge to the east, for a bare table 32" or more deep. */
export function layStreet(table: Table, random: Random): Piece[] {
  const bend = random.pick([-BEND, BEND]);
  const pieces: Piece[] = [];
  lineSide(table, random, bend, -1, pieces);
  lineSide(table, random, bend, 1, pieces);
  random.shuffled(COVER).forEach((kind, i, { length }) => {
    const x = (table.width * (i + 1)) / (length + 1);
    const at = { x, y: middleAt(table, bend, x) + random.between(-0.5, 0.5) };
    const heading = { x: 0.8, y: random.pick([-0.6, 0.6]) };
    pieces.push(buildPiece({ id: `p${pieces.length}`, kind, variant: 0, at, heading }));
  });
  return pieces;
}

/** The edges that ruins do not wall off. */
export function openEdgesOf(table: Table): Edge[] {
  const ruins = table.pieces.filter(({ kind }) => kind === 'ruins');
  return EDGES.filter((edge) =>
    ruins.every(({ footprint }) => inchesOutside(footprint, stripAlong(table, edge, 0)) > SEAM),
  );
}
