// Moves wait for the next flush to disk, and share a time limit.
import { expect, onTestFinished, test, vi } from 'vitest';
import { MoveQueue, SLICE_MS } from '../../src/server/queue.ts';
import { Store } from '../../src/server/store.ts';
import { openClub, started } from './club.ts';

const outcomes = (log: string[]) => log.filter((line) => !line.startsWith('play'));

function openQueue() {
  const store = new Store(undefined);
  onTestFinished(() => store.close());
  const queue = new MoveQueue(store, 1);
  const log: string[] = [];
  const add = (game: string, rules = () => {}) =>
    queue.add(game, {
      play() {
        log.push(`play ${game}`);
        rules();
        return () => log.push(`save ${game}`);
      },
      finish(rest) {
        try {
          rest();
        } catch (error) {
          log.push(`${game}: ${(error as Error).message}`);
        }
      },
    });
  const finished = (moves: number) => vi.waitUntil(() => outcomes(log).length === moves, 5000);
  return { log, add, finished };
}

test('a move that never ends, or throws, costs those beside it nothing', async () => {
  const { log, add, finished } = openQueue();
  add('a');
  add('endless', () => {
    for (;;);
  });
  add('faulty', () => {
    throw new Error('A fault.');
  });
  add('b');
  await finished(4);
  expect(outcomes(log)).toEqual([
    'save a',
    'endless: The rules took over 1 seconds for one move.',
    'faulty: A fault.',
    'save b',
  ]);
  expect(log.filter((line) => line.startsWith('play'))).toHaveLength(4);
});

test('a slow move is finished, and so charged for, before another is begun', async () => {
  const { log, add, finished } = openQueue();
  add('slow', () => {
    const end = performance.now() + SLICE_MS + 1;
    while (performance.now() < end);
  });
  add('next');
  await finished(2);
  expect(log).toEqual(['play slow', 'save slow', 'play next', 'save next']);
});

test('a game’s second move is played only after its first is saved', async () => {
  const { log, add, finished } = openQueue();
  add('a');
  add('a');
  await finished(2);
  expect(log).toEqual(['play a', 'save a', 'play a', 'save a']);
});

test('messages sent without waiting take effect in their order', async () => {
  const { hare } = await started(await openClub());
  const { at } = hare;
  hare.send({ type: 'answer', id: 'first', at, answers: ['walk'] });
  hare.send({ type: 'undo', id: 'second', at: at + 1 });
  hare.send({ type: 'answer', id: 'third', at: at + 2, answers: ['walk'] });
  await hare.must({ type: 'answer', at: at + 3, answers: [2] });
  expect(hare.session.record().inputs).toMatchObject([{ answer: 'walk' }, { answer: 2 }]);
});

test('a move counts even if its page closes at once', async () => {
  const { hare, tortoise } = await started(await openClub());
  const { at } = hare;
  hare.send({ type: 'answer', id: 'last', at, answers: ['walk'] });
  await hare.leave();
  await tortoise.until(() => tortoise.at > at);
  expect(tortoise.session.record().inputs).toMatchObject([{ answer: 'walk' }]);
});
