import { describe, expect, test } from 'vitest';
import { buildArmy } from '../../src/fantasy/lists/army.ts';
import { wizardsOf } from '../../src/fantasy/battle/magic.ts';
import { slowing } from '../../src/fantasy/battle/terrain.ts';
import { movementOf, strengthOf } from '../../src/fantasy/battle/units.ts';
import { hitModel, hitOf } from '../../src/fantasy/battle/wounds.ts';
import { hooks } from '../../src/fantasy/battle/special.ts';
import { armyOf, BREAK, cast, charge, HIT, melee, SAVE, staged, WOUND } from './kit.ts';

const ALL = { [HIT]: 6, [WOUND]: 6 };
const SLAYERS = '20 troll-slayers';
const [CASTING, DISPELLING, PANIC] = ['FB-MAGIC-3', 'FB-MAGIC-5', 'FB-GUT-7'];
const BANG = 'FB-OITEM-18.spell';

const wounds = (game, id: string) => game.unit(id).models[0].wounds;
const broken = (...specs: string[]) =>
  buildArmy(armyOf(specs, 3000))
    .problems.map(({ message }) => message)
    .join();
const duel = (south: string[], north: string[], setting = {}) =>
  staged(south, north, { stage: 'magic', choose: { [DISPELLING]: '0' }, ...setting });

function afterDeployment(game) {
  for (const rule of hooks(game.unit('u1').rules, 'afterDeployment'))
    rule.afterDeployment(0, game.battle, game.ctx);
  return game;
}

/** Braingobbler makes u2 take a Panic test on these dice. */
function panicked(north: string[], dice: number[], caster = 'butcher') {
  const setting = { dice: { [CASTING]: 3, 'FB-GUT-3': 6, [PANIC]: dice } };
  return duel([`${caster} @24,30`], north, setting)
    .turn(cast('u1', PANIC, 'u2'))
    .first(PANIC);
}

