import { isPlaced, type Area, type Disc, type Point, type Rect, type Spot } from './geometry.ts';

/** The height from one floor to the next. */
export const STOREY = 3;

/** Higher than anyone can climb or see over. */
export const TO_THE_ROOF = 30;

/** Anything that rises less than this above a model's feet is leapt for free. */
export const LOW_BARRIER = 1;

/** `rock` lines a tunnel, `boulders` can be dug away and `ruins` cannot, and `dark` is where the known table ends. */
export const SOLID_MATERIALS = [
  'stone',
  'timber',
  'hedge',
  'rock',
  'boulders',
  'ruins',
  'dark',
] as const;
export const PATCH_MATERIALS = ['rubble', 'bushes', 'mire', 'pit', 'hill'] as const;
/** The kinds of ground that the map can draw. The last two are underground. */
export const SETTINGS = ['streets', 'moor', 'dungeon', 'mine'] as const;
export type Setting = (typeof SETTINGS)[number];

/** Blocks sight between its bottom and its top, and movement unless it is low or overhead. */
export interface Solid extends Rect {
  readonly bottom: number;
  readonly top: number;
  readonly material: (typeof SOLID_MATERIALS)[number];
}

/** Holds up a model whose centre is over it, and blocks sight through it. */
export interface Floor extends Rect {
  readonly z: number;
}

/** The foot is just outside an upper floor's edge and the head just inside it. */
export interface Ladder {
  readonly foot: Spot;
  readonly head: Spot;
}

/** Ground where each inch costs `cost` inches of movement. */
export interface Patch extends Disc {
  readonly cost: 1 | 2 | 4;
  readonly material: (typeof PATCH_MATERIALS)[number];
}

/** One piece of scenery, in table coordinates. Its disc holds every part. Never changed once made. */
export interface Piece extends Disc {
  readonly id: string;
  readonly kind: string;
  /** A model over a building's footprint is inside it. */
  readonly footprint: Rect;
  readonly building: boolean;
  readonly solids: readonly Solid[];
  readonly floors: readonly Floor[];
  readonly ladders: readonly Ladder[];
  readonly patches: readonly Patch[];
  /** Underground, where it has been dug out. Everything else there is solid rock. */
  readonly grounds?: readonly Area[] | undefined;
}

/** A list of pieces is indexed when first used, so a table changes only by taking a new list. */
export interface Table {
  readonly width: number;
  readonly depth: number;
  readonly setting: Setting;
  readonly pieces: readonly Piece[];
}

/** Spelled out, since each spread of a table would have a shape of its own and slow all that reads it. */
export function withPieces({ width, depth, setting }: Table, pieces: readonly Piece[]): Table {
  return { width, depth, setting, pieces };
}

export function isEnclosed({ setting }: Table): boolean {
  return setting === 'dungeon' || setting === 'mine';
}

/** Ground on which three men cannot walk abreast. */
export function isPassage(ground: Area): ground is Rect {
  return 'halfWidth' in ground && ground.halfWidth < 1.5;
}

/** It is dug out in passages, where warriors must queue. */
export function isCramped({ pieces }: Pick<Table, 'pieces'>): boolean {
  return pieces[0]?.grounds?.some(isPassage) ?? false;
}

/** A model as the table knows it: an upright cylinder on its base. */
export interface Body extends Spot {
  readonly radius: number;
  readonly height: number;
}

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

/** The strip of the table within `inches` of an edge, with its length along that edge. */
export function stripAlong({ width, depth }: Table, edge: Edge, inches: number): Rect {
  const halfWidth = inches / 2;
  if (edge === 'north' || edge === 'south') {
    const y = edge === 'north' ? halfWidth : depth - halfWidth;
    return { x: width / 2, y, ux: 1, uy: 0, halfLength: width / 2, halfWidth };
  }
  const x = edge === 'west' ? halfWidth : width - halfWidth;
  return { x, y: depth / 2, ux: 0, uy: 1, halfLength: depth / 2, halfWidth };
}

export function inchesFrom({ width, depth }: Table, edge: Edge, at: Point): number {
  if (!isPlaced(at)) return width + depth;
  const { x, y } = at;
  return { north: y, east: width - x, south: depth - y, west: x }[edge];
}
