import { expect, test } from 'vitest';
import type { Choice } from '../../src/engine/decision.ts';
import { tallyOf } from '../../src/fantasy/planning/index.ts';
import { Session } from '../../src/session/session.ts';
import { armyOf, catalogue, charge, staged } from '../fantasy/kit.ts';

function start(preamble: string, forces: unknown[] = ['slayers', 'ogres']) {
  const seats = forces.map((force) => ({ force: force as string, player: 'quick' }));
  return Session.start(
    { scenario: 'pitched-battle', seed: 1, seats, options: { preamble } },
    catalogue,
  );
}

test('the armies deploy in turn on 72" by 48", and FB-SLAY-2 gives the Slayers their surge and an extra die', () => {
  const session = start('none');
  const sides: number[] = [];
  while (session.state.round === 0) {
    sides.push(session.decision!.side);
    session.playBot();
  }
  const count = (rule: string, side: number) =>
    session.events.filter((e) => e.rule === rule && e.side === side).length;
  expect(session.scene.game.size).toEqual({ width: 72, depth: 48 });
  expect(sides.slice(0, 6).join('')).toMatch(/^(010101|101010)$/);
  expect(count('fb-pitched-first', 0)).toBeGreaterThan(count('fb-pitched-first', 1));
  expect(count('FB-SLAY-2', 0)).toBe(6);
});

test('DEPTHS-8: after a Dwarf win, an Ogre unit worth a tenth of the army comes on at its own edge in turn 2', () => {
  const session = start('dwarfs');
  expect((session.decision as Choice).options.map(({ label }) => label)).toEqual([
    'Bulls 2',
    'Leadbelchers',
    'Bulls 1',
    'Ironguts',
  ]);
  while (session.state.round < 3) session.playBot();
  expect(session.events.find(({ outcome }) => outcome === 'enters')).toMatchObject({
    round: 2,
    to: { uy: 1 },
  });
});

test('DEPTHS-8: after an Ogre win, one unit may use Underground Advance', () => {
  const session = start('ogres');
  session.answer('u12');
  expect(session.state.units[11]).toMatchObject({ place: 'reserve', entrance: 'FB-MINE-1' });
  expect(() => start('ogres', ['ogres', 'ogres-bulls'])).toThrow('preamble');
});

test('fb-pitched-first: the winner of the roll chooses to go first or second', () => {
  for (const answer of ['first', 'second']) {
    const session = start('none');
    while (session.decision!.rule !== 'fb-pitched-first') session.playBot();
    const { side } = session.decision!;
    session.answer(answer);
    while (session.state.round === 0) session.playBot();
    expect(session.state.firstSide).toBe(answer === 'first' ? side : 1 - side);
  }
});

test.each(['bruiser general', 'hunter', 'gorger'])(
  'DEPTHS-8: an army of one %s plays to the end after either preamble',
  (troops) => {
    for (const preamble of ['dwarfs', 'ogres']) {
      const session = start(preamble, ['slayers', armyOf([troops])]);
      while (session.decision) session.playBot();
      expect(session.state.result).not.toBeNull();
    }
  },
);

function tunnelling(roll: number) {
  const game = staged(['3 bulls @4,44', '3 ironguts'], ['10 troll-slayers @64,10'], {
    dice: { 'FB-MINE-1': roll },
  });
  Object.assign(game.unit('u2'), { place: 'reserve', entrance: 'FB-MINE-1' });
  return game;
}

test('FB-MINE-1, FB-MINE-3: it needs 4+, 3+ and then 2+, and is worth nothing if it never comes', () => {
  const game = tunnelling(1);
  while (!game.battle.result) game.turn();
  expect(game.all('FB-MINE-1').map(({ target }) => target)).toEqual([4, 3, 2, 2, 2]);
  expect(tallyOf(game.battle).sides[1].awards.map(({ rule }) => rule)).toEqual(['FB-VP-5']);
});

test('FB-MINE-2: it comes on from any edge, and cannot charge that turn', () => {
  const game = tunnelling(4)
    .turn()
    .turn()
    .play('magic', { type: 'enter', who: 'u2', at: { x: 72, y: 10 } });
  expect(game.unit('u2').at).toMatchObject({ ux: -1, y: 10 });
  expect(game.refusal(charge('u2', 'u3'))).toContain('FB-CHARGE-1');
});