describe('big names', () => {
  test('FB-NAME-1: friends within 6" of a Kineater re-roll a failed Panic test', () => {
    const near = panicked(['3 bulls @24,20', 'tyrant kineater @30,20'], [6, 6, 1, 1]);
    expect(near).toMatchObject({ rerolled: [6, 6], rerolledBy: 'FB-NAME-1', outcome: 'passed' });
    expect(panicked(['3 bulls @24,20', 'tyrant kineater @36,20'], [6, 6]).outcome).toBe('failed');
  });

  test('FB-NAME-2: a roll of 2 does not wound a Mountaineater, even at Strength 10', () => {
    const foe = 'dragon-slayer rune-of-might';
    const needed = (spec: string) =>
      melee(foe, spec, { dice: { [HIT]: 6 } })
        .turn()
        .rolls(WOUND, 'u1');
    expect([needed('tyrant'), needed('tyrant mountaineater')]).toEqual([[[3, 2]], [[3, 3]]]);
  });

  test('FB-NAME-3: a Longstrider moves 7" alone, and 6" among Bulls', () => {
    const game = staged(
      ['tyrant longstrider @9,30', '3 bulls @24,30', 'bruiser longstrider @u2'],
      [SLAYERS],
    );
    expect(['u1', 'u2'].map((id) => movementOf(game.unit(id)))).toEqual([7, 6]);
  });

  test('FB-NAME-4: a Giantbreaker has +1 Strength, his unit cannot flee, and he needs a Slavegiant', () => {
    const game = staged([`${SLAYERS} @24,28`], ['3 bulls @24,24', 'bruiser giantbreaker @u2'], {
      dice: ALL,
    });
    game.play('pursuit', charge('u1', 'u2'));
    expect(game.offered('FB-CHARGE-2') ?? ['hold']).toEqual(['hold']);
    expect(game.unit('u3').card.profile.S).toBe(6);
    expect(broken('tyrant giantbreaker')).toContain('needs a Slavegiant');
    expect(broken('tyrant giantbreaker', 'slavegiant')).not.toContain('needs a Slavegiant');
  });

  test('FB-NAME-5: once a game, a Deathcheater has one enemy re-roll his wounds', () => {
    const dice = { [HIT]: [6, 6, 6], [WOUND]: [6, 6, 6, 1, 1, 6] };
    const game = melee('bruiser deathcheater', 'dragon-slayer', { dice }).turn();
    expect(game.first(WOUND, 'u2')).toMatchObject({ rerolled: [6, 6, 6], successes: 1 });
    expect(game.unit('u1').rules).not.toContain('FB-NAME-5');
  });

  test('FB-NAME-6: each wound of a Beastkiller counts as two on a large target, but not with a magic weapon', () => {
    const dice = { [HIT]: [6], [WOUND]: [6] };
    const left = (spec: string) =>
      wounds(melee(spec, 'slavegiant', { dice }).play('pursuit'), 'u2');
    expect([left('tyrant beastkiller'), left('tyrant beastkiller biting-blade')]).toEqual([4, 5]);
  });

  test('FB-NAME-7: a Wallcrusher adds an impact hit, and hits over a wall as usual', () => {
    const south = ['2 bulls @24,32', 'bruiser wallcrusher @u1'];
    const open = staged(south, [`${SLAYERS} @24,24 10`]).play('pursuit', charge('u1', 'u3'));
    expect(
      open
        .all('FB-FIGHT-8')
        .map(({ count }) => count)
        .sort(),
    ).toEqual([2, 2]);
    const features = [['wall', 24, 24.3, 12, 0.5]];
    const walled = staged(['2 bulls @24,28', south[1]], [`${SLAYERS} @24,24 10`], { features });
    walled.play('pursuit', charge('u1', 'u3'));
    expect(walled.rolls(HIT, 'u1')).toEqual([
      [4, 3],
      [6, 6],
    ]);
  });

  test('FB-NAME-8, FB-PSY-6: a Mawseeker has +1 Toughness, and when stupid takes his unit 3" ahead', () => {
    const game = staged(['3 bulls @24,30', 'bruiser mawseeker @u1'], [`${SLAYERS} @24,5`], {
      dice: { 'FB-PSY-6': [5, 4] },
    });
    const before = game.unit('u1').at.y;
    game.play('moves');
    expect(game.unit('u2').card.profile.T).toBe(6);
    expect(game.unit('u1').at.y).toBeCloseTo(before - 3);
    expect(game.unit('u1').turn.noMove).toBe('FB-PSY-6');
  });

  test.each([
    [3, 0],
    [4, 1],
  ])('FB-PSY-6: stupid in a fight, on a %i he makes %i rolls to hit', (face, rolls) => {
    const dice = { 'FB-PSY-6': 6, 'FB-PSY-6.fight': [face] };
    const game = melee('bruiser mawseeker', 'dragon-slayer', { stage: 'start', dice });
    expect(game.play('pursuit').rolls(HIT, 'u1')).toHaveLength(rolls);
  });
});

describe('weapons', () => {
  const swap = { 'FB-OITEM-1': 'swap' };

  test('FB-OITEM-1: one hit of the Thundermace strikes all under the template, and its centre at Strength 8', () => {
    const game = melee('tyrant thundermace', SLAYERS, { dice: { [HIT]: 3 }, choose: swap }).turn();
    expect(game.rolls(HIT, 'u1')).toEqual([[1, 3]]);
    expect(game.all(WOUND, 'u1').map(({ strength }) => strength)).toEqual([8, 4]);
  });

  test('FB-OITEM-1: in a challenge it is one hit of Strength 8 for D6 wounds, and otherwise a great weapon', () => {
    const dice = { [HIT]: [1, 1, 1, 1, 6], [WOUND]: 2, 'FB-UNIT-8.wounds': [2] };
    const choose = { ...swap, 'FB-CHAL-1': 'u1.1' };
    expect(
      wounds(melee('tyrant thundermace', 'daemon-slayer', { dice, choose }).turn(), 'u2'),
    ).toBe(1);
    const usual = melee('tyrant thundermace', 'daemon-slayer', { dice: { [HIT]: 6 } }).turn();
    expect(usual.first(WOUND, 'u1')).toMatchObject({ strength: 7, dice: [1, 1, 1, 1, 1] });
  });

  test('FB-OITEM-2: the Tenderiser strikes last at +2 Strength, for D3 wounds', () => {
    const dice = { [HIT]: [1, 1, 1, 1, 6], [WOUND]: 6, 'FB-UNIT-8.wounds': [6] };
    const game = melee('tyrant tenderiser', 'bruiser', { dice }).play('pursuit');
    expect([game.first(WOUND).strength, wounds(game, 'u2')]).toEqual([7, 1]);
  });

  test('FB-OITEM-3: the Siegebreaker has +3 Strength, and hits against Initiative', () => {
    const game = melee('bruiser siegebreaker', 'dragon-slayer', { dice: { [HIT]: 6 } }).turn();
    expect([game.rolls(HIT, 'u1'), game.first(WOUND, 'u1').strength]).toEqual([[[4, 3]], 8]);
  });

  test('FB-OITEM-4: a 6 to wound with the Skullplucker slays a man-sized hero', () => {
    const dice = { [HIT]: [1, 1, 1, 1, 6], [WOUND]: 6 };
    expect(
      melee('bruiser skullplucker', 'daemon-slayer', { dice }).play('pursuit').left('u2'),
    ).toBe(0);
  });

  test('FB-OITEM-5: each wound with the Bloodcleaver heals one, up to his own', () => {
    const game = melee('butcher bloodcleaver', '3 ironguts', {
      dice: { [HIT]: [6, 6, 6], [WOUND]: 6 },
    });
    game.unit('u1').models[0].wounds = 2;
    expect(wounds(game.play('pursuit'), 'u1')).toBe(4);
  });

  test('FB-RUNE-1: a wound from the Rune of Fire ends regeneration', () => {
    const game = staged(['butcher @24,24'], ['dragon-slayer rune-of-fire @24,24'], {
      stage: 'magic',
      dice: { [CASTING]: 3, [HIT]: [6], [WOUND]: 6, 'FB-WEAP-7': 6 },
      choose: { [DISPELLING]: '0' },
    }).lock('u1', 'u2');
    game.play('pursuit', cast('u1', 'FB-GUT-11', 'u1'));
    expect([wounds(game, 'u1'), game.all('FB-WEAP-7').length]).toEqual([2, 0]);
  });
});

