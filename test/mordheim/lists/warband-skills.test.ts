import { describe, expect, it } from 'vitest';
import { featsOf } from '../../../src/mordheim/battle/feats.ts';
import { battle, blows, duel, feat, move, shoot, wall } from '../../support/battle.ts';
import { attacks, carries, caster, CHARGE, charged, hits, knows, ofList, shaken } from './kit.ts';

const FEARSOME = knows('PSY-1', { east: 3 });
const TWO = { them: { Other: { north: 0, A: 0 } } };

describe('skills that several lists have under their own names', () => {
  it.each(['utter-determination', 'da-cunnin-plan', 'bellowing-roar'])(
    '%s re-rolls every failed Rout test',
    (skill) => {
      const game = shaken(knows(skill)).step('ROUT-1 6 6, ROUT-1 1 1', 'stand').endTurn().endTurn();
      expect(game.step('ROUT-1 6 6, ROUT-1 1 1', 'stand').battle.result).toBeNull();
    },
  );

  it.each(['thick-skull', 'ard-ead'])(
    '%s turns a stun on 3+, or 2+ in place of a helmet’s roll',
    (skill) => {
      const struck = (kit, die) =>
        blows({}, knows(skill, { kit }), `hit 4, wound 4, injury 3, ${skill} ${die}`).state('Grim');
      expect([struck([], 3), struck([], 2), struck(['helmet'], 2), struck(['helmet'], 1)]).toEqual([
        'knockedDown',
        'stunned',
        'knockedDown',
        'stunned',
      ]);
    },
  );

  it.each(['protection-of-sigmar', 'fey'])('%s stops a spell on 4+, but not a prayer', (skill) => {
    const grim = knows(skill, { east: 2 });
    expect(hits(caster('word-of-pain', {}, grim).works(undefined, `${skill} 4`))).toEqual([]);
    expect(
      hits(caster('word-of-pain', {}, grim).works(undefined, `${skill} 3, wound 1`)),
    ).toHaveLength(1);
    expect(hits(caster('soulfire', {}, grim).works(undefined, 'wound 1'))).toHaveLength(1);
  });

  it.each([
    ['righteous-fury', 'undead', 'dwarfs'],
    ['righteous-fury', 'orcs', 'reikland'],
    ['manhater', 'kislevites', 'dwarfs'],
    ['hates-chaos', 'skaven', 'undead'],
  ])('%s hates %s, but not %s', (rule, hated, other) => {
    const against = (list, dice) =>
      ofList(duel(knows(rule), { A: 0 }), 1, list)
        .endTurn(dice)
        .last('CC-8').rerolledBy;
    expect([against(hated, 'hit 1, hit 1'), against(other, 'hit 1')]).toEqual([rule, undefined]);
  });

  it.each(['well-ard', 'shaggy-hide'])('%s saves on 6 alone, and adds to armour', (skill) => {
    const save = (kit) =>
      blows({}, knows(skill, { kit }), 'hit 4, wound 4, save 6').needed('ARM-1');
    expect([save([]), save(['light-armour'])]).toEqual([6, 5]);
  });

  it.each(['absolute-faith', 'fearless'])('%s takes no All Alone test', (skill) => {
    expect(
      duel(knows(skill, { A: 0 }), { A: 0 }, TWO)
        .endTurn()
        .events('ALONE-1'),
    ).toEqual([]);
  });

  it.each(['fearless', 'hardened', 'ere-we-go'])('%s charges the fearsome with no test', (rule) => {
    expect(duel(knows(rule), FEARSOME).order(CHARGE).gap('Hans', 'Grim')).toBe(0);
  });
});

