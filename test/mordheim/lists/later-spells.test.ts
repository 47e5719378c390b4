import { describe, expect, it } from 'vitest';
import { specialRule } from '../../../src/mordheim/battle/special.ts';
import { spellOf } from '../../../src/mordheim/battle/spell.ts';
import { SPELL_LISTS } from '../../../src/mordheim/lists/index.ts';
import { battle, building, cast, charge, move, strikers } from '../../support/battle.ts';
import { attacks, caster, effects, FAR, hits, knows, mustered, PLATE } from './kit.ts';

const ARMOURED = { ...PLATE, east: 2 };
const nextTurn = (game, dice = '') => game.endTurn().endTurn().step(dice);

it.each([
  [
    'lesser-magic',
    'fires-of-uzhul 7 flight-of-zimmeran 7 dread-of-aramar 7 silver-arrows-of-arha 7 luck-of-shemtek 6 sword-of-rezhebel 8',
  ],
  ['waaagh-magic', 'ledz-go 9 oi-gerroff 7 zzap 9 fooled-ya 6 clubba 7 fire-of-gork 8'],
  [
    'nurgle-rituals',
    'daemonic-vigour 8 buboes 7 stench-of-nurgle 8 pestilence 10 scabrous-hide 8 nurgles-rot-ritual 9',
  ],
  [
    'prayers-of-taal',
    'stags-leap 7 blessed-ale 5 bears-paw 7 earthshudder 9 tanglefoot 8 summon-squirrels 7',
  ],
])('%s has its six, in order, with their Difficulties', (id, expected) => {
  const { spells, prayers } = SPELL_LISTS[id];
  expect(spells.map((spell) => `${spell} ${spellOf(spell).difficulty}`).join(' ')).toBe(expected);
  expect(spells.map((spell) => spellOf(spell).prayer ?? false)).toEqual(Array(6).fill(prayers));
});

describe('knowing spells', () => {
  it('MAGIC-9 a spell rolled twice is easier by 1', () => {
    expect(
      caster('clubba', { card: { easier: { clubba: 2 } } })
        .works()
        .needed('MAGIC-1'),
    ).toBe(5);
  });

  it('second-spell rolls two, and a repeat is rolled again or made easier', () => {
    const warlock = (dice, answer) =>
      mustered({ Hans: { rules: ['lesser-magic', 'second-spell'] } }, { Grim: FAR }, dice, answer);
    expect(warlock('MAGIC-9 5, MAGIC-9 5, MAGIC-9 1', 'again').warrior('Hans').spells).toEqual([
      'luck-of-shemtek',
      'fires-of-uzhul',
    ]);
    expect(
      warlock('MAGIC-9 5, MAGIC-9 5', 'easier')
        .order(cast('Hans', 'luck-of-shemtek'), 'cast 1 1')
        .needed('MAGIC-1'),
    ).toBe(5);
  });

  it('spell-of-awakening waits for the end of the battle', () =>
    expect(caster('spell-of-awakening').refusal()).toMatch(/after the battle/));

  it('eye-of-god spares its victim the injury roll', () => {
    const { aftermath } = caster('eye-of-god').works('Grim', 'eye-of-god 1').warrior('Grim');
    expect(aftermath.map((id) => specialRule(id).between)).toEqual([{ injuryRoll: 'none' }]);
  });
});

