import { expect, it } from 'vitest';
import { moveOf } from '../../../src/bots/mordheim/quick/moving.ts';
import { playGame } from '../../../src/lab/play.ts';
import { spawn } from '../../../src/mordheim/battle/creatures.ts';
import { objectiveOf } from '../../../src/mordheim/battle/objective.ts';
import { ZOMBIE } from '../../../src/mordheim/lists/creatures.ts';
import { cardOf } from '../../../src/mordheim/lists/list.ts';
import { gauntlet } from '../../../src/scenarios/gauntlet/index.ts';
import { catalogue } from '../../../src/session/catalogue.ts';
import { resolveSetup } from '../../../src/session/setup.ts';
import { move, spot } from '../../support/battle.ts';
import { bearing, dungeon, TRAP } from './dungeon.ts';

const pathOf = (game, name) => moveOf(game.battle, game.warrior(name)).path;
const solo = (us) => dungeon(us, null, { stage: 'moves' });

it('a friend in the bearer’s way home stands well aside, and one who is clear of it keeps still', () => {
  const us = { Hans: { at: [22, 32] }, Otto: { at: [14, 32.2] }, Karl: { at: [16, 29] } };
  const game = bearing(solo(us), 'Hans');
  expect(Math.abs(pathOf(game, 'Otto').at(-1).y - 32)).toBeGreaterThan(2);
  expect(pathOf(game, 'Karl')).toEqual([]);
});

it('one who is standing on the treasure picks it up', () => {
  const game = solo({ Hans: { at: [32, 32] } });
  game.battle.options = { ...game.battle.options, specialTraps: 'false' };
  game.order({ type: 'move', who: 'Hans', path: pathOf(game, 'Hans') });
  expect(game.markers('idol')[0].bearer).toBe('Hans');
});

it('a guardian who stands over the treasure is fought for it', () => {
  const game = solo({ Hans: { at: [28, 32] } });
  const zombie = spawn(game.battle, cardOf(ZOMBIE, 'Zombie'));
  Object.assign(zombie, { place: 'table' }, spot([32, 32]));
  expect(objectiveOf(game.battle, game.warrior('Hans')).goal).toBe(zombie);
});

it.each([1, 2, 3, 4, 5, 6])('forty warriors alone bring the treasure home, in game %i', (seed) => {
  const seats = [{ force: 'reikland', player: 'quick' }];
  const setup = resolveSetup({ scenario: 'gauntlet', seed, seats }, catalogue);
  const [force] = gauntlet.forces;
  const cards = Array.from({ length: 40 }, (_, i) => ({ ...force.cards.at(-1), name: `W${i}` }));
  const horde = [{ ...setup.seats[0], force: { ...force, cards } }];
  expect(playGame({ ...setup, seats: horde }, catalogue).result?.rule).toBe('GAUNT-18');
});

it('GAUNT-18 a snared man with only wild Squigs to free him will never move again', () => {
  const us = { Squig: { at: [6, 32], rules: ['animal', 'wild'] } };
  const game = dungeon({ Hans: { at: [16, 32] }, ...us }, null, { stage: 'moves' });
  game.order(move('Hans', [18, 32]), `GAUNT-2 6, ${TRAP.snare}`);
  expect(game.battle.result.rule).toBe('GAUNT-18.deadlock');
});
