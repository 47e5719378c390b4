import { describe, expect, it } from 'vitest';
import { missileWeaponsOf } from '../../../src/mordheim/battle/aiming.ts';
import {
  battle,
  blows,
  charge,
  duel,
  feat,
  move,
  patch,
  shoot,
  shot,
  TO,
  wall,
} from '../../support/battle.ts';
import {
  carries,
  caster,
  CHARGE,
  conceded,
  effects,
  FAR,
  hits,
  knows,
  mustered,
  ofList,
  PLATE,
} from './kit.ts';

const RECOVERY = { stage: 'recovery' };
const GOBLIN = { rules: ['ANIM-1'], rank: 'hero' };

describe('Dwarfs', () => {
  it.each([
    [2, 'knockedDown'],
    [5, 'stunned'],
    [6, 'outOfAction'],
  ])('dwarf reads a club’s %i as %s', (die, state) => {
    expect(
      blows(carries('club'), knows('dwarf'), `hit 4, wound 4, injury ${die}`).state('Grim'),
    ).toBe(state);
  });

  it('dwarf is not slowed by armour', () => {
    expect(duel(knows('dwarf', carries('heavy-armour', 'shield'))).warrior('Hans').profile.M).toBe(
      4,
    );
  });

  it.each(['orc', 'ANIM-1'])('hates-greenskins hates whoever has the rule %s', (rule) => {
    expect(
      blows(knows('hates-greenskins'), knows(rule), 'hit 1, hit 1').last('CC-8').rerolled,
    ).toEqual([1]);
  });

  it('expert-weaponsmith adds 3" to pistols and 6" to crossbows and handguns, but not a hired sword’s', () => {
    const kit = ['pistol', 'crossbow', 'handgun', 'bow'];
    const game = mustered(
      {
        Hans: knows('expert-weaponsmith'),
        Otto: { kit, west: 2 },
        Hired: { kit, rank: 'hiredSword', north: 2 },
      },
      { Grim: FAR },
    );
    const ranges = (name) =>
      missileWeaponsOf(game.warrior(name)).map(({ missile }) => missile.range);
    expect([ranges('Otto'), ranges('Hired')]).toEqual([
      [9, 36, 30, 24],
      [6, 30, 24, 24],
    ]);
  });
});

