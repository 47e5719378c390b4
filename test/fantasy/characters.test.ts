import { expect, test } from 'vitest';
import { fileOf } from '../../src/fantasy/battle/characters-posts.ts';
import { slay } from '../../src/fantasy/battle/casualties.ts';
import { succeed } from '../../src/fantasy/battle/characters.ts';
import { disengage } from '../../src/fantasy/battle/engagement.ts';
import { fightersOf } from '../../src/fantasy/battle/fight.ts';
import { frontRank } from '../../src/fantasy/battle/formation.ts';
import type { Order } from '../../src/fantasy/battle/orders.ts';
import { previewCharge, previewMove } from '../../src/fantasy/planning/index.ts';
import { advance, charge, move, shoot, staged, type Setting } from './kit.ts';

const FAR = '10 troll-slayers @40,4';
const PLACE = 'FB-CHAR-1.place';
const join = (who: string, target: string, files?: number): Order => ({
  type: 'join',
  who,
  target,
  files,
});
const shift = (who: string, file: number): Order => ({ type: 'shift', who, file });

function atTheBrink(dice: Setting['dice'] = {}, enemy = FAR) {
  return staged(['3 bulls @24,30', 'bruiser @u1'], [enemy], {
    depths: true,
    features: [['chasm', 24, 29.2, 12, 1.5]],
    dice,
  });
}

test('DEPTHS-4: a character who steps out of his unit on to a chasm tests, once, and is warned first', () => {
  const game = atTheBrink();
  expect(previewMove(game.battle, game.unit('u2'), [advance(4)])).toMatchObject({
    risks: [{ rule: 'DEPTHS-4', likelyLoss: 1 }],
  });
  expect(game.turn(move('u2', advance(4))).all('DEPTHS-4', 'u2')).toHaveLength(1);
});

test('DEPTHS-4, DEPTHS-5: one who falls as he steps out makes neither his move nor his charge', () => {
  for (const order of [move('u2', advance(2)), charge('u2', 'u3')]) {
    const game = atTheBrink({ 'DEPTHS-4': 6 }, '10 troll-slayers @24,23');
    expect(previewCharge(game.battle, game.unit('u2'), game.unit('u3'))).toMatchObject({
      risks: [{ rule: 'DEPTHS-4' }],
    });
    game.turn(order);
    expect([game.unit('u2').place, game.left('u1'), game.unit('u3').foes]).toEqual([
      'destroyed',
      3,
      [],
    ]);
  }
});

test('FB-CHAR-1: a single rank widens for a character, or keeps its width if his player prefers', () => {
  const joined = (files?: number) =>
    staged(['4 ironguts @24,30', 'bruiser @24,34'], [FAR])
      .turn(join('u2', 'u1', files))
      .unit('u1');
  expect([joined().files, joined(4).files]).toEqual([5, 4]);
});

test('FB-CHAR-1: characters on foot may form a unit together, which outlives its first member', () => {
  const game = staged(['tyrant @24,30', 'bruiser @24,34', '3 bulls @30,30'], [FAR]).turn(
    join('u2', 'u1'),
  );
  expect(game.unit('u1')).toMatchObject({ files: 2, models: { length: 2 } });
  game.turn();
  expect(game.refusal(join('u1', 'u3'))).toContain('leave him first');
  slay(game.battle, game.ctx, game.unit('u1'), [game.unit('u1').models[0]], 'shot');
  succeed(game.battle, game.unit('u1'));
  expect([game.unit('u1').place, game.unit('u2').place]).toEqual(['destroyed', 'table']);
});

test('FB-CHAR-1, FB-CHAR-3: a unit of characters alone can be shot at', () => {
  const game = staged(
    ['20 gnoblar-fighters @24,30'],
    ['dragon-slayer @24,26', 'dragon-slayer @u2'],
    {
      stage: 'shooting',
      dice: { 'FB-SHOOT-3': 6, 'FB-WOUND-1': 6 },
    },
  );
  const weapon = game.unit('u1').rules.find((id) => !game.refusal(shoot('u1', id, 'u2')))!;
  game.turn(shoot('u1', weapon, 'u2'));
  expect(game.all('FB-UNIT-8').length).toBeGreaterThan(0);
});

test('FB-CHAR-1.place: he may shift along the front rank for nothing, and steps out from there', () => {
  const game = staged(['4 bulls @24,30', 'bruiser @u1'], [FAR]);
  expect(game.refusal(shift('u2', 5))).toContain(PLACE);
  expect(game.refusal(shift('u1', 0))).toContain(PLACE);
  game.play('magic', shift('u2', 0));
  expect([fileOf(game.battle, game.unit('u2')), game.unit('u1').turn.spent]).toEqual([0, 0]);
  game
    .turn()
    .turn()
    .turn(move('u2', advance(1)));
  expect(game.unit('u2').at.x).toBeCloseTo(24 - 2 * game.unit('u2').card.width);
});

/** Twenty Slayers and their Dragon Slayer, with a Bull against the rear of their left flank. */
function flanked(setting: Setting = {}) {
  const game = staged(
    ['20 troll-slayers @24,30', 'dragon-slayer @u1'],
    ['bruiser @22.03,32.6 east'],
    setting,
  );
  return game.lock('u3', 'u1', 'left');
}

function isFighting(game: ReturnType<typeof staged>): boolean {
  const fighters = fightersOf([game.unit('u1'), game.unit('u3')]);
  return fighters.find(({ model }) => model.home === 'u2')!.foes.length > 0;
}

test('FB-CHAR-1.place: idle in a fight, he may take a fighting trooper’s place in his own Movement phase', () => {
  const game = flanked();
  expect(isFighting(game)).toBe(false);
  expect(isFighting(game.play('magic'))).toBe(true);
  const inFront = () => frontRank(game.unit('u1')).some(({ home }) => home === 'u2');
  expect(inFront()).toBe(false);
  disengage(game.battle, game.unit('u1'));
  expect(inFront()).toBe(true);
  expect(isFighting(flanked({ choose: { [PLACE]: 'stay' } }).play('magic'))).toBe(false);
  expect(flanked({ side: 1 }).play('magic').offered(PLACE)).toBeUndefined();
});

test('FB-CHAR-1.place: he keeps his place in the turn that his unit charges', () => {
  const game = staged(['6 bulls @24,30 6', 'bruiser @u1'], ['doomseeker @29,26']);
  game.play('magic', charge('u1', 'u3'));
  expect(game.offered(PLACE)).toBeUndefined();
  expect(game.refusal(shift('u2', 0))).toBeDefined();
});
