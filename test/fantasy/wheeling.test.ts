import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import type { Order } from '../../src/fantasy/battle/orders.ts';
import { grant } from '../../src/fantasy/battle/units.ts';
import { frenzy } from '../../src/fantasy/lists/ogres/natures.ts';
import { previewCharge, previewMove, wheelsOf } from '../../src/fantasy/planning/index.ts';
import { edgeOf, rect, separation, wheeled } from '../../src/fantasy/battle/footprint.ts';
import { arcUntil } from '../../src/fantasy/battle/sweep.ts';
import type { Point } from '../../src/table/geometry.ts';
import { charge, HIT, SHOT, staged, type Setting } from './kit.ts';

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
    const first = arcUntil(unit, hand, area, Math.PI);
    for (let arc = 0; arc < Math.min(first, 3); arc += 0.02)
      expect(apart(arc)).toBeGreaterThan(-0.01);
    if (first < 3) expect(apart(first)).toBeLessThan(0.01);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

const GO = charge('u1', 'u2');
const rightBy = (degrees: number) => {
  const turn = (degrees * Math.PI) / 180;
  return { x: Math.sin(turn), y: -Math.cos(turn) };
};
const aimed = (degrees: number) => ({ ...GO, facing: rightBy(degrees) }) as Order;

function planOf({ battle, unit }: ReturnType<typeof staged>, facing?: Point) {
  const plan = previewCharge(battle, unit('u1'), unit('u2'), facing);
  if (plan instanceof Refusal) throw new Error(plan.reason);
  return plan;
}

describe('a charge’s wheel', () => {
  const aside = (more: string[], setting?: Setting) =>
    staged(['4 bulls @24,30'], ['10 troll-slayers @31,25', ...more], setting);

  test('FB-CHARGE-5: it cannot pass through another unit or impassable ground', () => {
    expect(aside([]).refusal(GO)).toBeUndefined();
    expect(aside(['doomseeker @22,29']).refusal(GO)).toContain('no clear run');
    expect(aside([], { features: [['crag', 22, 28.6, 0.8, 0.8]] }).refusal(GO)).toContain(
      'no clear run',
    );
  });

  const costOver = (...features: NonNullable<Setting['features']>) =>
    planOf(staged(['4 bulls @24,30'], ['20 troll-slayers @26,24 20'], { features }), rightBy(20))
      .inches;

  test('FB-CHARGE-5, FB-TERR-2: an obstacle that it touches costs half a move', () => {
    expect(costOver(['column', 22, 29.2, 2, 0.4])).toBeCloseTo(costOver() + 3);
  });

  test('FB-CHARGE-5, FB-TERR-1: through rough ground it costs double', () => {
    const wheel = ((160 / 25.4) * 20 * Math.PI) / 180;
    expect(costOver(['rocks', 21.5, 29.6, 1, 0.6])).toBeCloseTo(costOver() + wheel);
  });

  test('FB-CHARGE-3: the move’s event has the wheel in its path, and the allowance', () => {
    const { path, allowance } = aside([]).play('moves', GO).first('FB-CHARGE-3');
    const [from, turned] = path as ReturnType<typeof rect>[];
    expect(turned).toEqual(wheeled(from, { x: turned.ux, y: turned.uy }));
    expect([turned.ux > 0.3, allowance]).toEqual([true, 12]);
  });

  test('FB-CHARGE-5: the player may aim it anywhere that brings as many models to bear', () => {
    const game = () => staged(['3 bulls @24,30'], ['20 troll-slayers @24,22 20']);
    const landing = (order: Order) => game().play('moves', order).unit('u1').at.x;
    expect(landing(GO)).toBeCloseTo(24);
    expect(landing(aimed(20))).toBeGreaterThan(26);
    expect(landing(aimed(-20))).toBeLessThan(22);
    expect(game().refusal(aimed(80))).toContain('FB-CHARGE-5');
  });

  test('FB-CHARGE-5: a wheel that only clips the target is refused, and is not among those on offer', () => {
    const game = staged(['4 bulls @24,30'], ['10 troll-slayers @24,19']);
    expect(game.refusal(aimed(8))).toMatch(/more models/);
    const wheels = wheelsOf(game.battle, game.unit('u1'), game.unit('u2'));
    expect(wheels.filter(({ usual }) => usual)).toHaveLength(1);
    for (const { facing } of wheels)
      expect(game.refusal({ ...GO, facing } as Order)).toBeUndefined();
  });

  test('FB-CHARGE-5: unmeasured, a wheel that turns out not to serve gives way to the best', () => {
    const game = aside([], { options: { measuring: 'declared' } }).play('moves', aimed(-30));
    expect(game.first('FB-CHARGE-3')).toMatchObject({ whom: 'u2', ruled: true });
  });

  test('FB-OGRE-2: a Bull Charge needs every model to cover 6", whatever the charge cost', () => {
    const impacts = (game: ReturnType<typeof staged>) => game.turn(GO).all('FB-FIGHT-8').length;
    const rocks: Setting = { features: [['rocks', 24, 28, 12, 4]] };
    expect(impacts(staged(['3 bulls @24,30'], ['10 troll-slayers @24,26.5'], rocks))).toBe(0);
    expect(impacts(staged(['3 bulls @24,30'], ['10 troll-slayers @24,23.5'], rocks))).toBe(1);
    const wheeling = staged(['4 bulls @24,30'], ['10 troll-slayers @29,25.5']);
    expect(planOf(wheeling).inches).toBeGreaterThan(6);
    expect(impacts(wheeling)).toBe(0);
  });
});

