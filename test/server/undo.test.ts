import { expect, test } from 'vitest';
import { whyNoUndo } from '../../src/online/mirror.ts';
import { walk } from '../session/toy.ts';
import { openClub, race, races, started } from './club.ts';
import { playOn, settle, type Player } from './player.ts';

const undo = (player: Player) => player.ask({ type: 'undo', at: player.at });

async function stride(player: Player, gait: string): Promise<void> {
  await settle(player);
  await player.answer(gait);
  await player.answer(2);
}

test('a player undoes his own moves one by one, and every page follows', async () => {
  const { hare, tortoise, snapshot } = await started(await openClub());
  const { record } = await snapshot();
  const [firstEvent] = tortoise.session.events;
  await stride(hare, 'walk');
  await undo(hare);
  expect(hare.session.decision!.kind).toBe('stride');
  await undo(hare);
  expect(await undo(hare)).toMatchObject({ reason: 'There is nothing to undo yet.' });
  expect((await snapshot()).record).toEqual(record);
  await settle(tortoise);
  expect(tortoise.session.record().step).toEqual(record!.step);
  expect(tortoise.session.events).toEqual([firstEvent]);
  expect(tortoise.session.events[0]).toBe(firstEvent);
});

test('undo stops at the last roll', async () => {
  const { hare } = await started(await openClub());
  await stride(hare, 'dash');
  expect(await undo(hare)).toMatchObject({ type: 'done' });
  const reason = whyNoUndo(hare.mirror.head, 0);
  expect(reason).toMatch(/Dice have been rolled/);
  expect(await undo(hare)).toMatchObject({ code: 'forbidden', reason });
});

test('nobody undoes another’s move, or his own once another has moved', async () => {
  const { hare, tortoise } = await started(await openClub());
  await stride(hare, 'walk');
  await settle(tortoise);
  expect(await undo(tortoise)).toMatchObject({ code: 'forbidden' });
  await tortoise.answer('walk');
  await settle(hare);
  expect(await undo(hare)).toMatchObject({ code: 'forbidden' });
});

test('undo goes back over a bot’s reply, and over a delegated stage as one move', async () => {
  const { hare } = await started(await openClub(), race('person', 'quick'));
  await hare.must({ type: 'delegate', at: hare.at });
  expect(hare.last.head!.head).toMatchObject({ version: 1, asked: null });
  await hare.until(() => hare.mirror.head.asked === 0);
  expect(hare.session.state).toMatchObject({ round: 2, runners: [{ x: 3 }, { x: 3 }] });
  await undo(hare);
  expect(hare.session.record().inputs).toEqual([]);
  expect(hare.mirror.head.asked).toBe(0);
});

test('undo stops at a fact that the move revealed', async () => {
  const scenario = { ...races.scenarios[0]!, revealing: () => [walk] };
  const { hare } = await started(
    await openClub({ catalogue: { ...races, scenarios: [scenario] } }),
  );
  await hare.answer('walk');
  expect(await undo(hare)).toMatchObject({ type: 'done' });
  await stride(hare, 'walk');
  expect(await undo(hare)).toMatchObject({ reason: expect.stringMatching(/everyone’s consent/) });
});

test('going back over a roll takes everyone’s consent', async () => {
  const { hare, tortoise, snapshot } = await started(await openClub());
  await stride(hare, 'dash');
  await stride(tortoise, 'walk');
  await settle(hare);
  const { record } = await snapshot();
  const propose = async () => {
    await hare.must({ type: 'rewind', at: hare.at, event: 1 });
    return hare.mirror.room.proposal!.id;
  };

  const first = await propose();
  await hare.must({ type: 'consent', proposal: first, agree: true });
  await tortoise.must({ type: 'consent', proposal: first, agree: false });
  expect((await snapshot()).record).toEqual(record);

  const second = await propose();
  const late = await tortoise.ask({ type: 'consent', proposal: first, agree: true });
  expect(late).toMatchObject({ code: 'stale' });
  await tortoise.must({ type: 'consent', proposal: second, agree: true });
  expect(tortoise.session.record().inputs).toEqual([]);
  expect(await snapshot()).toMatchObject({
    room: { proposal: null },
    record: { inputs: [] },
    chat: [
      { text: 'Player 1 asks to go back.' },
      { text: 'Player 2 would rather play on.' },
      { text: 'Player 1 asks to go back.' },
      { text: expect.stringMatching(/gone back/) },
    ],
  });
});

test('a move ends a request to go back, and a finished game stays finished', async () => {
  const { hare, tortoise, players } = await started(await openClub());
  await stride(hare, 'dash');
  await hare.must({ type: 'rewind', at: hare.at });
  await stride(tortoise, 'walk');
  expect(tortoise.mirror.room.proposal).toBeNull();
  await playOn(players);
  for (const player of players) {
    expect(await undo(player)).toMatchObject({ reason: 'The game is over.' });
    expect(await player.ask({ type: 'rewind', at: player.at })).toMatchObject({ code: 'turn' });
  }
});
