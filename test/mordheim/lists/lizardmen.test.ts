import { describe, expect, it } from 'vitest';
import { percentToPass } from '../../../src/mordheim/battle/rout.ts';
import { commonPrice } from '../../../src/mordheim/campaign/prices.ts';
import { band } from '../../campaign/camp.ts';
import { blows, cast, duel, move, patch, shot, strikers, wall } from '../../support/battle.ts';
import {
  afterSetUp,
  carries,
  caster,
  effects,
  FAR,
  faults,
  hits,
  knows,
  mustered,
  shaken,
} from './kit.ts';

const LOW_WALL = [wall([21, 21.3], [20, 28], 0.8)];
const KIN = ['cold-blooded', 'skink'];

describe('Lizardmen', () => {
  it('cold-blooded tests on the lowest two of three dice', () => {
    const game = shaken(knows('cold-blooded'));
    expect(percentToPass(game.battle, 0)).toBe(81);
    expect(game.step('ROUT-1 6 3 4', 'stand').battle.result).toBeNull();
  });

  it('slow-minded never takes the Rout test', () => {
    expect(shaken(knows('slow-minded')).step('Otto ROUT-1 1 1', 'stand').last('ROUT-1').who).toBe(
      'Otto',
    );
  });

  it('saurus-bite comes after a double-handed weapon, and oversized-jaws add 1 to its Strength', () => {
    const hans = knows('saurus-bite', { I: 9, kit: ['axe', 'oversized-jaws'] });
    const game = duel(hans, carries('double-handed-weapon')).endTurn(
      'hit 1, hit 1, hit 4, wound 1',
    );
    expect([strikers(game), hits(game)]).toEqual([['Hans', 'Grim', 'Hans'], ['Grim S4']]);
  });

  it('poison-glands bite with +1 to the save and +1 to the injury', () => {
    const game = duel({ S: 4, kit: ['axe', 'poison-glands'] }, { A: 0 }).endTurn(
      'hit 4, wound 4, save 5, injury 4',
      'use',
    );
    expect([game.needed('ARM-1'), game.state('Grim')]).toEqual([6, 'outOfAction']);
  });

  it('mark-of-the-old-ones makes one failed roll a success', () => {
    const game = duel(carries('axe', 'mark-of-the-old-ones'), { A: 0 }).endTurn(
      'hit 1, wound 1',
      'use',
    );
    expect(hits(game)).toEqual(['Grim S3']);
    expect(
      shaken(carries('mark-of-the-old-ones')).step('ROUT-1 6 6', 'stand', 'use').battle.result,
    ).toBeNull();
  });

  it('a Hero has one sacred marking, of his own kind', () => {
    const marked = (...equipment) => faults(band('lizardmen', ['skink-priest', { equipment }]));
    expect(marked('poison-glands')).toBe('');
    expect(marked('oversized-jaws')).toMatch(/not given to his kind/);
    expect(marked('poison-glands', 'mark-of-the-old-ones')).toMatch(
      /has 2 markings, but may have 1/,
    );
  });

  it('a skink uses only frog-venom, swamp-lotus and reptile-venom, which go on missiles', () => {
    expect(faults(band('lizardmen', ['skink-priest', { equipment: ['dark-venom'] }]))).toMatch(
      /never uses/,
    );
    expect(hits(shot(carries('bow', 'frog-venom'), {}, 'hit 4, wound 1'))).toEqual(['Grim S4']);
    expect(hits(blows(carries('axe', 'bow', 'frog-venom'), {}, 'hit 4, wound 1'))).toEqual([
      'Grim S3',
    ]);
    expect(shot(carries('bow', 'swamp-lotus'), {}, 'hit 6, poison 1, injury 1').state('Grim')).toBe(
      'knockedDown',
    );
    expect(
      shot(
        carries('bow', 'reptile-venom'),
        carries('light-armour'),
        'hit 4, wound 3, save 6',
      ).state('Grim'),
    ).toBe('standing');
  });

  it('Saurus Braves never outnumber Skink Braves, though one who is a Hero stays', () => {
    const alone = (rank) => faults(band('lizardmen', 'skink-priest', ['saurus-brave', { rank }]));
    expect([alone('henchman'), alone('hero')]).toEqual([
      expect.stringMatching(/1 for each Skink Brave/),
      '',
    ]);
  });

  it('temple-city makes light armour cost 50', () => {
    expect(
      commonPrice({ roster: band('lizardmen', 'skink-priest'), houseRules: {} }, 'light-armour'),
    ).toBe(50);
  });

  it.each([
    ['aquatic', 'mire'],
    ['jungle-born', 'bushes'],
  ])('%s is not slowed by %s', (rule, material) => {
    const ground = patch([24, 24], 3);
    const terrain = [{ ...ground, patches: [{ ...ground.patches[0], material }] }];
    const refusal = (hans) => duel(hans, FAR, { terrain }).refusal(move('Hans', [28, 24]));
    expect([refusal(knows(rule)), refusal({})]).toEqual([undefined, expect.any(String)]);
  });

  it('aquatic has cover in water, and great-hunter doubles cover', () => {
    expect(
      shot({}, knows('aquatic'), 'hit 1', { terrain: [patch([24, 24], 2)] }).needed('SHOOT-8'),
    ).toBe(5);
    const terrain = [wall([23, 23.3], [20, 28], 0.8)];
    expect(shot({}, knows('great-hunter'), 'hit 1', { terrain }).needed('SHOOT-8')).toBe(6);
    expect(shot({}, knows('great-hunter'), 'hit 1').needed('SHOOT-8')).toBe(4);
  });

  it('skink-infiltration starts him hidden', () => {
    const game = duel(
      knows('skink-infiltration'),
      { at: [40, 24] },
      { terrain: [wall([21, 21.3], [4, 44])] },
    );
    expect(
      afterSetUp(game, 'move', () => ({ x: 20.2, y: 10, z: 0 })).warrior('Hans'),
    ).toMatchObject({ y: 10, hidden: true });
  });

  it('bellowing-battle-roar is -1 to hit him in the first round only', () => {
    const needed = (locked) =>
      blows({ locked }, knows('bellowing-battle-roar', { locked }), 'hit 1').needed('CC-8');
    expect([needed(false), needed(true)]).toEqual([5, 4]);
  });

  it('toughened-hide is out of action only on a 6', () => {
    const after = (die) =>
      blows({}, knows('toughened-hide'), `hit 4, wound 4, injury ${die}`).state('Grim');
    expect([after(5), after(6)]).toEqual(['stunned', 'outOfAction']);
  });
});

