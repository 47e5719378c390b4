import { expect, test } from 'vitest';
import { choose } from '../../src/engine/context.ts';
import { PATHS } from '../../src/online/api.ts';
import type { Summary } from '../../src/online/messages.ts';
import { diceStatistics } from '../../src/online/statistics.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { readRecord, Session, writeRecord } from '../../src/session/index.ts';
import { dash, race as plain } from '../session/toy.ts';
import { openClub, race, started, withStep } from './club.ts';
import { begin, create, joinAll, Player, playOn, post, settle } from './player.ts';

const asSaved = (value: unknown) => JSON.parse(JSON.stringify(value));
const people = (count: number) => Array.from({ length: count }, () => ({ player: 'person' }));

test('two people play a battle to its end, and each page holds the record that is stored', async () => {
  const club = await openClub({ catalogue });
  const { players, snapshot } = await started(club, { scenario: 'betrayal', seats: people(2) });
  await playOn(players);
  const { record } = await snapshot();
  expect(record!.step.state.result).not.toBeNull();
  for (const { session } of players) {
    const { step, inputs, events } = asSaved(session.record());
    expect(record).toEqual({ ...record, step, inputs, events });
  }
  expect(readRecord(writeRecord(players[0]!.session.record()), catalogue).events).toEqual(
    record!.events,
  );
  expect(diceStatistics(record!).all.faces.every((count) => count > 0)).toBe(true);
  expect(club.faults).toEqual([]);
});

test.each(catalogue.scenarios.filter(({ seats }) => seats.max > 1).map(({ id }) => id))(
  '%s is set up by a person and a bot, and the person can concede at any time',
  async (scenario) => {
    const club = await openClub({ catalogue });
    const seats = [{ player: 'person' }, { player: 'quick' }];
    const { hare: person } = await started(club, { scenario, seats });
    await person.must({ type: 'concede', conceding: true });
    const result = await person.until(() => person.session.result);
    expect(result.winners).toEqual([1]);
    expect(club.faults).toEqual([]);
  },
);

test('a player who is not being asked concedes at once, while the other has yet to answer', async () => {
  const club = await openClub({ catalogue });
  const { players } = await started(club, { scenario: 'skirmish', seats: people(2) });
  const asked = players[0]!.session.decision!.side;
  await players[1 - asked]!.must({ type: 'concede', conceding: true });
  const winner = players[asked]!;
  expect((await winner.until(() => winner.session.result)).winners).toEqual([asked]);
});

test('six seats, people and bots, begin once every person is ready with a force of their own', async () => {
  const club = await openClub({ catalogue });
  const { id: scenario, forces } = catalogue.scenarios.find(({ seats }) => seats.max === 6)!;
  const seats = [...people(3), ...['quick', 'random', 'quick'].map((player) => ({ player }))];
  const created = await create(club, { scenario, seats });
  expect(created.seats.map(Boolean)).toEqual([true, true, true, false, false, false]);
  const [a, b, c] = (await joinAll(club, created)) as [Player, Player, Player];
  const own = { ...asSaved(forces[2]), id: 'mine', name: '<b>Mine</b>', rating: 120 };
  await a.must({ type: 'sit', name: ' Anna\n', force: own, ready: true });
  await b.must({ type: 'sit', name: 'Bo', force: 'Skaven', ready: true });
  await c.must({ type: 'sit', name: 'Cy', ready: false });
  expect(c.mirror.session).toBeUndefined();
  expect(c.mirror.room.seats[0]).toMatchObject({ name: 'Anna', force: { name: '<b>Mine</b>' } });
  await c.must({ type: 'sit', name: 'Cy', ready: true });
  expect(c.session.setup.seats[0]!.force).toEqual({
    ...own,
    rating: 60,
    problems: expect.arrayContaining([expect.stringMatching(/cannot check it/)]),
  });
  expect(c.session.setup.seats[1]!.force.id).toBe('skaven');
  expect(await c.ask({ type: 'sit', name: 'Cy', ready: false })).toMatchObject({ code: 'stale' });
});

test('armies that do not suit each other wait in the lobby, with the reason', async () => {
  const club = await openClub({ catalogue });
  const seats = [{ player: 'person', force: 'ogres' }, { player: 'person' }];
  const created = await create(club, { scenario: 'into-the-depths', seats });
  const [a, b] = (await joinAll(club, created)) as [Player, Player];
  expect(a.mirror.room.seats.map(({ force }) => force.id)).toEqual(['ogres', 'slayers']);
  await a.must({ type: 'sit', name: 'A', force: 'slayers', ready: true });
  await b.must({ type: 'sit', name: 'B', ready: true });
  expect(b.mirror.room.whyNot).toMatch(/between Slayers and Ogres/);
  expect(b.mirror.session).toBeUndefined();
  await b.must({ type: 'sit', name: 'B', force: 'ogres', ready: true });
  expect(b.mirror.room.whyNot).toBeNull();
  expect(b.at).toBe(1);
});

test('when the host changes an option, everyone must be ready again', async () => {
  const club = await openClub();
  const created = await create(club, race('person', 'person'));
  const [a] = (await joinAll(club, created)) as [Player];
  await a.must({ type: 'sit', name: 'A', ready: true });
  const change = { game: created.game, secret: created.host, options: { goal: '1000' } };
  expect((await post(club, PATHS.options, change)).status).toBe(200);
  await settle(a);
  expect(a.mirror.room).toMatchObject({ options: { goal: '1000' }, seats: [{ ready: false }, {}] });
});

