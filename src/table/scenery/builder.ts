import type { Random } from '../../engine/random.ts';
import type { Point, Rect } from '../geometry.ts';
import { STOREY } from '../terrain.ts';
import type { Floor, Ladder, Patch, Solid } from '../terrain.ts';

/** An upright rectangle in a piece's own coordinates. The street runs along its south side. */
export interface Box {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

/** Each wall as a letter per stretch (see `STRETCHES`), read from the west or from the north. */
export type Walls = Partial<Record<keyof Box, string>>;

interface Stretch {
  /** Stretches with no length of their own share what is left of the wall. */
  readonly inches?: number;
  /** The range of its height; absent where there is no wall. */
  readonly top?: readonly [number, number];
}

const SILL = 0.65;
const STRETCHES: Readonly<Record<string, Stretch>> = {
  // Walls that break off in the first, second or third storey.
  1: { top: [1.6, 2.8] },
  2: { top: [4.6, 5.8] },
  3: { top: [7.4, 8.6] },
  // A stump on the ground, and parapets on the two floors above.
  s: { top: [SILL, SILL] },
  p: { top: [STOREY + SILL, STOREY + SILL] },
  P: { top: [2 * STOREY + SILL, 2 * STOREY + SILL] },
  // Stops just under the floor above, and leaves its edge open.
  u: { top: [STOREY - 0.1, STOREY - 0.1] },
  // A window, a door and a breach.
  w: { inches: 1.7, top: [SILL, SILL] },
  d: { inches: 2.1 },
  _: { inches: 2.8 },
};

const THICKNESS = 0.3;
const LADDER_FOOT = 0.35;
const LADDER_HEAD = 0.25;

export function boxAt(x: number, y: number, length: number, width: number): Box {
  return { west: x - length / 2, north: y - width / 2, east: x + length / 2, south: y + width / 2 };
}

export function rectOf({ west, north, east, south }: Box): Rect {
  return {
    x: (west + east) / 2,
    y: (north + south) / 2,
    ux: 1,
    uy: 0,
    halfLength: (east - west) / 2,
    halfWidth: (south - north) / 2,
  };
}

/** The parts of one piece, collected as it is drawn about the origin. */
export class PieceBuilder {
  readonly solids: Solid[] = [];
  readonly floors: Floor[] = [];
  readonly ladders: Ladder[] = [];
  readonly patches: Patch[] = [];
  /** 0, 1 or 2. */
  readonly size: number;
  /** Decides how the piece is ruined. */
  readonly random: Random;

  constructor(size: number, random: Random) {
    this.size = size;
    this.random = random;
  }

  solid(box: Box, top: number, material: Solid['material'] = 'stone'): void {
    const { x, y, ux, uy, halfLength, halfWidth } = rectOf(box);
    this.solids.push({ x, y, ux, uy, halfLength, halfWidth, bottom: 0, top, material });
  }

  floor(box: Box, storey: number): void {
    const { x, y, ux, uy, halfLength, halfWidth } = rectOf(box);
    this.floors.push({ x, y, ux, uy, halfLength, halfWidth, z: storey * STOREY });
  }

  /** Climbs one storey to the floor whose edge is at `edge` and faces `outward`. */
  ladder(edge: Point, outward: Point, storey: number): void {
    const { x, y } = edge;
    const z = storey * STOREY;
    this.ladders.push({
      foot: { x: x + outward.x * LADDER_FOOT, y: y + outward.y * LADDER_FOOT, z: z - STOREY },
      head: { x: x - outward.x * LADDER_HEAD, y: y - outward.y * LADDER_HEAD, z },
    });
  }

  patch(x: number, y: number, radius: number, material: Patch['material']): void {
    this.patches.push({ x, y, radius, cost: material === 'mire' ? 4 : 2, material });
  }

  /** Raises walls just inside the box. The north and south ones own the corners. */
  walls(box: Box, walls: Walls): void {
    const { west, north, east, south } = box;
    const across = (letters = '', y: number): void =>
      this.#wall(letters, west, east, (from, to) => ({
        west: from,
        north: y,
        east: to,
        south: y + THICKNESS,
      }));
    const down = (letters = '', x: number): void =>
      this.#wall(letters, north + THICKNESS, south - THICKNESS, (from, to) => ({
        west: x,
        north: from,
        east: x + THICKNESS,
        south: to,
      }));
    across(walls.north, north);
    across(walls.south, south - THICKNESS);
    down(walls.west, west);
    down(walls.east, east - THICKNESS);
  }

  #wall(letters: string, start: number, end: number, box: (from: number, to: number) => Box): void {
    const stretches = [...letters].map((letter) => STRETCHES[letter]!);
    const spare = stretches.reduce((left, { inches = 0 }) => left - inches, end - start);
    const share = spare / stretches.filter(({ inches }) => inches === undefined).length;
    let from = start;
    for (const { inches = share, top } of stretches) {
      if (top) this.solid(box(from, from + inches), this.random.between(...top));
      from += inches;
    }
  }
}
