import { describe, expect, it } from 'vitest';
import {
  blows,
  building,
  duel,
  floor,
  move,
  shoot,
  shot,
  strikers,
  tower,
  wall,
} from '../../support/battle.ts';
import { attacks, carries, caster, CHARGE, charged, FAR, hits, knows, PLATE } from './kit.ts';

const TOUGH = { W: 5 };
const TWO = { them: { Other: { north: 0, A: 0 } } };

describe('Combat skills', () => {
  it('strike-to-injure adds 1 to injury rolls in combat, but not in shooting', () => {
    const hans = knows('strike-to-injure');
    expect(blows(hans, {}, 'hit 4, wound 4, injury 4').state('Grim')).toBe('outOfAction');
    expect(shot(hans, {}, 'hit 4, wound 4, injury 4').state('Grim')).toBe('stunned');
  });

  it('combat-master has one more attack against two, and no All Alone test', () => {
    const game = duel(knows('combat-master'), { A: 0 }, TWO).endTurn('hit 1 1', ['Grim', 'Grim']);
    expect([attacks(game), attacks(blows(knows('combat-master'), {}, 'hit 1'))]).toEqual([2, 1]);
  });

  it('web-of-steel adds 1 to the roll for a critical hit', () => {
    expect(
      blows(knows('web-of-steel'), TOUGH, 'hit 4, wound 6, critical 4').last('CRIT-4').outcome,
    ).toBe('masterStrike');
  });

  it('expert-swordsman works with weeping blades too', () => {
    const game = charged(
      knows('expert-swordsman', carries('weeping-blades')),
      {},
      'hit 1 1, hit 2 2',
    );
    expect(game.last('CC-8').rerolled).toEqual([1, 1]);
  });

  it('step-aside saves on 5+ after armour, even from a critical hit, but not from a shot', () => {
    const grim = knows('step-aside', carries('light-armour'));
    expect(blows({}, grim, 'hit 4, wound 4, save 1, step-aside 5').state('Grim')).toBe('standing');
    expect(blows({}, grim, 'hit 4, wound 6, critical 6, step-aside 5').state('Grim')).toBe(
      'standing',
    );
    expect(blows({}, grim, 'hit 4, wound 4, save 1, step-aside 4, injury 3').state('Grim')).toBe(
      'stunned',
    );
    expect(shot({}, grim, 'hit 4, wound 4, save 1, injury 3').state('Grim')).toBe('stunned');
  });
});