describe('armour and talismans', () => {
  const struck = (spec: string, hit, dice) => {
    const game = staged([`${spec} @24,30`], [SLAYERS], { dice });
    const unit = game.unit('u1');
    hitModel(
      game.battle,
      game.ctx,
      unit,
      [unit, unit.models[0]],
      hit.hits ?? 1,
      hitOf(hit.strength, hit),
    );
    return game;
  };

  test.each([
    ['FB-OITEM-6', 'tyrant mastodon-armour', 5],
    ['FB-OITEM-7', 'tyrant greatskull', 5],
    ['FB-OITEM-8', 'tyrant bullgut heavy-armour', 4],
    ['FB-OITEM-9', 'tyrant gut-maw heavy-armour', 4],
    ['FB-OITEM-10', 'tyrant greedy-fist', 5],
  ])('%s: a %s saves on %i+', (_, spec, save) => {
    expect(struck(spec, { strength: 3 }, ALL).rolls(SAVE)).toEqual([[1, save]]);
  });

  test('FB-OITEM-6: shot dead, he gets up with one Wound on 2+, but not when slain in combat', () => {
    const volley = { strength: 10, hits: 6, source: 'shooting' };
    const after = (hit, face) =>
      struck('tyrant mastodon-armour', hit, { ...ALL, 'FB-OITEM-6': face });
    expect(wounds(after(volley, 2), 'u1')).toBe(1);
    expect([
      after(volley, 1).left('u1'),
      after({ ...volley, source: 'combat' }, 6).left('u1'),
    ]).toEqual([0, 0]);
  });

  test('FB-OITEM-7: two 3s miscast a spell at the Greatskull’s unit, and at no other', () => {
    const north = ['bruiser greatskull @24,20', '3 bulls @34,20'];
    const at = (target: string) =>
      duel(['butcher @28,30'], north, { dice: { [CASTING]: 3, 'FB-GUT-13': 4, 'FB-GUT-3': 6 } })
        .play('shooting', cast('u1', PANIC, target))
        .all('FB-GUT-13').length;
    expect([at('u2'), at('u3')]).toEqual([1, 0]);
  });

  test('FB-OITEM-8: a charger with the Bullgut has Unit Strength 6, and his impact hit pierces', () => {
    const game = staged(
      ['2 bulls @24,32', 'butcher @u1', 'tyrant bullgut @u1'],
      ['6 ironguts @24,24 6'],
      {
        dice: { [WOUND]: 6 },
      },
    ).play('combat', charge('u1', 'u4'));
    expect(strengthOf(game.unit('u1'))).toBe(15);
    // Heavy armour at Strength 4 saves on 6, and at his Strength 5 with piercing not at all.
    game.play('pursuit');
    expect(JSON.stringify(game.all('FB-SAVE-1.none'))).toContain('FB-OITEM-8');
  });

  test.each([
    [5, 6],
    [1, 3],
  ])(
    'FB-OITEM-9: with %i Wounds, the Gut Maw leaves him %i for killing a hero of 2',
    (before, after) => {
      const dice = { [HIT]: [6, 6, 6, 6, 6], [WOUND]: 6 };
      const game = melee('tyrant gut-maw cathayan-longsword', 'dragon-slayer', {
        dice,
        choose: { 'FB-CHAL-1': 'u1.1' },
      });
      game.unit('u1').models[0].wounds = before;
      expect(wounds(game.play('pursuit'), 'u1')).toBe(after);
    },
  );

  test('FB-OITEM-10: a save eats the attacker’s magic weapon, and each hit a wizard’s level', () => {
    const dice = { [HIT]: [6, 1, 1, 1, 1, 6], [WOUND]: [1, 6], [SAVE]: 6 };
    const game = melee('tyrant greedy-fist heavy-armour', 'butcher biting-blade', { dice }).play(
      'pursuit',
    );
    expect(game.unit('u2').rules).not.toContain('FB-ARMY-3.biting');
    expect(wizardsOf(game.battle, 1)[0].wizardry.level).toBe(1);
  });

  test('FB-OITEM-11: the Spangleshard cancels a wound with a higher die, and never a 6', () => {
    const dice = { [WOUND]: [3, 3, 6], 'FB-OITEM-11': [4, 3] };
    expect(wounds(struck('tyrant spangleshard', { strength: 10, hits: 3 }, dice), 'u1')).toBe(3);
  });

  test('FB-OITEM-12: the Cathayan Jet wards on 3+ against a bound spell, and nothing else', () => {
    const wards = (source) =>
      struck('tyrant cathayan-jet', { strength: 6, source }, ALL).rolls('FB-SAVE-3');
    expect([wards('boundSpell'), wards('other')]).toEqual([[[1, 3]], []]);
  });

  test('FB-OITEM-13: the Wardstone Necklace wards on 5+, and wounds him on a 1 after deployment', () => {
    expect(struck('tyrant wardstone-necklace', { strength: 6 }, ALL).rolls('FB-SAVE-3')).toEqual([
      [1, 5],
    ]);
    const left = (face: number) =>
      wounds(
        afterDeployment(
          staged(['tyrant wardstone-necklace @9,9'], [SLAYERS], { dice: { 'FB-OITEM-13': face } }),
        ),
        'u1',
      );
    expect([left(1), left(2)]).toEqual([4, 5]);
  });

  test.each([
    ['FB-OITEM-14', 'bruiser gnoblar-thiefstone gnoblar-thiefstone gnoblar-thiefstone', 3],
    ['FB-RUNE-2', '10 brotherhood standard rune-of-sanctuary rune-of-sanctuary', 2],
  ])('%s: a %s has %i free dispel dice', (_, spec, count) => {
    const game = duel(['butcher @24,30'], [`${spec} @24,20`], { dice: { [CASTING]: 4 } });
    expect(game.play('shooting', cast('u1', 'FB-GUT-9', 'u2')).first(DISPELLING).dice).toHaveLength(
      count,
    );
  });
});

