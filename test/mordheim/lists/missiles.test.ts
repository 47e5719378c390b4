import { describe, expect, it } from 'vitest';
import { itemOf } from '../../../src/mordheim/battle/equipment.ts';
import { blows, duel, move, shoot, shot, wall } from '../../support/battle.ts';

const fire = (weapon, more = {}) => shoot('Hans', 'Grim', weapon, more);
const nextOwnTurn = (game) => game.endTurn().endTurn();
const STEP = move('Hans', [19.9, 24]);
const attacksOf = (game) => game.events('CC-8').map(({ weapon, dice }) => [weapon, dice.length]);

describe('missile weapons', () => {
  it.each([
    // The save is what is left of a 2+. The thrower has Strength 5.
    ['short-bow', 5, 16, 3, 2],
    ['bow', 10, 24, 3, 2],
    ['long-bow', 15, 30, 3, 2],
    ['elf-bow', 35, 36, 3, 3],
    ['crossbow', 25, 30, 4, 3],
    ['repeater-crossbow', 40, 24, 3, 2],
    ['crossbow-pistol', 35, 10, 4, 3],
    ['sling', 2, 18, 3, 2],
    ['throwing-knives', 15, 6, 5, 4],
    ['throwing-stars', 15, 6, 5, 4],
    ['pistol', 15, 6, 4, 4],
    ['duelling-pistol', 30, 10, 4, 4],
    ['warplock-pistol', 35, 8, 5, 5],
    ['handgun', 35, 24, 4, 4],
    ['hunting-rifle', 200, 48, 4, 4],
    ['blowpipe', 25, 8, 1, 1],
  ])(
    '%s costs %i, reaches %i" at Strength %i and leaves a %i+ save',
    (id, cost, range, S, save) => {
      // Along the diagonal, where there is room for the longest range.
      const at = (gap) => [1, 1].map((start) => start + (gap + 25 / 25.4) * Math.SQRT1_2);
      const hans = { kit: [id], at: [1, 1], S: 5 };
      const grim = { at: at(range), T: 2, rules: ['armour-of-righteousness'] };
      const game = shot(hans, grim, 'hit 5, wound 5, save 6');
      expect([itemOf(id).cost, game.last('WND-3').strength, game.needed('ARM-1')]).toEqual([
        cost,
        S,
        save,
      ]);
      expect(duel(hans, { at: at(range + 0.1) }).refusal(fire(id))).toMatch(/the range is/);
    },
  );

  it.each(['crossbow', 'handgun', 'hunting-rifle'])(
    '%s may fire after standing up, but not after moving',
    (id) => {
      const game = duel({ kit: [id], posture: 'knockedDown' }, { east: 5 }, { stage: 'recovery' });
      expect(game.refusal(fire(id))).toBeUndefined();
      expect(game.order(STEP).refusal(fire(id))).toMatch(/moved/);
    },
  );

  const PISTOLS = ['pistol', 'duelling-pistol', 'warplock-pistol'];

  it.each([...PISTOLS, 'handgun', 'hunting-rifle'])('%s fires every other turn', (id) => {
    const game = shot({ kit: [id] }, {}, 'hit 1');
    expect(nextOwnTurn(game).refusal(fire(id))).toMatch(/reloading/);
    expect(nextOwnTurn(game).refusal(fire(id))).toBeUndefined();
  });

  it.each(PISTOLS)('%s as a brace fires once in every turn', (id) => {
    const game = shot({ kit: [id, id] }, {}, 'hit 1');
    expect(game.refusal(fire(id))).toMatch(/already shot/);
    expect(nextOwnTurn(game).refusal(fire(id))).toBeUndefined();
  });

  it.each([
    ['pistol', 4, 4, 4],
    ['duelling-pistol', 3, 4, 4],
    ['warplock-pistol', 4, 5, 5],
  ])('%s adds one attack to a fight, hitting on %i+ at Strength %i', (id, hit, S, save) => {
    const grim = { rules: ['armour-of-righteousness'] };
    const game = duel({ kit: ['axe', id] }, { ...grim, A: 0 }).endTurn(
      'hit 1, hit 4, wound 4, save 6',
      id,
    );
    const found = [game.needed('CC-8'), game.last('WND-3').strength, game.needed('ARM-1')];
    expect(found).toEqual([hit, S, save]);
    expect(attacksOf(game.endTurn('hit 1')).at(-1)).toEqual(['axe', 1]);
  });

  it('duelling-pistol is +1 to hit when shooting', () => {
    expect(shot({ kit: ['duelling-pistol'] }, {}, 'hit 1').needed('SHOOT-8')).toBe(3);
  });

  it('crossbow-pistol shoots at -2 before any blow, even a charger’s, in the first round', () => {
    const game = duel({ turn: { charged: true }, I: 9 }, { kit: ['axe', 'crossbow-pistol'] });
    game.endTurn('Grim hit 6, wound 1, Hans hit 1, Grim hit 1').endTurn('Hans hit 1, Grim hit 1');
    expect(game.events('CC-8')[0]).toMatchObject({ target: 4, modifier: -2 });
    expect(game.last('WND-3').strength).toBe(4);
  });

  it.each(['repeater-crossbow', 'sling'])('%s may fire twice, each at -1', (id) => {
    const game = duel({ kit: [id] }, { east: 9 });
    game.order(fire(id, { twice: true }), 'hit 4').order(fire(id), 'hit 4');
    expect(game.events('SHOOT-8').map(({ modifier }) => modifier)).toEqual([-1, -1]);
    expect(game.refusal(fire(id))).toMatch(/already shot/);
  });

  it('sling fires only once beyond 9" or after a move', () => {
    const twice = fire('sling', { twice: true });
    expect(duel({ kit: ['sling'] }, { east: 9.1 }).refusal(twice)).toMatch(/over 9"/);
    expect(
      duel({ kit: ['sling'] }, { east: 5 })
        .order(STEP)
        .refusal(twice),
    ).toMatch(/moved/);
  });

  it('bow never fires twice', () => {
    const game = duel({ kit: ['bow'] }, { east: 5 });
    expect(game.refusal(fire('bow', { twice: true }))).toMatch(/only one shot/);
  });

  it.each(['throwing-knives', 'throwing-stars'])(
    '%s ignore range and moving, and are no use in a fight',
    (id) => {
      const game = duel({ kit: [id] }, { east: 5 })
        .order(STEP)
        .order(fire(id), 'hit 1');
      expect(game.needed('SHOOT-8')).toBe(4);
      expect(attacksOf(blows({ kit: ['axe', id] }, {}, 'hit 1'))).toEqual([['axe', 1]]);
    },
  );

  it('hunting-rifle picks any target in sight', () => {
    const game = duel({ kit: ['hunting-rifle'] }, { east: 15 }, { them: { Near: { north: 2 } } });
    expect(game.refusal(fire('hunting-rifle'))).toBeUndefined();
  });

  it('blunderbuss hits everyone on a line 16" by 1" at Strength 3, once a battle', () => {
    const us = { Friend: { at: [22, 24.5] } };
    const them = { Wide: { at: [30, 28] }, Last: { east: 15.9 }, Beyond: { east: 17 } };
    const game = duel({ kit: ['blunderbuss'] }, { east: 3 }, { us, them });
    game.order(fire('blunderbuss'), 'wound 1, wound 1, wound 1');
    const hits = game.events('WND-3').map(({ whom, strength }) => [whom, strength]);
    expect(Object.fromEntries(hits)).toEqual({ Friend: 3, Grim: 3, Last: 3 });
    expect(nextOwnTurn(nextOwnTurn(game)).refusal(fire('blunderbuss'))).toMatch(/already fired/);
  });

  const BLUNDERBUSS = { kit: ['blunderbuss'] };
  const caught = (game) => game.events('SHOOT-8.sweep').map(({ whom }) => whom);

  it('blunderbuss fires in any direction, so its line is turned to catch a second enemy', () => {
    const them = { Aside: { at: [28, 25.8] } };
    expect(caught(shot(BLUNDERBUSS, {}, 'wound 1, wound 1', { them }))).toEqual(['Grim', 'Aside']);
  });

  it('blunderbuss leaves the line to the player when no one line is best', () => {
    const them = { Left: { at: [28, 25.8] }, Right: { at: [28, 22.2] } };
    const game = duel(BLUNDERBUSS, { east: 3 }, { them });
    const right = ({ options }) => options.find(({ label }) => label === 'Grim, Right').id;
    expect(caught(game.order(fire('blunderbuss'), 'wound 1, wound 1', right))).toEqual([
      'Grim',
      'Right',
    ]);
    expect(game.asked[0].options).toHaveLength(2);
  });

  it('blunderbuss spares the hidden, but not those in a combat', () => {
    const them = { Lurker: { east: 9, hidden: true } };
    const game = duel(
      BLUNDERBUSS,
      { at: [24, 24] },
      { them, stage: 'shooting', us: { Otto: { at: [23.01, 24] } } },
    );
    expect(caught(game.order(fire('blunderbuss'), 'wound 1, wound 1'))).toEqual(['Otto', 'Grim']);
    expect(game.last('SHOOT-8.sweep').ruled).toBe(true);
  });

  const BLOWPIPE = { kit: ['blowpipe'] };

  it('blowpipe wounds on a 6 to hit, is never critical, and gives the unarmoured a save', () => {
    expect(shot(BLOWPIPE, {}, 'hit 6, save 5, injury 3').state('Grim')).toBe('stunned');
    expect(shot(BLOWPIPE, { T: 1 }, 'hit 5, wound 6, save 6').state('Grim')).toBe('standing');
    expect(shot(BLOWPIPE, { rules: ['undead'] }, 'hit 6, wound 5').state('Grim')).toBe('standing');
  });

  it.each([
    [3, false],
    [4, true],
  ])('blowpipe gives away its user only if the target passes a test: %i', (face, hidden) => {
    const terrain = [wall([20.6, 20.9], [20, 28], 0.8)];
    const dice = `Grim blowpipe.stealth ${face}, hit 1`;
    const game = shot({ ...BLOWPIPE, hidden: true }, { east: 4 }, dice, { terrain });
    expect(game.warrior('Hans').hidden).toBe(hidden);
  });
});
