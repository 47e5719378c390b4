import { describe, expect, it } from 'vitest';
import { itemOf } from '../../../src/mordheim/battle/equipment.ts';
import { defineSpecialRule } from '../../../src/mordheim/battle/special.ts';
import { blows, charge, duel, move, shoot, strikers, tower, wield } from '../../support/battle.ts';

const CHARGE = charge('Hans', 'Grim');
const RIDER = defineSpecialRule({
  id: 'test-rider',
  name: '',
  explanation: '',
  traits: ['mounted', 'warMounted'],
});
const CHARGED = { turn: { charged: true } };

const strengthOf = (hans) => blows(hans, {}, 'hit 4, wound 1').last('WND-3').strength;

describe('hand weapons', () => {
  it.each([
    // The Strength of a man's blow in the first round and in later ones, and the save left to gromril.
    ['dagger', 2, 3, 3, 3],
    ['club', 3, 3, 3, 4],
    ['mace', 3, 3, 3, 4],
    ['hammer', 3, 3, 3, 4],
    ['staff', 3, 3, 3, 4],
    ['axe', 5, 3, 3, 5],
    ['sword', 10, 3, 3, 4],
    ['spear', 10, 3, 3, 4],
    ['halberd', 10, 4, 4, 5],
    ['morning-star', 15, 4, 3, 5],
    ['flail', 15, 5, 3, 6],
    ['double-handed-weapon', 15, 5, 5, 6],
    ['sigmarite-warhammer', 15, 4, 4, 5],
    ['steel-whip', 10, 3, 3, 4],
  ])(
    '%s costs %i, strikes at Strength %i and then %i, and leaves a %i+ save',
    (id, cost, first, later, save) => {
      const game = blows({ kit: [id] }, { kit: ['gromril-armour'] }, 'hit 4, wound 5, save 6');
      expect([itemOf(id).cost, game.last('WND-3').strength, game.needed('ARM-1')]).toEqual([
        cost,
        first,
        save,
      ]);
      expect(game.endTurn('hit 4, wound 1').last('WND-3').strength).toBe(later);
    },
  );

  it.each(['club', 'mace', 'hammer', 'staff', 'sigmarite-warhammer'])('%s stuns on 2-4', (id) => {
    const states = [1, 2, 4, 5].map((face) =>
      blows({ kit: [id] }, {}, `hit 4, wound 4, injury ${face}`).state('Grim'),
    );
    expect(states).toEqual(['knockedDown', 'stunned', 'stunned', 'outOfAction']);
  });

  it.each([
    ['sword', ['dagger', 'shield', 'buckler']],
    ['spear', ['shield', 'buckler']],
    ['morning-star', ['shield']],
    ['halberd', []],
    ['flail', []],
    ['double-handed-weapon', []],
    ['weeping-blades', []],
    ['fighting-claws', []],
  ])('%s leaves a hand for %j', (id, allowed) => {
    const others = ['dagger', 'shield', 'buckler'];
    const game = duel({ kit: [id, ...others] }, { east: 9 });
    expect(others.filter((other) => !game.refusal(wield('Hans', id, other)))).toEqual(allowed);
  });

  it.each(['spear', 'morning-star'])('%s is never the second weapon', (id) => {
    const game = duel({ kit: ['sword', id] }, { east: 9 });
    expect(game.refusal(wield('Hans', 'sword', id))).toMatch(/cannot hold/);
  });

  it('sword parries only while it is in hand', () => {
    expect(blows({}, { kit: ['flail', 'sword'] }, 'hit 4, wound 1').events('PAR-2')).toEqual([]);
  });

  it('spear strikes first in the first round only, and harder on a mounted charge', () => {
    const game = duel({ kit: ['spear'], I: 1 })
      .endTurn('hit 1, hit 1')
      .endTurn('hit 1, hit 1');
    expect(strikers(game)).toEqual(['Hans', 'Grim', 'Grim', 'Hans']);
    expect(strengthOf({ kit: ['spear'], ...CHARGED })).toBe(3);
    expect(strengthOf({ kit: ['spear'], rules: [RIDER.id], ...CHARGED })).toBe(4);
  });

  it('double-handed-weapon strikes last in every round', () => {
    const game = duel({ kit: ['double-handed-weapon'], I: 9, locked: true });
    expect(strikers(game.endTurn('hit 1, hit 1'))).toEqual(['Grim', 'Hans']);
  });

  it('lance adds 2 to Strength, but only on a mounted charge', () => {
    expect(strengthOf({ kit: ['lance'], rules: [RIDER.id], ...CHARGED })).toBe(5);
    expect(strengthOf({ kit: ['lance'], rules: [RIDER.id] })).toBe(3);
    expect(strengthOf({ kit: ['lance', 'axe'], ...CHARGED })).toBe(3);
  });

  it.each(['undead', 'daemon-host'])(
    'sigmarite-warhammer is +1 to wound %s, and critical only on a 6',
    (rule) => {
      const game = blows(
        { kit: ['sigmarite-warhammer'] },
        { rules: [rule], W: 2 },
        'hit 4, wound 5',
      );
      expect([game.needed('WND-3'), game.warrior('Grim').wounds]).toEqual([2, 1]);
    },
  );

  it('steel-whip cannot be parried', () => {
    const game = blows({ kit: ['steel-whip'] }, { kit: ['sword'] }, 'hit 4, wound 1');
    expect(game.events('PAR-2')).toEqual([]);
  });

  it('steel-whip adds one attack to a charge, however many are carried', () => {
    const game = duel({ kit: ['steel-whip', 'steel-whip'] }, { east: 3, A: 0 }).order(CHARGE);
    game.endTurn('hit 1 1 1').endTurn('hit 1 1');
    expect(game.events('CC-8').map(({ dice }) => dice.length)).toEqual([3, 2]);
  });

  it('steel-whip meets a charger with one extra attack that strikes first', () => {
    const game = duel({}, { east: 3, I: 4, kit: ['steel-whip'] }).order(CHARGE);
    expect(strikers(game.endTurn('hit 1, hit 1, hit 1'))).toEqual(['Grim', 'Hans', 'Grim']);
  });

  const CLAWS = { kit: ['fighting-claws', 'sword', 'sling'] };

  it('fighting-claws give an extra attack and a parry with a re-roll', () => {
    const game = duel({ ...CLAWS, I: 4 }).endTurn('hit 1 1, hit 4, parry 1, parry 5');
    expect(game.last('PAR-2').outcome).toBe('passed');
  });

  it('fighting-claws help a climb, and rule out every other weapon', () => {
    const terrain = [tower([21, 25], [22, 26])];
    const game = duel({ ...CLAWS, at: [20.5, 24] }, { west: 9 }, { terrain });
    expect(game.refusal(wield('Hans', 'sword'))).toMatch(/cannot hold/);
    expect(game.refusal(shoot('Hans', 'Grim', 'sling'))).toMatch(/claws/);
    expect(game.order(move('Hans', [21.6, 24, 3, 'climb']), 'CLIMB-3 4').at('Hans')[2]).toBe(3);
  });

  const BLADES = { kit: ['weeping-blades'] };

  it('weeping-blades give an extra attack and a parry', () => {
    const game = duel({ ...BLADES, I: 4 }).endTurn('hit 1 1, hit 4, parry 1, wound 1');
    expect(game.last('PAR-2').outcome).toBe('failed');
  });

  it('weeping-blades wound on a 6 to hit, which may still be critical, unless poison is wasted', () => {
    const left = (grim, dice) =>
      blows(BLADES, { W: 3, ...grim }, `hit 6 1, ${dice}`).warrior('Grim').wounds;
    expect(left({}, 'poison 1')).toBe(2);
    expect(left({}, 'poison 6, critical 3')).toBe(1);
    expect(left({ rules: ['undead'] }, 'wound 1')).toBe(3);
  });

  const FORGED =
    'dagger club mace hammer axe sword spear halberd morning-star flail double-handed-weapon'.split(
      ' ',
    );

  it.each(FORGED)('gromril-%s costs four times as much, and takes 1 more off the save', (id) => {
    const grim = { rules: ['armour-of-righteousness'] };
    const [plain, gromril] = [id, `gromril-${id}`].map((weapon) =>
      blows({ kit: [weapon] }, grim, 'hit 4, wound 5, save 6').needed('ARM-1'),
    );
    expect([gromril, itemOf(`gromril-${id}`).cost]).toEqual([plain + 1, 4 * itemOf(id).cost]);
  });

  it.each(FORGED)('ithilmar-%s costs three times as much, and is 1 quicker', (id) => {
    const game = duel({ kit: [id] }, { kit: [`ithilmar-${id}`] }).endTurn('hit 1, hit 1');
    expect([strikers(game)[0], itemOf(`ithilmar-${id}`).cost]).toEqual([
      'Grim',
      3 * itemOf(id).cost,
    ]);
  });

  it.each(['gromril-lance', 'ithilmar-lance'])('%s is still a lance', (id) => {
    expect(strengthOf({ kit: [id], rules: [RIDER.id], ...CHARGED })).toBe(5);
  });
});

