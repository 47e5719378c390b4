import { describe, expect, it } from 'vitest';
import {
  blows,
  cast,
  charge,
  duel,
  floor,
  move,
  shoot,
  shot,
  strikers,
  wall,
  wield,
} from '../support/battle.ts';

const CHARGE = charge('Hans', 'Grim');
const FAR = { at: [45, 45] };
const LOST = { place: 'outOfAction' };
const FEAR = { rules: ['PSY-1'] };
const LIGHT = { kit: ['light-armour'] };
const SWORD = { kit: ['sword'] };
const RECOVERY = { stage: 'recovery' };
const LEDGE = (z) => ({ terrain: [floor([12, 20.2], [22, 26], z)] });

describe('rules that are often played wrongly', () => {
  it('between a charger and a spear, Initiative decides', () => {
    const first = (I) =>
      strikers(
        duel({ I }, { east: 3, kit: ['spear'] })
          .order(CHARGE)
          .endTurn('hit 1, hit 1'),
      )[0];
    expect([first(2), first(4)]).toEqual(['Grim', 'Hans']);
  });

  it('the loser of an Initiative roll-off may never get to strike', () => {
    const game = duel().endTurn('CC-3 1, CC-3 2, hit 4, wound 4, injury 1');
    expect(strikers(game)).toEqual(['Grim']);
  });

  it('an enemy near the route does not forbid a charge', () => {
    const game = duel({}, { east: 7 }, { them: { Guard: { at: [24, 25.5] } } });
    expect(game.order(CHARGE, '', 'none').gap('Hans', 'Grim')).toBe(0);
  });

  it('a spear takes no second weapon', () => {
    const spearman = { kit: ['spear', 'dagger'] };
    expect(duel(spearman, FAR).refusal(wield('Hans', 'spear', 'dagger'))).toMatch(/cannot hold/);
    expect(strikers(blows(spearman, {}, 'hit 1'))).toEqual(['Hans']);
  });

  it('a warband with no losses is not offered a rout', () => {
    expect(duel({}, FAR, RECOVERY).endTurn().asked).toEqual([]);
  });

  it('there is one Rout test a turn, however many have fallen', () => {
    const game = duel({}, FAR, { ...RECOVERY, us: { A: LOST, B: LOST, C: LOST } });
    game.endTurn('ROUT-1 1 1', 'stand').endTurn().endTurn('ROUT-1 1 1', 'stand');
    expect(game.events('ROUT-1').map(({ round }) => round)).toEqual([1, 2]);
  });

  it('a knocked down leader takes the Rout test, but steadies nobody', () => {
    const us = { Oaf: { west: 1, rules: ['PSY-10'] }, A: LOST };
    const game = duel({ rank: 'leader', Ld: 9, posture: 'knockedDown' }, FAR, { ...RECOVERY, us });
    game.step('ROUT-1 1 1, PSY-10 1 1', 'stand');
    expect([game.needed('ROUT-1'), game.needed('PSY-10')]).toEqual([9, 7]);
  });

  it('a 1 can save', () => {
    const grim = { rules: ['armour-of-righteousness'] };
    expect(blows({ kit: ['dagger'] }, grim, 'hit 4, wound 4, save 1').state('Grim')).toBe(
      'standing',
    );
  });

  it('Initiative 6 fails on a 6', () => {
    const game = duel({ I: 6, at: [20, 24, 2] }, FAR, LEDGE(2));
    game.order(move('Hans', [21, 24]), 'JUMP-2 6, FALL-1.hits 1, wound 1');
    expect(game.events('FALL-1')).toHaveLength(1);
  });

  it('a 6 to wound is not critical if it was needed, or if it is the second', () => {
    expect(blows({}, { T: 5, W: 9 }, 'hit 4, wound 6').events('CRIT-4')).toEqual([]);
    expect(blows({ A: 2 }, { W: 9 }, 'hit 4 4, wound 6 6, critical 3').warrior('Grim').wounds).toBe(
      6,
    );
  });

  it('one save stops both wounds to a vital part', () => {
    expect(blows({}, LIGHT, 'hit 4, wound 6, critical 1, save 6').warrior('Grim').wounds).toBe(1);
  });

  it('a critical hit on a one-Wound warrior is two injury rolls', () => {
    expect(blows({}, {}, 'hit 4, wound 6, critical 3, injury 5 1').state('Grim')).toBe(
      'outOfAction',
    );
  });

  it('a second attack does not finish off the man that the first one stunned', () => {
    const dice = 'hit 4, hit 4, wound 4, injury 4, wound 1';
    expect(blows({ kit: ['club', 'axe'] }, {}, dice).state('Grim')).toBe('stunned');
  });

  it('a knocked down warrior has his save, but no injury roll', () => {
    const game = blows({}, { ...LIGHT, posture: 'knockedDown' }, 'wound 4, save 1');
    expect(game.state('Grim')).toBe('outOfAction');
  });

  it('a shot can miss a stunned warrior', () => {
    expect(shot({}, { posture: 'stunned' }, 'hit 3').state('Grim')).toBe('stunned');
  });

  it('a stunned warrior does not stand in one recovery phase', () => {
    expect(duel({ posture: 'stunned' }, FAR, RECOVERY).step().state('Hans')).toBe('knockedDown');
  });

  it('standing up gives back no Wound, and does not spoil a shot', () => {
    const game = shot({ posture: 'knockedDown' }, {}, 'hit 1', RECOVERY);
    expect([game.warrior('Hans').wounds, game.needed('SHOOT-8')]).toEqual([0, 4]);
  });

  it('a parry fails on a tie with the best hit, though it beats the worst', () => {
    const game = blows({ A: 2, WS: 4 }, SWORD, 'hit 3 5, parry 5, wound 1 1');
    expect(game.last('PAR-2').outcome).toBe('failed');
  });

  it('two swords parry once', () => {
    const game = blows({ A: 2 }, { kit: ['sword', 'sword'] }, 'hit 4 4, parry 6, wound 1');
    expect(game.events('PAR-2')).toHaveLength(1);
  });

  it('frenzy does not double the second weapon', () => {
    const game = blows({ rules: ['PSY-5'], kit: ['axe', 'club'] }, {}, 'hit 1 1, hit 1');
    expect(game.last('CC-8')).toMatchObject({ weapon: 'club', dice: [1] });
  });

  it('a frightened warrior stands his ground, and needs 6s against everyone', () => {
    const us = { Otto: { at: [25.97, 24], A: 0 } };
    const game = duel({ ...FEAR, A: 0 }, { east: 4, A: 2 }, { us }).order(CHARGE, 'PSY-2 6 6');
    game.endTurn('hit 5, hit 5', ['Hans', 'Otto']);
    expect(game.events('CC-8').map(({ target }) => target)).toEqual([6, 6]);
    expect(game.state('Grim')).toBe('standing');
  });

  it('a warrior too afraid to charge does not move at all', () => {
    expect(
      duel({}, { east: 6, ...FEAR })
        .order(CHARGE, 'PSY-3 6 6')
        .gap('Hans', 'Grim'),
    ).toBe(6);
  });

  it('stupidity stops every attack until the warrior’s next turn', () => {
    const game = duel({ rules: ['PSY-10'], A: 4 }, { A: 0 }, RECOVERY);
    expect(strikers(game.endTurn('PSY-10 6 6').endTurn())).toEqual([]);
    expect(strikers(game.endTurn('PSY-10 1 1, hit 1 1 1 1'))).toEqual(['Hans']);
  });

  const WALL = { terrain: [wall([22, 23], [10, 38])] };

  it('an enemy behind a wall still stops a run', () => {
    expect(duel({}, { east: 5 }, WALL).refusal(move('Hans', [14, 24]))).toMatch(/cannot run/);
  });

  it('a drop of 3" uses no movement, and takes one test', () => {
    const game = duel({ at: [20, 24, 3] }, { north: 5, z: 0 }, LEDGE(3));
    expect(game.order(move('Hans', [21, 24], [24, 24]), 'JUMP-2 1').at('Hans')).toEqual([
      24, 24, 0,
    ]);
  });

  it('a wizard casts after running, or in a fight', () => {
    const wizard = { spells: ['death-vision'] };
    for (const game of [duel(wizard), duel(wizard, FAR).order(move('Hans', [28, 24]))]) {
      expect(game.refusal(cast('Hans', 'death-vision'))).toBeUndefined();
    }
  });

  it('a spell needs sight of its target', () => {
    const game = duel({ spells: ['gnawdoom'] }, { east: 5 }, WALL);
    expect(game.refusal(cast('Hans', 'gnawdoom', 'Grim'))).toMatch(/out of sight/);
  });

  it('stone is no better cover than any other, and there is no second roll for a 7', () => {
    const terrain = [wall([26, 26.3], [23, 25], 0.8), wall([25, 25.3], [23, 25], 0.8)];
    const setting = { terrain, options: { measuring: 'declared' } };
    expect(shot({}, { east: 6 }, 'hit 1', setting).needed('SHOOT-8')).toBe(5);
    expect(shot({ BS: 1 }, { east: 6 }, 'hit 6', setting).state('Grim')).toBe('standing');
  });

  it('nobody shoots at a charger, tests for losing a round, or is terrified', () => {
    const game = duel({}, { east: 6, W: 3, kit: ['axe', 'bow'] }).order(CHARGE);
    expect(game.refusal(shoot('Grim', 'Hans'))).toMatch(/not one of your/);
    expect(game.endTurn('hit 4, wound 4, Grim hit 1').state('Grim')).toBe('standing');
    expect(
      duel({}, { east: 1, ...FEAR }, RECOVERY)
        .endTurn()
        .state('Hans'),
    ).toBe('standing');
  });
});
