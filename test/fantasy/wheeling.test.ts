import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edgeOf, rect, separation, wheeled } from '../../src/fantasy/battle/footprint.ts';
import { arcUntil } from '../../src/fantasy/battle/sweep.ts';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

test('FB-MOVE-2: a wheel meets an area just where its front rank, swung by degrees, first does', () => {
  const unit = rect(0, 0, 1, 0, 1, 3);
  const areas = fc
    .tuple(between(-6, 8), between(-9, 9), between(0, 7), between(0.2, 4), between(0.2, 4))
    .map(([x, y, turn, long, wide]) => rect(x, y, Math.cos(turn), Math.sin(turn), long, wide));
  const holds = fc.property(areas, fc.constantFrom(1, -1), (area, hand) => {
    const apart = (arc: number) => {
      const facing = { x: Math.cos(arc), y: hand * Math.sin(arc) };
      return separation(edgeOf(wheeled(unit, facing), 'front'), area);
    };
    const first = arcUntil(unit, hand, area);
    for (let arc = 0; arc < Math.min(first, 3); arc += 0.02)
      expect(apart(arc)).toBeGreaterThan(-0.01);
    if (first < 3) expect(apart(first)).toBeLessThan(0.01);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
