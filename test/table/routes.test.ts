import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { inContact } from '../../src/table/contact.ts';
import { whyNotStand } from '../../src/table/footing.ts';
import { compass, distance, offset } from '../../src/table/geometry.ts';
import { costOfLegs, cutShort, legsOf } from '../../src/table/legs.ts';
import { pieceOf, solidOf } from '../../src/table/pieces.ts';
import { reachOf } from '../../src/table/reach.ts';
import { routeTo, routeToContact } from '../../src/table/route.ts';
import { fillStreets } from '../../src/table/scenery/index.ts';
import { roomNear } from '../../src/table/spots.ts';

const RADIUS = 0.5;
const BARE = { width: 48, depth: 48, setting: 'streets', pieces: [] };
const FAR = { budget: 200 };

const moverOn = (pieces, bases = []) => ({
  table: { ...BARE, pieces },
  radius: RADIUS,
  height: 1.2,
  bases,
});
const at = (x, y, z = 0) => ({ x, y, z });

function streets(seed) {
  const random = Random.seeded(seed, 1, 'terrain');
  const mover = moverOn(fillStreets(BARE, random));
  const somewhere = () => roomNear(mover, at(random.between(1, 47), random.between(1, 47)));
  return { random, mover, somewhere };
}

const forAnySeed = (numRuns, check) =>
  fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns });

test('a route goes round the nearer end of a wall', () => {
  const wall = { x: 20, y: 20, ux: 0, uy: 1, halfLength: 5, halfWidth: 0.5 };
  const mover = moverOn([pieceOf('p0', 'wall', wall, { solids: [solidOf(wall, 'stone')] })]);
  const legs = routeTo(mover, at(15, 22.5), at(25, 22.5), FAR);
  // Two sides of a 3-4-5 triangle, and the wall's thickness plus a base.
  expect(costOfLegs(legs)).toBeCloseTo(5 + 2 + 5, 1);
  expect(routeTo(mover, at(15, 22.5), at(25, 22.5), { budget: 11.9 })).toBeUndefined();
});

test('a route skirts difficult ground when that is cheaper, and crosses it when it is not', () => {
  const patch = { x: 20, y: 20, radius: 2, cost: 2, material: 'rubble' };
  const mover = moverOn([pieceOf('p0', 'rubble', patch, { patches: [patch] })]);
  expect(costOfLegs(routeTo(mover, at(14, 20), at(26, 20), FAR))).toBeLessThan(13);
  expect(costOfLegs(routeTo(mover, at(14, 20), at(20, 20), FAR))).toBeCloseTo(4 + 2 * 2);
});

test('every spot in the streets has a route, as long one way as the other', () =>
  forAnySeed(60, (seed) => {
    const { mover, somewhere } = streets(seed);
    const [a, b] = [somewhere(), somewhere()];
    const there = costOfLegs(routeTo(mover, a, b, FAR));
    expect(there).toBeGreaterThanOrEqual(distance(a, b) - 1e-9);
    expect(Math.abs(costOfLegs(routeTo(mover, b, a, FAR)) - there)).toBeLessThan(
      0.02 * there + 0.3,
    );
  }));

test('no detour by way of another spot beats the route that is found', () =>
  forAnySeed(60, (seed) => {
    const { mover, somewhere } = streets(seed);
    const [a, b, via] = [somewhere(), somewhere(), somewhere()];
    const cost = (from, to) => costOfLegs(routeTo(mover, from, to, FAR));
    expect(cost(a, b)).toBeLessThan(1.02 * (cost(a, via) + cost(via, b)) + 0.3);
  }));

test('the head of every ladder can be reached from the street, and left again', () =>
  forAnySeed(10, (seed) => {
    const { mover, somewhere } = streets(seed);
    const street = somewhere();
    for (const { head } of mover.table.pieces.flatMap(({ ladders }) => ladders)) {
      expect(routeTo(mover, street, head, FAR)?.at(-1).to).toEqual(head);
      expect(routeTo(mover, head, street, FAR)?.at(-1).to).toEqual(street);
    }
  }));

test('a route through a crowd ends in contact, and can be cut short anywhere', () =>
  forAnySeed(60, (seed) => {
    const { random, mover, somewhere } = streets(seed);
    const target = { ...somewhere(), radius: RADIUS, height: 1.2 };
    const crowded = { ...mover, bases: [target] };
    const near = (inches) => roomNear(crowded, offset(target, random.pick(compass(3)), inches));
    for (let i = 0; i < 3; i++) crowded.bases.push({ ...target, ...near(3) });
    const start = near(7);
    const legs = routeToContact(crowded, start, target, FAR);
    fc.pre(legs !== undefined);
    expect(inContact(mover.table, { ...legs.at(-1).to, radius: RADIUS }, target)).toBe(true);

    const allowance = random.between(0, costOfLegs(legs));
    const path = cutShort(crowded, legs, allowance, () => true).map(({ to }) => to);
    expect(costOfLegs(legsOf(crowded, start, path))).toBeLessThanOrEqual(allowance + 1e-6);
    expect(whyNotStand(crowded, path.at(-1) ?? start)).toBeUndefined();
  }));

test('all that is drawn as within reach has a route within the budget', () =>
  forAnySeed(10, (seed) => {
    const { random, mover, somewhere } = streets(seed);
    const start = somewhere();
    const rim = reachOf(mover, start, { budget: 8 }).flatMap(({ z, outline }) =>
      outline.map(({ x, y }) => at(x, y, z)),
    );
    for (const spot of random
      .shuffled(rim.filter((each) => !whyNotStand(mover, each)))
      .slice(0, 20)) {
      expect(routeTo(mover, start, spot, { budget: 8.3 })).toBeDefined();
    }
  }));