describe('arcane items', () => {
  const butchers = (north: string, setting = {}) =>
    duel(['butcher @24,30'], [`${north} @24,20`], setting);

  test('FB-ARMY-3: a Dispel Scroll stops a spell with no roll, once, but not irresistible force', () => {
    const after = (face: number) =>
      butchers('butcher dispel-scroll', {
        dice: { [CASTING]: face },
        choose: { [DISPELLING]: 'u2.1' },
      }).play('shooting', cast('u1', 'FB-GUT-9', 'u2'));
    expect(after(5).all('FB-GUT-9')).toEqual([]);
    expect(after(5).unit('u2').rules).not.toContain('FB-ARMY-3.scroll');
    expect(after(6).all('FB-GUT-9')).toHaveLength(1);
  });

  test('FB-ARMY-3: the Staff of Sorcery adds 1 to dispel', () => {
    const setting = { dice: { [CASTING]: 4, [DISPELLING]: [3, 4] }, choose: { [DISPELLING]: '2' } };
    const game = butchers('butcher staff-of-sorcery', setting).play(
      'shooting',
      cast('u1', 'FB-GUT-9', 'u2'),
    );
    expect(game.first(DISPELLING)).toMatchObject({ total: 8, outcome: 'dispelled' });
  });

  test.each([
    [5, 0],
    [6, 1],
  ])('FB-OITEM-15: after the Hellheart two %is miscast, with %i spells cast', (face, spells) => {
    const game = butchers('butcher hellheart', {
      stage: 'moves',
      dice: { [CASTING]: face, 'FB-GUT-13': 4 },
      choose: { 'FB-OITEM-15': 'use' },
    }).play('shooting', cast('u1', 'FB-GUT-9', 'u2'));
    expect(game.first(WOUND, 'u2').strength).toBe(3);
    expect([game.all('FB-GUT-9').length, game.all('FB-GUT-13').length]).toEqual([spells, 1]);
  });

  test('FB-OITEM-16: once a phase, Grut’s Sickle wounds a trooper for one more die', () => {
    const game = duel(['3 bulls @24,30', 'butcher grut-s-sickle @u1'], [`${SLAYERS} @24,20`], {
      dice: { [CASTING]: [2, 5, 2] },
    }).play('shooting', cast('u2', 'FB-GUT-9', 'u3', 1), cast('u2', 'FB-GUT-8', 'u1', 1));
    expect(game.all(CASTING).map(({ dice }) => dice)).toEqual([[2, 5], [2]]);
    expect(game.unit('u1').models.filter(({ wounds }) => wounds === 2)).toHaveLength(1);
  });

  test('FB-OITEM-17: the Cookbook re-rolls the wound of Toothcracker, and Trollguts wounds only on 4+', () => {
    const game = duel(['butcher halfling-cookbook @24,30'], [`${SLAYERS} @24,5`], {
      dice: { [CASTING]: 3, [WOUND]: [6, 1], 'FB-OITEM-17': [3] },
    }).turn(cast('u1', 'FB-GUT-10', 'u1'), cast('u1', 'FB-GUT-11', 'u1'));
    expect(wounds(game, 'u1')).toBe(4);
  });

  test('FB-OITEM-18: the Bangstick takes no dice for D6 hits of Strength 4, on Gnoblars in the way too', () => {
    const game = duel(
      ['butcher bangstick @24,30', '20 gnoblar-fighters @24,25 10'],
      [`${SLAYERS} @24,12`],
      {
        dice: { [BANG]: [2, 3] },
      },
    );
    game.battle.magic = { ...game.battle.magic, power: 0 };
    game.play('shooting', cast('u1', BANG, 'u3', 1));
    expect(
      game.all(WOUND).map(({ whom, dice, strength }) => [whom, dice.length, strength]),
    ).toEqual([
      ['u3', 2, 4],
      ['u2', 3, 4],
    ]);
  });

  test('FB-OITEM-19: a test that the Skullmantle’s bearer causes is 1 harder', () => {
    const outcome = (caster: string) => panicked(['3 bulls @24,20'], [3, 4], caster).outcome;
    expect([outcome('butcher'), outcome('butcher skullmantle')]).toEqual(['passed', 'failed']);
  });
});