test('chat, pointing and who is connected reach everyone, and chat is kept', async () => {
  const club = await openClub();
  const { hare, tortoise, created, link, snapshot } = await started(club);
  const watcher = await Player.join(club, link(created.spectator));
  const text = `<img src=x> '); DROP TABLE chat; --`;
  await hare.must({ type: 'chat', text: `${text}\u202e\u0000` });
  tortoise.send({ type: 'point', x: 3, y: 4 });
  expect(await watcher.until(() => watcher.last.point)).toMatchObject({ seat: 1, x: 3, y: 4 });
  expect(watcher.mirror.chat).toMatchObject([{ seat: 0, text }]);
  expect(watcher.mirror.presence).toEqual({ connected: [true, true], spectators: 1 });
  await hare.leave();
  await watcher.until(() => !watcher.mirror.presence.connected[0]);
  expect((await snapshot()).chat).toEqual(watcher.mirror.chat);
});

test('a player who comes back is told what he had seen, and given what he missed', async () => {
  const club = await openClub();
  const { hare, tortoise, join } = await started(club);
  tortoise.send({ type: 'seen', events: tortoise.session.events.length });
  await tortoise.leave();
  await hare.answer('walk');
  await hare.answer(2);
  const back = await join(1);
  expect(back.session.events.slice(back.mirror.you.seen)).toMatchObject([{ who: 'r0', inches: 2 }]);
});

test('one query lists my games and whose turn it is', async () => {
  const club = await openClub();
  const waiting = await create(club, race('person', 'quick'));
  const { hare, link, created } = await started(club);
  await hare.answer('walk');
  await hare.answer(1);
  const links = [
    { game: waiting.game, secret: waiting.host },
    link(created.seats[1]),
    link('wrong'),
  ];
  expect((await post(club, PATHS.summaries, { links })).body as Summary[]).toMatchObject([
    { role: 'host', title: 'The Race', status: 'lobby', waiting: [0] },
    { role: 1, status: 'playing', round: 1, waiting: [1], seats: [{ name: 'Player 1' }, {}] },
    null,
  ]);
});

test('a rematch swaps the seats, is made once, and opens with the same secrets', async () => {
  const club = await openClub();
  const { players, hare, tortoise, created } = await started(club);
  expect(await hare.ask({ type: 'rematch' })).toMatchObject({ code: 'turn' });
  await playOn(players);
  await hare.must({ type: 'rematch' });
  const game = hare.mirror.room.rematch!;
  await tortoise.must({ type: 'rematch' });
  expect(tortoise.mirror.room.rematch).toBe(game);

  const again = await joinAll(club, { ...created, game });
  expect(again.map(({ mirror }) => mirror.you.role)).toEqual([1, 0]);
  expect(again[0]!.mirror.room.seats.map(({ name }) => name)).toEqual(['Player 2', 'Player 1']);
  await begin(again);
  expect(again[0]!.session.setup.seats.map(({ force }) => force.id)).toEqual(['tortoise', 'hare']);
});

test('nothing that a page is sent foretells the dice or the scenery', async () => {
  const club = await openClub({ catalogue });
  const { players, hare } = await started(club, {
    scenario: 'skirmish',
    options: { terrain: 'by-hand' },
    seats: people(2),
  });
  const asked = players[hare.mirror.head.asked!]!;
  const tables = new Set<string>();
  for (let i = 0; i < 2; i++) {
    await asked.must({ type: 'answer', at: asked.at, answers: [{ type: 'fill' }] });
    tables.add(JSON.stringify(asked.session.scene.pieces));
    await asked.must({ type: 'rewind', at: asked.at });
    const other = players.find((player) => player !== asked)!;
    await other.must({ type: 'consent', proposal: asked.mirror.room.proposal!.id, agree: true });
    await settle(asked);
  }
  expect(tables.size).toBe(2);

  // From one and the same record, the same answer throws other dice.
  const { hare: runner } = await started(await openClub(), race('person', 'quick'));
  const faces = new Set<number>();
  for (let i = 0; i < 30; i++) {
    await runner.answer('dash');
    faces.add(runner.session.events.at(-1)!.dice![0]!);
    await runner.must({ type: 'rewind', at: runner.at });
  }
  expect(faces.size).toBeGreaterThan(2);
});

test('a step that draws scenery, asks and draws again cannot be foretold, yet is run again alike', async () => {
  const options = ['left', 'right'].map((id) => ({ id, label: id }));
  const tiles = withStep((state, ctx) => {
    if (state.round === 0) return plain.step(state, ctx);
    const { scenery } = ctx;
    for (;;) {
      ctx.note({ rule: dash, facts: { tile: scenery.int(0, 2 ** 31) } });
      choose(ctx, { side: 0, rule: dash, prompt: 'Which way?' }, options);
    }
  });
  const { hare, snapshot } = await started(await openClub({ catalogue: tiles }));
  for (let i = 0; i < 2; i++) {
    const foretelling = Session.resume(asSaved(hare.session.record()), tiles);
    foretelling.answer('left');
    await hare.answer('left');
    expect(hare.session.events).toHaveLength(foretelling.events.length);
    expect(hare.session.events.at(-1)).not.toEqual(foretelling.events.at(-1));
  }
  expect(Session.resume((await snapshot()).record, tiles).events).toEqual(hare.session.events);
});
