import { expect, test } from 'vitest';
import { PATHS } from '../../src/online/api.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { openClub, race, started } from './club.ts';
import { create, joinAll, Player, playOn, post, settle } from './player.ts';

async function missed(club, link) {
  return (await post(club, PATHS.summaries, { links: [link] })).body[0].missed;
}

test('chat calls everyone but its speaker, until he has read it', async () => {
  const club = await openClub();
  const { hare, tortoise, created, link, join } = await started(club);
  const [ours, theirs] = created.seats.map(link);
  await tortoise.leave();
  for (const text of ['Hello', 'Anyone?']) await hare.must({ type: 'chat', text });
  expect(await missed(club, theirs)).toBe('Player 1: Anyone?');
  expect(await missed(club, ours)).toBeNull();

  const back = await join(1);
  expect(back.mirror.you.unread).toBe(2);
  back.send({ type: 'read' });
  await settle(back);
  expect(back.mirror.you.unread).toBe(0);
  expect(await missed(club, theirs)).toBeNull();
});

test('a request to go back and a rematch call the other player', async () => {
  const club = await openClub();
  const { hare, players, created, link } = await started(club);
  await hare.answer('dash');
  await hare.must({ type: 'rewind', at: hare.at });
  expect(await missed(club, link(created.seats[1]))).toBe('Player 1 asks to go back.');
  await playOn(players);
  await hare.must({ type: 'rematch' });
  expect(await missed(club, link(created.seats[1]))).toBe('Player 1 offers a rematch.');
});

test('changed options call a player who was ready', async () => {
  const club = await openClub();
  const created = await create(club, race('person', 'person'));
  const { game, host, seats } = created;
  const [, guest] = await joinAll(club, created);
  await guest!.must({ type: 'sit', name: 'Guest', ready: true });
  await post(club, PATHS.options, { game, secret: host, options: { goal: '1000' } });
  expect(await missed(club, { game, secret: seats[1] })).toMatch(/host has changed the options/);
});

test('ALL-6: a concession takes effect at once and is told, whatever limit the seat has reached', async () => {
  const limits = {
    requestsPerSeat: 1,
    movesInGame: 1,
    messagesInBurst: 30,
    messagesPerSecond: 0.001,
  };
  const club = await openClub({ catalogue, limits });
  const seats = [{ player: 'person' }, { player: 'person' }];
  const { players } = await started(club, { scenario: 'betrayal', seats });
  const [other, loser] = players as [Player, Player];
  expect(await loser.ask({ type: 'chat', text: 'Enough' })).toMatchObject({ code: 'limit' });
  while ((await loser.ask({ type: 'ping' })).type === 'done');

  await loser.must({ type: 'concede', conceding: true, id: 'once' });
  await loser.must({ type: 'concede', conceding: true, id: 'once' });
  await settle(other);
  expect(other.session.result!.winners).toEqual([0]);
  expect(other.mirror.chat.map(({ text }) => text)).toEqual(['Player 2 has conceded.']);
});

test('a seat’s link that is replaced in a rematch opens no game of the series, nor does the spectators’', async () => {
  const club = await openClub();
  const { hare, players, created } = await started(club);
  await playOn(players);
  await hare.must({ type: 'rematch' });
  const games = [created.game, hare.mirror.room.rematch!];
  const roles = async (secret) => {
    const links = games.map((game) => ({ game, secret }));
    return (await post(club, PATHS.summaries, { links })).body.map((each) => each?.role);
  };
  const watching = await Player.join(club, { game: created.game, secret: created.spectator });

  const request = { game: games[1], secret: created.host, seat: 0, issue: 0 };
  const { secret } = (await post(club, PATHS.links, request)).body;
  await settle(hare);
  expect(await roles(created.seats[1])).toEqual([undefined, undefined]);
  expect(await roles(created.spectator)).toEqual([undefined, undefined]);
  expect(await roles(secret)).toEqual([1, 0]);
  expect(await roles(hare.mirror.room.spectator.secret)).toEqual(['spectator', 'spectator']);
  for (const ousted of [players[1]!, watching]) {
    await ousted.until(() => ousted.isClosed);
    expect(ousted.mirror.room.spectator.secret).toBe(created.spectator);
  }
});