describe('Orcs', () => {
  it('orc is never charged by a quarrelling Goblin', () => {
    const game = duel(knows('ANIM-1'), FAR, {
      us: { Boy: knows('orc', { west: 2 }) },
      ...RECOVERY,
    });
    expect(game.step('ANIM-1 1, ANIM-2 1').gap('Hans', 'Boy')).toBe(2);
    expect(game.last('ANIM-2.thwarted').who).toBe('Hans');
  });

  it('not-orcs count as half a loss towards a Rout test', () => {
    const dead = knows('not-orcs', { place: 'outOfAction' });
    const mob = (second) =>
      duel({}, FAR, { us: { Otto: { west: 2 }, Snit: dead, Nik: second }, ...RECOVERY });
    expect(mob({ north: 2 }).step().events('ROUT-1')).toEqual([]);
    expect(mob(dead).step('ROUT-1 1 1', 'stand').events('ROUT-1')).toHaveLength(1);
  });

  it('regeneration ignores a wound on 4+, unless it is fire', () => {
    expect(blows({}, knows('regeneration'), 'hit 4, wound 4, regeneration 4').state('Grim')).toBe(
      'standing',
    );
    expect(
      caster('fires-of-uzhul', {}, knows('regeneration', { east: 2 }))
        .works('Grim', 'wound 4, injury 3')
        .state('Grim'),
    ).toBe('stunned');
  });

  it('vomit is one automatic Strength 5 hit with no save', () => {
    const game = duel(knows('vomit', { A: 3 }), { ...PLATE, A: 0 }).endTurn(
      'wound 2, injury 3',
      'use',
    );
    expect([hits(game), game.state('Grim')]).toEqual([['Grim S5'], 'stunned']);
  });

  it('bounding moves and charges 2D6", and never runs', () => {
    const squig = (east) =>
      duel(knows('bounding'), { east }, { us: { Snit: { ...GOBLIN, west: 6 } }, ...RECOVERY }).step(
        'bounding 4 5',
      );
    expect(squig(9).order(CHARGE).gap('Hans', 'Grim')).toBe(0);
    expect(squig(20).refusal(move('Hans', [29.1, 24]))).toMatch(/has 9"/);
  });

  it.each([
    [[], 6.1, ['wild']],
    [['squig-prodder'], 12, []],
    [['squig-prodder'], 12.1, ['wild']],
  ])('squig-prodder: a Goblin with %j at %d" leaves a Squig %j', (kit, west, expected) => {
    const game = duel(knows('bounding'), FAR, {
      us: { Snit: { ...GOBLIN, kit, west } },
      ...RECOVERY,
    });
    expect(effects(game.step('bounding 1 1'))).toEqual(expected);
  });

  it('wild goes 2D6" at random, and charges whomever it meets', () => {
    const game = duel(knows('bounding'), { east: 4 }, RECOVERY).until(
      'shooting',
      `bounding 3 3, ${TO.east}`,
    );
    expect([game.gap('Hans', 'Grim'), game.warrior('Hans').turn.charged]).toEqual([0, true]);
  });

  it('ball-and-chain whirls 2D6" into a charge: +2 Strength, no save, D3 wounds, -1 to be hit', () => {
    const game = duel(carries('ball-and-chain'), { east: 5, W: 5, kit: ['axe', 'gromril-armour'] });
    game.endTurn('ball-and-chain.move 3 3, hit 4, wound 2, WND-3.several 6, hit 1', 'Grim');
    expect([hits(game), game.warrior('Grim').wounds, game.needed('CC-8')]).toEqual([
      ['Grim S5'],
      2,
      5,
    ]);
  });

  it('ball-and-chain puts him out of action at a wall, or on a 1 in a later turn', () => {
    const whirler = (terrain) =>
      duel(carries('ball-and-chain'), FAR, { terrain }).endTurn('ball-and-chain.move 2 2', 'east');
    expect(whirler([wall([23, 23.3], [20, 28])]).state('Hans')).toBe('outOfAction');
    const { place, aftermath } = whirler([]).endTurn().endTurn('ball-and-chain 1').warrior('Hans');
    expect([place, aftermath]).toEqual([
      'outOfAction',
      ['ball-and-chain.strangled', 'ball-and-chain.move'],
    ]);
  });
});

describe('Beastmen and the Carnival', () => {
  it('trample is one more attack, without his weapon’s bonus', () => {
    expect(
      hits(blows(knows('trample', carries('halberd')), {}, 'hit 4, hit 4, wound 1, wound 1')),
    ).toEqual(['Grim S4', 'Grim S3']);
  });

  it.each([
    ['woodland-dweller', 'bushes', true],
    ['woodland-dweller', 'mire', false],
    ['boots-and-rope-of-pieter', 'mire', true],
  ])('%s crosses %s at full speed: %s', (rule, material, free) => {
    const ground = patch([24, 24], 3);
    ground.patches[0].material = material;
    expect(
      duel(knows(rule), FAR, { terrain: [ground] }).refusal(move('Hans', [28, 24])) === undefined,
    ).toBe(free);
  });

  it.each([
    ['drunken 1, befuddled 6 6', ['befuddled', 'PSY-11']],
    ['drunken 5', []],
    ['drunken 6', ['fighting-drunk']],
  ])('drunken: %s leaves him %j', (dice, expected) => {
    expect(effects(duel(knows('drunken'), FAR, RECOVERY).step(dice))).toEqual(expected);
  });

  it.each([
    [4, ['PSY-5']],
    [3, []],
  ])('bloodgreed on a %i, once its opponents are out of action, leaves it %j', (die, expected) => {
    const game = duel(knows('bloodgreed'), { A: 0 }, { them: { Other: FAR } });
    expect(effects(game.endTurn(`hit 4, wound 4, injury 6, bloodgreed ${die}`))).toEqual(expected);
  });

  it('daemon saves on 5+, less for Strength, and not against magic', () => {
    expect(blows({ S: 4 }, knows('daemon'), 'hit 4, wound 4, save 6').needed('ARM-1')).toBe(6);
    expect(blows(knows('daemon'), knows('daemon'), 'hit 4, wound 4, injury 3').state('Grim')).toBe(
      'stunned',
    );
  });

  it('daemon is destroyed if its warband routs and it fails a test, which a plague-cart re-rolls', () => {
    expect(
      conceded(duel(knows('daemon'), FAR), 'daemon.banished 4 4').warrior('Hans').aftermath,
    ).toEqual(['daemon.banished']);
    const game = duel(knows('daemon'), FAR, { us: { Master: { west: 2, kit: ['plague-cart'] } } });
    expect(
      conceded(game, 'daemon.banished 4 4, daemon.banished 3 4').warrior('Hans').aftermath,
    ).toEqual([]);
  });

  it('stream-of-corruption shoots 6" at Strength 3, with no save', () => {
    const game = shot(carries('stream-of-corruption'), PLATE, 'hit 4, wound 4, injury 3');
    expect([hits(game), game.state('Grim')]).toEqual([['Grim S3'], 'stunned']);
  });

  it.each([
    [[], 6, ['rotting']],
    [[], 5, []],
    [['undead'], 6, []],
  ])('nurgles-rot: a victim with %j, wounded on a %i, is left %j', (rules, die, expected) => {
    expect(
      blows(carries('axe', 'nurgles-rot'), { rules, T: 5, W: 3 }, `hit 4, wound ${die}`).warrior(
        'Grim',
      ).aftermath,
    ).toEqual(expected);
  });

  it('cloud-of-flies is -1 to be hit in combat', () =>
    expect(blows({}, carries('cloud-of-flies'), 'hit 1').needed('CC-8')).toBe(5));

  it.each([
    ['bloated-foulness', { W: 2, T: 4, M: 3 }],
    ['mark-of-nurgle', { W: 2 }],
  ])('%s gives %j', (id, profile) => {
    expect(duel(carries(id)).warrior('Hans')).toMatchObject({ profile, wounds: 2 });
  });
});

describe('men and hired swords', () => {
  it('set-traps takes his turn, and the trap hits the next to come within 2" on 3+', () => {
    const game = duel(knows('set-traps', carries('bow')), { east: 6 }).order(
      feat('Hans', 'Set a trap'),
    );
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/setting a trap/);
    game.endTurn().order(charge('Grim', 'Hans'), 'set-traps.trap 3, wound 3, injury 1');
    expect([hits(game), game.gap('Hans', 'Grim'), game.battle.markers]).toEqual([
      ['Grim S4'],
      1.8,
      [],
    ]);
  });

  it('gun-rest is +1 to hit with a handgun, if he has a halberd', () => {
    const needed = (...kit) => shot(knows('gun-rest', { kit }), {}, 'hit 1').needed('SHOOT-8');
    expect([needed('handgun', 'halberd'), needed('handgun')]).toEqual([3, 4]);
  });

  it('disinherited is -1 to hit and to Leadership', () => {
    const game = blows(knows('disinherited'), {}, 'hit 1');
    expect([game.needed('CC-8'), game.warrior('Hans').profile.Ld]).toEqual([5, 6]);
  });

  it('trained needs its Tamer in the battle, and is stupid over 6" from him whoever leads', () => {
    const bear = { rules: ['trained', 'PSY-10'], Ld: 6 };
    const alone = battle({
      us: { Hans: {}, Bear: bear },
      them: { Grim: {} },
      stage: 'setUp',
    }).step();
    expect(alone.battle.warriors).toHaveLength(2);
    const led = (west) =>
      duel(bear, FAR, {
        us: {
          Tamer: knows('bear-handler', { west }),
          Captain: { north: 1, rank: 'leader', Ld: 9 },
        },
        ...RECOVERY,
      });
    expect(led(6).step().events('PSY-10')).toEqual([]);
    expect(led(6.1).step('PSY-10 1 1').needed('PSY-10')).toBe(6);
  });

  it.each([
    [5, 1],
    [6, 2],
  ])('bear-hug wins ties: a 3 against a %i leaves %i Wounds, with no save', (die, wounds) => {
    const game = duel(knows('bear-hug', { A: 2, S: 5 }), { ...PLATE, A: 0, W: 2 });
    expect(game.endTurn(`hit 4 4, bear-hug 3, bear-hug ${die}`, 'hug').warrior('Grim').wounds).toBe(
      wounds,
    );
  });

  it.each([
    ['excellent-sight', 6],
    ['lantern', 7],
    ['all-seeing-eye-of-numas', 20],
  ])('%s finds the hidden at %i"', (rule, east) => {
    const found = (hans) =>
      !duel(hans, { east, hidden: true }, { terrain: [wall([22, 22.3], [10, 38])] })
        .step()
        .warrior('Grim').hidden;
    expect([found(knows(rule)), found({})]).toEqual([true, false]);
  });
});

