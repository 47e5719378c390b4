import { describe, expect, it } from 'vitest';
import { saveModifierOf } from '../../src/warhammer/charts.ts';
import { blows, cast, duel, move, shoot, shot } from '../support/battle.ts';

const LIGHT = { kit: ['light-armour'] };
const woundsOf = (game) => game.warrior('Grim').wounds;

describe('wounding', () => {
  it('WND-1 a hit goes to wound, critical, save and injury in that order', () => {
    const game = blows({}, LIGHT, 'hit 4, wound 6, critical 1, save 1, injury 1 3');
    expect([woundsOf(game), game.state('Grim')]).toEqual([0, 'stunned']);
  });

  it('WND-2 a shot has its weapon’s Strength, and a blow adds the weapon to the man', () => {
    expect(shot({ S: 5 }, {}, 'hit 4, wound 1').last('WND-3').strength).toBe(3);
    expect(blows({ S: 5, kit: ['halberd'] }, {}, 'hit 4, wound 1').last('WND-3').strength).toBe(6);
  });

  it.each([
    [1, '4 5 6 6 - - - - - -'],
    [2, '3 4 5 6 6 - - - - -'],
    [3, '2 3 4 5 6 6 - - - -'],
    [4, '2 2 3 4 5 6 6 - - -'],
    [5, '2 2 2 3 4 5 6 6 - -'],
    [6, '2 2 2 2 3 4 5 6 6 -'],
    [7, '2 2 2 2 2 3 4 5 6 6'],
    [8, '2 2 2 2 2 2 3 4 5 6'],
    [9, '2 2 2 2 2 2 2 3 4 5'],
    [10, '2 2 2 2 2 2 2 2 3 4'],
  ])('WND-3 Strength %i against Toughness 1 to 10 needs %s', (S, row) => {
    const needs = row.split(' ').map((score, i) => {
      const game = blows({ S }, { T: i + 1 }, score === '-' ? 'hit 4' : 'hit 4, wound 1');
      return game.last('WND-3')?.target ?? '-';
    });
    expect(needs.join(' ')).toBe(row);
  });
});

describe('critical hits', () => {
  const TOUGH = { W: 9 };

  it('CRIT-1 a 6 to wound is critical, in combat and in shooting, unless a 6 was needed', () => {
    expect(woundsOf(blows({}, { ...TOUGH, T: 4 }, 'hit 4, wound 6, critical 3'))).toBe(7);
    expect(woundsOf(shot({}, TOUGH, 'hit 4, wound 6, critical 3'))).toBe(7);
    expect(woundsOf(blows({}, { ...TOUGH, T: 5 }, 'hit 4, wound 6'))).toBe(8);
  });

  it('CRIT-2 a warrior has one critical hit a round, whichever weapon makes it', () => {
    const dice = 'hit 4 4, hit 4, wound 6 6, critical 3, wound 6';
    const game = blows({ A: 2, kit: ['club', 'axe'] }, TOUGH, dice);
    expect(woundsOf(game)).toBe(5);
    expect(woundsOf(game.endTurn('hit 4 1, hit 1, wound 6, critical 3'))).toBe(3);
  });

  it('CRIT-2 each of two shots may be critical', () => {
    const game = duel({ kit: ['sling'] }, { east: 3, ...TOUGH });
    const order = shoot('Hans', 'Grim', 'sling', { twice: true });
    game.order(order, 'hit 5, wound 6, critical 3').order(order, 'hit 5, wound 6, critical 3');
    expect(woundsOf(game)).toBe(5);
  });

  it('CRIT-3 a spell is never critical, but a blow that a prayer strengthens can be', () => {
    const wizard = duel({ spells: ['word-of-pain'] }, { east: 2, ...TOUGH });
    expect(woundsOf(wizard.order(cast('Hans', 'word-of-pain'), 'cast 6 6, wound 6'))).toBe(8);
    const priest = duel({ spells: ['hammer-of-sigmar'] }, { A: 0, ...TOUGH });
    priest
      .order(cast('Hans', 'hammer-of-sigmar'), 'cast 6 6')
      .endTurn('hit 4, wound 6, critical 3');
    expect(priest.events('CRIT-4')).toHaveLength(1);
  });

  it.each([
    ['critical 1, save 6', 'standing'],
    ['critical 2, save 5, injury 1 2', 'knockedDown'],
    ['critical 3, injury 1 2', 'knockedDown'],
    ['critical 4, injury 4 1', 'stunned'],
    ['critical 5, injury 1 2', 'stunned'],
    ['critical 6, injury 3 1', 'outOfAction'],
  ])('CRIT-4 two wounds, with a save only on 1-2 and +2 to injury on 5-6: %s', (dice, state) => {
    expect(blows({}, LIGHT, `hit 4, wound 6, ${dice}`).state('Grim')).toBe(state);
  });

  it('CRIT-5 a weapon that doubles wounds does not double a critical hit again', () => {
    const game = blows(
      { rules: ['hammer-of-sigmar'] },
      TOUGH,
      'hammer-of-sigmar 4 4, hit 4, wound 6, critical 3',
    );
    expect(woundsOf(game)).toBe(7);
  });
});

