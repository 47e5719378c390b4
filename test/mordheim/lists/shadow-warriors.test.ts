import { describe, expect, it } from 'vitest';
import { mayRoutByChoice } from '../../../src/mordheim/battle/rout.ts';
import { stockFor } from '../../../src/mordheim/campaign/prices.ts';
import { band } from '../../campaign/camp.ts';
import { blows, cast, charge, duel, feat, move, shoot, wall } from '../../support/battle.ts';
import { carries, caster, CHARGE, effects, FAR, faults, hits, knows, mustered } from './kit.ts';

const BY_A_WALL = { terrain: [wall([10, 40], [25, 25.3])] };

describe('Shadow Warriors', () => {
  it('hates-dark-elves re-rolls misses against them', () => {
    const game = blows(knows('hates-dark-elves'), knows('kindred-hatred'), 'hit 1, hit 1');
    expect(game.last('CC-8').rerolledBy).toBe('hates-dark-elves');
  });

  it('distaste-for-poison allows none', () => {
    expect(
      faults(band('shadow-warriors', ['shadow-master', { equipment: ['black-lotus'] }])),
    ).toMatch(/never uses/);
  });

  it('see-in-shadows may charge the unseen from over 4"', () => {
    const terrain = [wall([22, 22.3], [23, 25])];
    const refusal = (hans) => duel(hans, { east: 5 }, { terrain }).refusal(CHARGE);
    expect([refusal(knows('see-in-shadows')), refusal({})]).toEqual([
      undefined,
      expect.stringMatching(/out of sight/),
    ]);
  });

  it('elven-runestones dispel on the Difficulty, or 1 less for a master-of-runes', () => {
    const struck = (weaver, dice) => {
      const us = { Hans: { spells: ['fires-of-uzhul'] } };
      const them = { Grim: { east: 3 }, Weaver: { east: 9, kit: ['elven-runestones'], ...weaver } };
      return hits(
        mustered(us, them).order(cast('Hans', 'fires-of-uzhul', 'Grim'), `cast 6 6, ${dice}`),
      ).length;
    };
    expect([
      struck({}, 'elven-runestones 3 4'),
      struck({}, 'elven-runestones 3 3, wound 1'),
    ]).toEqual([0, 1]);
    expect(struck(knows('master-of-runes'), 'elven-runestones 3 3')).toBe(0);
  });

  it('master-of-runes lets a comrade re-roll one save', () => {
    const them = {
      Grim: { east: 0, A: 0, kit: ['light-armour'] },
      Weaver: knows('master-of-runes', FAR),
    };
    expect(
      mustered({ Hans: {} }, them).endTurn('hit 4, wound 4, save 1, save 6').state('Grim'),
    ).toBe('standing');
  });

  it('elven-wine makes the warband immune to fear', () => {
    const game = mustered(
      { Hans: {}, Host: { west: 2, kit: ['elven-wine'] } },
      { Grim: knows('PSY-1', { east: 3 }) },
    );
    expect(game.order(CHARGE).gap('Hans', 'Grim')).toBe(0);
  });

  it('standard-of-nagarythe re-rolls Leadership tests within 12", and is sold to no later buyer', () => {
    const us = { Bearer: { west: 12, kit: ['standard-of-nagarythe'] } };
    const game = duel({}, knows('PSY-1', { east: 3 }), { us }).order(
      CHARGE,
      'PSY-3 6 6, PSY-3 1 1',
    );
    expect(game.gap('Hans', 'Grim')).toBe(0);
    expect(stockFor(band('shadow-warriors', 'shadow-master')).map(({ id }) => id)).not.toContain(
      'standard-of-nagarythe',
    );
  });

  it('standard-of-nagarythe is a poor spear, and once it falls nobody routs by choice', () => {
    const game = duel({}, carries('standard-of-nagarythe'), { them: { Other: FAR } });
    game.endTurn('Grim hit 4, Hans hit 4, wound 4, injury 6');
    expect([effects(game, 'Other'), mayRoutByChoice(game.battle, 1)]).toEqual([
      ['avenging-the-standard'],
      false,
    ]);
  });

  it('war-horn-of-nagarythe gives +1 Leadership for a round, once', () => {
    const game = duel(carries('war-horn-of-nagarythe'), { east: 12 }).order(
      feat('Hans', 'Sound', 'charges'),
    );
    expect(game.endTurn().warrior('Hans').profile.Ld).toBe(8);
    expect([game.endTurn().warrior('Hans').profile.Ld, game.feats('Hans', 'charges')]).toEqual([
      7,
      [],
    ]);
  });
});

describe('Shadow Magic', () => {
  it('shadow-magic starts him with one spell', () => {
    expect(
      mustered({ Hans: knows('shadow-magic') }, { Grim: FAR }, 'MAGIC-9 5').warrior('Hans').spells,
    ).toEqual(['shadowbind']);
  });

  it('pool-of-shadow hides them in the open, until an enemy comes near', () => {
    const game = caster(
      'pool-of-shadow',
      {},
      { east: 9, kit: ['bow'] },
      { us: { Otto: { west: 2 } } },
    )
      .works()
      .endTurn();
    expect(game.refusal(shoot('Grim', 'Otto'))).toMatch(/hidden/);
    expect(
      game
        .order(move('Grim', [26.5, 24]))
        .until('shooting')
        .warrior('Hans').hidden,
    ).toBe(false);
  });

  it('living-shadows hit one near a wall at Strength 4, through armour', () => {
    const grim = { east: 3, kit: ['gromril-armour'] };
    expect(
      caster('living-shadows', {}, grim, BY_A_WALL)
        .works('Grim', 'wound 3, injury 1')
        .state('Grim'),
    ).toBe('knockedDown');
    expect(caster('living-shadows').refusal('Grim')).toMatch(/no wall/);
  });

  it('wings-of-night carry him from wall to wall', () => {
    const { refusal, works } = caster('wings-of-night', {}, FAR, BY_A_WALL);
    expect(refusal([20, 16])).toMatch(/no wall/);
    expect(works([30, 24]).at('Hans')).toEqual([30, 24, 0]);
  });

  it('cloak-of-darkness keeps him from attack, even at a run, until he shoots', () => {
    const game = caster('cloak-of-darkness', carries('bow')).works().endTurn();
    expect(game.refusal(charge('Grim', 'Hans'))).toMatch(/hidden/);
    expect(
      game
        .endTurn()
        .order(move('Hans', [20, 21]))
        .warrior('Hans').hidden,
    ).toBe(true);
    expect(effects(game.order(shoot('Hans', 'Grim'), 'hit 1'))).toEqual([]);
  });

  it('shadowbind holds him until D6+1 is within his Strength, and any blow finishes him', () => {
    const bound = () => caster('shadowbind', {}, { east: 3 }, BY_A_WALL).works('Grim').endTurn();
    expect(
      bound()
        .step('shadowbind 3')
        .refusal(move('Grim', [30, 24])),
    ).toMatch(/bound/);
    expect(effects(bound().step('shadowbind 2'), 'Grim')).toEqual([]);
    const game = caster('shadowbind', {}, { A: 0, W: 3, kit: ['gromril-armour'] }, BY_A_WALL).works(
      'Grim',
    );
    expect(game.endTurn('injury 1').state('Grim')).toBe('outOfAction');
  });

  it('shield-of-shadow saves on 5+ whatever the Strength', () => {
    const game = caster('shield-of-shadow', { A: 0 }, { S: 7 })
      .works('Hans')
      .endTurn('hit 4, wound 2, save 5');
    expect(game.state('Hans')).toBe('standing');
  });
});
