import { describe, expect, it } from 'vitest';
import { ITEMS } from '../../../src/mordheim/lists/index.ts';
import {
  blows,
  cast,
  duel,
  feat,
  move,
  shoot,
  shot,
  strikers,
  tower,
  wall,
} from '../../support/battle.ts';
import {
  attacks,
  carries,
  caster,
  CHARGE,
  conceded,
  effects,
  FAR,
  hits,
  knows,
  mustered,
  PLATE,
  shaken,
} from './kit.ts';

const usedUp = (game) => game.warrior('Hans').usedUp;

describe('weapons of the later lists', () => {
  it('dwarf-axe takes 1 off the save, parries, and with a second re-rolls', () => {
    expect(blows(carries('dwarf-axe'), PLATE, 'hit 4, wound 4, save 6').needed('ARM-1')).toBe(5);
    expect(hits(blows({}, carries('dwarf-axe'), 'hit 4, parry 1, wound 1'))).toHaveLength(1);
    expect(hits(blows({}, carries('dwarf-axe', 'dwarf-axe'), 'hit 4, parry 1, parry 5'))).toEqual(
      [],
    );
  });

  it('squig-prodder strikes first, as a spear', () => {
    expect(strikers(duel({ I: 9 }, carries('squig-prodder')).endTurn('hit 1, hit 1'))).toEqual([
      'Grim',
      'Hans',
    ]);
  });

  it('spiked-gauntlet attacks and parries beside a morning star', () => {
    const fighter = carries('morning-star', 'spiked-gauntlet');
    expect([
      attacks(blows(fighter, {}, 'hit 1, hit 1')),
      hits(blows({}, fighter, 'hit 4, parry 5')),
    ]).toEqual([2, []]);
  });

  const DOUBLE = 'double-barrelled-pistol';

  it.each([
    [[DOUBLE], 2],
    [[DOUBLE, DOUBLE], 1],
    [['double-barrelled-rifle'], 2],
  ])(
    '%j hits twice at Strength 4, has one barrel ready after %i rounds, and both after one more',
    (kit, rounds) => {
      const again = shoot('Hans', 'Grim', kit[0]);
      const after = (waited) => {
        const game = shot({ kit }, {}, 'hit 4, wound 1 1');
        for (let i = 0; i < waited; i++) game.endTurn().endTurn();
        return game;
      };
      expect(after(rounds - 1).refusal(again)).toMatch(/reloading|already shot/);
      expect(hits(after(rounds).order(again, 'hit 4, wound 1'))).toEqual(['Grim S4', 'Grim S4']);
      expect(
        after(rounds + 1)
          .order(again, 'hit 4, wound 1 1')
          .last('WND-3').dice,
      ).toHaveLength(2);
    },
  );

  it('double-barrelled-pistol makes two hits, to dodge apart, of which a lucky charm stops one', () => {
    const grim = knows('dodge', carries('lucky-charm'));
    const game = shot(carries(DOUBLE), grim, 'hit 4, dodge 1 1, lucky-charm 4, wound 1');
    expect(game.last('WND-3').dice).toHaveLength(1);
  });
});

