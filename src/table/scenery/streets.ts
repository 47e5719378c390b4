import type { Random } from '../../engine/random.ts';
import { compass, pointOn, rectsMeet, rotated } from '../geometry.ts';
import type { Point, Rect } from '../geometry.ts';
import type { Piece, Table } from '../terrain.ts';
import { ALLEY, clearsEdges, crowds, MAX_PIECES } from './fit.ts';
import type { PieceKind } from './kinds.ts';
import { buildPiece, planOf, VARIANTS } from './piece.ts';

const HEADINGS = compass(4);
const QUARTERS = compass(0);

/** Keeps rounding from making a gap just too narrow. */
const SLACK = 0.05;

// Dealt like cards, so that no table is all towers.
const LANDMARKS: readonly PieceKind[] = ['walkway', 'broken-walkway', 'walkway'];
const FRONTAGES: readonly PieceKind[] = [
  ...(['house', 'house', 'house', 'tenement', 'tenement'] as const),
  ...(['tower', 'chapel', 'corner', 'corner', 'broken-walkway'] as const),
];
const BACKSTREETS: readonly PieceKind[] = ['house', 'house', 'corner', 'tower', 'hovel'];
const COVER: readonly PieceKind[] = ['low-wall', 'barricade'];
const GROUND: readonly PieceKind[] = ['rubble', 'bushes', 'rubble', 'mire', 'rubble', 'bushes'];

/** Square inches of table for each building, and for each piece of cover or of rough ground. */
const AREA_PER_BUILDING = 180;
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

/** One side of a street, built up as far as `from` along it. */
interface Frontage {
  readonly street: Rect;
  readonly side: 1 | -1;
  from: number;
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

  lineStreets(town, streets);
  fillBackstreets(town);

  const monument = random.pick(['statue', 'well'] as const);
  place(town, monument, random.int(0, VARIANTS - 1), square, { x: square.ux, y: square.uy });
  const count = Math.round(area / AREA_PER_SCATTER);
  strew(town, COVER, count, 0.2);
  strew(town, GROUND, count, 0.4);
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
    return { x, y, ux, uy, halfLength, halfWidth: random.between(1.2, 1.7) };
  });
}

/** Builds outwards from the square, a building on each frontage in turn, so that none is bare. */
function lineStreets(town: Town, streets: readonly Rect[]): void {
  const { random } = town;
  const deck = [random.pick(LANDMARKS), ...random.shuffled(FRONTAGES)];
  const queue = streets.flatMap((street): Frontage[] => [
    { street, side: 1, from: -street.halfLength },
    { street, side: -1, from: -street.halfLength },
  ]);
  for (const frontage of queue) {
    if (town.buildingsLeft <= 0) return;
    if (extend(town, frontage, deck[0] ?? random.pick(FRONTAGES))) deck.shift();
    else if (!extend(town, frontage, random.pick(BACKSTREETS))) continue;
    queue.push(frontage);
  }
}

/** Builds on the first free plot of a frontage, facing the street. */
function extend(town: Town, frontage: Frontage, kind: PieceKind): boolean {
  const { street, side } = frontage;
  const heading = { x: -side * street.ux, y: -side * street.uy };
  const variant = town.random.int(0, VARIANTS - 1);
  const { halfLength, halfWidth } = planOf(kind, variant).footprint;
  const across = side * (street.halfWidth + halfWidth + town.random.between(SLACK, 0.5));
  for (let along = frontage.from + halfLength; along < street.halfLength; along += 1) {
    if (build(town, kind, variant, pointOn(street, along, across), heading)) {
      frontage.from = along + halfLength + ALLEY + SLACK;
      return true;
    }
  }
  return false;
}

/** Fills the blocks behind the streets, each new building an alley's width from an old one. */
function fillBackstreets(town: Town): void {
  const { random, pieces } = town;
  if (pieces.length === 0) return;
  for (let tries = town.buildingsLeft * 50; tries > 0 && town.buildingsLeft > 0; tries--) {
    const neighbour = random.pick(pieces).footprint;
    const kind = random.pick(BACKSTREETS);
    const variant = random.int(0, VARIANTS - 1);
    const quarter = random.int(0, 3);
    const outward = rotated(QUARTERS[quarter]!, { x: neighbour.ux, y: neighbour.uy });
    const heading = { x: -outward.y, y: outward.x };
    const inches =
      (quarter % 2 === 0 ? neighbour.halfLength : neighbour.halfWidth) +
      (ALLEY + SLACK + planOf(kind, variant).footprint.halfWidth);
    const slide = random.between(-4, 4);
    const x = neighbour.x + outward.x * inches + heading.x * slide;
    const y = neighbour.y + outward.y * inches + heading.y * slide;
    build(town, kind, variant, { x, y }, heading);
  }
}

/** Tries within the share `start` of the table from its middle, and then ever further out. */
function strew(town: Town, kinds: readonly PieceKind[], count: number, start: number): void {
  const { table, random } = town;
  const tries = count * 14;
  let placed = town.pieces.filter(({ kind }) => kinds.some((each) => each === kind)).length;
  for (let tried = 0; tried < tries && placed < count; tried++) {
    const spread = Math.min(0.45, start + tried / tries / 2);
    const x = table.width * random.between(0.5 - spread, 0.5 + spread);
    const y = table.depth * random.between(0.5 - spread, 0.5 + spread);
    const kind = kinds[placed % kinds.length]!;
    if (place(town, kind, random.int(0, VARIANTS - 1), { x, y }, random.pick(HEADINGS))) placed++;
  }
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
  // The latest are the nearest, and the likeliest to be in the way.
  for (let i = pieces.length - 1; i >= 0; i--)
    if (crowds(footprint, solid, pieces[i]!)) return false;
  pieces.push(buildPiece({ id: `p${pieces.length}`, kind, variant, at, heading }));
  return true;
}