describe('enchanted items and banners', () => {
  test('FB-OITEM-20: a Tyrant with the Scars causes terror', () => {
    const game = staged(
      ['20 gnoblar-fighters @24,28'],
      ['tyrant daemon-killer-scars @24,24'],
    ).turn();
    expect(game.all('FB-TERROR-1')).toHaveLength(1);
  });

  test('FB-OITEM-21: the Pelt is -1 to be hit, and frees him and his beasts, but not Bulls, from rough ground', () => {
    expect(melee('daemon-slayer', 'tyrant greyback-pelt').turn().rolls(HIT, 'u1')).toEqual([
      [4, 4],
    ]);
    const south = [
      'hunter greyback-pelt sabretusk @9,30',
      '3 bulls @24,30',
      'tyrant greyback-pelt @u3',
    ];
    const game = staged(south, [SLAYERS], { features: [['rocks', 20, 20, 4, 4]] });
    expect(['u1', 'u3'].map((id) => slowing(game.battle.features, game.unit(id)).length)).toEqual([
      0, 1,
    ]);
    expect(broken('tyrant greyback-pelt', '3 yhetees')).toContain('Yhetees will not');
  });

  test('FB-OITEM-23: the Jade Lion re-rolls a psychology test, and is lost by fleeing', () => {
    expect(panicked(['bruiser jade-lion @24,20'], [6, 6, 1, 1]).outcome).toBe('passed');
    const dice = { [CASTING]: 3, 'FB-GUT-3': 6, [PANIC]: 6 };
    const game = duel(['butcher @24,30'], ['bruiser jade-lion @24,20'], { dice });
    expect(game.play('shooting', cast('u1', PANIC, 'u2')).unit('u2').rules).not.toContain(
      'FB-OITEM-23',
    );
  });

  test('FB-OITEM-25: the Laurels give one more try at one Break test', () => {
    const game = melee('bruiser fistful-of-laurels', SLAYERS, {
      dice: { [BREAK]: [6, 6, 1, 1] },
    }).turn();
    expect(game.all(BREAK).map(({ outcome }) => outcome)).toEqual(['failed', 'passed']);
    expect(game.unit('u1').rules).not.toContain('FB-OITEM-25');
  });

  test('FB-OITEM-26: on the charge the Dragonhide re-rolls 1s to hit, wound and save, and no other face', () => {
    const dice = { [HIT]: [1, 2, 6, 2, 6, 6], [WOUND]: [1, 2, 2, 6], [SAVE]: [1, 2] };
    const game = staged(
      ['bruiser battle-standard dragonhide heavy-armour @24,28'],
      ['butcher @24,24'],
      { dice },
    );
    game.play('pursuit', charge('u1', 'u2'));
    expect([HIT, WOUND, SAVE].map((rule) => game.first(rule, 'u1').rerolled)).toEqual([
      [1],
      [1],
      [1],
    ]);
  });

  test('FB-OITEM-27: under the Ragbanner a Panic test drops the highest of three dice', () => {
    const roll = panicked(['3 ironguts standard ragbanner @24,20'], [4, 6, 4]);
    expect(roll).toMatchObject({ dice: [4, 4], outcome: 'passed' });
  });

  test('FB-OITEM-28: against bases of its own size the Totem re-rolls misses, and must pursue', () => {
    const south = '3 ironguts standard cannibal-totem';
    const game = melee(south, '3 bulls', { dice: { [BREAK]: 6 } }).turn();
    expect(game.first(HIT, 'u1').rerolledBy).toBe('FB-OITEM-28');
    expect([game.offered('FB-PURSUE-1'), game.all('FB-PURSUE-2').length]).toEqual([undefined, 1]);
    expect(melee(south, SLAYERS).play('pursuit').first(HIT, 'u1').rerolled).toBeUndefined();
  });

  test('FB-OITEM-29: the Bull Standard re-rolls failures to wound with impact hits alone', () => {
    const game = staged(['3 ironguts standard bull-standard @24,32'], [`${SLAYERS} @24,24`], {
      dice: { [HIT]: 6 },
    });
    game.play('pursuit', charge('u1', 'u2'));
    expect(game.all(WOUND, 'u1').map(({ rerolledBy }) => rerolledBy)).toEqual([
      'FB-OITEM-29',
      undefined,
    ]);
  });

  test.each([
    [2, 'u3'],
    [1, 'u2'],
  ])('FB-OITEM-30: on a %i, a spell at the Runemaw falls on %s', (face, whom) => {
    const north = ['3 ironguts standard runemaw @24,20', '3 bulls @32,20'];
    const game = duel(['butcher @24,30'], north, { dice: { [CASTING]: 3, 'FB-OITEM-30': face } });
    expect(game.play('shooting', cast('u1', 'FB-GUT-9', 'u2')).first('FB-GUT-9').whom).toBe(whom);
  });

  test.each([
    ['tyrant kineater longstrider', 'no more than 1 of the big names'],
    ['tyrant greatskull bullgut', 'no more than 1 of the magic armour'],
    ['bruiser longstrider skullplucker', 'no more than 50 points'],
    ['bruiser battle-standard dragonhide wallcrusher', 'no other magic item or big name'],
    ['bruiser battle-standard siegebreaker', 'only one hand free'],
    ['bruiser kineater', 'not among the options'],
    ['3 ironguts standard dragonhide', 'not among the options'],
    ['tyrant gnoblar-thiefstone,bruiser gnoblar-thiefstone', 'only one Gnoblar Thiefstone'],
    ['3 ironguts standard runemaw,3 ironguts standard ragbanner', 'Only one unit of Ironguts'],
  ])('FB-ARMY-3: "%s" breaks a rule: %s', (specs, problem) => {
    expect(broken(...specs.split(','))).toContain(problem);
  });

  test('FB-ARMY-3: three Thiefstones are one talisman, and scrolls are not the one arcane item', () => {
    const stones = 'tyrant general gnoblar-thiefstone gnoblar-thiefstone gnoblar-thiefstone';
    const rest = [
      'slaughtermaster bangstick dispel-scroll dispel-scroll',
      ...Array(4).fill('3 bulls'),
    ];
    expect(broken(stones, ...rest)).toBe('');
  });
});

