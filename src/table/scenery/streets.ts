import type { Random } from '../../engine/random.ts';
import { compass, distance, pointOn, rectsMeet } from '../geometry.ts';
import type { Point, Rect } from '../geometry.ts';
import type { Piece, Table } from '../terrain.ts';
import { ALLEY, clearsEdges, crowds, EDGE_MARGIN, MAX_PIECES } from './fit.ts';
import type { PieceKind } from './kinds.ts';
import { buildPiece, planOf, VARIANTS } from './piece.ts';

const HEADINGS = compass(4);

// Dealt like cards, so that no table is all towers.
const LANDMARKS: readonly PieceKind[] = ['walkway', 'broken-walkway', 'walkway'];
const FRONTAGES: readonly PieceKind[] = [
  ...(['house', 'house', 'house', 'tenement', 'tenement'] as const),
  ...(['tower', 'chapel', 'corner', 'corner', 'broken-walkway'] as const),
];
const BACKSTREETS: readonly PieceKind[] = ['house', 'corner', 'tower', 'hovel', 'corner'];
const COVER: readonly PieceKind[] = ['low-wall', 'barricade'];
const GROUND: readonly PieceKind[] = ['rubble', 'bushes', 'rubble', 'mire', 'rubble', 'bushes'];

/** Square inches of table for each building, and for each piece of cover or of rough ground. */
const AREA_PER_BUILDING = 190;
const AREA_PER_SCATTER = 460;

/** A table as it is being built up. */
interface Town {
  readonly table: Table;
  readonly random: Random;
  readonly pieces: Piece[];
  /** The square and the streets, where no building may stand. */
  readonly open: readonly Rect[];
  buildingsLeft: number;
}

/** The pieces that turn a table, bare or partly laid, into streets that meet at a square. */
export function fillStreets(table: Table, random: Random): Piece[] {
  const area = table.width * table.depth;
  const square = laySquare(table, random);
  const streets = layStreets(table, square, random);
  const wanted = Math.min(Math.round(area / AREA_PER_BUILDING), MAX_PIECES * 0.7);
  const town: Town = {
    table,
    random,
    pieces: [...table.pieces],
    open: [square, ...streets],
    buildingsLeft: wanted - table.pieces.filter((piece) => piece.building).length,
  };

  const deck = [random.pick(LANDMARKS), ...random.shuffled(FRONTAGES)];
  for (const street of streets) {
    lineStreet(town, street, 1, deck);
    lineStreet(town, street, -1, deck);
  }
  fillBackstreets(town);

  const monument = random.pick(['statue', 'well'] as const);
  place(town, monument, random.int(0, VARIANTS - 1), square, { x: square.ux, y: square.uy });
  const count = Math.round(area / AREA_PER_SCATTER);
  strew(town, COVER, count);
  strew(town, GROUND, count);
  return town.pieces.slice(table.pieces.length);
}

function laySquare({ width, depth }: Table, random: Random): Rect {
  const { x: ux, y: uy } = random.pick(HEADINGS);
  const x = width * random.between(0.4, 0.6);
  const y = depth * random.between(0.4, 0.6);
  const halfWidth = Math.min(4, width / 12, depth / 12);
  return { x, y, ux, uy, halfLength: halfWidth * random.between(1, 1.3), halfWidth };
}

/** Three or four streets that leave the square at uneven angles. */
function layStreets({ width, depth }: Table, square: Rect, random: Random): Rect[] {
  const count = random.int(3, 4);
  const first = random.int(0, HEADINGS.length - 1);
  const halfLength = Math.max(width, depth) * 0.35;
  return Array.from({ length: count }, (_, i) => {
    const turn = first + Math.floor((i * HEADINGS.length) / count) + random.int(0, 5);
    const { x: ux, y: uy } = HEADINGS[turn % HEADINGS.length]!;
    const x = square.x + ux * halfLength;
    const y = square.y + uy * halfLength;
    return { x, y, ux, uy, halfLength, halfWidth: random.between(1.3, 1.9) };
  });
}