describe('Lesser Magic', () => {
  it('fires-of-uzhul is one Strength 4 hit at 18"', () => {
    expect(hits(caster('fires-of-uzhul', {}, { east: 18 }).works('Grim', 'wound 1'))).toEqual([
      'Grim S4',
    ]);
  });

  it('flight-of-zimmeran flies 12" into a charge', () => {
    expect(
      caster('flight-of-zimmeran', {}, { east: 11 }).works('Grim').warrior('Hans').turn.charged,
    ).toBe(true);
  });

  it('dread-of-aramar sends a man 2D6" away, but not the Undead', () => {
    const game = caster('dread-of-aramar').works('Grim', 'dread-of-aramar 4 4, FLEE-1 2 3');
    expect([game.state('Grim'), game.gap('Hans', 'Grim')]).toEqual(['fleeing', 7]);
    expect(caster('dread-of-aramar', {}, knows('undead', { east: 2 })).refusal('Grim')).toMatch(
      /beyond its dread/,
    );
  });

  it('dread-of-aramar is tested again each turn, though an enemy is nearest, and a pass frees him', () => {
    const game = caster('dread-of-aramar').works('Grim', 'dread-of-aramar 4 4, FLEE-1 1 1');
    game.endTurn().endTurn('dread-of-aramar 4 4, FLEE-2 1 1').endTurn().step('dread-of-aramar 3 4');
    expect([game.state('Grim'), effects(game, 'Grim')]).toEqual(['standing', []]);
    expect(game.refusal(move('Grim'))).toBeUndefined();
  });

  it('silver-arrows-of-arha are not shot into a combat', () => {
    const game = battle({
      them: { Grim: {} },
      us: { Hans: { spells: ['silver-arrows-of-arha'], at: [10, 24] }, Otto: { at: [20.985, 24] } },
    });
    expect(game.refusal(cast('Hans', 'silver-arrows-of-arha', 'Grim'))).toMatch(/into a combat/);
  });

  it('silver-arrows-of-arha are D6+2 shots at Strength 3, with no penalty for range', () => {
    const game = caster('silver-arrows-of-arha', {}, { east: 24 }).works(
      'Grim',
      'silver-arrows-of-arha 1, hit 4 4 3, wound 1 1',
    );
    expect(hits(game)).toEqual(['Grim S3']);
  });

  it('luck-of-shemtek re-rolls failures until his next turn', () => {
    const game = caster('luck-of-shemtek', {}, { A: 0, W: 3 })
      .works()
      .endTurn('hit 1, hit 4, wound 1, wound 4');
    expect([game.warrior('Grim').wounds, effects(game.endTurn('hit 1, hit 1').step())]).toEqual([
      2,
      [],
    ]);
  });

  it('sword-of-rezhebel lasts while he passes his tests', () => {
    const game = nextTurn(caster('sword-of-rezhebel').works(), 'sword-of-rezhebel 3 4');
    expect(game.warrior('Hans').profile).toMatchObject({ A: 2, S: 5, WS: 5 });
    expect(effects(nextTurn(game, 'sword-of-rezhebel 4 4'))).toEqual([]);
  });
});

describe('Waaagh! Magic', () => {
  it.each([
    [4, 'Boy'],
    [4.1, 'Grim'],
  ])('ledz-go: with an Orc %d" away, %s strikes first', (west, first) => {
    const us = { Boy: knows('orc', { west }) };
    const game = caster('ledz-go', {}, { of: 'Boy', west: 0, I: 9 }, { us }).works();
    expect(strikers(game.endTurn('hit 1, hit 1'))[0]).toBe(first);
  });

  it('oi-gerroff pushes D6", and a collision hits both at Strength 3', () => {
    expect(caster('oi-gerroff').works('Grim', 'oi-gerroff 4').gap('Hans', 'Grim')).toBe(6);
    const them = { Other: { of: 'Grim', east: 1 } };
    expect(
      hits(
        caster('oi-gerroff', {}, { east: 2 }, { them }).works(
          'Grim',
          'oi-gerroff 4, wound 1, wound 1',
        ),
      ),
    ).toEqual(['Grim S3', 'Other S3']);
  });

  it('zzap is D3 Strength 4 hits with no save', () => {
    expect(
      caster('zzap', {}, ARMOURED)
        .works('Grim', 'MAGIC-6.hits 3, wound 3 2, injury 3')
        .state('Grim'),
    ).toBe('stunned');
  });

  it('fooled-ya slips 4" out of a fight, and cannot be charged', () => {
    const game = caster('fooled-ya', {}, {}).works(undefined, '', 'go').endTurn();
    expect([game.gap('Hans', 'Grim'), game.refusal(charge('Grim', 'Hans'))]).toEqual([
      4,
      expect.stringMatching(/mist/),
    ]);
  });

  it('clubba is +1 attack and a club at +2 Strength, until he is wounded', () => {
    const game = caster('clubba', { I: 9, W: 2 }, {})
      .works()
      .endTurn('hit 4 1, wound 1, hit 4, wound 4');
    expect([hits(game)[0], effects(game)]).toEqual(['Grim S5', []]);
  });

  it('fire-of-gork is two bolts of D3 Strength 3 hits, which may be split', () => {
    const game = caster('fire-of-gork', {}, { east: 2 }, { them: { Other: { north: 9 } } });
    expect(
      hits(game.works('Grim', 'MAGIC-6.hits 1, wound 1, MAGIC-6.hits 5, wound 1 1 1', 'Other')),
    ).toEqual(['Grim S3', 'Other S3']);
  });
});