describe('armour', () => {
  it.each([
    ['light-armour', 20, 6],
    ['heavy-armour', 50, 5],
    ['ithilmar-armour', 90, 5],
    ['gromril-armour', 150, 4],
    ['shield', 5, 6],
  ])('%s costs %i and saves on %i+', (id, cost, save) => {
    const game = blows({}, { kit: [id] }, 'hit 4, wound 4, save 6');
    expect([itemOf(id).cost, game.needed('ARM-1')]).toEqual([cost, save]);
  });

  it('buckler parries, and re-rolls only beside a sword', () => {
    const game = blows({}, { kit: ['axe', 'buckler'] }, 'hit 4, parry 1, wound 1');
    expect([itemOf('buckler').cost, game.last('PAR-2').outcome]).toEqual([5, 'failed']);
  });

  it('helmet is no help against any injury but a stun', () => {
    const game = blows({}, { kit: ['helmet'] }, 'hit 4, wound 4, injury 5');
    expect([itemOf('helmet').cost, game.state('Grim')]).toEqual([10, 'outOfAction']);
  });
});

describe('a weapon beside another', () => {
  it('ithilmar-dagger has +1 Initiative for its own attack only, in either hand', () => {
    const order = (kit) =>
      duel({ kit }, { I: 3 })
        .endTurn('Hans hit 1, Hans CC-3 1, Grim CC-3 6, Grim hit 1, Hans hit 1')
        .events('CC-8')
        .map(({ weapon }) => weapon);
    const expected = ['ithilmar-dagger', 'tooth-and-claw', 'axe'];
    expect([order(['axe', 'ithilmar-dagger']), order(['ithilmar-dagger', 'axe'])]).toEqual([
      expected,
      expected,
    ]);
  });

  it('steel-whip does not stop her other weapon being parried, by our ruling', () => {
    const game = blows(
      { kit: ['steel-whip', 'hammer'] },
      { kit: ['sword'] },
      'hit 1, hit 4, parry 5',
    );
    expect(game.last('PAR-2')).toMatchObject({ outcome: 'passed', ruled: true });
  });

  it('sigmarite-warhammer is +1 to wound those touched by Chaos', () => {
    const game = blows(
      { kit: ['sigmarite-warhammer'] },
      { rules: ['touched-by-chaos'] },
      'hit 4, wound 1',
    );
    expect(game.needed('WND-3')).toBe(2);
  });
});