describe('poisons and drugs', () => {
  it('black-lotus wounds on a 6 to hit with his first weapon that is no gun', () => {
    const hans = carries('handgun', 'sword', 'dagger', 'black-lotus');
    expect(blows(hans, { W: 3 }, 'hit 6, hit 6, poison 1, wound 1').warrior('Grim').wounds).toBe(2);
  });

  it('dark-venom is +1 Strength, for the save too', () => {
    const game = blows(carries('sword', 'dark-venom'), PLATE, 'hit 4, wound 4, save 6');
    expect([hits(game), game.needed('ARM-1')]).toEqual([['Grim S4'], 5]);
  });

  const envenomed = (kit, ...answers) =>
    mustered({ Hans: carries(...kit) }, { Grim: { east: 0, A: 0 } }, '', ...answers).endTurn(
      'hit 4, hit 4, wound 1, wound 1',
    );

  it('dark-venom coats the weapon that the player picks', () => {
    expect(hits(envenomed(['sword', 'axe', 'dark-venom'], 'axe'))).toEqual(['Grim S3', 'Grim S4']);
  });

  it('dark-venom coats one of a matched pair, and a second vial the other', () => {
    expect(hits(envenomed(['axe', 'axe', 'dark-venom']))).toEqual(['Grim S4', 'Grim S3']);
    const kit = ['axe', 'axe', 'dark-venom', 'dark-venom'];
    const game = mustered({ Hans: carries(...kit) }, { Grim: { east: 0, A: 0 } }, '', 'axe');
    expect(hits(game.endTurn('hit 4 4, wound 1 1'))).toEqual(['Grim S4']);
  });

  it.each(['tears-of-shallaya', 'mark-of-nurgle', 'nurgles-rot'])(
    '%s is proof against poison',
    (id) => {
      expect(hits(blows(carries('sword', 'dark-venom'), carries(id), 'hit 4, wound 1'))).toEqual([
        'Grim S3',
      ]);
    },
  );

  it('crimson-shade gives +D3 Initiative, +1 Movement and +1 Strength', () => {
    expect(
      mustered({ Hans: carries('crimson-shade') }, { Grim: FAR }, 'crimson-shade 4').warrior('Hans')
        .profile,
    ).toMatchObject({ I: 5, M: 5, S: 4 });
  });

  it.each(['mad-cap-mushrooms', 'bear-claw-necklace'])('%s brings frenzy', (id) => {
    expect(attacks(blows(carries('axe', id), {}, 'hit 1 1'))).toBe(2);
  });

  it('mandrake-root is +1 Toughness and no stunning, but nothing to the Possessed', () => {
    const game = blows({}, carries('mandrake-root'), 'hit 4, wound 5, injury 3');
    expect([game.needed('WND-3'), game.state('Grim')]).toEqual([5, 'knockedDown']);
    const host = conceded(
      mustered({ Hans: knows('daemon-host', carries('mandrake-root')) }, { Grim: FAR }),
    );
    expect([host.warrior('Hans').profile.T, usedUp(host)]).toEqual([3, []]);
  });

  it('bugmans-ale makes the whole warband immune to fear, but for Elves', () => {
    const us = {
      Hans: {},
      Host: { west: 2, kit: ['bugmans-ale'] },
      Elf: knows('excellent-sight', { north: 4 }),
    };
    const game = mustered(us, { Grim: knows('PSY-1', { east: 3 }) }).order(CHARGE);
    expect([game.gap('Hans', 'Grim'), effects(game, 'Elf')]).toEqual([0, []]);
  });

  it('vodka is +1 Leadership up to 10, and -1 Initiative on a failed Toughness test', () => {
    const game = mustered(
      { Hans: carries('vodka'), Otto: { west: 2, Ld: 10 } },
      { Grim: FAR },
      'vodka 4, vodka 3',
    );
    expect(['Hans', 'Otto'].map((name) => game.warrior(name).profile)).toMatchObject([
      { Ld: 8, I: 2 },
      { Ld: 10, I: 3 },
    ]);
  });

  it.each(
    Object.values(ITEMS)
      .filter((ware) => ware.usedUp === 'always')
      .map(({ id }) => id),
  )('%s: a battle uses up one', (id) => {
    expect(usedUp(conceded(duel(carries(id, id), FAR)))).toEqual([id]);
  });
});

