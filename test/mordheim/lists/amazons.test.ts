import { describe, expect, it } from 'vitest';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { afterTransfers, band, OUT, play } from '../../campaign/camp.ts';
import {
  blows,
  cast,
  charge,
  duel,
  hide,
  move,
  patch,
  shoot,
  shot,
  strikers,
  wall,
} from '../../support/battle.ts';
import {
  afterSetUp,
  attacks,
  carries,
  caster,
  charged,
  FAR,
  faults,
  hits,
  knows,
  mustered,
  musteredAgainst,
  ofList,
  PLATE,
} from './kit.ts';

describe('Amazons', () => {
  it('a new warband has an Amazon Warrior', () => {
    expect(faults(band('amazons', 'amazon-priestess'), { starting: true })).toMatch(
      /at least 1 of the kind Amazon Warrior/,
    );
  });

  it('isolationist re-rolls first misses against Lizardmen and the Norse', () => {
    const hans = knows('isolationist');
    expect(blows(hans, knows('cold-blooded'), 'hit 1, hit 1').last('CC-8').rerolledBy).toBe(
      'isolationist',
    );
    expect(
      ofList(duel(hans, { A: 0 }), 1, 'norse')
        .endTurn('hit 1, hit 1')
        .last('CC-8').rerolledBy,
    ).toBe('isolationist');
    expect(blows(hans, {}, 'hit 1').last('CC-8').rerolledBy).toBeUndefined();
  });

  it('norse-enmity re-rolls the first failed Rout test only, and offers no way out', () => {
    const amazon = (more) => knows('norse-enmity', more);
    const us = {
      Hans: amazon({ rank: 'leader' }),
      Otto: amazon({ west: 2 }),
      Dead: { place: 'outOfAction' },
    };
    const game = musteredAgainst('norse', us).step('ROUT-1 6 6, ROUT-1 1 1');
    expect(game.battle.result).toBeNull();
    expect(game.endTurn().endTurn().step('ROUT-1 6 6').battle.result.winners).toEqual([1]);
  });

  it('skinners gain enchanted skins by sacrificing a Lizardman', () => {
    const enemy = band('amazons-lustria', 'serpent-priestess');
    const ours = band('lizardmen', 'skink-priest');
    const played = play(rollForCasualties, ours, 'SI-3 6, SI-3.units 1', ['sacrificed'], {
      enemy,
      fates: { m1: OUT },
    });
    expect(afterTransfers(enemy, played).stash).toEqual(['enchanted-skins']);
  });

  it('stealthy-scout starts 8" farther on, hidden', () => {
    const game = duel(
      knows('stealthy-scout'),
      { at: [45, 24] },
      { terrain: [wall([29, 29.3], [20, 28])] },
    );
    afterSetUp(game, 'east');
    expect([game.at('Hans'), game.warrior('Hans').hidden]).toEqual([[28, 24, 0], true]);
  });

  it('skink-hunter strikes before a charging Skink', () => {
    expect(
      strikers(charged(knows('skink', { I: 9 }), knows('skink-hunter', { A: 1 }), 'hit 1, hit 1')),
    ).toEqual(['Grim', 'Hans']);
  });

  it('elixir-of-life re-rolls a serious injury', () => {
    const roster = band('amazons-lustria', ['serpent-priestess', { skills: ['elixir-of-life'] }]);
    const dice = 'SI-3 1, SI-3.units 1, SI-3 4, SI-3.units 1';
    expect(
      play(rollForCasualties, roster, dice, ['yes'], { fates: { m1: OUT } }).member('m1'),
    ).toBeDefined();
  });

  it('mesmerising-dance stops the attacks of one who fails a test, but not of the Undead', () => {
    const dancer = knows('mesmerising-dance');
    expect(attacks(blows({}, dancer, 'mesmerising-dance 6 6'))).toBe(0);
    expect(attacks(blows(knows('undead'), dancer, 'hit 1'))).toBe(1);
  });

  it('savage-fury adds an attack on a charge, with no Fear test', () => {
    expect(attacks(charged(knows('savage-fury'), knows('PSY-1'), 'hit 1 1'))).toBe(2);
  });

  it('jungle-concealment halves the distance at which she is found, in jungle only', () => {
    const refusal = (material) => {
      const ground = patch([20, 24], 1);
      const terrain = [
        wall([21, 21.3], [20, 28], 0.8),
        { ...ground, patches: [{ ...ground.patches[0], material }] },
      ];
      return duel(knows('jungle-concealment'), { east: 2 }, { terrain, stage: 'moves' }).refusal(
        hide('Hans'),
      );
    };
    expect([refusal('bushes'), refusal('mire')]).toEqual([
      undefined,
      expect.stringMatching(/notice/),
    ]);
  });
});

