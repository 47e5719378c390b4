import { describe, expect, it } from 'vitest';
import { spellOf } from '../../../src/mordheim/battle/spell.ts';
import { SPELL_LISTS } from '../../../src/mordheim/lists/index.ts';
import { battle, cast, charge, move, shoot, suggested, wall } from '../../support/battle.ts';
import { caster, effects, hits, PLATE } from './kit.ts';

describe('every spell and prayer', () => {
  it.each(Object.values(SPELL_LISTS).flatMap(({ spells }) => spells))(
    'MAGIC-1 %s refuses a target or a spot that does not exist, or that it does not take',
    (id) => {
      const { game, refusal } = caster(id);
      expect(refusal('no such thing')).toMatch(/no such target/);
      const both = { ...cast('Hans', id, [22, 22]), target: 'Grim' };
      expect(game.refusal(both)).toMatch(/is not aimed at/);
      expect(refusal([-3, 24, 40])).toBeDefined();
      if (spellOf(id).aim === 'self') expect(refusal('Grim')).toMatch(/not aimed at a model/);
    },
  );

  it('MAGIC-1 to name the caster and his own spot is to name nothing', () => {
    const order = { ...cast('Hans', 'clubba', [20, 24]), target: 'Hans' };
    expect(caster('clubba').game.refusal(order)).toBeUndefined();
  });

  it.each([
    ['hammer-of-sigmar', 7],
    ['hearts-of-steel', 8],
    ['soulfire', 9],
    ['shield-of-faith', 6],
    ['healing-hand', 5],
    ['armour-of-righteousness', 9],
    ['lifestealer', 10],
    ['re-animation', 5],
    ['death-vision', 6],
    ['spell-of-doom', 9],
    ['call-of-vanhel', 6],
    ['vision-of-torment', 10],
    ['eye-of-god', 7],
    ['dark-blood', 8],
    ['lure-of-chaos', 9],
    ['wings-of-darkness', 7],
    ['word-of-pain', 7],
    ['warpfire', 8],
    ['gnawdoom', 7],
    ['black-fury', 8],
    ['eye-of-the-warp', 8],
    ['sorcerers-curse', 6],
  ])('%s has Difficulty %i', (id, difficulty) => expect(spellOf(id).difficulty).toBe(difficulty));

  it.each([
    ['healing-hand', 2],
    ['lifestealer', 6],
    ['spell-of-doom', 12],
    ['vision-of-torment', 6],
    ['eye-of-god', 6],
    ['dark-blood', 8],
    ['lure-of-chaos', 12],
    ['warpfire', 8],
    ['gnawdoom', 8],
    ['black-fury', 12],
    ['sorcerers-curse', 12],
  ])('%s reaches %i"', (id, east) => {
    expect(caster(id, {}, { east, wounds: 0 }).refusal('Grim')).toBeUndefined();
    expect(caster(id, {}, { east: east + 0.1, wounds: 0 }).refusal('Grim')).toMatch(/away/);
  });
});

