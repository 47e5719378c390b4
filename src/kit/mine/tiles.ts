import { boxAt } from '../../table/areas.ts';
import {
  compass,
  offset,
  type Area,
  type Point,
  type Rect,
  type Spot,
} from '../../table/geometry.ts';
import { pieceOf, solidOf } from '../../table/pieces.ts';
import type { Piece } from '../../table/terrain.ts';

export const TILE = 8;
const HALF = TILE / 2;
/** Half the width of a passage, and of a cavern. */
export const PASSAGE = 1.25;
export const CAVERN = 2.75;
/** The depth of the rock face on the start tile. */
export const FACE = 2;

/** The four sides of a tile, clockwise from the east. A quarter turn takes each to the next. */
export const SIDES = compass(0);
export const SIDE_NAMES = ['east', 'south', 'west', 'north'] as const;
const [EAST, SOUTH, WEST, NORTH] = [0, 1, 2, 3];

/** How many of each there are in the set, and their exits before they are turned. */
export const TILE_SET = {
  start: { count: 1, exits: [NORTH] },
  corridor: { count: 5, exits: [NORTH, SOUTH] },
  corner: { count: 4, exits: [SOUTH, EAST] },
  junction: { count: 5, exits: [NORTH, SOUTH, WEST] },
  crossroads: { count: 1, exits: [NORTH, EAST, SOUTH, WEST] },
  cavern: { count: 4, exits: [SOUTH] },
} as const;

export type TileKind = keyof typeof TILE_SET;
export const TILE_KINDS = Object.keys(TILE_SET) as TileKind[];

/** Columns run east and rows north. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Tile extends Cell {
  readonly kind: TileKind;
  /** Quarter turns clockwise. */
  readonly turns: number;
}

/** The cells from the middle of the table to its edge: more than the whole set laid in a line. */
const MINE_REACH = 21;
export const MINE_SIZE = (2 * MINE_REACH + 1) * TILE;

export function middleOf({ column, row }: Cell): Spot {
  return { x: MINE_SIZE / 2 + column * TILE, y: MINE_SIZE / 2 - row * TILE, z: 0 };
}

export function cellAt({ x, y }: Point): Cell {
  // Adding 0 turns -0 into 0.
  return {
    column: Math.round((x - MINE_SIZE / 2) / TILE) + 0,
    row: Math.round((MINE_SIZE / 2 - y) / TILE) + 0,
  };
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.column === b.column && a.row === b.row;
}

export function beside({ column, row }: Cell, side: number): Cell {
  return { column: column + SIDES[side]!.x, row: row - SIDES[side]!.y };
}

export function opposite(side: number): number {
  return (side + 2) % 4;
}

export function exitsOf({ kind, turns }: Pick<Tile, 'kind' | 'turns'>): number[] {
  return TILE_SET[kind].exits.map((side) => (side + turns) % 4);
}

/** A rectangle on a tile, from `near` to `far` towards one side and from `left` to `right` across that. */
export function patchOf(
  cell: Cell,
  side: number,
  near: number,
  far: number,
  left: number,
  right: number,
): Rect {
  const heading = SIDES[side]!;
  const along = (near + far) / 2;
  const across = (left + right) / 2;
  const middle = middleOf(cell);
  const x = middle.x + (along * heading.x - across * heading.y);
  const y = middle.y + (along * heading.y + across * heading.x);
  return {
    x,
    y,
    ux: heading.x,
    uy: heading.y,
    halfLength: (far - near) / 2,
    halfWidth: (right - left) / 2,
  };
}

interface TileShape {
  readonly rock: Rect[];
  readonly grounds: Area[];
}

function passagePlan(tile: Tile): TileShape {
  const exits = exitsOf(tile);
  const rock = [...SIDES.keys()].flatMap((side) => {
    if (!exits.includes(side)) return [patchOf(tile, side, PASSAGE, HALF, -HALF, HALF)];
    return exits.includes((side + 1) % 4)
      ? [patchOf(tile, side, PASSAGE, HALF, PASSAGE, HALF)]
      : [];
  });
  return {
    rock,
    grounds: exits.map((side) => patchOf(tile, side, -PASSAGE, HALF, -PASSAGE, PASSAGE)),
  };
}

/** Rock from `near` to the tile's edge on one side, with a passage through it. */
function faceOf(tile: Tile, side: number, near: number): TileShape {
  return {
    rock: [
      patchOf(tile, side, near, HALF, -HALF, -PASSAGE),
      patchOf(tile, side, near, HALF, PASSAGE, HALF),
    ],
    grounds: [patchOf(tile, side, 0, HALF, -PASSAGE, PASSAGE)],
  };
}

function cavernPlan(tile: Tile): TileShape {
  const neck = exitsOf(tile)[0]!;
  const { rock, grounds } = faceOf(tile, neck, CAVERN);
  const centre = middleOf(tile);
  const walls = [...SIDES.keys()]
    .filter((side) => side !== neck)
    .map((side) => patchOf(tile, side, CAVERN, HALF, -HALF, HALF));
  const corners = compass(1)
    .filter((_, i) => i % 2 === 1)
    .map((heading) => {
      const { x, y } = offset(centre, heading, CAVERN + 0.65);
      return { x, y, ux: heading.x, uy: heading.y, halfLength: 0.5, halfWidth: 1 };
    });
  return {
    rock: [...rock, ...walls, ...corners],
    grounds: [...grounds, { x: centre.x, y: centre.y, radius: CAVERN + 0.15 }],
  };
}

/** The open ground outside the mine. */
function yardOf(tile: Tile): Rect {
  return patchOf(tile, exitsOf(tile)[0]!, -HALF, HALF - FACE, -HALF, HALF);
}

/** The start tile's three outer edges, each as a strip `depth` deep just beyond it. */
export function outerEdgesOf(tile: Tile, depth: number): Rect[] {
  const mouth = exitsOf(tile)[0]!;
  return [
    patchOf(tile, mouth, -HALF - depth, -HALF, -HALF, HALF),
    patchOf(tile, mouth, -HALF, HALF - FACE, -HALF - depth, -HALF),
    patchOf(tile, mouth, -HALF, HALF - FACE, HALF, HALF + depth),
  ];
}

export function squareOf(cell: Cell): Rect {
  return boxAt(middleOf(cell), HALF, HALF);
}

export function tilePiece(tile: Tile): Piece {
  const { kind, column, row, turns } = tile;
  const isStart = kind === 'start';
  const plan = isStart
    ? faceOf(tile, exitsOf(tile)[0]!, HALF - FACE)
    : kind === 'cavern'
      ? cavernPlan(tile)
      : passagePlan(tile);
  const solids = [
    ...plan.rock.map((rect) => solidOf(rect, 'rock')),
    ...(isStart ? outerEdgesOf(tile, 0.2).map((rect) => solidOf(rect, 'dark')) : []),
  ];
  const grounds = isStart ? [...plan.grounds, yardOf(tile)] : plan.grounds;
  const square = patchOf(tile, turns, -HALF, HALF, -HALF, HALF);
  return pieceOf(`tile${column},${row}`, kind, square, { solids, grounds });
}

/** The tiles among a table's pieces, in the order that they were laid. */
export function tilesIn(pieces: readonly Piece[]): Tile[] {
  return pieces
    .filter(({ id }) => id.startsWith('tile'))
    .map(({ kind, footprint }) => {
      const turns = SIDES.findIndex(({ x, y }) => x === footprint.ux && y === footprint.uy);
      const { column, row } = cellAt(footprint);
      return { kind: kind as TileKind, column, row, turns };
    });
}
