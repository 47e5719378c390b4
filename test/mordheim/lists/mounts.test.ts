import { describe, expect, it } from 'vitest';
import { leadershipOf } from '../../../src/mordheim/battle/leadership.ts';
import { has, rulesOf } from '../../../src/mordheim/battle/special.ts';
import {
  battle,
  building,
  charge,
  duel,
  feat,
  move,
  shoot,
  shot,
  strikers,
  tower,
  wall,
} from '../../support/battle.ts';
import { CHARGE, charged, FAR, hits } from './kit.ts';

const on = (mount, { kit = ['sword'], rules = [], ...more } = {}) => ({
  kit: [...kit, mount],
  rules: [`ride-${mount}`, ...rules],
  ...more,
});
const isMounted = (game, name = 'Hans') => has(game.warrior(name), 'mounted');
const riding = (hans, setting = {}) => duel(hans, FAR, setting);
/** Grim hits and wounds Hans, who has no attacks, and whose save fails. */
const felled = (dice, hans = on('horse', { kit: [] })) =>
  duel({ ...hans, A: 0 }).endTurn(`hit 4, wound 4, save 1, ${dice}`);

describe('riding', () => {
  it.each([
    ['horse', 'ride-horse', 8],
    ['warhorse', 'ride-warhorse', 8],
    ['mule', 'ride-mule', 6],
    ['elven-steed', 'ride-elven-steed', 9],
    ['chaos-steed', 'ride-chaos-steed', 8],
    ['nightmare', 'ride-nightmare', 8],
    ['war-boar', 'ride-war-boar', 7],
    ['giant-wolf', 'ride-giant-wolf', 9],
    ['giant-spider-mount', 'ride-giant-spider-mount', 7],
    ['cold-one', 'ride-cold-one', 7],
    ['rhinox', 'ride-rhinox', 7],
    ['temple-dog', 'ride-temple-dog', 6],
  ])('%s: with %s a rider fights with no test, and he has Movement %i', (mount, skill, inches) => {
    const game = duel({ kit: [mount], rules: [skill], A: 0 }, { A: 0 }).endTurn();
    expect(game.warrior('Hans').profile.M).toBe(inches);
  });

  it('riding: he is a Large Target, with a save of 6 for his mount', () => {
    const game = shot({}, on('horse'), 'hit 3, wound 4, save 6');
    expect([game.needed('SHOOT-8'), game.needed('ARM-1')]).toEqual([3, 6]);
  });

  it('barding: a warhorse saves 1 better and moves 1" less; a horse cannot wear it', () => {
    const barded = (mount) => shot({}, on(mount, { kit: ['barding'] }), 'hit 3, wound 4, save 6');
    const facts = (game) => [game.needed('ARM-1'), game.warrior('Grim').profile.M];
    expect(facts(barded('warhorse'))).toEqual([5, 7]);
    expect(facts(barded('horse'))).toEqual([6, 8]);
  });

  it('riding: a mount leaps 2", but not more, and enters no building', () => {
    const refusal = (piece) =>
      riding(on('horse'), { terrain: [piece] }).refusal(move('Hans', [26, 24]));
    expect(refusal(wall([23, 23.5], [10, 40], 2))).toBeUndefined();
    expect(refusal(wall([23, 23.5], [10, 40], 2.5))).toMatch(/wall/);
    expect(refusal(building([24, 30], [20, 28]))).toMatch(/wall/);
  });

  it('riding: dismounting takes half his move, and he cannot run', () => {
    const game = riding(on('horse')).order(feat('Hans', 'Dismount'));
    expect(isMounted(game)).toBe(false);
    expect(game.refusal(move('Hans', [22, 24]))).toBeUndefined();
    expect(game.refusal(move('Hans', [22.5, 24]))).toMatch(/dismounted/);
    expect(game.feats('Hans')).toEqual([]);
  });

  it('riding: he may dismount after half his mount’s Movement, and no more', () => {
    const after = (x) =>
      riding(on('horse'))
        .order(move('Hans', [x, 24]))
        .feats('Hans');
    expect([after(24), after(24.5)]).toEqual([['Dismount'], []]);
  });

  it('riding: he mounts again for half his move, but not in a building', () => {
    const onFoot = (x) =>
      riding(on('horse'), { terrain: [building([21.5, 30], [20, 28])] })
        .order(feat('Hans', 'Dismount'))
        .order(move('Hans', [x, 24]))
        .endTurn()
        .endTurn();
    expect(onFoot(22).feats('Hans')).toEqual([]);
    const game = onFoot(19).order(feat('Hans', 'Mount'));
    expect(game.refusal(move('Hans', [15, 24]))).toBeUndefined();
    expect(game.refusal(move('Hans', [14.5, 24]))).toMatch(/mounted this turn/);
  });

  it('riding: a warhorse strikes at its own Initiative and Weapon Skill, without his skills', () => {
    const hans = on('warhorse', { I: 5, WS: 6, rules: ['mighty-blow'] });
    const game = duel(hans, { I: 4 }).endTurn('Hans hit 1, Grim hit 1, Hans hit 4, wound 1');
    expect([game.needed('CC-8'), hits(game)]).toEqual([4, ['Grim S3']]);
  });

  it('riding.limits: among ruins only two ride, besides hired swords', () => {
    const us = {
      Hired: on('horse', { rank: 'hiredSword' }),
      ...Object.fromEntries(['A', 'B', 'C'].map((name) => [name, on('horse')])),
    };
    const game = battle({ us, them: { Grim: {} }, stage: 'setUp' });
    for (const who of game.battle.warriors)
      for (const rule of rulesOf(who).afterSetUp) rule.afterSetUp(who, game.battle, { note() {} });
    expect(Object.keys(us).filter((name) => isMounted(game, name))).toEqual(['Hired', 'A', 'B']);
  });
});

