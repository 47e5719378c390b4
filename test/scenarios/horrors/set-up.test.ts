import { describe, expect, it } from 'vitest';
import { horrors } from '../../../src/scenarios/horrors/index.ts';
import { openEdgesOf, pileAfter, tilesOf } from '../../../src/scenarios/horrors/mine.ts';
import { resolveSetup } from '../../../src/session/setup.ts';
import { battle, charge, move, shoot, spot, wield } from '../../support/battle.ts';
import { mine } from './mine.ts';

function optionsFrom(options) {
  const seats = Array(2).fill({ force: 'reikland', player: 'quick' });
  const request = { scenario: 'horrors', seed: 1, options, seats };
  return resolveSetup(request, { scenarios: [horrors], bots: {} }).options;
}

function opened(us = { Hans: {} }, them = { Grim: {} }, options = {}) {
  return battle({ us, them, scenario: horrors, stage: 'setUp', options }).step().step();
}

const put = (who, ...at) => [{ who, at: spot(at) }];

describe('the mine', () => {
  it('HORROR-1 it opens as a line of four tiles, with four open edges and four of each kind to draw', () => {
    const game = opened();
    const tiles = tilesOf(game.battle);
    expect(tiles.map(({ kind, column, row }) => `${kind} ${column},${row}`)).toEqual([
      'start 0,0',
      'corridor 0,1',
      'junction 0,2',
      'crossroads 0,3',
    ]);
    expect(openEdgesOf(game.battle)).toHaveLength(4);
    expect(pileAfter(tiles)).toEqual(
      ['corridor', 'corner', 'junction', 'cavern'].flatMap((kind) => Array(4).fill(kind)),
    );
  });

  it('HORROR-1 a passage is 2.5" wide', () => {
    const game = mine({ Hans: { at: [172, 164] } });
    for (const x of [171.25, 172.75]) expect(game.refusal(move('Hans', [x, 164]))).toBeUndefined();
    for (const x of [171.2, 172.8]) expect(game.refusal(move('Hans', [x, 164]))).toMatch(/wall/);
  });

  it('HORROR-1 players may type their own opening, in any case and spacing', () => {
    const options = optionsFrom({ Opening: ' Start @ 0, 0;  CORNER@0,1 corridor@1,1 : 1' });
    const game = opened(undefined, undefined, options);
    expect(tilesOf(game.battle).map(({ kind }) => kind)).toEqual(['start', 'corner', 'corridor']);
    expect(game.step('', put('Grim', 180, 164)).state('Grim')).toBe('standing');
  });

  it.each([
    [{ opening: 'start@0,0 corridor@0,1:1' }, /corridor at 0,1 does not join up/],
    [{ opening: 'start@0,0 tunnel@0,1' }, /no tile called "tunnel"/],
    [{ opening: '' }, /start tile/],
    [{ lastTileHoldsEgg: 'maybe' }, /lastTileHoldsEgg/],
  ])('HORROR-1 %o is refused with the reason', (options, reason) => {
    expect(() => optionsFrom(options)).toThrow(reason);
  });
});

describe('deployment', () => {
  it('HORROR-2 the defender goes on the crossroads and moves first, the attacker on the start tile', () => {
    const game = opened();
    expect(game.refusalInStep('', put('Grim', 172, 156))).toMatch(/outside/);
    expect(game.refusalInStep('', put('Grim', 175, 151))).toMatch(/room|rock/);
    game.step('', put('Grim', 172, 148));
    expect(game.refusalInStep('', put('Hans', 172, 164))).toMatch(/outside/);
    game.until('recovery', '', put('Hans', 172, 172), 'none', 'none');
    expect(game.battle.sides.map(({ role }) => role)).toEqual(['attacker', 'defender']);
    expect(game.battle).toMatchObject({ round: 1, side: 1 });
  });

  it('HORROR-2 one who does not fit stands as near as he can on the next tile', () => {
    const names = ['A', 'B', 'C', 'D', 'E'];
    const them = Object.fromEntries(names.map((name) => [name, { card: { base: 50 } }]));
    const game = opened(undefined, them, { opening: 'start@0,0 corridor@0,1 corridor@0,2' });
    const inLine = [153, 155, 157, 159].flatMap((y, i) => put(names[i], 172, y));
    const [x, y] = game.step('', inLine).step().at('E');
    expect(Math.hypot(x - 172, y - 161)).toBeLessThan(0.6);
  });

  it('HORROR-1 a base that is wider than the passages is refused before the game', () => {
    const warbands = [{ cards: [{ name: 'Giant', rules: [], base: 65 }] }, { cards: [] }];
    expect(horrors.whyNot(optionsFrom({}), warbands)).toMatch(/Giant is too wide/);
  });

  it('HORROR-9 a battle of nothing but animals is refused before the game', () => {
    const pack = { cards: [{ name: 'Squig', rules: ['animal'] }] };
    expect(horrors.whyNot(optionsFrom({}), [pack, pack])).toMatch(/Animals cannot carry the egg/);
  });

  it('HORROR-3 a rider goes in on foot, and keeps his mount on the roster', () => {
    const hans = opened({ Hans: { kit: ['sword', 'horse'] } }).warrior('Hans');
    expect([hans.profile.M, hans.equipment.includes('horse')]).toEqual([4, false]);
    expect(hans.card.equipment).toContain('horse');
  });
});