describe('what earlier battles leave', () => {
  it('lost-arm holds one one-handed weapon, and draws no bow', () => {
    const hans = knows('lost-arm', carries('halberd', 'sword', 'dagger', 'bow'));
    expect(duel(hans).warrior('Hans').hands).toEqual(['sword']);
    expect(duel(hans, { east: 3 }).refusal(shoot('Hans', 'Grim'))).toMatch(/two arms/);
  });

  it.each([
    [{ warrior: 'Grim' }, true],
    [{ warrior: 'Other' }, false],
    [{ warband: 'force-1' }, true],
    [{ warband: 'force-1', leader: true }, false],
    [{ list: 'skaven' }, true],
  ])('bitter-enmity towards %j: %s', (enmity, hates) => {
    const game = ofList(
      duel(knows('bitter-enmity', { card: { enmities: [enmity] } }), { A: 0 }),
      1,
      'skaven',
    );
    expect(game.endTurn(hates ? 'hit 1, hit 1' : 'hit 1').last('CC-8').rerolled !== undefined).toBe(
      hates,
    );
  });

  it('blessed-weapon wounds the Undead on 2+', () => {
    expect(
      blows(knows('blessed-weapon'), knows('undead', { T: 6 }), 'hit 4, wound 1').needed('WND-3'),
    ).toBe(2);
  });

  it('catacombs moves him, after his first turn, to anywhere 8" from the enemy', () => {
    const surfaces = (x) => () =>
      duel(knows('catacombs'), FAR).endTurn('', 'move', { x, y: 45, z: 0 });
    expect(surfaces(35)().at('Hans')).toEqual([35, 45, 0]);
    expect(surfaces(37)).toThrow(/within 8"/);
  });

  it('a battle records who put whom out of action', () => {
    const game = blows({}, {}, 'hit 4, wound 4, injury 6');
    expect(game.warrior('Grim').felledBy).toBe(game.warrior('Hans').id);
  });
});

describe('house rules', () => {
  const under = (key, hans, grim, dice) =>
    duel(hans, { A: 0, ...grim }, { options: { [key]: 'on' } }).endTurn(dice);

  it('secondWeapon is -1 to hit with the second, even of two alike', () => {
    const game = under('secondWeapon', carries('club', 'club'), {}, 'hit 1, hit 1');
    expect(game.events('CC-8').map(({ modifier }) => modifier)).toEqual([0, -1]);
  });

  it('shields save on 5+ in combat, and on 6 against shots', () => {
    expect(under('shields', {}, carries('shield'), 'hit 4, wound 4, save 6').needed('ARM-1')).toBe(
      5,
    );
    expect(
      shot({}, carries('shield'), 'hit 4, wound 4, save 6', { options: { shields: 'on' } }).needed(
        'ARM-1',
      ),
    ).toBe(6);
  });

  it('noStrengthModifier leaves only the weapon’s own modifier', () => {
    expect(
      under('noStrengthModifier', { S: 6, kit: ['axe'] }, PLATE, 'hit 4, wound 4, save 6').needed(
        'ARM-1',
      ),
    ).toBe(5);
  });
});