it('INJ-5 the log says why a warrior who feels no pain is only knocked down', () => {
  const game = blows({}, { rules: ['undead'] }, 'hit 4, wound 4, injury 3');
  expect(game.log()).toContainEqual(expect.stringMatching(/^Grim cannot be stunned \(Undead\)/));
  expect(game.state('Grim')).toBe('knockedDown');
});

describe('saves', () => {
  const saveOf = (hans, kit) => blows(hans, { kit }, 'hit 4, wound 5, save 6').needed('ARM-1');

  it.each([
    [['shield'], 6, 4],
    [['light-armour'], 6, 4],
    [['light-armour', 'shield'], 5, 4],
    [['heavy-armour'], 5, 4],
    [['heavy-armour', 'shield'], 4, 3],
    [['ithilmar-armour'], 5, 4],
    [['ithilmar-armour', 'shield'], 4, 4],
    [['gromril-armour'], 4, 4],
    [['gromril-armour', 'shield'], 3, 4],
  ])('ARM-1 %j saves on %i and leaves Movement %i', (kit, save, M) => {
    const game = blows({}, { kit }, `hit 4, wound 4, save ${save}`);
    expect([game.needed('ARM-1'), game.warrior('Grim').profile.M]).toEqual([save, M]);
    expect(game.state('Grim')).toBe('standing');
  });

  it('ARM-1 each wound has its own save', () => {
    const game = blows({ A: 3 }, { ...LIGHT, W: 4 }, 'hit 4 4 4, wound 4 4 4, save 6 5 1');
    expect(woundsOf(game)).toBe(2);
  });

  it.each([
    [1, 0],
    [3, 0],
    [4, -1],
    [5, -2],
    [6, -3],
    [7, -4],
  ])('ARM-2 Strength %i changes a save by %i', (S, modifier) => {
    const grim = { rules: ['armour-of-righteousness'], T: 1 };
    expect(blows({ S }, grim, 'hit 4, wound 5, save 6').last('ARM-1').modifier).toBe(modifier);
  });

  it('ARM-2 the modifier stops at -6', () => {
    expect([8, 9, 10].map(saveModifierOf)).toEqual([-5, -6, -6]);
  });

  it('ARM-2 a weapon’s Strength and its own modifier both count, and past 6 there is no save', () => {
    expect(saveOf({ kit: ['halberd'] }, ['gromril-armour'])).toBe(5);
    expect(saveOf({ S: 4, kit: ['axe'] }, ['gromril-armour'])).toBe(6);
    expect(blows({ S: 4 }, LIGHT, 'hit 4, wound 4, injury 3').state('Grim')).toBe('stunned');
    const bolt = shot({ kit: ['crossbow'] }, { kit: ['heavy-armour'] }, 'hit 4, wound 4, save 6');
    expect(bolt.needed('ARM-1')).toBe(6);
  });

  it.each([[['dagger']], [[]]])('ARM-3 blows with %j give a save, or improve one', (kit) => {
    expect(saveOf({ kit }, [])).toBe(6);
    expect(saveOf({ kit }, ['light-armour'])).toBe(5);
  });

  it('ARM-4 a buckler parries but does not save', () => {
    const game = blows({}, { kit: ['buckler'] }, 'hit 4, parry 1, wound 4, injury 3');
    expect(game.state('Grim')).toBe('stunned');
  });

  it('ARM-4 a shield with no hand to hold it stops shots but not blows', () => {
    const grim = { kit: ['double-handed-weapon', 'shield'] };
    expect(shot({}, grim, 'hit 4, wound 4, save 6').state('Grim')).toBe('standing');
    expect(blows({}, grim, 'hit 4, wound 4, injury 3').state('Grim')).toBe('stunned');
  });

  it.each([
    [4, 'knockedDown'],
    [3, 'stunned'],
  ])('ARM-5 a helmet softens a stun on 4+, whatever the Strength: %i', (face, state) => {
    const game = blows({ S: 9 }, { kit: ['helmet'] }, `hit 4, wound 4, injury 4, helmet ${face}`);
    expect(game.state('Grim')).toBe(state);
  });

  it('ARM-6 a special save keeps to its own text, and is no ward against blows', () => {
    const game = blows({}, { kit: ['daemon-soul'] }, 'hit 4, wound 4, injury 3');
    expect(game.state('Grim')).toBe('stunned');
  });
});