describe('prayers of Sigmar', () => {
  it('hammer-of-sigmar gives +2 Strength and double wounds, while he rolls 7 in each of his turns', () => {
    const game = caster('hammer-of-sigmar', {}, { A: 0, W: 9 }).works();
    game.endTurn('hit 4, wound 2').endTurn('hit 1');
    game.endTurn('hammer-of-sigmar 3 4, hit 4, wound 2').endTurn('hit 1');
    game.endTurn('hammer-of-sigmar 3 3, hit 4, wound 4');
    expect(hits(game)).toEqual(['Grim S5', 'Grim S5', 'Grim S3']);
    expect(game.warrior('Grim').wounds).toBe(4);
  });

  it('hammer-of-sigmar leaves him free to try another prayer, but not itself again', () => {
    const spells = ['hammer-of-sigmar', 'hearts-of-steel'];
    const game = caster('hammer-of-sigmar', { spells }).works().endTurn().endTurn();
    const refusal = (spell, dice) => game.refusal(cast('Hans', spell), `hammer-of-sigmar ${dice}`);
    expect(refusal('hearts-of-steel', '6 6')).toBeUndefined();
    expect(refusal('hearts-of-steel', '1 1')).toBeUndefined();
    expect(refusal('hammer-of-sigmar', '1 1')).toMatch(/just failed/);
  });

  it.each([
    [8, ''],
    [8.1, 'PSY-2 1 1'],
  ])('hearts-of-steel: a friend %d" away rolls "%s" for fear', (north, dice) => {
    const setting = { us: { Otto: { north } } };
    const game = caster('hearts-of-steel', {}, { at: [25, 15], rules: ['PSY-1'] }, setting).works();
    game.endTurn().order(charge('Grim', 'Otto'), dice);
    expect(game.events('PSY-2')).toHaveLength(dice ? 1 : 0);
  });

  it('hearts-of-steel spares the All Alone test, and helps a Rout test by 1', () => {
    const setting = { us: { Lost: { place: 'outOfAction' } }, them: { Other: { north: 0, A: 0 } } };
    const game = caster('hearts-of-steel', { A: 0 }, { A: 0 }, setting).works();
    expect(game.endTurn().endTurn().step('ROUT-1 4 4', 'stand').needed('ROUT-1')).toBe(8);
  });

  it('hearts-of-steel ends when the priest is floored', () => {
    const game = caster('hearts-of-steel', { A: 0 }, {}).works();
    expect(effects(game.endTurn('hit 4, wound 4, injury 1'))).toEqual([]);
  });

  it('soulfire hits enemies within 4" with no save, the unholy harder', () => {
    const them = { Ghost: { west: 4, rules: ['undead'] }, Far: { north: 4.1 } };
    const setting = { us: { Otto: { south: 1 } }, them };
    const game = caster('soulfire', {}, { east: 2, ...PLATE }, setting);
    expect(hits(game.works(undefined, 'wound 4, injury 1, wound 1'))).toEqual([
      'Grim S3',
      'Ghost S5',
    ]);
  });

  it('shield-of-faith stops spells until a 1 or 2 in his recovery phase', () => {
    const game = caster('shield-of-faith', {}, { east: 5, spells: ['gnawdoom'] }).works();
    game
      .endTurn()
      .order(cast('Grim', 'gnawdoom', 'Hans'), 'cast 6 6')
      .endTurn();
    expect(effects(game.endTurn('shield-of-faith 3').endTurn())).toEqual(['shield-of-faith']);
    expect(effects(game.step('shield-of-faith 2'))).toEqual([]);
  });

  it('healing-hand restores one warrior’s Wounds, and raises friends within 2"', () => {
    const us = {
      Otto: { west: 2, W: 3, posture: 'stunned', kit: ['bow'] },
      Karl: { north: 1, posture: 'knockedDown' },
      Far: { south: 2.1, posture: 'knockedDown' },
    };
    const game = caster('healing-hand', {}, { at: [10, 24] }, { us }).works('Otto');
    const after = Object.keys(us).map((name) => [game.state(name), game.warrior(name).wounds]);
    expect(after).toEqual([
      ['standing', 3],
      ['standing', 0],
      ['knockedDown', 0],
    ]);
    expect(game.refusal(shoot('Otto', 'Grim'))).toBeUndefined();
  });

  it('armour-of-righteousness is a 2+ save in place of his own, and fear, for a round', () => {
    const game = caster('armour-of-righteousness', {
      A: 0,
      kit: ['heavy-armour', 'shield'],
    }).works();
    game.endTurn().order(charge('Grim', 'Hans'), 'PSY-3 1 1').endTurn('hit 4, wound 4, save 2');
    expect(game.needed('ARM-1')).toBe(2);
    expect(game.endTurn('hit 4, wound 4, save 4').needed('ARM-1')).toBe(4);
  });
});