describe('Shooting skills', () => {
  const shooter = (skill, kit, grim = {}, setting = {}) =>
    duel(knows(skill, { kit }), { east: 3, ...grim }, setting);
  /** How often he can shoot in this turn, missing each time. */
  function volley(game, weapon) {
    const order = shoot('Hans', 'Grim', weapon);
    let shots = 0;
    for (; !game.refusal(order); shots++) game.order(order, 'hit 1');
    return shots;
  }
  const nextRound = (game) => game.endTurn().endTurn().until('charges');

  it.each([
    ['bow', 2],
    ['crossbow', 2],
    ['crossbow-pistol', 1],
    ['sling', 1],
  ])('quick-shot shoots a %s %i times, with no penalty', (weapon, shots) => {
    const game = shooter('quick-shot', [weapon]);
    expect([volley(game, weapon), game.needed('SHOOT-8')]).toEqual([shots, 4]);
  });

  it('pistolier fires both of a brace and then reloads them, or a single pistol every turn', () => {
    const brace = shooter('pistolier', ['pistol', 'pistol']);
    expect([volley(brace, 'pistol'), volley(nextRound(brace), 'pistol')]).toEqual([2, 0]);
    expect(volley(nextRound(brace), 'pistol')).toBe(2);
    const single = shooter('pistolier', ['pistol']);
    expect([volley(single, 'pistol'), volley(nextRound(single), 'pistol')]).toEqual([1, 1]);
  });

  it.each([
    [30, 1],
    [30.1, 0],
  ])('eagle-eyes gives a bow at %d" %i shots', (east, shots) => {
    const game = duel(knows('eagle-eyes', { kit: ['bow'], at: [5, 24] }), { east });
    expect(volley(game, 'bow')).toBe(shots);
  });

  it('eagle-eyes lets a sling fire twice within 12"', () => {
    const twice = (east) =>
      duel(knows('eagle-eyes', carries('sling')), { east }).refusal(
        shoot('Hans', 'Grim', 'sling', { twice: true }),
      );
    expect([twice(12), twice(12.1)]).toEqual([undefined, expect.stringMatching(/over 12"/)]);
  });

  it('trick-shooter takes no -1 for cover, so a miss by 1 does not hit the warrior who gave it', () => {
    const game = shot(knows('trick-shooter'), { east: 6 }, 'hit 3', {
      us: { Otto: { at: [25, 24.45] } },
    });
    expect([game.needed('SHOOT-8'), game.events('SHOOT-10')]).toEqual([4, []]);
  });

  it('nimble moves and fires a crossbow, but only once with Quick Shot', () => {
    const game = duel({ rules: ['nimble', 'quick-shot'], kit: ['crossbow'] }, { east: 9 });
    expect(volley(game.order(move('Hans', [21, 24])), 'crossbow')).toBe(1);
  });

  it('trick-shooter ignores cover', () => {
    const terrain = [wall([23, 23.2], [20, 28], 0.7)];
    const needed = (hans) => shot(hans, {}, 'hit 1', { terrain }).needed('SHOOT-8');
    expect([needed({}), needed(knows('trick-shooter'))]).toEqual([5, 4]);
  });

  it.each(['handgun', 'hunting-rifle'])('hunter fires a %s every turn', (weapon) => {
    const game = shooter('hunter', [weapon]);
    expect([volley(game, weapon), volley(nextRound(game), weapon)]).toEqual([1, 1]);
  });

  it('knife-fighter throws three knives, past a closer enemy', () => {
    const game = shooter(
      'knife-fighter',
      ['throwing-knives'],
      {},
      { them: { Near: { north: 1 } } },
    );
    expect(volley(game, 'throwing-knives')).toBe(3);
  });
});

describe('Academic skills', () => {
  it.each([
    [12, 8],
    [12.1, 7],
  ])('battle-tongue: %d" from the leader a man tests on %i', (west, needed) => {
    const us = { Captain: knows('battle-tongue', { west, rank: 'leader', Ld: 8 }) };
    expect(
      duel({}, knows('PSY-1', { east: 3 }), { us })
        .order(CHARGE, 'PSY-3 6 6')
        .needed('PSY-3'),
    ).toBe(needed);
  });

  it.each([
    ['death-vision', 5],
    ['hammer-of-sigmar', 7],
  ])('sorcery casts %s on %i', (spell, needed) => {
    expect(caster(spell, knows('sorcery')).works().needed('MAGIC-1')).toBe(needed);
  });

  it('warrior-wizard casts in armour', () => {
    expect(caster('death-vision', knows('warrior-wizard', PLATE)).refusal()).toBeUndefined();
  });
});

describe('Strength skills', () => {
  it('mighty-blow adds 1 Strength in combat, but not to a pistol', () => {
    const game = duel(knows('mighty-blow', carries('sword', 'pistol')), { A: 0 }).endTurn(
      'hit 4, hit 4, wound 1, wound 1',
      'pistol',
    );
    expect(hits(game)).toEqual(['Grim S4', 'Grim S4']);
  });

  it('pit-fighter has +1 Weapon Skill and an attack more in a building', () => {
    const game = duel(
      knows('pit-fighter'),
      { A: 0 },
      { terrain: [building([18, 24], [20, 28])] },
    ).endTurn('hit 1 1');
    expect([game.needed('CC-8'), blows(knows('pit-fighter'), {}, 'hit 1').needed('CC-8')]).toEqual([
      3, 4,
    ]);
  });

  it('resilient takes 1 off a blow’s Strength, but not off its save modifier', () => {
    const game = blows({ S: 4 }, knows('resilient', PLATE), 'hit 4, wound 4, save 6');
    expect([game.needed('WND-3'), game.needed('ARM-1')]).toEqual([4, 5]);
  });

  it.each(['fearsome', 'horrible-scars', 'hideous-blessing'])('%s causes fear', (rule) => {
    expect(
      duel({}, knows(rule, { east: 3 }))
        .order(CHARGE, 'PSY-3 6 6')
        .gap('Hans', 'Grim'),
    ).toBe(3);
  });

  it('strongman strikes first on a charge with a double-handed weapon', () => {
    expect(
      strikers(
        charged(
          knows('strongman', carries('double-handed-weapon')),
          { A: 1, I: 9 },
          'hit 1, hit 1',
        ),
      ),
    ).toEqual(['Hans', 'Grim']);
  });

  it('unstoppable-charge has +1 Weapon Skill on the turn he charges', () => {
    const game = charged(knows('unstoppable-charge'), {}, 'hit 1');
    expect([game.needed('CC-8'), game.endTurn('hit 1').needed('CC-8')]).toEqual([3, 4]);
  });
});

describe('Speed skills', () => {
  it('leap adds D6" to a run', () => {
    const game = duel(knows('leap'), FAR, { stage: 'recovery' }).step('leap 3');
    expect(game.refusal(move('Hans', [31, 24]))).toBeUndefined();
    expect(game.refusal(move('Hans', [31.1, 24]))).toMatch(/has 11"/);
  });

  it('leap passes over a man, but not over a Large model, and stops on neither', () => {
    const leaper = (otto) =>
      duel(
        knows('leap'),
        { east: 10.5 },
        { stage: 'recovery', us: { Otto: { at: [23, 24.7], ...otto } } },
      ).step('leap 3');
    expect(
      leaper({})
        .order(move('Hans', [26, 24]))
        .at('Hans'),
    ).toEqual([26, 24, 0]);
    expect(leaper({}).order(CHARGE).last('CHG-3').path).toHaveLength(2);
    expect(leaper({}).refusal(move('Hans', [23, 24.5]))).toMatch(/standing there/);
    expect(leaper(knows('LARGE-1')).refusal(move('Hans', [26, 24]))).toMatch(/in the way/);
    expect(leaper({}).until('shooting').warrior('Hans').effects).toEqual([]);
  });

  const onARoof = (gap) => {
    const terrain = [floor([16, 21], [20, 28]), floor([21 + gap, 34], [20, 28])];
    return duel(knows('leap', { at: [20, 24, 3] }), FAR, { terrain, stage: 'recovery' });
  };

  it('leap over a gap is declared before the roll, and adds the gap to his move', () => {
    const game = onARoof(5).step('', 'gap');
    expect(game.order(move('Hans', [32.9, 24, 3]), 'poised-to-leap 5').at('Hans')).toEqual([
      32.9, 24, 3,
    ]);
  });

  it('leap that is rolled too short is a fall', () => {
    const game = onARoof(5).step('', 'gap');
    game.order(move('Hans', [27, 24, 3]), 'poised-to-leap 4, FALL-1.hits 1, wound 1');
    expect(game.at('Hans')[2]).toBe(0);
  });

  it('leap that is already rolled takes him over no wider gap', () => {
    expect(
      onARoof(5)
        .step('leap 6', 'roll')
        .refusal(move('Hans', [27, 24, 3])),
    ).toMatch(/gap over 3"/);
  });

  it('sprint runs and charges three times his Movement', () => {
    expect(duel(knows('sprint'), FAR).refusal(move('Hans', [32.1, 24]))).toMatch(/has 12"/);
    expect(duel(knows('sprint'), { east: 12 }).order(CHARGE).gap('Hans', 'Grim')).toBe(0);
  });

  it('acrobat jumps 12" on one test, and lands unhurt from a fall', () => {
    const terrain = [floor([16, 20.2], [22, 26], 12)];
    const game = duel(knows('acrobat', { at: [20, 24, 12] }), FAR, { terrain });
    expect(game.order(move('Hans', [21, 24]), 'JUMP-2 3').at('Hans')).toEqual([21, 24, 0]);
    const felled = duel({ at: [19, 24, 12] }, knows('acrobat', { east: 0, A: 0 }), { terrain });
    felled.endTurn('hit 4, wound 4, injury 1, FALL-3 6, acrobat 3');
    expect([felled.at('Grim')[2], felled.state('Grim')]).toEqual([0, 'knockedDown']);
  });

  it('acrobat re-rolls a failed diving charge', () => {
    const game = duel(
      knows('acrobat', { at: [20, 24, 3] }),
      { at: [22.5, 24] },
      { terrain: [floor([16, 20.2], [22, 26])] },
    );
    expect(game.order(CHARGE, 'JUMP-2 6, JUMP-2 1').events('JUMP-3')).toHaveLength(1);
  });

  it('lightning-reflexes lets Initiative decide against a charger', () => {
    expect(
      strikers(charged({}, knows('lightning-reflexes', { A: 1, I: 4 }), 'hit 1, hit 1')),
    ).toEqual(['Grim', 'Hans']);
  });

  it.each([
    ['Hans', ['Grim', 'Hans', 'Otto']],
    ['Otto', ['Hans', 'Otto', 'Grim']],
  ])('lightning-reflexes strikes first only at the charger: aimed at %s', (target, order) => {
    const us = { Otto: { at: [21.97, 24], I: 5, locked: true } };
    const game = duel(
      { turn: { charged: true } },
      { I: 4, locked: true, rules: ['lightning-reflexes', 'fearless'] },
      { us },
    );
    expect(strikers(game.endTurn('hit 1, hit 1, hit 1', [target]))).toEqual(order);
  });

  it('jump-up ignores being knocked down, unless a helmet brought that about', () => {
    const grim = knows('jump-up', carries('helmet'));
    expect(blows({}, grim, 'hit 4, wound 4, injury 2').state('Grim')).toBe('standing');
    expect(blows({}, grim, 'hit 4, wound 4, injury 3, helmet 4').state('Grim')).toBe('knockedDown');
  });

  it('dodge avoids a missile on 5+, before a lucky charm is tried', () => {
    const grim = knows('dodge', carries('lucky-charm'));
    expect(hits(shot({}, grim, 'hit 4, dodge 5'))).toEqual([]);
    expect(hits(shot({}, grim, 'hit 4, dodge 4, lucky-charm 3, wound 1'))).toEqual(['Grim S3']);
  });

  it.each([
    ['scale-sheer-surfaces', 8],
    ['boots-and-rope-of-pieter', 8],
    ['wall-runner', 4],
  ])('%s climbs %i" with no test', (rule, z) => {
    const below = (top) => duel(knows(rule), FAR, { terrain: [tower([20.5, 26], [20, 28], top)] });
    expect(
      below(z)
        .order(move('Hans', [20.9, 24, z, 'climb']))
        .at('Hans')[2],
    ).toBe(z);
    expect(below(z + 1).refusal(move('Hans', [20.9, 24, z + 1, 'climb']))).toMatch(/higher/);
  });
});
