// One game, or one client, must not take the server from the others.
import { expect, test } from 'vitest';
import { thinkInThreads } from '../../src/server/bots.ts';
import { stopwatch, withWorkLimit } from '../../src/server/time-limit.ts';
import type { Puzzle } from '../../src/session/puzzle.ts';
import { race as plain } from '../session/toy.ts';
import { openClub, race, started, withStep } from './club.ts';
import { settle } from './player.ts';

const endless = withStep((state, ctx) => {
  plain.step(state, ctx);
  while (state.runners[0]!.x === 3);
});

/** Time passes and no work is done, as when the machine is busy with other programs. */
const starve = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test('a rule that never ends is stopped, and the move is not made', async () => {
  const club = await openClub({ catalogue: endless, limits: { moveSeconds: 1 } });
  const { hare, snapshot, join } = await started(club);
  await hare.answer('walk');
  const before = await snapshot();
  expect(await hare.answer(3)).toMatchObject({ code: 'unavailable' });
  expect(String(club.faults)).toMatch(/over 1 seconds/);
  expect(await snapshot()).toEqual(before);
  expect(await (await join(0)).answer(2)).toMatchObject({ type: 'done' });
});

test('when a bot’s answer is stopped, a simpler bot answers the same question', async () => {
  const strong = (_: unknown, { kind }: { kind: string }) => (kind === 'choice' ? 'walk' : 3);
  const catalogue = { ...endless, bots: { ...endless.bots, strong, quick: () => 1 } };
  const club = await openClub({ catalogue, limits: { moveSeconds: 1 } });
  const { hare } = await started(club, race('strong', 'person'));
  await hare.until(() => hare.mirror.head.asked === 1);
  expect(hare.session.record().inputs).toMatchObject([{ answer: 'walk' }, { answer: 1 }]);
});

test('a client that has kept the server busy must wait, and another need not', async () => {
  const catalogue = withStep((state, ctx) => {
    plain.step(state, ctx);
    for (const worked = stopwatch(); state.runners[0]!.x === 3 && worked() < 600;);
  });
  const limits = { moveSeconds: 60, slowSeconds: 0.5 };
  const club = await openClub({ catalogue, limits, proxy: 'loopback' });
  const { hare, join } = await started(club);
  await hare.answer('walk');
  await hare.answer(3);
  expect((await join(0)).last.refused).toMatchObject({ code: 'limit' });
  const elsewhere = { ...club, headers: { 'x-forwarded-for': '10.0.0.1' } };
  expect((await join(1, elsewhere)).last.welcome).toBeDefined();
});

test('a client is not charged for the time that the machine gives to others', async () => {
  const catalogue = withStep((state, ctx) => {
    plain.step(state, ctx);
    if (state.runners[0]!.x === 3) starve(600);
  });
  const { hare, join } = await started(await openClub({ catalogue, limits: { slowSeconds: 0.5 } }));
  await hare.answer('walk');
  await hare.answer(3);
  expect((await join(0)).last.welcome).toBeDefined();
});

test('work that the machine starves is given longer, but not for ever', () => {
  let tries = 0;
  expect(withWorkLimit(0.2, () => (++tries === 1 ? starve(60_000) : 'done'))).toBe('done');
  expect(() => withWorkLimit(0.01, () => starve(60_000))).toThrow(/took over/);
});

test.each([
  ['bytesInGame', /A game may take at most/],
  ['bytesPerDay', /a day’s worth/],
])('moves stop at the limit %s, and chat goes on', async (limit, reason) => {
  const { hare } = await started(await openClub({ limits: { [limit]: 100 } }));
  const refusal = await hare.answer('walk').then(() => hare.answer(1));
  expect(refusal).toMatchObject({ code: 'limit', reason: expect.stringMatching(reason) });
  await hare.must({ type: 'chat', text: 'Well played' });
  await settle(hare);
});

test('a game that stalls the quick bot does not use up another game’s time', async () => {
  const think = thinkInThreads(new URL('thinker.mjs', import.meta.url), undefined, 2);
  const asker = { client: '', calledOff: new AbortController().signal, progress: () => undefined };
  const ask = (stalls: boolean) => think({ bot: 'quick', stalls } as unknown as Puzzle, asker);
  expect(await Promise.allSettled([ask(true), ask(false)])).toMatchObject([
    { status: 'rejected' },
    { value: { answer: 'quick' } },
  ]);
});