describe('Nurgle Rituals', () => {
  it('daemonic-vigour saves a Daemon within 8" on 4+', () => {
    const us = { Imp: knows('daemon', { west: 8, A: 0 }) };
    expect(
      caster('daemonic-vigour', {}, { of: 'Imp', west: 0 }, { us })
        .works()
        .endTurn('hit 4, wound 4, save 4')
        .needed('ARM-1'),
    ).toBe(4);
  });

  it.each([
    [4, 1],
    [3, 2],
  ])('buboes: a %i against Toughness 3 leaves %i Wounds, with no save', (die, wounds) => {
    expect(
      caster('buboes', {}, { ...ARMOURED, W: 2 })
        .works('Grim', `buboes ${die}`)
        .warrior('Grim').wounds,
    ).toBe(wounds);
  });

  it('stench-of-nurgle takes an attack until his next turn', () => {
    const game = caster('stench-of-nurgle', { A: 0 }, { A: 2 }).works(
      undefined,
      'stench-of-nurgle 4',
    );
    expect(attacks(game.endTurn('hit 1').endTurn('hit 1 1'))).toBe(3);
  });

  it('pestilence hits every enemy within 12" at Strength 3, with no save', () => {
    const them = { Near: { north: 12 }, Far: { south: 12.1 } };
    expect(
      hits(
        caster('pestilence', {}, ARMOURED, { them }).works(undefined, 'wound 4, injury 1, wound 1'),
      ),
    ).toEqual(['Grim S3', 'Near S3']);
  });

  it('scabrous-hide saves on 2+ until his next shooting phase', () => {
    const game = caster('scabrous-hide', { A: 0 }, {})
      .works()
      .endTurn('hit 4, wound 4, save 2')
      .endTurn('hit 1');
    expect([game.needed('ARM-1'), effects(game.until('shooting'))]).toEqual([2, []]);
  });

  it('nurgles-rot-ritual infects an enemy in contact who fails a Toughness test', () => {
    expect(
      caster('nurgles-rot-ritual', {}, {}).works(undefined, 'nurgles-rot-ritual 4').warrior('Grim')
        .aftermath,
    ).toEqual(['rotting']);
    expect(caster('nurgles-rot-ritual').refusal()).toMatch(/near enough/);
  });
});

describe('Prayers of Taal', () => {
  it('stags-leap charges 9", at +1 Strength in the first round', () => {
    const game = caster('stags-leap', {}, { east: 8.9, A: 0 }).works('Grim');
    expect(hits(game.endTurn('hit 4, wound 1').endTurn('hit 4, wound 1'))).toEqual([
      'Grim S4',
      'Grim S3',
    ]);
  });

  it('blessed-ale heals, and takes an attack from living enemies for a round', () => {
    const game = caster('blessed-ale', { A: 0, W: 3, wounds: 1 }, { A: 2 }).works('Hans');
    expect([
      game.warrior('Hans').wounds,
      attacks(game.endTurn('hit 1').endTurn('hit 1 1')),
    ]).toEqual([3, 3]);
  });

  it('bears-paw is +2 Strength until his next turn', () => {
    const game = caster('bears-paw', {}, FAR, { us: { Otto: { west: 6 } } }).works('Otto');
    expect([game.warrior('Otto').profile.S, nextTurn(game).warrior('Otto').profile.S]).toEqual([
      5, 3,
    ]);
  });

  it('earthshudder brings a building down on those in it and under those on it', () => {
    const setting = {
      terrain: [building([24, 30], [20, 28], 5)],
      them: { Above: { at: [28, 22, 5] } },
    };
    const game = caster('earthshudder', {}, { at: [25, 24] }, setting).works(
      undefined,
      'earthshudder.test 1, earthshudder.test 4, FALL-1.hits 1, wound 1, wound 1, wound 1',
    );
    expect([hits(game), game.at('Above')[2], game.battle.table.pieces]).toEqual([
      ['Above S5', 'Grim S3', 'Above S3'],
      0,
      [],
    ]);
  });

  it('earthshudder takes the building that he picks, and two Initiative tests avoid a 5" fall', () => {
    const terrain = [building([22, 28], [20, 28], 5), building([11, 17], [20, 28], 5)];
    const us = { Above: { at: [14, 24, 5] } };
    const priest = caster('earthshudder', {}, FAR, { terrain, us });
    const game = priest.works(undefined, 'earthshudder.test 3, earthshudder.test 3', 'p1');
    expect([hits(game), game.at('Above')[2]]).toEqual([[], 0]);
    expect(game.battle.table.pieces.map(({ id }) => id)).toEqual(['p0']);
  });

  it('tanglefoot halves the Movement of all within 12" but Jaeger', () => {
    const game = caster(
      'tanglefoot',
      {},
      { east: 12 },
      { us: { Lenz: { west: 2, kind: 'jaeger' } } },
    )
      .works()
      .endTurn()
      .until('shooting');
    expect(['Grim', 'Lenz'].map((name) => game.warrior(name).profile.M)).toEqual([2, 4]);
    expect(game.endTurn().until('shooting').warrior('Grim').profile.M).toBe(4);
  });

  it('summon-squirrels is 2D6 Strength 1 hits with no save', () => {
    expect(
      caster('summon-squirrels', {}, ARMOURED)
        .works('Grim', 'MAGIC-6.hits 1 1, wound 6 5, injury 3')
        .state('Grim'),
    ).toBe('stunned');
  });
});