describe('injuries', () => {
  it('INJ-1 a warrior with a Wound left fights on', () => {
    const game = duel({ I: 4 }, { W: 2 }).endTurn('hit 4, wound 4, Grim hit 1');
    expect([woundsOf(game), game.state('Grim')]).toEqual([1, 'standing']);
    expect(game.log()).toContain('Grim has 1 of 2 Wounds left. [INJ-1]');
  });

  it.each([
    [1, 'knockedDown'],
    [2, 'knockedDown'],
    [3, 'stunned'],
    [4, 'stunned'],
    [5, 'outOfAction'],
    [6, 'outOfAction'],
  ])('INJ-2 an injury roll of %i is %s', (face, state) => {
    expect(blows({}, {}, `hit 4, wound 4, injury ${face}`).state('Grim')).toBe(state);
  });

  it('INJ-2 the last Wound and each one after it has a roll, and the highest counts', () => {
    const game = blows({ A: 4 }, { W: 2 }, 'hit 4 4 4 4, wound 4 4 4 4, injury 1 4 2');
    expect(game.state('Grim')).toBe('stunned');
  });

  it.each([
    [0, 'injury 1 1'],
    [1, 'injury 1 1'],
    [2, 'injury 1'],
    [3, ''],
  ])('INJ-3 a critical hit on a warrior with %i Wounds left rolls "%s"', (wounds, injury) => {
    const game = blows({}, { W: 3, wounds }, `hit 4, wound 6, critical 3, ${injury}`);
    expect(game.state('Grim')).toBe(injury ? 'knockedDown' : 'standing');
  });

  const CASTER = { kit: ['bow', 'sword'], spells: ['death-vision'] };

  it('INJ-4 a knocked down warrior crawls 2" and does nothing else', () => {
    const game = duel({ ...CASTER, posture: 'knockedDown' }, { east: 10 });
    expect(game.refusal(move('Hans', [18, 24]))).toBeUndefined();
    expect(game.refusal(move('Hans', [17.9, 24]))).toMatch(/has 2"/);
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/knocked down/);
    expect(game.refusal(cast('Hans', 'death-vision'))).toMatch(/knocked down/);
    const fight = duel({ ...CASTER, posture: 'knockedDown', I: 9 }).endTurn('Grim wound 1');
    expect(fight.events('CC-8')).toEqual([]);
  });

  it('INJ-4 he crawls out of a fight only if his enemy has someone else to fight', () => {
    const crawl = move('Hans', [18, 24]);
    expect(duel({ posture: 'knockedDown' }).refusal(crawl)).toMatch(/pinned/);
    const us = { Otto: { at: [21.97, 24] } };
    expect(duel({ posture: 'knockedDown' }, {}, { us }).refusal(crawl)).toBeUndefined();
  });

  it('INJ-5 a stunned warrior does nothing', () => {
    const game = duel({ ...CASTER, posture: 'stunned' }, { east: 10 });
    const orders = [move('Hans', [19, 24]), shoot('Hans', 'Grim'), cast('Hans', 'death-vision')];
    for (const order of orders) expect(game.refusal(order)).toMatch(/stunned/);
  });

  it('INJ-6 a warrior who is out of action leaves the table before he can strike', () => {
    const game = duel({ I: 4 }, {}, { them: { Other: { east: 9 } } });
    game.endTurn('hit 4, wound 4, injury 5');
    expect(game.scenario.scene(game.battle).figures[game.warrior('Grim').id].at).toBeNull();
  });

  it('INJ-7 he stands up with no Wounds, and the next wound is an injury roll', () => {
    const grim = { W: 2, posture: 'knockedDown', A: 0 };
    const game = duel({}, grim, { side: 1, stage: 'recovery' }).step();
    expect([woundsOf(game), game.state('Grim')]).toEqual([0, 'standing']);
    expect(game.endTurn('hit 4, wound 4, injury 3').state('Grim')).toBe('stunned');
  });

  it('INJ-8 a club stuns on a 2, and the Undead are only ever knocked down by a stun', () => {
    expect(blows({ kit: ['club'] }, {}, 'hit 4, wound 4, injury 2').state('Grim')).toBe('stunned');
    const game = blows({}, { rules: ['undead'] }, 'hit 4, wound 4, injury 4');
    expect(game.state('Grim')).toBe('knockedDown');
  });

  it('INJ-9 a milder result does not help a warrior who is already down', () => {
    const hurt = (posture, face) => shot({}, { posture }, `hit 4, wound 4, injury ${face}`);
    expect(hurt('stunned', 1).state('Grim')).toBe('stunned');
    expect(hurt('knockedDown', 3).state('Grim')).toBe('stunned');
  });
});
