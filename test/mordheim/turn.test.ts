import { describe, expect, it } from 'vitest';
import { cast, charge, duel, move, shoot } from '../support/battle.ts';

const RECOVERY = { stage: 'recovery' };
const FAR = { at: [45, 45] };

describe('the turn', () => {
  it('TURN-1 players take turns, each of four phases', () => {
    const game = duel({}, FAR, RECOVERY);
    const clocks = new Set();
    while (game.battle.round === 1) {
      const { side, phase } = game.scenario.scene(game.battle).game.clock;
      clocks.add(`${side} ${phase}`);
      game.step();
    }
    const phases = ['Recovery', 'Movement', 'Shooting', 'Combat'];
    expect([...clocks]).toEqual([0, 1].flatMap((side) => phases.map((name) => `${side} ${name}`)));
    expect(game.last('TURN-1')).toMatchObject({ round: 2, side: 0 });
  });

  it('TURN-2 only the player whose turn it is recovers, moves, shoots and casts', () => {
    const them = { Wiz: { east: 7, kit: ['bow'], spells: ['gnawdoom'] } };
    const game = duel({}, { north: 5, posture: 'stunned' }, { ...RECOVERY, them });
    const orders = [move('Wiz'), shoot('Wiz', 'Hans'), cast('Wiz', 'gnawdoom', 'Hans')];
    for (const order of orders) expect(game.refusal(order)).toMatch(/not one of your/);
    expect(game.endTurn().state('Grim')).toBe('stunned');
  });

  it('TURN-2 both sides fight in both turns', () => {
    const round = 'Hans hit 1, Grim hit 1';
    expect(duel({ I: 4 }).endTurn(round).endTurn(round).events('CC-8')).toHaveLength(4);
  });

  it('TURN-3 the Rout test comes first, then stupidity, animosity and recovery', () => {
    const us = {
      Orc: { north: 8, rules: ['ANIM-1'] },
      Oaf: { south: 8, rules: ['PSY-10'], Ld: 8 },
      Lost: { place: 'outOfAction' },
    };
    const game = duel({ rank: 'leader', Ld: 9, posture: 'stunned' }, FAR, { ...RECOVERY, us });
    game.step('Oaf ROUT-1 1 1, PSY-10 1 1, ANIM-1 2', 'stand');
    expect(game.events().map(({ rule }) => rule)).toEqual(['ROUT-1', 'PSY-10', 'ANIM-1', 'REC-3']);
  });
});

describe('recovery', () => {
  const runner = { fleeing: true, kit: ['bow'], spells: ['death-vision'] };
  const friend = { us: { Otto: { west: 7 } }, ...RECOVERY };

  it('REC-1 a warrior who rallies cannot move or shoot that turn, but may cast', () => {
    const game = duel(runner, { east: 8 }, friend).step('REC-1 3 4');
    expect(game.state('Hans')).toBe('standing');
    expect(game.refusal(charge('Hans', 'Grim'))).toMatch(/rallied/);
    expect(game.refusal(move('Hans', [21, 24]))).toMatch(/rallied/);
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/rallied/);
    expect(game.refusal(cast('Hans', 'death-vision'))).toBeUndefined();
  });

  it('REC-1 a warrior who fails to rally is still fleeing', () => {
    expect(duel(runner, { east: 8 }, friend).step('REC-1 4 4').state('Hans')).toBe('fleeing');
  });

  it('REC-2 there is no test while the nearest model is an enemy', () => {
    expect(duel(runner, { east: 6 }, friend).step().state('Hans')).toBe('fleeing');
  });

  it.each([
    { fleeing: true },
    { posture: 'stunned' },
    { posture: 'knockedDown' },
    { hidden: true },
  ])('REC-2 an enemy who is %o does not stop a rally', (state) => {
    const game = duel(runner, { east: 6, ...state }, friend);
    expect(game.step('REC-1 1 1').state('Hans')).toBe('standing');
  });

  it('REC-2 a friend who is down is no comfort', () => {
    const us = { Otto: { west: 1, posture: 'stunned' } };
    expect(
      duel(runner, { east: 6 }, { ...RECOVERY, us })
        .step()
        .state('Hans'),
    ).toBe('fleeing');
  });

  it('REC-3 a warrior improves by one step in each of his own turns', () => {
    const game = duel({ posture: 'stunned' }, FAR, RECOVERY);
    expect(game.endTurn().endTurn().state('Hans')).toBe('knockedDown');
    expect(game.step().state('Hans')).toBe('standing');
  });

  it('REC-4 on standing up he has half a move, no run or charge, and may shoot or cast', () => {
    const hans = { posture: 'knockedDown', kit: ['bow'], spells: ['death-vision'] };
    const game = duel(hans, { east: 9 }, RECOVERY).step();
    expect(game.refusal(charge('Hans', 'Grim'))).toMatch(/stood up/);
    expect(game.refusal(move('Hans', [18, 24]))).toBeUndefined();
    expect(game.refusal(move('Hans', [17.9, 24]))).toMatch(/cannot run: stood up/);
    expect(game.refusal(shoot('Hans', 'Grim'))).toBeUndefined();
    expect(game.refusal(cast('Hans', 'death-vision'))).toBeUndefined();
    expect(
      game
        .endTurn()
        .endTurn()
        .refusal(move('Hans', [12, 24])),
    ).toBeUndefined();
  });

  it('REC-4 on standing up in a fight he stays in it, and strikes last for that turn only', () => {
    const game = duel({ posture: 'knockedDown', I: 9 }, {}, RECOVERY).step();
    expect(game.refusal(move('Hans', [19, 24]))).toMatch(/combat/);
    game.endTurn('Grim hit 1, Hans hit 1').endTurn('Hans hit 1, Grim hit 1');
  });
});