describe('Sisters and Ostlanders', () => {
  it('sign-of-sigmar takes an attack from the Undead in the first round only', () => {
    const game = blows(knows('undead', { A: 2 }), knows('sign-of-sigmar'), 'hit 1');
    expect(attacks(game.endTurn('hit 1 1'))).toBe(3);
  });

  it('sign-of-sigmar takes nothing from attacks on her friend', () => {
    const hans = { rules: ['touched-by-chaos', 'fearless'], A: 2 };
    const game = duel(hans, knows('sign-of-sigmar', { A: 0 }), TWO).endTurn('hit 1 1', [
      'Other',
      'Other',
    ]);
    expect(game.asked[0].attacks.map(({ targets }) => targets.length)).toEqual([1, 2]);
  });

  it('absolute-faith re-rolls a failed Fear test', () => {
    expect(
      duel(knows('absolute-faith'), FEARSOME)
        .order(CHARGE, 'PSY-3 6 6, PSY-3 1 1')
        .gap('Hans', 'Grim'),
    ).toBe(0);
  });

  it('bull-rush gives one roll at +1 that knocks down', () => {
    const game = charged(knows('bull-rush', { A: 3 }), { W: 3 }, 'hit 3', 'use');
    expect([game.state('Grim'), game.warrior('Grim').wounds]).toEqual(['knockedDown', 3]);
  });

  it('foul-odour is -1 to be hit by the living, and +1 Strength for fire', () => {
    const needed = (hans) => blows(hans, knows('foul-odour'), 'hit 1').needed('CC-8');
    expect([needed({}), needed(knows('undead'))]).toEqual([5, 4]);
    expect(
      hits(caster('fires-of-uzhul', {}, knows('foul-odour', { east: 2 })).works('Grim', 'wound 1')),
    ).toEqual(['Grim S5']);
  });

  it('taunt makes an enemy who fails his test come on', () => {
    const taunted = (dice) =>
      duel(knows('taunt'), { east: 7 })
        .order(feat('Hans', 'Taunt', 'shooting'), dice)
        .endTurn()
        .step();
    expect([
      taunted('taunt 4 4').gap('Hans', 'Grim'),
      taunted('taunt 3 4').gap('Hans', 'Grim'),
    ]).toEqual([0, 7]);
  });

  it('animal-friendship is neither charged nor struck by a living animal', () => {
    expect(duel(knows('animal'), knows('animal-friendship', { east: 3 })).refusal(CHARGE)).toMatch(
      /friend to animals/,
    );
    expect(attacks(blows(knows('animal'), knows('animal-friendship'), ''))).toBe(0);
    expect(
      attacks(blows({ rules: ['animal', 'undead'] }, knows('animal-friendship'), 'hit 1')),
    ).toBe(1);
  });

  it('blood-oath re-rolls one Rout test a battle', () => {
    const game = shaken(knows('blood-oath'))
      .step('ROUT-1 6 6, ROUT-1 1 1', 'stand')
      .endTurn()
      .endTurn();
    expect(game.step('ROUT-1 6 6', 'stand').battle.result.winners).toEqual([1]);
  });
});