describe('necromancy', () => {
  it('lifestealer moves a Wound to the caster, with no save, even past his maximum', () => {
    const game = caster('lifestealer', {}, { east: 2, ...PLATE }).works('Grim', 'injury 3');
    expect([game.state('Grim'), game.warrior('Hans').wounds]).toEqual(['stunned', 2]);
  });

  it.each(['undead', 'daemon-host'])('lifestealer does nothing to %s', (rule) => {
    expect(caster('lifestealer', {}, { east: 2, rules: [rule] }).refusal('Grim')).toMatch(
      /no life/,
    );
  });

  function afterALoss() {
    const us = {
      Zombie: { at: [30, 24], kind: 'zombie', A: 0 },
      A: { north: 9 },
      B: { north: 11 },
      C: { north: 13 },
    };
    const wizard = caster('re-animation', {}, { at: [29.01, 24] }, { us, side: 1 });
    wizard.game.endTurn('hit 4, wound 4, injury 6');
    return wizard;
  }

  it('re-animation brings back a Zombie that has just fallen, within 6"', () => {
    const wizard = afterALoss();
    expect(wizard.refusal([12, 24])).toMatch(/away/);
    const game = wizard.works([15, 24]);
    expect([game.state('Zombie'), game.at('Zombie')]).toEqual(['standing', [15, 24, 0]]);
  });

  it('re-animation cannot put it in a fight, nor raise one that fell earlier', () => {
    const wizard = afterALoss();
    wizard.game.order(move('Hans', [24, 24]));
    expect(wizard.refusal([28.02, 24])).toMatch(/in combat/);
    wizard.game.endTurn().endTurn();
    expect(wizard.refusal([22, 24])).toMatch(/no Zombie/);
  });

  it('death-vision makes the caster feared from then on', () => {
    const game = caster('death-vision').works().endTurn().endTurn().endTurn();
    expect(game.order(charge('Grim', 'Hans'), 'PSY-3 6 6').gap('Hans', 'Grim')).toBe(2);
  });

  it('spell-of-doom injures an enemy who rolls over his Strength', () => {
    expect(caster('spell-of-doom').works('Grim', 'spell-of-doom 3').state('Grim')).toBe('standing');
    const game = caster('spell-of-doom', {}, { east: 2, W: 3, ...PLATE });
    expect(game.works('Grim', 'spell-of-doom 4, injury 5').state('Grim')).toBe('outOfAction');
  });

  it.each(['zombie', 'dire-wolf'])(
    'call-of-vanhel moves a %s again, and contact is a charge',
    (kind) => {
      const call = (minion) =>
        caster(
          'call-of-vanhel',
          {},
          { at: [30, 24], I: 9 },
          { us: { Minion: { at: [26, 24], kind, ...minion } } },
        );
      expect(call({ M: 2 }).refusal([29.01, 24])).toMatch(/can get there/);
      expect(call({ at: [27.1, 24] }).refusal([29.01, 24])).toMatch(/can get there/);
      expect(call({ kind: 'ghoul' }).refusal([29.01, 24])).toMatch(/can get there/);
      call({}).works([29.01, 24]).endTurn('Minion hit 1, Grim hit 1');
    },
  );
});

describe('spells that move someone', () => {
  it('call-of-vanhel lets the caster pick among those who can get there', () => {
    const us = { Near: { at: [23, 24], kind: 'zombie' }, Far: { at: [22, 27], kind: 'zombie' } };
    const game = caster('call-of-vanhel', {}, { at: [40, 40] }, { us }).works([24, 26], '', 'Far');
    expect([game.at('Near'), game.at('Far')]).toEqual([
      [23, 24, 0],
      [24, 26, 0],
    ]);
  });

  it('black-fury takes a Fear test, like any charge', () => {
    const against = (dice) =>
      caster('black-fury', {}, { east: 9, rules: ['PSY-1'] }).works('Grim', `PSY-3 ${dice}`);
    expect(['3 4', '4 4'].map((dice) => against(dice).gap('Hans', 'Grim'))).toEqual([0, 9]);
  });

  it('black-fury cannot leave a combat, and in one gives only its Attacks and Strength', () => {
    const rat = caster('black-fury', {}, { east: 0 }, { them: { Other: { west: 5 } } });
    expect(rat.refusal('Other')).toMatch(/cannot leave/);
    const { profile, turn } = rat.works('Grim').warrior('Hans');
    expect([profile.A, profile.S, turn.charged]).toEqual([3, 4, false]);
  });

  it('DOWNS-2 no spell is aimed at a spot that the fog hides', () => {
    const wizard = caster('wings-of-darkness', {}, { east: 10 });
    wizard.game.battle.visibility = 4;
    expect(wizard.refusal([20, 28])).toBeUndefined();
    for (const aim of [[20, 28.1], 'Grim']) expect(wizard.refusal(aim)).toMatch(/he can see/);
  });
});