describe('what Amazons carry', () => {
  it.each(['starsword', 'claw-of-the-old-ones'])(
    '%s has +1 Strength and allows no save',
    (blade) => {
      expect(blows(carries(blade), PLATE, 'hit 4, wound 3, injury 1').state('Grim')).toBe(
        'knockedDown',
      );
    },
  );

  it('starblade parries the first hit on 4+, even a 6', () => {
    expect(hits(blows({ A: 2 }, carries('starblade'), 'hit 6 6, starblade 4, wound 1'))).toEqual([
      'Grim S3',
    ]);
  });

  it.each([
    ['sunstaff', 24],
    ['lustrian-sunstaff', 12],
    ['sun-gauntlet', 12],
  ])('%s hits at %i" with no penalty, at Strength 4 through armour', (weapon, east) => {
    expect(
      shot(carries(weapon), { ...PLATE, east }, 'hit 4, wound 3, injury 1').state('Grim'),
    ).toBe('knockedDown');
  });

  it('sun-gauntlet is a second weapon in every round', () => {
    const game = blows(
      { kit: ['axe', 'dagger', 'sun-gauntlet'], locked: true },
      PLATE,
      'hit 1, hit 4, wound 3, injury 1',
    );
    expect([attacks(game), hits(game)]).toEqual([2, ['Grim S4']]);
  });

  it('enchanted-skins stop a wound on 6, and a spell on 5+', () => {
    const grim = { east: 0, kit: ['enchanted-skins'] };
    expect(blows({ S: 6 }, grim, 'hit 4, wound 4, enchanted-skins 6').state('Grim')).toBe(
      'standing',
    );
    expect(hits(caster('fires-of-uzhul', {}, grim).works('Grim', 'enchanted-skins 5'))).toEqual([]);
  });

  it('amulet-of-the-moon is -1 to hit with missiles, and saves on 5+', () => {
    const game = shot({}, carries('amulet-of-the-moon'), 'hit 5, wound 4, amulet-of-the-moon 5');
    expect([game.needed('SHOOT-8'), game.state('Grim')]).toEqual([5, 'standing']);
  });

  it('conch-shell-horn re-rolls a losing die for the first turn', () => {
    const game = duel({}, carries('conch-shell-horn'));
    Object.assign(game.battle, { stage: 'setUp', setUpSteps: 4 });
    expect(game.step('SKIRM-4 4, SKIRM-4 1, SKIRM-4 5').battle.firstSide).toBe(1);
  });
});

describe('Amazon Rituals', () => {
  it('amazon-rituals start her with one', () => {
    expect(
      mustered({ Hans: knows('amazon-rituals') }, { Grim: FAR }, 'MAGIC-9 1').warrior('Hans')
        .spells,
    ).toEqual(['singing-wind']);
  });

  it('singing-wind holds an enemy, who strikes last', () => {
    expect(
      caster('singing-wind')
        .works('Grim')
        .endTurn()
        .refusal(move('Grim', [26, 24])),
    ).toMatch(/entranced/);
    expect(
      strikers(caster('singing-wind', {}, { I: 9 }).works('Grim').endTurn('hit 1, hit 1')),
    ).toEqual(['Hans', 'Grim']);
  });

  it('serpents-strength lasts to the end of their next turn', () => {
    const game = caster('serpents-strength', {}, FAR, { us: { Otto: { west: 8 } } })
      .works()
      .endTurn()
      .endTurn();
    expect([game.warrior('Otto').profile.S, game.endTurn().warrior('Otto').profile.S]).toEqual([
      4, 3,
    ]);
  });

  const ARCHER = { east: 6, kit: ['bow'], spells: ['fires-of-uzhul'] };

  it('wendalas-maelstrom makes enemy missiles -1 to hit', () => {
    const game = caster('wendalas-maelstrom', {}, ARCHER).works().endTurn();
    expect(game.order(shoot('Grim', 'Hans'), 'hit 1').needed('SHOOT-8')).toBe(5);
  });

  it('shield-of-thorns stops missiles, spells and a first round’s blows', () => {
    const shielded = () => caster('shield-of-thorns', {}, ARCHER).works().endTurn();
    expect(hits(shielded().order(shoot('Grim', 'Hans'), 'hit 6'))).toEqual([]);
    expect(hits(shielded().order(cast('Grim', 'fires-of-uzhul', 'Hans'), 'cast 6 6'))).toEqual([]);
    expect(attacks(shielded().order(charge('Grim', 'Hans')).endTurn())).toBe(0);
  });

  it('living-jungle is D6 Strength 2 hits with no save', () => {
    const game = caster('living-jungle', {}, { east: 2, ...PLATE }).works(
      'Grim',
      'MAGIC-6.hits 3, wound 4 4 5, injury 1',
    );
    expect(game.state('Grim')).toBe('knockedDown');
  });

  it('sirens-dreams take 1 from Leadership tests', () => {
    const game = caster('sirens-dreams', knows('PSY-1')).works().endTurn();
    expect(game.order(charge('Grim', 'Hans'), 'PSY-3 3 4').gap('Hans', 'Grim')).toBe(2);
  });
});