/** Builds along one side of a street, from the square outwards, with every front on the street. */
function lineStreet(town: Town, street: Rect, side: 1 | -1, deck: PieceKind[]): void {
  const heading = { x: -side * street.ux, y: -side * street.uy };
  let from = -street.halfLength;
  while (town.buildingsLeft > 0) {
    const kind = deck[0] ?? town.random.pick(FRONTAGES);
    const variant = town.random.int(0, VARIANTS - 1);
    const { halfLength, halfWidth } = planOf(kind, variant).footprint;
    const across = side * (street.halfWidth + halfWidth + town.random.between(0.05, 0.5));
    let along = from + halfLength;
    while (!build(town, kind, variant, pointOn(street, along, across), heading)) {
      along += 1;
      if (along > street.halfLength) return;
    }
    deck.shift();
    from = along + halfLength + ALLEY + town.random.between(0.05, 0.6);
  }
}

/** Puts small buildings in the gaps behind the streets, each square to its nearest neighbour. */
function fillBackstreets(town: Town): void {
  const { random, pieces } = town;
  for (let tries = town.buildingsLeft * 60; tries > 0 && town.buildingsLeft > 0; tries--) {
    const at = anywhere(town, 2);
    const neighbour = nearest(pieces, at);
    if (neighbour && distance(neighbour, at) < 2 * ALLEY + neighbour.footprint.halfWidth) continue;
    const { ux, uy } = neighbour?.footprint ?? town.open[0]!;
    const heading = random.chance(0.5) ? { x: ux, y: uy } : { x: -uy, y: ux };
    build(town, random.pick(BACKSTREETS), random.int(0, VARIANTS - 1), at, heading);
  }
}

function strew(town: Town, kinds: readonly PieceKind[], count: number): void {
  const { random } = town;
  let placed = town.pieces.filter(({ kind }) => kinds.some((each) => each === kind)).length;
  for (let tries = count * 12; tries > 0 && placed < count; tries--) {
    const kind = kinds[placed % kinds.length]!;
    const variant = random.int(0, VARIANTS - 1);
    if (place(town, kind, variant, anywhere(town, 1), random.pick(HEADINGS))) placed++;
  }
}

function anywhere({ table, random }: Town, inset: number): Point {
  const margin = EDGE_MARGIN + inset;
  return {
    x: random.between(margin, table.width - margin),
    y: random.between(margin, table.depth - margin),
  };
}

function nearest(pieces: readonly Piece[], to: Point): Piece | undefined {
  let best: Piece | undefined;
  let least = Infinity;
  for (const piece of pieces) {
    const inches = distance(piece, to);
    if (inches < least) [best, least] = [piece, inches];
  }
  return best;
}

function build(town: Town, kind: PieceKind, variant: number, at: Point, heading: Point): boolean {
  const built = place(town, kind, variant, at, heading, town.open);
  if (built) town.buildingsLeft--;
  return built;
}

/** Adds the piece if it fits. Most tries fail, so only its footprint is made until one does not. */
function place(
  { table, pieces }: Town,
  kind: PieceKind,
  variant: number,
  at: Point,
  heading: Point,
  keepClear: readonly Rect[] = [],
): boolean {
  const plan = planOf(kind, variant);
  const { halfLength, halfWidth } = plan.footprint;
  const footprint = { x: at.x, y: at.y, ux: heading.x, uy: heading.y, halfLength, halfWidth };
  const solid = plan.draft.solids.length > 0;
  if (pieces.length >= MAX_PIECES || !clearsEdges(table, footprint)) return false;
  for (const rect of keepClear) if (rectsMeet(footprint, rect, 0)) return false;
  for (const other of pieces) if (crowds(footprint, solid, other)) return false;
  pieces.push(buildPiece({ id: `p${pieces.length}`, kind, variant, at, heading }));
  return true;
}