describe('reactions', () => {
  test('FB-CHARGE-8: what the charge costs, terrain included, settles whether there is time to shoot', () => {
    const offered = (features: Setting['features']) =>
      staged(['10 troll-slayers @24,30'], ['3 leadbelchers @24,27.5'], { features })
        .play('rally', GO)
        .offered('FB-CHARGE-2');
    expect(offered([])).not.toContain('shoot');
    expect(offered([['rocks', 24, 29, 12, 2]])).toContain('shoot');
  });

  test('FB-CHARGE-8: a charge that fails is shot at only if it comes into range', () => {
    const shots = (y: number) =>
      staged(['10 troll-slayers @24,40'], [`20 gnoblar-fighters @24,${y}`], {
        options: { measuring: 'declared' },
      })
        .play('rally', GO)
        .all('FB-SHOOT-1').length;
    expect([shots(29.5), shots(28.5)]).toEqual([1, 0]);
  });

  test('FB-CHARGE-8, FB-FEAR-2: the Fear test comes first, and a unit that flees does not shoot', () => {
    const rules = (die: number) =>
      staged(['8 bulls @24,30'], ['20 gnoblar-fighters @24,23'], {
        choose: { 'FB-CHARGE-2': 'shoot' },
        dice: { 'FB-FEAR-2': die },
      })
        .play('rally', GO)
        .events.map(({ rule }) => rule)
        .filter((rule) => ['FB-FEAR-2', 'FB-SHOOT-1'].includes(rule));
    expect([rules(1), rules(6)]).toEqual([['FB-FEAR-2', 'FB-SHOOT-1'], ['FB-FEAR-2']]);
  });

  test('FB-CHARGE-8: a unit that two charge picks which to shoot at', () => {
    const game = staged(
      ['10 troll-slayers @22,30', '10 troll-slayers @26,30'],
      ['3 leadbelchers @24,25'],
      { choose: { 'FB-CHARGE-2': 'shoot/u2' } },
    ).play('rally', charge('u1', 'u3'), charge('u2', 'u3'));
    expect(game.first(SHOT).whom).toBe('u2');
  });
});

describe('drawing in', () => {
  // Four Bulls are 160 mm wide, so their right flank ends up along this line.
  const FLANK = 24 + 80 / 25.4;
  const passing = (neighbour: string, setting?: Setting) =>
    staged(['4 bulls @24,30'], ['16 troll-slayers @24,24 8', neighbour], setting);

  test('FB-FIGHT-1: an enemy that touches a charger’s flank fights it', () => {
    const game = passing(`10 troll-slayers @${FLANK + 0.05},26.2 west`).turn(GO);
    expect(game.first('FB-FIGHT-1.clipped')).toMatchObject({ who: 'u3', whom: 'u1' });
    expect(game.first('FB-FIGHT-1').units).toEqual(['u1', 'u2', 'u3']);
    expect(game.rolls(HIT, 'u3')).not.toEqual([]);
  });

  test('FB-FIGHT-1: one that is clear of it stays out', () => {
    const game = passing(`10 troll-slayers @${FLANK + 0.3},26.2 west`).play('moves', GO);
    expect(game.unit('u3').foes).toEqual([]);
  });

  test('FB-FIGHT-1, FB-CHARGE-2: a unit that would be drawn in may flee instead', () => {
    const game = staged(['4 bulls @24,29'], ['bruiser @24,24', '3 bulls @28.5,24'], {
      choose: { 'FB-CHARGE-2': ['hold', 'flee'] },
    }).play('moves', GO);
    expect([game.unit('u3').fleeing, game.unit('u1').foes.length]).toEqual([true, 1]);
  });
});

test('FB-PSY-5: a frenzied character whose unit does not charge leaves it and charges alone', () => {
  const game = staged(['3 bulls @24,30', 'butcher @u1'], ['10 troll-slayers @24,22']);
  const bulls = game.unit('u1');
  grant(
    bulls,
    bulls.models.find(({ home }) => home === 'u2')!,
    frenzy,
  );
  game.play('moves');
  expect([bulls.foes, game.unit('u2').foes]).toEqual([[], [{ id: 'u3', face: 'front' }]]);
});

test('FB-TERR-2: an obstacle is paid for however slightly the wheel before it grazes it', () => {
  const facing = { x: Math.sin(0.2), y: -Math.cos(0.2) };
  const corner = 30 - (120 / 25.4) * facing.x;
  for (const depth of [0, 0.00005, 0.00015, 0.00025, 0.001]) {
    const { battle, unit } = staged(['3 bulls @24,30'], ['doomseeker @4,4'], {
      stage: 'moves',
      features: [['column', 24, corner + depth - 0.5, 10, 1]],
    });
    const steps = [
      { type: 'wheel', facing },
      { type: 'advance', inches: 4 },
    ] as const;
    expect(previewMove(battle, unit('u1'), steps)).toBeInstanceOf(Refusal);
  }
});
