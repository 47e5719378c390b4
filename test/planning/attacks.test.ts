import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { previewCharge, secondTargetsOf } from '../../src/mordheim/planning/charges.ts';
import { chanceOfHarm } from '../../src/mordheim/planning/harm.ts';
import { oddsOfBlows } from '../../src/mordheim/planning/odds.ts';
import { forbiddenGround, previewPlacing } from '../../src/mordheim/planning/placing.ts';
import {
  meansOf,
  previewCast,
  previewShot,
  rangeShown,
  targetsOf,
} from '../../src/mordheim/planning/shots.ts';
import { chargeChoicesOf, whyIdle } from '../../src/mordheim/planning/waiting.ts';
import { BASE, duel, spot, wall } from '../support/battle.ts';

const DECLARED = { options: { measuring: 'declared' } };

function pair(game) {
  return [game.battle, game.warrior('Hans'), game.warrior('Grim')] as const;
}

function aiming(game) {
  return previewShot(...pair(game), meansOf(game.warrior('Hans'))[0]!.weapon!);
}

test('a charge shows its reach, its tests, who could intercept and the blows each way', () => {
  const them = { Snag: { at: [23, 25.8] } };
  const game = duel({ WS: 4 }, { east: 5, rules: ['hideous'] }, { them });
  expect(previewCharge(...pair(game))).toMatchObject({
    measured: { cost: expect.closeTo(5, 1), reach: 8, interceptors: [game.warrior('Snag')] },
    risks: [{ chance: expect.closeTo(21 / 36) }],
    blows: { lines: [{ toHit: 3, toWound: 4 }] },
    blowsBack: { lines: [{ toHit: 4 }] },
  });
});

test('a charge by a waypoint may pass an obstacle on either side, but make no detour', () => {
  const terrain = [wall([22, 22.4], [23.7, 24.3], 1)];
  const by = (y) => {
    const game = duel({}, { east: 4 }, { terrain });
    return previewCharge(...pair(game), { waypoints: [spot([21.5, y])] });
  };
  expect(by(24.81).measured.legs.at(-1).to.y).toBeGreaterThan(24);
  expect(by(23.19).measured.legs.at(-1).to.y).toBeLessThan(24);
  expect(by(26).reason).toMatch(/most direct/);
});

test('a second target is offered only if both can be touched', () => {
  const them = { Snag: { south: 0.3, of: 'Grim' }, Far: { north: 2, of: 'Grim' } };
  const game = duel({}, { east: 4 }, { them });
  expect(secondTargetsOf(...pair(game))).toEqual([game.warrior('Snag')]);
});

test('two attacks that each wound one time in four wound 7 times in 16', () => {
  expect(chanceOfHarm(oddsOfBlows(...pair(duel({ A: 2 }))).harm)).toBeCloseTo(7 / 16);
  expect(oddsOfBlows(...pair(duel({ posture: 'stunned' }))).lines).toEqual([]);
});

test('a preview counts the parry, poison and critical hits, and changes nothing', () => {
  const hurt = (hans, grim = {}) => {
    const game = duel(hans, grim);
    const before = structuredClone(game.battle.warriors);
    const { harm } = oddsOfBlows(...pair(game));
    expect(game.battle.warriors).toEqual(before);
    return chanceOfHarm(harm);
  };
  // A 4 to hit is parried 2 times in 6, a 5 once, and a 6 never.
  expect(hurt({}, { kit: ['sword'] })).toBeCloseTo((4 / 6 + 5 / 6 + 1) / 6 / 2, 12);
  // A 6 to hit needs no roll to wound.
  expect(hurt({ kit: ['club', 'black-lotus'] })).toBeCloseTo(1 / 6 + 2 / 6 / 2, 12);
  // Two critical hits in three allow no save.
  const unsaved = (2 / 6) * (1 / 2) + (1 / 6) * (2 / 3 + 1 / 3 / 2);
  expect(hurt({}, { kit: ['gromril-armour'] })).toBeCloseTo(unsaved / 2, 12);
});

test('a preview of more attacks than can be counted at once still gives the scores', () => {
  const odds = oddsOfBlows(...pair(duel({ A: 30, rules: ['PSY-5'] })));
  expect(odds).toMatchObject({ lines: [{ count: 60, toHit: 4 }], harm: undefined });
});

test('a shot shows cover, range, each modifier and its chance', () => {
  const terrain = [wall([33.5, 33.8], [20, 28], 0.7)];
  const shot = aiming(duel({ kit: ['bow'] }, { east: 14 }, { terrain }));
  expect(shot).toMatchObject({ view: 'cover', measured: { inches: expect.closeTo(14) } });
  expect(shot.measured!.odds).toMatchObject({
    toHit: 6,
    modifiers: [{ name: 'cover' }, { name: 'long range' }],
    chanceToHit: expect.closeTo(1 / 6),
  });
});

test('a shot that is refused still shows why', () => {
  const game = duel({ kit: ['bow'] }, { east: 6 }, { terrain: [wall([23, 24], [20, 28])] });
  expect(aiming(game)).toMatchObject({ view: 'blocked', order: expect.any(Refusal) });
  expect(whyIdle(game.battle, game.warrior('Hans'), 'shooting')).toBe('no target');
  expect(whyIdle(game.battle, game.warrior('Grim'), 'shooting')).toBe('nothing to shoot with');
});

test('where nobody may measure, no preview depends on a distance', () => {
  const game = duel({ kit: ['bow'] }, { east: 25 }, DECLARED);
  const [battle, hans, grim] = pair(game);
  const [bow] = meansOf(hans);
  expect(previewCharge(battle, hans, grim).measured).toBeUndefined();
  expect(aiming(game).measured).toBeUndefined();
  expect(rangeShown(battle, hans, bow!)).toBeUndefined();
  expect(chargeChoicesOf(battle, hans)).toEqual([grim]);
  expect(targetsOf(battle, hans, bow!)).toEqual([grim]);
});

test('a spell aimed at an occupied spot goes to the nearest free one', () => {
  const game = duel({ spells: ['wings-of-darkness'] }, { east: 5 }, { stage: 'shooting' });
  const [battle, hans, grim] = pair(game);
  const { order } = previewCast(battle, hans, meansOf(hans)[0]!.spell!, grim, spot([25.8, 24]));
  expect(game.refusal(order)).toBeUndefined();
  expect(order.at.x).toBeCloseTo(25, 0);
});

test('a warrior pointed at forbidden ground is placed just outside it', () => {
  const [battle, hans] = pair(duel({ place: 'reserve' }, { at: [24, 24] }));
  const zone = { areas: [{ x: 24, y: 24, radius: 10 }], clearOfEnemies: 8 };
  expect(forbiddenGround(battle, hans, zone)).toEqual([{ x: 24, y: 24, radius: 8 + 2 * BASE }]);
  const [{ at }] = previewPlacing(battle, [hans], zone, spot([17, 24]));
  expect(at).toEqual(spot([15, 24]));
  const tight = { ...zone, clearOfEnemies: 20 };
  expect(previewPlacing(battle, [hans], tight, spot([17, 24]))).toEqual(
    new Refusal('That is too close to an enemy.'),
  );
});