describe('Skaven', () => {
  it('black-hunger gives an attack and D3", for D3 Strength 3 hits with no save', () => {
    const game = duel(knows('black-hunger', { W: 3, kit: ['sword', 'gromril-armour'] }), {
      east: 11,
      A: 0,
    });
    game
      .order(feat('Hans', 'Give way', 'charges'), 'black-hunger 6')
      .order(CHARGE)
      .endTurn('hit 1 1, ravening 3, wound 4 1');
    expect([game.warrior('Hans').wounds, game.warrior('Hans').profile.A]).toEqual([2, 1]);
  });

  it('tail-fighting holds a third blade, or a shield', () => {
    expect(
      attacks(
        blows(knows('tail-fighting', carries('sword', 'sword', 'dagger')), {}, 'hit 1 1, hit 1'),
      ),
    ).toBe(3);
    expect(
      blows(
        {},
        knows('tail-fighting', carries('halberd', 'shield')),
        'hit 4, wound 4, save 6',
      ).needed('ARM-1'),
    ).toBe(6);
  });

  it.each([
    ['spear sword', 'spear sword'],
    ['sword dagger club', 'sword club dagger'],
    ['halberd club', 'halberd'],
    ['halberd buckler', 'halberd'],
    ['sword buckler shield', 'sword buckler shield'],
    ['fighting-claws sword shield', 'fighting-claws sword'],
    ['fighting-claws shield', 'fighting-claws shield'],
  ])('tail-fighting with %s fights with %s', (kit, held) => {
    const { hands } = duel(knows('tail-fighting', carries(...kit.split(' ')))).warrior('Hans');
    expect(hands.join(' ')).toBe(held);
  });

  it.each([
    ['in a fight with Wounds to spare', true, { W: 3 }, { east: 0 }],
    ['to reach an enemy who is just too far off', true, { W: 2, A: 2 }, { east: 8.5 }],
    ['on his last Wound', false, {}, { east: 0 }],
    ['far from any enemy', false, { W: 3 }, { east: 12 }],
  ])('black-hunger %s is worth it to a bot: %s', (_, isWorthIt, hans, grim) => {
    const game = duel(knows('black-hunger', hans), grim);
    const [{ worth }] = featsOf(game.battle, game.warrior('Hans'), 'charges');
    expect(worth > 0).toBe(isWorthIt);
  });

  it('protection-of-sigmar cancels a spell for everyone, if it would affect her', () => {
    const sister = (place) => ({ them: { Bertha: knows('protection-of-sigmar', place) } });
    const pain = (place, dice) =>
      hits(caster('word-of-pain', {}, { east: 2 }, sister(place)).works(undefined, dice));
    expect(pain({ west: 2 }, 'protection-of-sigmar 4')).toEqual([]);
    expect(pain({ west: 2 }, 'protection-of-sigmar 3, wound 1, wound 1')).toHaveLength(2);
    expect(pain({ west: 4 }, 'wound 1')).toEqual(['Grim S3']);
    const splashed = caster('warpfire', {}, { east: 5 }, sister({ north: 1, of: 'Grim' }));
    expect(hits(splashed.works('Grim', 'protection-of-sigmar 4'))).toEqual([]);
  });

  it('infiltration starts anywhere out of sight and over 12" from the enemy', () => {
    const game = battle({
      us: { Hans: knows('infiltration') },
      them: { Grim: {} },
      stage: 'setUp',
      options: { terrain: 'by-hand' },
      terrain: [wall([10, 38], [34, 34.3], 6)],
    });
    const put = (who, y) => [{ who, at: { x: 24, y, z: 0 } }];
    game.step().step('', { type: 'done' });
    const play = (x, y) => () =>
      Object.assign(game, { battle: game.scenario.clone(saved) }).until(
        'recovery',
        'SKIRM-2 6, SKIRM-2 1, SKIRM-4 6, SKIRM-4 1',
        'me',
        'north',
        put('Hans', 4),
        put('Grim', 44),
        'move',
        { x, y, z: 0 },
      );
    const saved = game.scenario.clone(game.battle);
    expect(play(24, 33)).toThrow(/within 12"/);
    expect(play(4, 44)).toThrow(/can see/);
    expect(play(24, 30)().at('Hans')).toEqual([24, 30, 0]);
  });

  it('art-of-silent-death fights bare-handed with two attacks, critical on 5, and adds one to claws', () => {
    const game = blows(
      knows('art-of-silent-death', { kit: [] }),
      { W: 5 },
      'hit 4 1, wound 5, critical 3',
    );
    expect([hits(game), game.warrior('Grim').wounds]).toEqual([['Grim S3'], 3]);
    expect(
      attacks(blows(knows('art-of-silent-death', carries('fighting-claws')), {}, 'hit 1 1 1')),
    ).toBe(3);
  });
});

describe('Dwarfs, Slayers and Elves', () => {
  it('master-of-blades parries on an equal roll, and twice with two blades', () => {
    expect(hits(blows({}, knows('master-of-blades', carries('sword')), 'hit 6, parry 6'))).toEqual(
      [],
    );
    expect(
      hits(
        blows(
          { A: 2 },
          knows('master-of-blades', carries('sword', 'sword')),
          'hit 4, hit 4, parry 4, parry 4',
        ),
      ),
    ).toEqual([]);
  });

  it('master-of-blades parries against the two highest dice', () => {
    const dwarf = knows('master-of-blades', carries('sword', 'sword'));
    const game = blows({ A: 3, WS: 4 }, dwarf, 'hit 3, hit 6, hit 4, parry 5, parry 4, wound 1 1');
    expect(game.events('PAR-2').map(({ target }) => target)).toEqual([6, 4]);
  });

  it.each([
    [3, 'knockedDown'],
    [5, 'stunned'],
    [6, 'outOfAction'],
  ])('true-grit reads a %i as %s', (die, state) => {
    expect(
      blows({}, { rules: ['true-grit', 'dwarf'] }, `hit 4, wound 4, injury ${die}`).state('Grim'),
    ).toBe(state);
  });

  it('ferocious-charge may double his attacks, at -1', () => {
    const hans = knows('ferocious-charge', { A: 2 });
    expect(charged(hans, {}, 'hit 1 1 1 1', 'use').needed('CC-8')).toBe(5);
    expect(charged(hans, {}, 'hit 1 1', 'usual').needed('CC-8')).toBe(4);
  });

  it('monster-slayer wounds anything on 4+', () => {
    expect(blows(knows('monster-slayer'), { T: 9 }, 'hit 4, wound 1').needed('WND-3')).toBe(4);
  });

  it('berserker is +1 to hit on the turn he charges', () => {
    const game = charged(knows('berserker'), {}, 'hit 1');
    expect([game.needed('CC-8'), game.endTurn('hit 1').needed('CC-8')]).toEqual([3, 4]);
  });

  it('luck re-rolls one roll a battle, when the player says', () => {
    const SHOT = shoot('Hans', 'Grim');
    const game = duel(knows('luck', carries('bow')), { east: 3 }).order(SHOT, 'hit 1', 'keep');
    game.endTurn().endTurn().order(SHOT, 'hit 1, hit 1', 'use');
    game.endTurn().endTurn().order(SHOT, 'hit 1');
    expect([game.events('SHOOT-8').length, game.asked.length]).toEqual([4, 2]);
  });

  it.each([
    ['one die to hit in combat', 'hit 1 1, hit 4, wound 4, injury 3'],
    ['one die to wound', 'hit 4 4, wound 1 1, wound 4, injury 3'],
  ])('luck may be spent on %s', (_, dice) => {
    expect(
      duel(knows('luck', { A: 2 }), { A: 0 })
        .endTurn(dice, 'use')
        .state('Grim'),
    ).toBe('stunned');
  });

  it('luck may be spent on an armour save', () => {
    const elf = knows('luck', { A: 0, kit: ['heavy-armour'] });
    const game = duel({}, elf).endTurn('hit 4, wound 4, save 4, save 5', 'use');
    expect(game.state('Grim')).toBe('standing');
  });

  it('luck may be spent on a test of a characteristic', () => {
    const terrain = [wall([21.5, 21.8], [23, 25])];
    const game = duel(knows('luck'), { east: 2 }, { terrain });
    expect(game.order(CHARGE, 'CHG-2 6, CHG-2 1', 'use').gap('Hans', 'Grim')).toBe(0);
  });
});

describe('Orcs and Beastmen', () => {
  it('waaagh adds D3" to a charge, and nothing to a run', () => {
    const roused = () =>
      duel(knows('waaagh'), { east: 11 }, { stage: 'recovery' }).step('waaagh 5');
    expect(roused().order(CHARGE).gap('Hans', 'Grim')).toBe(0);
    expect(roused().refusal(move('Hans', [11, 24]))).toMatch(/has 8"/);
  });

  it('eadbasher stuns whomever he would knock down', () => {
    expect(
      blows(knows('eadbasher'), knows('dwarf'), 'hit 4, wound 4, injury 1').state('Grim'),
    ).toBe('stunned');
  });

  it('horned-one has one more attack on a charge, at his own Strength', () => {
    expect(
      hits(charged(knows('horned-one', carries('halberd')), {}, 'hit 4, hit 4, wound 1, wound 1')),
    ).toEqual(['Grim S4', 'Grim S3']);
  });
});
