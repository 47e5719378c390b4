import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { inchesOutside } from '../../src/table/areas.ts';
import { outlineOf } from '../../src/table/corners.ts';
import { between, compass } from '../../src/table/geometry.ts';
import { Grid } from '../../src/table/grid.ts';
import { Line } from '../../src/table/line.ts';
import { pieceOf, solidOf } from '../../src/table/pieces.ts';

const HEADINGS = compass(3);

function clutter(seed, count) {
  const random = Random.seeded(seed, 1, 'terrain');
  const spot = (beyond = 0) => {
    const [x, y] = [0, 1].map(() => random.between(-beyond, 48 + beyond));
    return { x, y, z: 0 };
  };
  const things = Array.from({ length: count }, () => {
    const { x, y } = spot();
    const { x: ux, y: uy } = random.pick(HEADINGS);
    return random.chance(0.3)
      ? { x, y, radius: random.between(0.2, 4) }
      : { x, y, ux, uy, halfLength: random.between(0.2, 6), halfWidth: random.between(0.1, 1) };
  });
  return { things, grid: new Grid(things), a: spot(10), b: spot(10) };
}

test('a grid misses nothing that a point or a line is in, and keeps the order', () =>
  fc.assert(
    fc.property(fc.nat(), fc.nat(130), (seed, count) => {
      const { things, grid, a, b } = clutter(seed, count);
      const points = Array.from({ length: 41 }, (_, i) => between(a, b, i / 40));
      // A rectangle grows with square corners, which reach this much farther.
      const [inches, reach] = [0.5, 0.5 * Math.SQRT2];
      const holds = (thing, point) => inchesOutside(thing, point) <= inches;
      const along = grid.along(new Line(a, b), reach);
      const isOnLine = (thing) => points.some((point) => holds(thing, point));
      expect(along.filter(isOnLine)).toEqual(things.filter(isOnLine));
      for (const point of points) {
        const isAt = (thing) => holds(thing, point);
        expect(grid.near(point.x, point.y, reach).filter(isAt)).toEqual(things.filter(isAt));
      }
    }),
    { seed: 1, numRuns: 40 },
  ));

test('a grid leaves out what is far from a line, even within the line’s own box', () => {
  const [on, off] = [10, 30].map((y) => ({ x: 10, y, radius: 1 }));
  expect(new Grid([on, off]).along(new Line({ x: 0, y: 0 }, { x: 40, y: 40 }), 1)).toEqual([on]);
});

test('walls laid end to end have the corners of one wall', () => {
  const stretches = [10, 14, 18].map((x) =>
    solidOf({ x, y: 20, ux: 1, uy: 0, halfLength: 2, halfWidth: 0.5 }, 'stone'),
  );
  const pieces = [pieceOf('p0', 'wall', stretches[1], { solids: stretches })];
  const table = { width: 48, depth: 48, setting: 'streets', pieces };
  const mover = { table, radius: 0.5, height: 1.2, bases: [] };
  const corners = outlineOf(mover, stretches[0], 0).map(
    ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`,
  );
  expect(corners.sort()).toEqual(['20.5 19.0', '20.5 21.0', '7.5 19.0', '7.5 21.0']);
});