describe('miscellaneous equipment', () => {
  it('blessed-water is thrown once, twice his Strength, and wounds the Undead with no roll or save', () => {
    const at = (east) => duel(carries('blessed-water'), knows('undead', { ...PLATE, east, W: 3 }));
    const game = at(6).order(feat('Hans', 'Blessed water', 'shooting'), 'hit 4');
    expect([game.warrior('Grim').wounds, usedUp(game)]).toEqual([2, ['blessed-water']]);
    expect(
      [at(6.1), game.endTurn().endTurn()].map((each) => each.feats('Hans', 'shooting')),
    ).toEqual([[], []]);
  });

  it('blessed-water burns those touched by Chaos, whom drugs still work on', () => {
    const game = duel(carries('blessed-water'), knows('touched-by-chaos', { east: 3, W: 2 }));
    expect(
      game.order(feat('Hans', 'Blessed water', 'shooting'), 'hit 4').warrior('Grim').wounds,
    ).toBe(1);
    const mutant = knows('touched-by-chaos', carries('mandrake-root'));
    expect(mustered({ Hans: mutant }, { Grim: FAR }).warrior('Hans').profile.T).toBe(4);
  });

  it('net holds for a turn whoever rolls over his Strength, and is thrown once', () => {
    const thrown = (die) =>
      duel(carries('net'), { east: 8 })
        .order(feat('Hans', 'Net', 'shooting'), `hit 4, net ${die}`)
        .endTurn();
    expect(thrown(3).refusal(move('Grim', [30, 24]))).toBeUndefined();
    const game = thrown(4);
    expect(game.refusal(move('Grim', [30, 24]))).toMatch(/in a net/);
    expect([effects(game.endTurn(), 'Grim'), game.feats('Hans', 'shooting')]).toEqual([[], []]);
  });

  it('cathayan-silk-clothes re-roll a Mercenary leader’s first failed Rout test, and are ruined on 1-3', () => {
    const game = shaken(carries('cathayan-silk-clothes'));
    expect(game.step('ROUT-1 6 6, ROUT-1 1 1', 'stand').battle.result).toBeNull();
    const us = {
      Hans: { kit: ['cathayan-silk-clothes'], rank: 'leader' },
      Dead: { place: 'outOfAction' },
    };
    expect(
      mustered(us, { Grim: FAR }).endTurn().endTurn().step('ROUT-1 6 6', 'stand').battle.result
        .winners,
    ).toEqual([1]);
    const fallen = duel({ kit: ['cathayan-silk-clothes'], place: 'outOfAction' }, FAR, {
      us: { Otto: { west: 2 } },
    });
    expect(usedUp(conceded(fallen, 'cathayan-silk-clothes 3'))).toEqual(['cathayan-silk-clothes']);
  });

  it('elven-cloak is -1 to be shot', () =>
    expect(shot({}, carries('elven-cloak'), 'hit 1').needed('SHOOT-8')).toBe(5));

  it('garlic makes a Vampire test to charge', () => {
    expect(
      duel({ kind: 'vampire' }, { east: 3, kit: ['garlic'] })
        .order(CHARGE, 'garlic 4 4')
        .gap('Hans', 'Grim'),
    ).toBe(3);
  });

  it('healing-herbs restore his Wounds out of combat, once', () => {
    const game = duel({ kit: ['healing-herbs'], W: 3, wounds: 1 }, FAR, { stage: 'recovery' }).step(
      '',
      'use',
    );
    expect([game.warrior('Hans').wounds, usedUp(game)]).toEqual([3, ['healing-herbs']]);
  });

  it('holy-relic passes his first Leadership test, even a Rout test', () => {
    const game = shaken(carries('holy-relic', 'holy-relic')).step('', 'stand').endTurn().endTurn();
    expect(game.step('ROUT-1 6 6', 'stand').battle.result.winners).toEqual([1]);
  });

  it('holy-tome is +1 to prayers', () =>
    expect(caster('hammer-of-sigmar', carries('holy-tome')).works().needed('MAGIC-1')).toBe(6));

  it('hunting-arrows add 1 to a bow’s injury roll', () => {
    expect(
      shot(carries('bow', 'hunting-arrows'), {}, 'hit 4, wound 4, injury 4').state('Grim'),
    ).toBe('outOfAction');
  });

  it('lucky-charm discards only the first hit, on 4+', () => {
    expect(
      hits(blows({}, carries('lucky-charm'), 'hit 4, lucky-charm 4').endTurn('hit 4, wound 1')),
    ).toHaveLength(1);
  });

  it('rope-and-hook re-rolls a failed climb', () => {
    const game = duel(carries('rope-and-hook'), FAR, { terrain: [tower([20.5, 26], [20, 28])] });
    expect(
      game.order(move('Hans', [20.9, 24, 3, 'climb']), 'CLIMB-3 6, CLIMB-3 1').at('Hans')[2],
    ).toBe(3);
  });

  it('superior-blackpowder is +1 Strength for guns alone', () => {
    const strength = (weapon) =>
      hits(shot(carries(weapon, 'superior-blackpowder'), {}, 'hit 4, wound 1'));
    expect([strength('pistol'), strength('crossbow')]).toEqual([['Grim S5'], ['Grim S4']]);
  });

  it('familiar re-rolls a failed spell, but not a prayer', () => {
    const tries = (spell, dice) =>
      effects(caster(spell, carries('familiar')).game.order(cast('Hans', spell), dice));
    expect([
      tries('death-vision', 'cast 1 1, cast 6 6'),
      tries('hammer-of-sigmar', 'cast 1 1'),
    ]).toEqual([['death-vision'], []]);
  });

  it.each([
    [2, ['wardog']],
    [3, []],
  ])('wardog joins the warband; out of action, a %i loses %j', (die, lost) => {
    const game = mustered({ Hans: carries('wardog') }, { Grim: FAR });
    const dog = Object.assign(game.warrior('Hans’s dog'), { place: 'outOfAction' });
    expect([Object.values(dog.profile).join(' '), dog.owner, dog.summoned]).toEqual([
      '6 4 0 4 3 1 4 1 5',
      0,
      false,
    ]);
    expect(usedUp(conceded(game, `wardog ${die}`))).toEqual(lost);
  });
});

