import { describe, expect, it } from 'vitest';
import { missileWeaponsOf, shotAt } from '../../../src/mordheim/battle/aiming.ts';
import { addEffect } from '../../../src/mordheim/battle/effects.ts';
import { routMeter } from '../../../src/mordheim/battle/rout.ts';
import { specialRule } from '../../../src/mordheim/battle/special.ts';
import { chanceToHurt } from '../../../src/mordheim/battle/stages.ts';
import { previewCharge } from '../../../src/mordheim/planning/charges.ts';
import { blowsAt } from '../../../src/mordheim/planning/odds.ts';
import '../../../src/scenarios/horrors/tools.ts';
import { blows, duel, feat, shot } from '../../support/battle.ts';
import { carries, caster, effects, hits, knows, PLATE, shaken } from './kit.ts';

const FIRE_BOW = carries('bow', 'fire-arrows');
const both = (game) => [game.battle, game.warrior('Hans'), game.warrior('Grim')];

describe('rules that meet', () => {
  it('a fire arrow’s own hit is fire', () => {
    const troll = shot(FIRE_BOW, knows('regeneration'), 'hit 4, wound 4, injury 3, fire-arrows 1');
    expect(troll.state('Grim')).toBe('stunned');
    expect(hits(shot(FIRE_BOW, knows('foul-odour'), 'hit 4, wound 1, fire-arrows 1'))).toEqual([
      'Grim S4',
    ]);
    expect(
      hits(blows(carries('sword', 'fire-arrows'), knows('foul-odour'), 'hit 5, wound 1')),
    ).toEqual(['Grim S3']);
  });

  it('a missile that is dodged neither burns nor nets', () => {
    expect(effects(shot(FIRE_BOW, knows('dodge'), 'hit 4, dodge 5'), 'Grim')).toEqual([]);
    const game = duel(carries('net'), knows('dodge', { east: 3 }));
    expect(effects(game.order(feat('Hans', 'Net', 'shooting'), 'hit 4, dodge 5'), 'Grim')).toEqual(
      [],
    );
  });

  it('a wound that allows no armour save can still be regenerated or stepped away from', () => {
    const troll = caster('buboes', {}, knows('regeneration', { east: 2 }));
    expect(troll.works('Grim', 'buboes 6, regeneration 4').state('Grim')).toBe('standing');
    const hugged = duel(knows('bear-hug', { A: 2 }), knows('step-aside', { A: 0 }));
    hugged.endTurn('hit 4 4, bear-hug 6, bear-hug 1, step-aside 5', 'hug');
    expect(hugged.state('Grim')).toBe('standing');
  });

  it('a lucky charm can discard one of the hits that a hug needs', () => {
    const game = duel(knows('bear-hug', { A: 2 }), { A: 0, ...carries('lucky-charm') });
    expect(hits(game.endTurn('hit 4 4, lucky-charm 4, wound 1'))).toEqual(['Grim S3']);
  });

  it('the Hammer of Sigmar does nothing for a pistol', () => {
    const game = caster('hammer-of-sigmar', carries('sword', 'pistol'), { A: 0 }).works();
    expect(hits(game.endTurn('hit 4, hit 4, wound 1, wound 1', 'pistol'))).toEqual([
      'Grim S5',
      'Grim S4',
    ]);
  });
});

describe('the odds', () => {
  const ofBlow = (game) => chanceToHurt(blowsAt(...both(game))[0][0].attack);
  const under = (game, name, spell) => {
    addEffect(game.battle, game.warrior(name), specialRule(spell));
    return game;
  };

  it.each([
    ['step-aside', 2 / 3],
    ['regeneration', 1 / 2],
    ['dodge', 1],
  ])('of a blow allow for %s', (rule, share) =>
    expect(ofBlow(duel({}, knows(rule)))).toBeCloseTo(share / 4),
  );

  it.each([
    ['dodge', 2 / 3],
    ['step-aside', 1],
  ])('of a shot allow for %s', (rule, share) => {
    const [battle, hans, grim] = both(duel(carries('bow'), knows(rule, { east: 3 })));
    const { attack } = shotAt(battle, hans, grim, missileWeaponsOf(hans)[0]);
    expect(chanceToHurt(attack)).toBeCloseTo(share / 4);
  });

  it('allow for re-rolled wounds and saves', () => {
    expect(ofBlow(under(duel(), 'Hans', 'luck-of-shemtek'))).toBeCloseTo(9 / 16);
    expect(ofBlow(under(duel({}, PLATE), 'Grim', 'luck-of-shemtek'))).toBeCloseTo(1 / 16);
    expect(ofBlow(under(duel({}, PLATE), 'Grim', 'sorcerers-curse'))).toBeCloseTo(3 / 16);
  });

  it.each([
    [{}, 21 / 36],
    [knows('absolute-faith'), 1 - (15 / 36) ** 2],
    [knows('utter-determination'), 21 / 36],
    [carries('holy-relic'), 1],
  ])('of a Fear test allow for %j', (hans, chance) => {
    const { risks } = previewCharge(...both(duel(hans, knows('PSY-1', { east: 3 }))));
    expect(risks[0].chance).toBeCloseTo(chance);
  });

  it('of a Rout test allow for a holy relic', () => {
    expect(routMeter(shaken(carries('holy-relic')).battle, 0).note).toMatch(/100%/);
  });
});