describe('Lizardman Magic', () => {
  it('lizardman-magic starts him with one spell, and a priest-of-the-old-ones casts in armour', () => {
    expect(
      mustered({ Hans: knows('lizardman-magic') }, { Grim: FAR }, 'MAGIC-9 1').warrior('Hans')
        .spells,
    ).toEqual(['chotecs-wrath']);
    expect(
      caster('chotecs-wrath', knows('priest-of-the-old-ones', carries('helmet'))).refusal('Grim'),
    ).toBeUndefined();
  });

  it('chotecs-wrath is Strength 5, or 6 with +1 to injure against armour', () => {
    expect(hits(caster('chotecs-wrath').works('Grim', 'wound 1'))).toEqual(['Grim S5']);
    const game = caster('chotecs-wrath', {}, { east: 2, kit: ['light-armour'] }).works(
      'Grim',
      'wound 2, injury 2',
    );
    expect([hits(game), game.state('Grim')]).toEqual([['Grim S6'], 'stunned']);
  });

  it('soteks-blessing gives a gift by the die, which ends when the priest is stunned', () => {
    const blessed = (dice, ...answers) =>
      caster('soteks-blessing', { A: 0 }, {}, { us: { Otto: { west: 2 } } }).works(
        'Otto',
        dice,
        ...answers,
      );
    expect(blessed('soteks-blessing 1', 'eye').warrior('Otto').profile.BS).toBe(4);
    expect(blessed('soteks-blessing 5').warrior('Otto').profile).toMatchObject({ M: 5, I: 4 });
    const game = blessed('soteks-blessing 3');
    expect(game.warrior('Otto').profile.T).toBe(4);
    expect(effects(game.endTurn('hit 4, wound 4, injury 3'), 'Otto')).toEqual([]);
  });

  it('huanchis-stealth hides Skinks in cover, though they ran', () => {
    const us = { Skink: { north: 1, rules: KIN, turn: { ran: true } }, Man: { south: 1 } };
    const game = caster('huanchis-stealth', {}, { east: 12 }, { us, terrain: LOW_WALL }).works();
    expect(['Hans', 'Skink', 'Man'].map((name) => game.warrior(name).hidden)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('old-ones-protection resists a spell on 4+', () => {
    const game = caster('old-ones-protection', {}, { east: 2, spells: ['fires-of-uzhul'] })
      .works()
      .endTurn();
    expect(
      hits(game.order(cast('Grim', 'fires-of-uzhul', 'Hans'), 'cast 6 6, old-ones-protection 4')),
    ).toEqual([]);
  });

  it('tincis-rage gives frenzy and +1 Strength, until the priest fails a test', () => {
    const game = caster('tincis-rage', {}, { A: 0 }).works('Hans').endTurn('hit 4 1, wound 1');
    expect(hits(game)).toEqual(['Grim S4']);
    expect(effects(game.endTurn('hit 1 1').step('tincis-rage 6 6'))).not.toContain('tincis-rage');
  });

  it('itzls-speed moves him 4" more', () => {
    expect(caster('itzls-speed').works('Hans', '', 'west').at('Hans')).toEqual([16, 24, 0]);
  });
});
