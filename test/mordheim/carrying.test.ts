import { describe, expect, it } from 'vitest';
import { spawn } from '../../src/mordheim/battle/creatures.ts';
import { ZOMBIE } from '../../src/mordheim/lists/creatures.ts';
import { cardOf } from '../../src/mordheim/lists/list.ts';
import { bearing, dungeon, FAR_OFF, lifted } from '../scenarios/gauntlet/dungeon.ts';
import { bearing as withEgg, mine } from '../scenarios/horrors/mine.ts';
import { charge, feat, move, shoot, spot } from '../support/battle.ts';

const bearerOf = (game) => game.markers('idol')[0].bearer;

describe('prizes', () => {
  it('ALL-2 moving into contact picks one up, and stopping short does not', () => {
    expect(bearerOf(lifted())).toBe('Hans');
    const short = dungeon({ Hans: { at: [29, 32] } }).order(move('Hans', [30.8, 32]));
    expect(bearerOf(short)).toBeUndefined();
  });

  it('ALL-2 a charge that ends touching it does too', () => {
    const game = dungeon({ Hans: { at: [28, 32] } }, { Grim: { at: [32.5, 32] } });
    expect(bearerOf(game.order(charge('Hans', 'Grim')))).toBe('Hans');
  });

  it.each([
    [['natural-weapons'], 'Hans'],
    [['natural-weapons', 'undead'], 'Hans'],
    [['animal'], undefined],
  ])('ALL-2 any warrior but an animal carries one: with %j the bearer is %s', (rules, bearer) => {
    expect(bearerOf(lifted('', { rules }))).toBe(bearer);
  });

  it('ALL-2 a creature that belongs to no player carries nothing', () => {
    const game = dungeon({ Hans: { at: [6, 32] } });
    const zombie = spawn(game.battle, cardOf(ZOMBIE, 'Zombie'));
    Object.assign(zombie, { place: 'table' }, spot([31.2, 32]));
    zombie.turn.setOutFrom = spot([28, 32]);
    expect(bearerOf(game.step())).toBeUndefined();
  });

  it.each([
    [3, { bearer: 'Hans' }],
    [5, { bearer: undefined, at: [30, 30] }],
  ])('ALL-2 he drops it only where he goes out of action: injury %i', (injury, marker) => {
    const them = { Grim: { at: [36, 32], kit: ['bow'] } };
    const game = bearing(dungeon({ Hans: { at: [30, 30] } }, them, { side: 1 }), 'Hans');
    game.order(shoot('Grim', 'Hans'), `hit 6, wound 4, injury ${injury}`);
    expect(game.markers('idol')).toMatchObject([marker]);
  });

  it('ALL-2 one who flees the table drops it at the edge, and has not carried it off', () => {
    const us = { Hans: { at: [172, 174], fleeing: true }, Otto: { at: [172, 164] } };
    const game = withEgg(mine(us, { Grim: { at: [172, 148] } }), 'Hans').until(
      'moves',
      'FLEE-2 3 3',
    );
    const [{ bearer, at }] = game.markers('egg');
    expect([game.state('Hans'), bearer, game.battle.result]).toEqual(['fled', undefined, null]);
    expect(at).toEqual([172, 175.5]);
  });
});

describe('heavy loads', () => {
  const withChest = (otto) => {
    const us = { Hans: { at: [28, 32] }, Otto: { west: 0, ...otto } };
    return bearing(dungeon(us, FAR_OFF, { options: { treasure: 'chest' } }), 'Hans');
  };

  it('GAUNT-20 two carry a chest at full speed, and the second gives up his own move to follow', () => {
    const game = withChest().order(feat('Hans', 'Share the load with Otto'));
    game.order(move('Hans', [36, 32]));
    expect(game.gap('Hans', 'Otto')).toBe(0);
    expect(game.refusal(move('Otto', [34, 30]))).toMatch(/sharing/);
  });

  it('GAUNT-20 a helper goes no farther than his own Movement while the bearer walks', () => {
    const game = withChest({ M: 2 }).order(feat('Hans', 'Share'));
    game.order(move('Hans', [32, 32]));
    expect(game.gap('Hans', 'Otto')).toBeCloseTo(2, 1);
  });

  it('GAUNT-20 the help lasts for one move', () => {
    const game = withChest().order(feat('Hans', 'Share')).endTurn().endTurn();
    expect(game.refusal(move('Hans', [33, 32]))).toMatch(/has 4"/);
  });

  it.each([{ west: 0.5 }, { rules: ['animal'] }, { posture: 'knockedDown' }])(
    'GAUNT-20 no help comes from %j',
    (otto) => {
      expect(withChest(otto).feats('Hans')).toEqual([]);
    },
  );
});