describe('artefacts', () => {
  it.each([
    [1, 'stunned'],
    [4, 'outOfAction'],
  ])('misericordia reads a %i as %s, and no Daemon saves', (die, state) => {
    expect(
      blows(carries('misericordia'), knows('daemon'), `hit 4, wound 4, injury ${die}`).state(
        'Grim',
      ),
    ).toBe(state);
  });

  it('attlas-plate-mail saves on 4+, adds a Wound, stops spells and passes through walls', () => {
    const wearer = carries('attlas-plate-mail');
    const game = blows({}, wearer, 'hit 4, wound 4, save 3');
    expect([game.needed('ARM-1'), game.warrior('Grim').wounds]).toEqual([4, 1]);
    expect(hits(caster('word-of-pain', {}, { ...wearer, east: 2 }).works())).toEqual([]);
    const walled = duel(wearer, FAR, { terrain: [wall([22, 22.3], [10, 38])] });
    expect(
      walled.order(feat('Hans', 'Walk through'), '', { x: 24, y: 24, z: 0 }).at('Hans'),
    ).toEqual([24, 24, 0]);
  });

  it('bow-of-seeking hits on 2+ with +1 to injury, seeks Dwarfs and spares Elves', () => {
    const hans = carries('bow-of-seeking');
    expect(
      shot(hans, { east: 25, kit: ['elven-cloak'] }, 'hit 2, wound 4, injury 4').state('Grim'),
    ).toBe('outOfAction');
    const order = shoot('Hans', 'Grim', 'bow-of-seeking');
    expect(
      duel(hans, { east: 3 }, { them: { Borri: knows('dwarf', { north: 9 }) } }).refusal(order),
    ).toMatch(/seeks a Dwarf/);
    expect(duel(hans, knows('excellent-sight', { east: 3 })).refusal(order)).toMatch(/Elf/);
  });

  it('executioners-hood stays frenzied after a fall, at +1 Strength', () => {
    const game = duel({ I: 9 }, carries('sword', 'executioners-hood')).endTurn(
      'hit 4, parry 1, wound 4, injury 1',
    );
    expect(hits(game.endTurn('hit 1, hit 4 1, wound 1')).at(-1)).toBe('Hans S4');
  });

  it('executioners-hood goes for the closest who is down, even a friend', () => {
    const game = duel(carries('executioners-hood'), FAR, {
      us: { Otto: { west: 3, posture: 'stunned' } },
      stage: 'recovery',
    });
    expect(game.step().state('Otto')).toBe('outOfAction');
  });

  it('all-seeing-eye-of-numas saves on 6, maddens animals, and sees round corners', () => {
    const seer = carries('all-seeing-eye-of-numas');
    expect(
      blows(knows('animal'), seer, 'hit 4 1, wound 4, all-seeing-eye-of-numas 6').state('Grim'),
    ).toBe('standing');
    expect(
      duel(seer, { east: 5 }, { terrain: [wall([22, 22.3], [23, 25])] })
        .order(CHARGE)
        .gap('Hans', 'Grim'),
    ).toBe(0);
  });
});
