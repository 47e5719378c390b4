import { describe, expect, it } from 'vitest';
import { battle, cast, duel, floor, move, shoot, wall } from '../support/battle.ts';

const VISION = cast('Hans', 'death-vision');
const WIZARD = { spells: ['death-vision'] };
const PAIN = cast('Hans', 'word-of-pain');
const effectsOf = (game, name) => game.warrior(name).effects.map(({ rule }) => rule);

describe('casting', () => {
  it('MAGIC-1 two dice must reach the Difficulty, with one try a turn and no mishap', () => {
    const game = duel(WIZARD, { east: 9 }).order(VISION, 'cast 1 1');
    expect([effectsOf(game, 'Hans'), game.state('Hans')]).toEqual([[], 'standing']);
    expect(game.refusal(VISION)).toMatch(/tried a spell/);
    game.endTurn().endTurn().order(VISION, 'cast 3 3');
    expect(effectsOf(game, 'Hans')).toEqual(['death-vision']);
  });

  it('MAGIC-2 a warrior casts or shoots, not both', () => {
    const wizard = () => duel({ ...WIZARD, kit: ['bow'] }, { east: 9 });
    const SHOT = shoot('Hans', 'Grim');
    expect(wizard().order(SHOT, 'hit 1').refusal(VISION)).toMatch(/shot this turn/);
    expect(wizard().order(VISION, 'cast 6 6').refusal(SHOT)).toMatch(/tried a spell/);
  });

  it('MAGIC-3 he may cast in a fight or after a run, but not while down', () => {
    expect(duel(WIZARD).refusal(VISION)).toBeUndefined();
    expect(
      duel(WIZARD, { east: 9 })
        .order(move('Hans', [12, 24]))
        .refusal(VISION),
    ).toBeUndefined();
    expect(duel({ ...WIZARD, posture: 'knockedDown' }).refusal(VISION)).toMatch(/knocked down/);
    expect(duel({ ...WIZARD, posture: 'stunned' }).refusal(VISION)).toMatch(/stunned/);
  });

  it.each(['light-armour', 'shield', 'buckler', 'helmet'])(
    'MAGIC-4 a %s stops spells, but not prayers',
    (item) => {
      const game = duel({ kit: [item], spells: ['death-vision', 'hammer-of-sigmar'] });
      expect(game.refusal(VISION)).toMatch(/armour/);
      expect(game.refusal(cast('Hans', 'hammer-of-sigmar'))).toBeUndefined();
    },
  );

  it('MAGIC-5 what stops spells does not stop prayers', () => {
    const proof = () =>
      duel({ spells: ['word-of-pain', 'soulfire'] }, { east: 2, rules: ['shield-of-faith'] });
    expect(proof().order(PAIN, 'cast 6 6').state('Grim')).toBe('standing');
    const game = proof().order(cast('Hans', 'soulfire'), 'cast 6 6, wound 4, injury 3');
    expect(game.state('Grim')).toBe('stunned');
  });

  it('MAGIC-6 a spell’s hits allow a save, and are never critical', () => {
    const game = duel({ spells: ['warpfire'] }, { east: 5, kit: ['heavy-armour'] });
    game.order(cast('Hans', 'warpfire', 'Grim'), 'cast 6 6, MAGIC-6.hits 1, wound 6, save 6');
    expect(game.state('Grim')).toBe('standing');
  });

  it('MAGIC-7 a target must be seen, but an area takes in the unseen and those above', () => {
    const terrain = [
      wall([21, 21.3], [20, 28]),
      floor([18, 20.9], [22, 26], 2.9),
      floor([18, 20.9], [22, 26], 6),
    ];
    const them = { Above: { at: [20, 24, 2.9], T: 1 }, Higher: { at: [20, 24, 6] } };
    const game = duel({ spells: ['gnawdoom', 'word-of-pain'] }, { east: 2 }, { terrain, them });
    expect(game.refusal(cast('Hans', 'gnawdoom', 'Grim'))).toMatch(/out of sight/);
    game.order(PAIN, 'cast 6 6, wound 1, wound 1');
    expect(game.events('WND-3').map(({ whom }) => whom)).toEqual(['Grim', 'Above']);
  });

  it('MAGIC-8 a spell with no term of its own lasts until its caster is out of action', () => {
    const us = { Otto: { west: 9 } };
    const them = { Archer: { north: 9, kit: ['bow'] } };
    const game = duel({ spells: ['lure-of-chaos'] }, { east: 5 }, { us, them });
    game.order(cast('Hans', 'lure-of-chaos', 'Grim'), 'cast 6 6, lure-of-chaos 6, lure-of-chaos 1');
    expect(game.endTurn().step('lure-of-chaos 6 6').warrior('Grim').side).toBe(0);
    game.order(shoot('Archer', 'Hans'), 'hit 6, wound 4, injury 6');
    expect(game.warrior('Grim').side).toBe(1);
  });

  it.each([
    [
      'chaos-rituals',
      'vision-of-torment eye-of-god dark-blood lure-of-chaos wings-of-darkness word-of-pain',
    ],
    ['necromancy', 'lifestealer re-animation death-vision spell-of-doom call-of-vanhel'],
    [
      'prayers-of-sigmar',
      'hammer-of-sigmar hearts-of-steel soulfire shield-of-faith healing-hand armour-of-righteousness',
    ],
    [
      'magic-of-the-horned-rat',
      'warpfire children-of-the-horned-rat gnawdoom black-fury eye-of-the-warp sorcerers-curse',
    ],
  ])('MAGIC-9 a caster of %s starts with the one spell that a D6 picks', (lore, list) => {
    const known = list.split(' ').flatMap((_, i) => {
      const game = battle({ us: { Hans: { rules: [lore] } }, them: { Grim: {} }, stage: 'setUp' });
      return game.step(`MAGIC-9 ${i + 1}`).warrior('Hans').spells;
    });
    expect(known.join(' ')).toBe(list);
  });

  it('MAGIC-9 a spell that works only after the battle may be known too', () => {
    const us = { Hans: { rules: ['necromancy'] } };
    const game = battle({ us, them: { Grim: {} }, stage: 'setUp' }).step('MAGIC-9 6');
    expect(game.warrior('Hans').spells).toEqual(['spell-of-awakening']);
  });
});