describe('Chaos rituals', () => {
  it('vision-of-torment stuns the closest enemy, or knocks down one who cannot be stunned', () => {
    const wizard = caster('vision-of-torment', {}, { east: 2 }, { them: { Other: { west: 3 } } });
    expect(wizard.refusal('Other')).toMatch(/Grim is closer/);
    expect(wizard.works('Grim').state('Grim')).toBe('stunned');
    const undead = caster('vision-of-torment', {}, { east: 2, rules: ['undead'] });
    expect(undead.works('Grim').state('Grim')).toBe('knockedDown');
  });

  it('eye-of-god strikes down on a 1, gives one gift on 2-5 and all of them on a 6', () => {
    const judged = (dice, ...answers) => caster('eye-of-god').works('Grim', dice, ...answers);
    expect(judged('eye-of-god 1').state('Grim')).toBe('outOfAction');
    expect(judged('eye-of-god 2', 'T').warrior('Grim').profile).toMatchObject({ S: 3, T: 4 });
    const { profile, wounds } = judged('eye-of-god 6').warrior('Grim');
    expect([...Object.values(profile), wounds]).toEqual([5, 4, 4, 4, 4, 2, 4, 2, 8, 2]);
  });

  it('eye-of-god works once a battle, not counting failures', () => {
    const wizard = caster('eye-of-god');
    wizard.game
      .order(cast('Hans', 'eye-of-god', 'Hans'), 'cast 1 1')
      .endTurn()
      .endTurn();
    wizard.works('Hans', 'eye-of-god 6').endTurn().endTurn();
    expect(wizard.refusal('Hans')).toMatch(/only once/);
  });

  it('dark-blood is D3 Strength 5 hits on the first in its path, and at worst stuns the caster', () => {
    const wizard = caster('dark-blood', {}, { east: 7 }, { us: { Otto: { at: [24, 24.45] } } });
    const game = wizard.works('Grim', 'MAGIC-6.hits 4, wound 1 1, injury 6');
    expect([hits(game), game.state('Hans')]).toEqual([['Otto S5'], 'stunned']);
  });

  const WON = 'lure-of-chaos 4, lure-of-chaos 3';

  it('lure-of-chaos takes the closest enemy if the caster’s total is the higher', () => {
    const tied = caster('lure-of-chaos').works('Grim', 'lure-of-chaos 4, lure-of-chaos 4');
    expect(tied.warrior('Grim').side).toBe(1);
    const game = caster('lure-of-chaos', {}, {}).works('Grim', WON);
    expect(game.gap('Hans', 'Grim')).toBeGreaterThanOrEqual(1);
    game.endTurn().endTurn('lure-of-chaos 4 4');
    expect(game.refusal(move('Grim'))).toBeUndefined();
    expect(game.endTurn().step('lure-of-chaos 3 4').warrior('Grim').side).toBe(1);
  });

  it('lure-of-chaos is thrown off with the help of the victim’s own leader, never his captor’s', () => {
    const needed = (east) => {
      const them = { Chief: { east, rank: 'leader', Ld: 8 } };
      const game = caster('lure-of-chaos', { rank: 'leader', Ld: 10 }, { east: 2 }, { them });
      return game.works('Grim', WON).endTurn().step('lure-of-chaos 6 6').needed('lure-of-chaos');
    };
    expect([needed(20), needed(6)]).toEqual([7, 8]);
  });

  it('wings-of-darkness flies up to 12" over anything, and contact is a charge', () => {
    const terrain = [wall([24, 25], [10, 38], 9)];
    const wizard = caster('wings-of-darkness', {}, { at: [32.99, 24], I: 9 }, { terrain });
    expect(wizard.refusal([7.9, 24])).toMatch(/away/);
    wizard.works([32, 24]).endTurn('Hans hit 1, Grim hit 1');
  });

  it('wings-of-darkness hits a fleeing enemy once, who then runs on', () => {
    const wizard = caster('wings-of-darkness', {}, { west: 5, fleeing: true });
    expect(wizard.works('Grim', 'wound 1, FLEE-3 1 2').gap('Hans', 'Grim')).toBe(3);
  });

  it('word-of-pain hits friend and foe within 3", with no save, and spares the caster', () => {
    const us = { Otto: { west: 3 }, Far: { north: 3.1 } };
    const wizard = caster('word-of-pain', {}, { east: 2, ...PLATE }, { us });
    expect(hits(wizard.works(undefined, 'wound 1, wound 4, injury 1'))).toEqual([
      'Otto S3',
      'Grim S3',
    ]);
  });
});

