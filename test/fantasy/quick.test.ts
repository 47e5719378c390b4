import { expect, test } from 'vitest';
import { chargeOf, shouldFlee } from '../../src/bots/fantasy/quick/charging.ts';
import { bestRoute } from '../../src/bots/fantasy/quick/routes.ts';
import { nextSpell } from '../../src/bots/fantasy/quick/shooting.ts';
import { gap } from '../../src/fantasy/battle/footprint.ts';
import { featuresOn } from '../../src/fantasy/battle/terrain.ts';
import { charge, staged } from './kit.ts';

const BLOCK = '20 troll-slayers standard';

test('Ironguts charge a block of Slayers in the flank, but not alone in the front', () => {
  const chargeOn = (facing: string) => {
    const { battle, unit } = staged(['4 ironguts @24,33'], [`20 troll-slayers @24,24 ${facing}`]);
    return chargeOf(battle, unit('u1'));
  };
  expect(chargeOn('south')).toBeUndefined();
  expect(chargeOn('west')).toEqual(charge('u1', 'u2'));
});

test('Ogres stop short of a charge that would beat them', () => {
  const { battle, unit } = staged(['3 bulls @24,40'], [`${BLOCK} @24,26`]);
  expect(gap(bestRoute(battle, unit('u1')).course.at, unit('u2').at)).toBeGreaterThan(6);
});

test('a unit goes round a crag that stands between it and the enemy', () => {
  const { battle, unit } = staged([`${BLOCK} @24,40`], ['3 bulls @24,12'], {
    features: [['crag', 24, 33, 4, 3]],
  });
  for (let turn = 0; turn < 5; turn++) {
    const { at, files } = bestRoute(battle, unit('u1')).course;
    Object.assign(unit('u1'), { at, files });
  }
  expect(unit('u1').at.y).toBeLessThan(30);
});

test('the General walks round a short chasm, and leaves when he can', () => {
  const routeFrom = (spot: string) => {
    const { battle, unit } = staged(['doomseeker @44,44'], [`bruiser general @${spot} southwest`], {
      depths: true,
      side: 1,
      features: [['chasm', 19, 29, 4, 1.5]],
    });
    const route = bestRoute(battle, unit('u2'));
    return { ...route.course, crossed: featuresOn(battle, route.path) };
  };
  const round = routeFrom('24,24');
  expect(round.crossed).toEqual([]);
  expect(round.spent).toBeGreaterThan(6);
  expect(routeFrom('6,42').exits).toBe(true);
});

test('Ogres flee from a hopeless fight, but not off the edge of the table', () => {
  const fleesAt = (y: number) => {
    const game = staged([`3 bulls @24,${y}`], [`30 troll-slayers standard @24,${y - 5.5}`]);
    game.battle.side = 1;
    game.battle.charges = [
      { who: 'u2', target: 'u1', face: 'front', answered: false, passedOver: null },
    ];
    return shouldFlee(game.battle, game.unit('u1'));
  };
  expect([24, 45].map(fleesAt)).toEqual([true, false]);
});

test('a Butcher who cannot spare a Wound heals himself, and casts nothing that costs one', () => {
  const { battle, unit } = staged(['butcher @24,30', '3 bulls @30,30'], [`${BLOCK} @30,26`], {
    stage: 'magic',
  });
  unit('u1').models[0].wounds = 2;
  expect(nextSpell(battle)).toMatchObject({ spell: 'FB-GUT-6' });
  battle.magic = { ...battle.magic, tried: ['u1.1/FB-GUT-6'] };
  expect(nextSpell(battle)).toBeUndefined();
});