describe('tools', () => {
  const corridor = (hans, grim, us = {}) =>
    mine({ Hans: { at: [172, 160], ...hans }, ...us }, { Grim: { south: 3, ...grim } });

  it('HORROR-4 all who use equipment get a torch and bowmen fire arrows, off the roster', () => {
    const us = {
      Hans: { kit: ['bow'] },
      Otto: { kit: ['crossbow'] },
      Dog: { kit: [], rules: ['animal'] },
      Ghoul: { kit: [], rules: ['natural-weapons'] },
    };
    const { warriors } = opened(us, { Grim: { kit: ['axe'] } }).battle;
    expect(warriors.map(({ equipment }) => equipment)).toEqual([
      ['bow', 'torch', 'fire-arrows'],
      ['crossbow', 'torch'],
      [],
      [],
      ['axe', 'torch'],
    ]);
    expect(warriors[0].card.equipment).toEqual(['bow']);
  });

  it('HORROR-4 a torch is a club at -1 to hit, and sets nobody alight', () => {
    const game = corridor({ kit: [] }, { A: 0 }).order(wield('Hans', 'torch'));
    game.order(charge('Hans', 'Grim')).endTurn('hit 5, wound 4, injury 2');
    expect([game.needed('CC-8'), game.state('Grim')]).toEqual([5, 'stunned']);
  });

  const dog = { rules: ['animal'] };
  const holding = () => corridor({ kit: ['axe'] }, dog).order(wield('Hans', 'axe', 'torch'));

  it('HORROR-4 an animal tests for fear of a torch in hand, charging or charged', () => {
    const charging = holding().endTurn().order(charge('Grim', 'Hans'), 'PSY-3 4 4');
    expect(charging.gap('Hans', 'Grim')).toBe(3);
    const charged = holding().order(charge('Hans', 'Grim'), 'Grim PSY-2 4 4');
    expect(charged.last('PSY-2').outcome).toBe('failed');
  });

  it('HORROR-4 a torch that is not in a hand frightens nothing', () => {
    expect(corridor(dog, {}).order(charge('Hans', 'Grim')).gap('Hans', 'Grim')).toBe(0);
  });

  it.each([
    ['spare', [['axe', 'torch'], ['axe', 'shield'], ['halberd']]],
    ['all', [['axe', 'torch'], ['axe', 'torch'], ['halberd']]],
    ['none', [['axe'], ['axe', 'shield'], ['halberd']]],
  ])('HORROR-4 the player says who holds one, and it takes a hand: %s', (answer, hands) => {
    const us = {
      Hans: { kit: ['axe'] },
      Otto: { kit: ['axe', 'shield'] },
      Karl: { kit: ['halberd'] },
    };
    const inLine = Object.keys(us).flatMap((name, i) => put(name, 170 + 2 * i, 173));
    const game = opened(us, { Dog: dog }).until(
      'recovery',
      '',
      put('Dog', 172, 148),
      inLine,
      answer,
    );
    expect(Object.keys(us).map((name) => game.warrior(name).hands)).toEqual(hands);
  });

  it.each([
    [7, false],
    [7.1, true],
  ])('HORROR-4 a torch adds 4" to finding the hidden: at %d" still hidden is %s', (gap, hidden) => {
    const game = mine({ Hans: { at: [172, 161] } }, { Grim: { at: [169, 156], hidden: true } });
    const along = Math.sqrt((gap + 0.98) ** 2 - 9);
    Object.assign(game.warrior('Hans'), { y: 156 + along });
    expect(game.step().warrior('Grim').hidden).toBe(hidden);
  });

  const shotAt = (dice, us) =>
    corridor({}, { kit: ['bow'] }, us)
      .endTurn()
      .order(shoot('Grim', 'Hans'), dice);
  const ALIGHT = 'hit 6, wound 1, fire-arrows 4';

  it.each(['hit 1', 'hit 6, wound 1, fire-arrows 3'])(
    'HORROR-4 a fire arrow starts no fire on "%s"',
    (dice) => {
      expect(shotAt(dice).endTurn().endTurn().events('burning')).toEqual([]);
    },
  );

  it('HORROR-4 a burning man takes a Strength 4 hit and may only move, until he rolls 4+', () => {
    const game = shotAt(ALIGHT).endTurn().until('charges', 'burning 3, wound 2');
    expect(game.last('WND-3').strength).toBe(4);
    expect(game.refusal(charge('Hans', 'Grim'))).toMatch(/on fire/);
    expect(game.refusal(move('Hans', [172, 157]))).toBeUndefined();
    game.endTurn().endTurn().until('charges', 'burning 4');
    expect(game.refusal(charge('Hans', 'Grim'))).toBeUndefined();
    expect(game.endTurn().endTurn().endTurn().events('burning')).toHaveLength(2);
  });

  it('HORROR-4 a friend in contact may beat the fire out too', () => {
    const game = shotAt(ALIGHT, { Otto: { north: 0 }, Karl: { north: 2 } }).endTurn();
    expect(game.until('charges', 'Hans burning 1, Otto burning 4').events('WND-3')).toHaveLength(1);
  });
});
