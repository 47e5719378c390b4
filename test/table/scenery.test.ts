import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { cornersOf, distance, EPSILON, marginTo } from '../../src/table/geometry.ts';
import type { Point, Spot } from '../../src/table/geometry.ts';
import {
  buildPiece,
  fillStreets,
  MAX_PIECES,
  PIECE_KINDS,
  VARIANTS,
  whyNotFit,
} from '../../src/table/scenery/index.ts';
import { STOREY } from '../../src/table/terrain.ts';
import type { Piece, Solid, Table } from '../../src/table/terrain.ts';

const BARE: Table = { width: 48, depth: 48, pieces: [] };
const RUNS = { seed: 1, numRuns: 150 };
const LARGE = { radius: 0.79, height: 2.2 };

function piece(kind: string, x = 24, y = 24, variant = 0, heading: Point = { x: 1, y: 0 }): Piece {
  return buildPiece({ id: 'p0', kind, variant, at: { x, y }, heading });
}

function streets(seed: number, table = BARE): Piece[] {
  return fillStreets(table, Random.seeded(seed, 0, 'terrain'));
}

function solidsAt({ solids }: Piece, z: number): Solid[] {
  return solids.filter(({ top, bottom }) => top > z && bottom < z + LARGE.height);
}

function floorMargin({ floors }: Piece, spot: Point, z: number): number {
  return Math.min(...floors.filter((floor) => floor.z === z).map((floor) => marginTo(floor, spot)));
}

/** Floods a fine lattice from outside, and returns the places a Large base fits but cannot reach. */
function sealedOff(built: Piece): Point[] {
  const step = 0.1;
  const half = Math.ceil((built.radius + 1.5) / step);
  const side = 2 * half + 1;
  const pointAt = (cell: number): Point => ({
    x: built.x + ((cell % side) - half) * step,
    y: built.y + (Math.floor(cell / side) - half) * step,
  });
  const walls = solidsAt(built, 0);
  const free = new Set<number>();
  for (let cell = 0; cell < side * side; cell++) {
    if (walls.every((wall) => marginTo(wall, pointAt(cell)) >= LARGE.radius)) free.add(cell);
  }
  const queue = [0];
  for (const cell of queue) {
    queue.push(...[cell - 1, cell + 1, cell - side, cell + side].filter((to) => free.delete(to)));
  }
  return [...free].map(pointAt);
}

describe.each(PIECE_KINDS)('$name', ({ id }) => {
  const variants = (heading?: Point): Piece[] =>
    Array.from({ length: VARIANTS }, (_, variant) => piece(id, 24, 24, variant, heading));
  const turned = variants({ x: 0.6, y: -0.8 });

  it('lies within its footprint and fills its disc', () => {
    for (const built of turned) {
      const corners = [...built.solids, ...built.floors].flatMap((rect) => cornersOf(rect));
      const discs = [...corners.map((corner) => ({ ...corner, radius: 0 })), ...built.patches];
      const reach = Math.max(...discs.map((disc) => distance(built, disc) + disc.radius));
      expect(reach).toBeLessThan(built.radius + EPSILON);
      expect(reach).toBeGreaterThan(built.radius - 0.1);
      for (const disc of discs) {
        expect(marginTo(built.footprint, disc) + disc.radius).toBeLessThan(EPSILON);
      }
    }
  });

  it('lets a Large base walk to all of its ground', () => {
    for (const built of variants()) expect(sealedOff(built)).toEqual([]);
  });

  it('has ladders that span a floor edge, clear of every solid', () => {
    for (const built of turned) {
      const clearance = (spot: Spot): number =>
        Math.min(...solidsAt(built, spot.z).map((solid) => marginTo(solid, spot)));
      for (const { foot, head } of built.ladders) {
        expect(head.z - foot.z).toBe(STOREY);
        expect(floorMargin(built, head, head.z)).toBeCloseTo(-0.25);
        expect(floorMargin(built, foot, head.z)).toBeCloseTo(0.35);
        if (foot.z > 0) expect(floorMargin(built, foot, foot.z)).toBeLessThan(0);
        expect(Math.min(clearance(foot), clearance(head))).toBeGreaterThan(LARGE.radius);
      }
    }
  });

  it('joins every floor to a ladder, directly or by an overlap of 0.6"', () => {
    for (const { floors, ladders } of variants()) {
      const laddered = floors.filter((floor) =>
        ladders.some(({ head }) => head.z === floor.z && marginTo(floor, head) < 0),
      );
      for (const floor of floors) {
        const joined = laddered.some(
          (other) =>
            other.z === floor.z &&
            floor.halfLength + other.halfLength - Math.abs(floor.x - other.x) >= 0.6 &&
            floor.halfWidth + other.halfWidth - Math.abs(floor.y - other.y) >= 0.6,
        );
        expect(joined).toBe(true);
      }
    }
  });
});

describe('placing a piece by hand', () => {
  const table = { ...BARE, pieces: [piece('house')] };

  it.each([
    ['near an edge', piece('well', 3, 24), /edges/],
    ['on another piece', piece('rubble'), /in the way/],
    ['too near another piece', piece('well', 29.5, 24), /2" of street/],
  ])('is refused %s', (_, built, reason) => {
    expect(whyNotFit(table, built)).toMatch(reason);
  });

  it('is refused on a full table', () => {
    const pieces = Array.from({ length: MAX_PIECES }, () => piece('well'));
    expect(whyNotFit({ ...BARE, pieces }, piece('well', 10, 10))).toMatch(/full/);
  });

  it('allows rough ground against a wall', () => {
    expect(whyNotFit(table, piece('rubble', 29.6, 24))).toBeUndefined();
  });

  it('names an unknown kind or variant', () => {
    expect(() => piece('castle')).toThrow(/castle/);
    expect(() => piece('house', 24, 24, VARIANTS)).toThrow(/variant/);
  });
});

describe('generated streets', () => {
  it('are the same for one seed and differ for the next', () => {
    expect(streets(1)).toEqual(streets(1));
    expect(streets(1)).not.toEqual(streets(2));
  });

  it('add only pieces that fit, on a table of any size, bare or begun', () => {
    const inches = fc.integer({ min: 4, max: 120 });
    const property = fc.property(fc.nat(), inches, inches, fc.boolean(), (seed, w, d, begun) => {
      const pieces = begun ? [piece('chapel', w / 2, d / 2)] : [];
      const table = { width: w, depth: d, pieces };
      for (const added of streets(seed, table)) {
        expect(whyNotFit(table, added)).toBeUndefined();
        expect(added.id).toBe(`p${pieces.length}`);
        pieces.push(added);
      }
    });
    fc.assert(property, RUNS);
  });

  it('are dense but cheap, and leave room to stand in the middle', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const pieces = streets(seed);
      const solids = pieces.flatMap((each) => each.solids);
      expect(pieces.filter((each) => each.building).length).toBeGreaterThanOrEqual(8);
      expect(solids.length).toBeLessThanOrEqual(135);
      let room = 0;
      for (let x = 17; x <= 31; x += 2) {
        for (let y = 17; y <= 31; y += 2) {
          if (solids.every((solid) => marginTo(solid, { x, y }) > 0.49)) room++;
        }
      }
      expect(room).toBeGreaterThan(30);
    });
    fc.assert(property, RUNS);
  });
});