describe('Slayers of renown', () => {
  test('FB-DRONG-1: ten pirates cost 195 with Drong, a standard and a musician', () => {
    const [{ cost, models }] = buildArmy(armyOf(['10 slayer-pirates'])).regiments;
    expect([cost, models.length, models.at(-1).card.name]).toEqual([195, 10, 'Long Drong']);
    expect(models.filter(({ standard, musician }) => standard || musician)).toHaveLength(2);
  });

  test('FB-DRONG-2: pistols fire at a close charger, and strike at Strength 4 in any round, against any Toughness', () => {
    const charged = staged(['tyrant @24,27'], ['10 slayer-pirates @24,24']).play(
      'combat',
      charge('u1', 'u2'),
    );
    expect(charged.first('FB-CHARGE-2').outcome).toBe('shoot');
    const game = melee('10 slayer-pirates', 'tyrant', { dice: { [HIT]: 6 } });
    game.unit('u1').rounds = 2;
    game.play('pursuit');
    expect(game.rolls(HIT, 'u1')[0][0]).toBe(4);
    expect(game.all(WOUND, 'u1').map(({ strength }) => strength)).toEqual([4, 4]);
  });

  test('FB-GARA-2: Garagrim has five attacks that wound with no roll, and re-rolls misses against his grudge', () => {
    const game = afterDeployment(
      melee('garagrim', 'butcher', { dice: { [HIT]: [1, 1, 1, 1, 1, 6] } }),
    );
    game.play('pursuit');
    expect(game.first(HIT, 'u1')).toMatchObject({ rerolled: [1, 1, 1, 1, 1], successes: 1 });
    expect(game.first('FB-WOUND-1.sure').count).toBe(1);
  });

  test('FB-GARA-2: when he charges he may whirl in place of his attacks', () => {
    const game = staged(['garagrim @24,27'], ['3 bulls @24,24'], {
      choose: { 'FB-GARA-2': 'swap', 'FB-CHARGE-2': 'hold' },
    });
    game.play('pursuit', charge('u1', 'u2'));
    expect([game.all('FB-DOOM-2').length, game.rolls(HIT, 'u1')]).toEqual([1, []]);
  });

  test('FB-GARA-1: Giant Slayers bear a rune each, only if Garagrim leads', () => {
    const unit = '10 troll-slayers champion rune-of-fury';
    expect(broken('daemon-slayer general', unit)).toContain('only if Garagrim');
    expect(broken('garagrim general', unit)).not.toContain('Garagrim');
    expect(broken('garagrim general', `${unit} rune-of-fire`)).toContain('too few champions');
    expect(buildArmy(armyOf([unit])).regiments[0].models.at(-1).card.rules).toContain(
      'FB-RUNE-1.fury',
    );
  });

  test('FB-UNGRIM-1 to 5: two choices; D6 wounds; an enemy loses an Attack; armour 3+, ward 4+ and one re-roll', () => {
    expect(
      buildArmy(armyOf(['ungrim'], 2000))
        .slots.slice(0, 2)
        .map(({ used }) => used),
    ).toEqual([2, 1]);
    const dice = { [HIT]: [6, 1, 1, 1, 6], [WOUND]: 6, 'FB-UNIT-8.wounds': [3] };
    const game = melee('ungrim', 'butcher', { dice }).play('pursuit');
    expect([wounds(game, 'u2'), game.rolls(HIT, 'u2')[0][0]]).toEqual([1, 2]);
    expect([SAVE, 'FB-UNGRIM-5', 'FB-SAVE-3'].map((rule) => game.rolls(rule))).toEqual([
      [[1, 4]],
      [[1, 4]],
      [[1, 4]],
    ]);
  });
});