describe('the lance', () => {
  it('lance: +2 Strength from a warhorse, and changed for a sword after the first round', () => {
    const hans = on('warhorse', { kit: ['sword', 'lance'], I: 4 });
    const game = charged(hans, {}, 'hit 4, wound 1, hit 1');
    expect([hits(game), game.warrior('Hans').hands]).toEqual([['Grim S5'], ['sword']]);
    game.warrior('Grim').x = 40;
    expect(game.endTurn().warrior('Hans').hands).toEqual(['lance']);
  });

  it('lance: it is not used from a riding horse', () =>
    expect(riding(on('horse', { kit: ['lance', 'sword'] })).warrior('Hans').hands).toEqual([
      'sword',
    ]));
});

describe('Whoa, boy!', () => {
  it('whoa-boy: on 1-2 he keeps his seat, and loses his next move', () => {
    const us = { Otto: { at: [5, 5] } };
    const game = duel({ kit: ['bow'] }, { east: 5, ...on('horse') }, { us })
      .order(shoot('Hans', 'Grim'), 'hit 6, wound 4, save 1, injury 2')
      .endTurn();
    expect(isMounted(game, 'Grim')).toBe(true);
    expect(game.refusal(move('Grim', [28, 24]))).toMatch(/calming/);
  });

  it('whoa-boy: on 3-4 he is thrown and stunned, with a Strength 2 hit; on 1-3 the mount bolts', () => {
    const [stands, bolts] = [4, 3].map((face) =>
      felled(`injury 3, wound 1, whoa-boy.bolts ${face}`),
    );
    expect([stands.state('Hans'), isMounted(stands), stands.gap('Hans', 'Grim')]).toEqual([
      'stunned',
      false,
      0,
    ]);
    expect(hits(stands).at(-1)).toBe('Hans S2');
    expect([stands, bolts].map((game) => game.warrior('Hans').equipment.includes('horse'))).toEqual(
      [true, false],
    );
  });

  it('whoa-boy: on 5-6 both are out of action, and on 1-2 he is crushed', () => {
    const after = (face) => felled(`injury 5, whoa-boy.crash ${face}`).warrior('Hans').aftermath;
    expect([after(2), after(3)]).toEqual([['whoa-boy.crushed'], []]);
  });

  it('riding.control: without Ride he tests before a round, and when a missile hits him', () => {
    const novice = { kit: ['horse'], A: 0 };
    expect(duel(novice, { A: 0 }).endTurn('riding.control 6 6, injury 1').state('Hans')).toBe(
      'knockedDown',
    );
    expect(shot({}, novice, 'hit 6, wound 1, riding.control 3 4').state('Grim')).toBe('standing');
  });

  it('warhorse: its rider re-rolls that test; nightmare: he takes none', () => {
    const struck = (mount, dice) => shot({}, { kit: [mount] }, `hit 6, wound 1, ${dice}`);
    expect(struck('warhorse', 'riding.control 6 6, riding.control 1 1').state('Grim')).toBe(
      'standing',
    );
    expect(struck('nightmare', '').events('riding.control')).toEqual([]);
  });
});

