import { describe, expect, it } from 'vitest';
import { explore } from '../../../src/mordheim/campaign/exploration.ts';
import { SPELL_LISTS } from '../../../src/mordheim/lists/index.ts';
import { band, play } from '../../campaign/camp.ts';
import { blows, duel, move, patch, shot, strikers } from '../../support/battle.ts';
import { caster, CHARGE, FAR, hits, knows } from './kit.ts';

describe('Tomb Guardians', () => {
  it('home-ground: one more die to explore', () => {
    const { roster } = play(explore, band('tomb-guardians', 'tomb-lord'), 'EXP-1 3, EXP-1.extra 4');
    expect(roster.wyrdstone).toBe(2);
  });

  it('mummy-flammable: fire causes two wounds', () => {
    const game = caster('fires-of-uzhul', {}, knows('mummy-flammable', { east: 5, W: 3 }));
    expect(game.works('Grim', 'wound 5').warrior('Grim').wounds).toBe(1);
  });

  it('scorpions-sting: a 6 to hit wounds', () =>
    expect(
      blows(knows('scorpions-sting'), { T: 9 }, 'hit 6, poison 1, injury 1').state('Grim'),
    ).toBe('knockedDown'));

  it('serpent-staff: the serpent strikes first at WS4 S4, and he does not parry', () => {
    const game = duel({ kit: ['serpent-staff'], I: 1, WS: 2 }).endTurn(
      'hit 3, wound 1, hit 4, wound 1',
      'use',
    );
    expect([strikers(game), hits(game)]).toEqual([
      ['Hans', 'Grim'],
      ['Grim S4', 'Hans S3'],
    ]);
  });

  it('nehekharan-javelins and asp-arrows are +1 to hit', () =>
    expect(
      [['nehekharan-javelins'], ['bow', 'asp-arrows']].map((kit) =>
        shot({ kit }, {}, 'hit 1').needed('SHOOT-8'),
      ),
    ).toEqual([3, 3]));
});

describe('skeleton-chariot', () => {
  const charioteer = knows('drive-chariot', { kit: ['skeleton-chariot', 'axe'] });

  it('it never runs, and charges only with the skill', () => {
    expect(duel(charioteer, FAR).refusal(move('Hans', [29, 24]))).toMatch(/cannot run/);
    expect(duel({ ...charioteer, rules: [] }, { east: 5 }).refusal(CHARGE)).toMatch(/learnt/);
  });

  it('a charge of over 4" brings the scythes, at -2 to the save, and then driver and steeds', () => {
    const grim = { A: 0, kit: ['gromril-armour'] };
    const game = duel(charioteer, { ...grim, east: 15 }).order(CHARGE);
    game.endTurn('hit 4, skeleton-chariot.scythes 3, wound 3, save 6, hit 1, hit 1 1');
    expect([hits(game), game.needed('ARM-1')]).toEqual([['Grim S4'], 6]);
    const near = duel(charioteer, { ...grim, east: 4 }).order(CHARGE);
    expect(strikers(near.endTurn('hit 1, hit 1 1'))).toHaveLength(2);
  });

  it('difficult ground gives it D3 Strength 4 hits, and three wounds wreck it', () => {
    const game = duel(charioteer, FAR, { terrain: [patch([23, 24], 1)] });
    game.order(move('Hans', [25, 24]), 'skeleton-chariot.jolts 6' + ', vehicle.damage 4'.repeat(3));
    expect(game.endTurn('injury 1').warrior('Hans').profile.M).toBe(4);
  });

  it('a shot hits a steed on 1-2, and with one it goes at half speed', () => {
    const game = shot(
      {},
      charioteer,
      'hit 3, vehicle.location 2, vehicle.damage 4, vehicle.beast 5',
    );
    expect(game.endTurn().warrior('Grim').profile.M).toBe(4);
  });
});

describe('mortuary-cult-scrolls', () => {
  const SKELETON = { kind: 'skeleton-warrior' };

  it('has them in the order of the die', () =>
    expect(SPELL_LISTS['mortuary-cult-scrolls'].spells.map((id) => id.split('-').at(-1))).toEqual([
      'urgency',
      'mummy',
      'dust',
      'horror',
      'song',
      'dead',
    ]));

  it('scroll-of-urgency moves a Skeleton again', () => {
    const us = { Bones: { ...SKELETON, at: [20, 28] } };
    expect(caster('scroll-of-urgency', {}, FAR, { us }).works([24, 28]).at('Bones')).toEqual([
      24, 28, 0,
    ]);
  });

  it('curse-of-the-mummy: -1 to hit and to wound, for one who touches a Tomb Lord', () => {
    expect(caster('curse-of-the-mummy').refusal('Grim')).toMatch(/no mummy/);
    const game = caster('curse-of-the-mummy', knows('mummy-flammable', { A: 0 }), {
      east: 0,
    }).works('Grim');
    game.endTurn('hit 5, wound 4');
    expect([game.needed('CC-8'), game.needed('WND-3')]).toEqual([5, 5]);
  });

  it('scroll-of-tomb-dust knocks down the living only', () => {
    expect(caster('scroll-of-tomb-dust').works('Grim').state('Grim')).toBe('knockedDown');
    expect(caster('scroll-of-tomb-dust', {}, knows('undead', { east: 2 })).refusal('Grim')).toMatch(
      /living/,
    );
  });

  it('scroll-of-quaking-horror: he fails a Leadership test, and flees 2D6"', () => {
    const game = caster('scroll-of-quaking-horror').works(
      'Grim',
      'scroll-of-quaking-horror 6 6, FLEE-1 3 3',
    );
    expect([game.state('Grim'), game.gap('Hans', 'Grim')]).toEqual(['fleeing', 8]);
  });

  it('scroll-of-the-scarab-song: 2D6 Strength 1 hits, out of the fight, and then as if he had stood up', () => {
    const game = caster('scroll-of-the-scarab-song', {}, { east: 0 }).works(
      'Grim',
      'MAGIC-6.hits 1 2, wound 1 1 1',
    );
    expect([hits(game), game.gap('Hans', 'Grim') >= 1]).toEqual([['Grim S1'], true]);
    expect(game.endTurn().refusal({ ...CHARGE, who: 'Grim', target: 'Hans' })).toMatch(/scarabs/);
  });

  it('summonation-of-the-vengeful-dead brings back a Skeleton that has just fallen', () => {
    const us = { Bones: { ...SKELETON, place: 'outOfAction' } };
    const { game, works } = caster('summonation-of-the-vengeful-dead', {}, FAR, { us });
    game.warrior('Bones').fellOnTurn = 1;
    expect(works([22, 24]).state('Bones')).toBe('standing');
  });
});