describe('magic of the Horned Rat', () => {
  it('warpfire is D3 Strength 4 hits, and one at Strength 3 on all within 2" of the victim', () => {
    const them = { Near: { north: 2, of: 'Grim' }, Far: { south: 2.1, of: 'Grim' } };
    const wizard = caster('warpfire', {}, { east: 6 }, { them });
    const game = wizard.works('Grim', 'MAGIC-6.hits 5, wound 1 1 1, wound 1');
    expect(hits(game)).toEqual(['Grim S4', 'Near S3']);
  });

  it('children-of-the-horned-rat calls D3 rats before the battle, who are no part of the warband', () => {
    const us = { Hans: { rules: ['magic-of-the-horned-rat'] } };
    const game = battle({
      us,
      them: { Grim: {} },
      stage: 'setUp',
      options: { terrain: 'by-hand' },
    });
    const put = (who, y) => [{ who, at: { x: 24, y, z: 0 } }];
    const dice =
      'MAGIC-9 2, SKIRM-2 6, SKIRM-2 1, SKIRM-4 6, SKIRM-4 1, children-of-the-horned-rat 3';
    const setUp = [{ type: 'done' }, 'me', 'north', put('Hans', 4), put('Grim', 44)];
    game.until('recovery', dice, ...setUp, suggested, { x: 24, y: 10, z: 0 });
    expect(game.at('Summoned Rat 2')).toEqual([24, 10, 0]);
    const rats = game.battle.warriors.filter(({ card }) => card.kind === 'giant-rat');
    expect(rats.map(({ card }) => game.gap('Hans', card.name) <= 6)).toEqual([true, true]);
    expect(game.scenario.scene(game.battle).standings[0].meters[0].of).toBe(1);
    expect(game.refusal(cast('Hans', 'children-of-the-horned-rat'))).toMatch(/once/);
  });

  it('gnawdoom is 2D6 Strength 1 hits', () => {
    const game = caster('gnawdoom').works('Grim', 'MAGIC-6.hits 1 3, wound 5 5 5 5');
    expect(hits(game)).toEqual(['Grim S1']);
  });

  it('black-fury charges past anything, with +2 Attacks and +1 Strength for that round', () => {
    const setting = {
      terrain: [wall([24, 24.3], [10, 38], 0.9)],
      them: { Guard: { at: [27, 25.5] } },
    };
    const game = caster('black-fury', {}, { east: 12, I: 9 }, setting).works('Grim');
    game.endTurn('Hans hit 4 1 1, wound 1, Grim hit 1').endTurn('Grim hit 1, Hans hit 4, wound 1');
    expect(hits(game)).toEqual(['Grim S4', 'Grim S3']);
  });

  it('eye-of-the-warp hits and scatters those standing in contact who fail a test', () => {
    const them = { Bold: { north: 0 }, Fallen: { south: 0, posture: 'stunned' } };
    const dice = 'Grim eye-of-the-warp 4 4, wound 1, FLEE-1 2 2, Bold eye-of-the-warp 3 4';
    const game = caster('eye-of-the-warp', {}, {}, { them }).works(undefined, dice);
    expect([hits(game), game.state('Grim'), game.gap('Hans', 'Grim')]).toEqual([
      ['Grim S3'],
      'fleeing',
      4,
    ]);
  });

  it('sorcerers-curse re-rolls its victim’s hits and saves until the end of his next turn', () => {
    const game = caster('sorcerers-curse', { I: 4 }, { W: 3, ...PLATE }).works('Grim');
    game.endTurn('hit 4, wound 4, save 6, save 1, Grim hit 4, Grim hit 1');
    game.endTurn('hit 1, Grim hit 6, Grim hit 1').endTurn('hit 1, Grim hit 4, wound 1');
    expect(game.warrior('Grim').wounds).toBe(2);
  });
});