describe('the bestiary', () => {
  const mountsBlow = (mount, dice = 'hit 1, hit 6, wound 1') =>
    charged(on(mount, { I: 9 }), { rules: ['PSY-13'] }, dice);

  it('war-boar: +2 Strength on a charge, and +2 to the save', () => {
    expect(hits(mountsBlow('war-boar'))).toEqual(['Grim S5']);
    expect(shot({}, on('war-boar'), 'hit 6, wound 4, save 5').needed('ARM-1')).toBe(5);
  });

  it('nightmare: it does not run', () =>
    expect(riding(on('nightmare')).refusal(move('Hans', [30, 24]))).toMatch(/never runs/));

  it('cold-one: it causes fear, and its rider tests for stupidity', () => {
    const game = riding(on('cold-one'), { stage: 'recovery' }).step('PSY-10 6 6');
    expect(has(game.warrior('Hans'), 'causesFear')).toBe(true);
    expect(game.refusal(charge('Hans', 'Grim'))).toMatch(/stupefied/);
  });

  it('mule: it moves only on a Leadership test, never charges, and panics if charged', () => {
    const game = riding(on('mule'), { stage: 'recovery' }).step('mule.stubborn 6 6');
    expect(game.refusal(move('Hans', [21, 24]))).toMatch(/budge/);
    expect(duel(on('mule'), { east: 3 }).refusal(CHARGE)).toMatch(/mule/);
    expect(charged({ A: 0 }, on('mule'), 'injury 1').state('Grim')).toBe('knockedDown');
  });

  it('giant-spider-mount: it wounds as Strength 4, and climbs with no test', () => {
    expect(hits(mountsBlow('giant-spider-mount'))).toEqual(['Grim S4']);
    const terrain = [tower([20.8, 26], [20, 28], 2)];
    const game = riding(on('giant-spider-mount'), { terrain }).order(
      move('Hans', [22, 24, 2, 'climb']),
    );
    game
      .endTurn()
      .endTurn()
      .order(move('Hans', [19.9, 24]), 'giant-spider-mount.jump 6, injury 1');
    expect([game.at('Hans')[2], game.state('Hans')]).toEqual([0, 'knockedDown']);
  });

  it('rhinox: it charges unless reined in, and over 7" makes D3 hits at Strength 5', () => {
    const game = duel(on('rhinox'), { east: 8, rules: ['PSY-13'] });
    game.until('moves', 'rhinox.temper 6 6, rhinox.charge 3, wound 1 1');
    expect(hits(game)).toEqual(['Grim S5']);
  });

  it('temple-dog: three attacks, at Strength 6 on a charge', () =>
    expect(hits(mountsBlow('temple-dog', 'hit 1, hit 6 1 1, wound 1'))).toEqual(['Grim S6']));
});

describe('Cavalry skills', () => {
  const skilled = (skill, more = {}) => on('horse', { rules: [skill], ...more });

  it('cavalry-commander: a mounted leader leads from 12"', () => {
    const us = { Otto: { west: 11 } };
    const game = riding(skilled('cavalry-commander', { rank: 'leader', Ld: 9 }), { us });
    const led = () => leadershipOf(game.battle, game.warrior('Otto'));
    expect(led()).toBe(9);
    game.order(feat('Hans', 'Dismount'));
    expect(led()).toBe(7);
  });

  it('trick-riding: on an Initiative test he is -1 to hit; not in heavy armour', () => {
    const game = duel(skilled('trick-riding'), { east: 5, kit: ['bow'] })
      .order(feat('Hans', 'Trick'), 'trick-riding 3')
      .endTurn()
      .order(shoot('Grim', 'Hans'), 'hit 1');
    expect(game.needed('SHOOT-8')).toBe(4);
    expect(riding(skilled('trick-riding', { kit: ['heavy-armour'] })).feats('Hans')).toEqual([
      'Dismount',
    ]);
  });

  it('combat-riding: one more attack at Strength 4 when he charges a man on foot', () =>
    expect(hits(charged(skilled('combat-riding'), {}, 'hit 1, hit 6, wound 1'))).toEqual([
      'Grim S4',
    ]));

  it('evade: he strikes first against a man on foot', () =>
    expect(strikers(duel(skilled('evade'), { I: 6 }).endTurn('hit 1, hit 1'))).toEqual([
      'Hans',
      'Grim',
    ]));

  it('running-dismount: he gets down after a full move, or dives on an enemy', () => {
    const hans = skilled('running-dismount');
    expect(
      riding(hans)
        .order(move('Hans', [28, 24]))
        .feats('Hans'),
    ).toEqual(['Dismount']);
    const game = duel(hans, { east: 7, A: 0 })
      .order(feat('Hans', 'Leap', 'charges'), 'running-dismount 3')
      .endTurn('hit 3, wound 1');
    expect([isMounted(game), hits(game)]).toEqual([false, ['Grim S4']]);
  });

  it('athletic-mount: he mounts and charges in one turn', () => {
    const game = duel(skilled('athletic-mount'), { east: 14 })
      .order(feat('Hans', 'Dismount'))
      .endTurn()
      .endTurn();
    expect(
      game
        .order(feat('Hans', 'Mount', 'charges'))
        .order(CHARGE)
        .gap('Hans', 'Grim'),
    ).toBe(0);
  });

  it('horse-archer: he shoots after a run, at -1', () => {
    const game = duel(skilled('horse-archer', { kit: ['bow'] }), { east: 20 })
      .order(move('Hans', [32, 24]))
      .order(shoot('Hans', 'Grim'), 'hit 1');
    expect(game.needed('SHOOT-8')).toBe(6);
  });

  it('mounted-combat-master: +1 to injure a mounted enemy', () => {
    const game = duel(skilled('mounted-combat-master'), on('horse', { A: 0, kit: [] }));
    game.endTurn('hit 4, wound 4, save 1, injury 4, whoa-boy.crash 6');
    expect(game.state('Grim')).toBe('outOfAction');
  });
});
