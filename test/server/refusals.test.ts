import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { describe, expect, test } from 'vitest';
import { LIMITS, PATHS } from '../../src/online/api.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { openClub, race, started } from './club.ts';
import { create, joinAll, Player, post, settle } from './player.ts';

const walk = { type: 'answer', id: 'x', at: 1, answers: ['walk'] };
const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);

describe('a refusal names its cause, and changes nothing', () => {
  // The hare, in seat 0, has the decision.
  test.each<[string, number | 'spectator' | 'host', unknown, string, RegExp]>([
    ['a move out of turn', 1, walk, 'turn', /not your decision: Player 1/],
    ['a move that claims another seat', 1, { ...walk, seat: 0, side: 0 }, 'turn', /not your/],
    [
      'leaving another’s stage to the computer',
      1,
      { ...walk, type: 'delegate' },
      'turn',
      /not your/,
    ],
    ['a spectator’s move', 'spectator', walk, 'forbidden', /acts for no seat/],
    [
      'a spectator’s chat',
      'spectator',
      { type: 'chat', id: 'x', text: 'Hi' },
      'forbidden',
      /no seat/,
    ],
    ['the host’s move', 'host', walk, 'forbidden', /acts for no seat/],
    ['a stale move', 0, { ...walk, at: 0 }, 'stale', /moved on/],
    ['an illegal answer', 0, { ...walk, answers: ['fly'] }, 'illegal', /Choose one of: Walk; Dash/],
    ['an answer of the wrong shape', 0, { ...walk, answers: [{}] }, 'illegal', /not an answer to/],
    ['text that is not JSON', 0, '{"type":', 'malformed', /not JSON/],
    ['an empty message', 0, '', 'malformed', /not JSON/],
    ['null', 0, 'null', 'malformed', /expected object/],
    ['an unknown type', 0, { type: 'win', id: 'x' }, 'malformed', /type/],
    ['a missing field', 0, { ...walk, at: undefined }, 'malformed', /at: expected number/],
    ['blank chat', 0, { type: 'chat', id: 'x', text: ' \n' }, 'malformed', /text: it is empty/],
    ['long chat', 0, { type: 'chat', id: 'x', text: 'a'.repeat(501) }, 'malformed', /over 500/],
    ['deep nesting', 0, `{"answers":${nested(100_000)}}`, 'malformed', /nested over 20/],
    [
      'an oversized message',
      0,
      { ...walk, pad: 'a'.repeat(LIMITS.messageBytes) },
      'oversized',
      /256 kB/,
    ],
    [
      'an unknown standing choice',
      0,
      { type: 'standing', id: 'x', standing: { when: 'away', choices: { other: 'toString' } } },
      'illegal',
      /no such standing choice/,
    ],
  ])('%s', async (_, role, message, code, reason) => {
    const club = await openClub();
    const { created, link, snapshot, hare } = await started(club);
    const secret = typeof role === 'number' ? created.seats[role] : created[role];
    const sender = await Player.join(club, link(secret));
    const before = await snapshot();
    sender.send(message);
    const refusal = await sender.until(() => sender.last.refused);
    expect(refusal).toMatchObject({ code, reason: expect.stringMatching(reason) });
    expect(refusal.id).toBe(typeof message === 'string' ? undefined : 'x');
    expect(await snapshot()).toEqual(before);
    await settle(sender);
    expect(await hare.answer('walk')).toMatchObject({ type: 'done' });
    expect(club.faults).toEqual([]);
  });
});

test('a wrong link is refused alike, whether or not its game exists, and is told nothing', async () => {
  const club = await openClub();
  const { created, link } = await started(club);
  const other = await create(club, race('person', 'person'));
  const links = [link('0'.repeat(32)), link(''), link(other.seats[0]), link(other.host)];
  for (const wrong of [...links, { game: 'none\u0000', secret: created.seats[0]! }]) {
    const stranger = await Player.join(club, wrong);
    await stranger.until(() => stranger.isClosed);
    expect(stranger.last).toEqual({
      refused: { type: 'refused', code: 'link', reason: expect.stringMatching(/opens no game/) },
    });
  }
});

test.each([
  ['a move before any hello', walk, 'malformed'],
  ['a page of another version', { type: 'hello', protocol: 0 }, 'outdated'],
  ['silence', undefined, 'malformed'],
])('%s is refused, and the socket closed', async (_, message, code) => {
  const stranger = await Player.connect(
    await openClub({ limits: { helloSeconds: message ? 60 : 0 } }),
  );
  if (message) stranger.send(message);
  await stranger.until(() => stranger.isClosed);
  expect(stranger.last.refused).toMatchObject({ code });
});

test('a far larger message closes the socket as too big, unread', async () => {
  const { hare, snapshot } = await started(await openClub());
  const before = await snapshot();
  hare.send({ ...walk, pad: 'a'.repeat(10 * LIMITS.messageBytes) });
  expect((await once(hare.socket, 'close'))[0]).toBe(1009);
  expect(await snapshot()).toEqual(before);
});

test('a repeated message changes nothing, even from another socket and much later', async () => {
  const { hare, join, snapshot } = await started(await openClub());
  const messages = [
    { type: 'answer', id: 'a', at: 1, answers: ['walk'] },
    { type: 'chat', id: 'b', text: 'Good luck' },
    { type: 'undo', id: 'c', at: 2 },
    { type: 'standing', id: 'd', standing: { when: 'away', choices: { other: 'computer' } } },
  ] satisfies Parameters<Player['ask']>[0][];
  for (const message of messages) await hare.must(message);
  await hare.must({ type: 'standing', standing: { when: 'away', choices: {} } });
  const before = await snapshot();
  const again = await join(0);
  for (const message of messages) await again.ask(message);
  expect(await snapshot()).toEqual(before);
  expect(again.mirror.you.standing.choices).toEqual({});
});

test('the host alone replaces a link; the old one then opens nothing, and all are told', async () => {
  const club = await openClub();
  const { created, link, hare, tortoise, join } = await started(club);
  const replace = (secret: unknown, seat: unknown = 0, issue = 0) =>
    post(club, PATHS.links, { game: created.game, secret, seat, issue });
  expect(await replace(created.seats[1])).toMatchObject({ status: 403 });
  expect(await replace(created.spectator)).toMatchObject({ status: 403 });
  expect(await replace('wrong')).toMatchObject({ status: 404 });
  expect(await replace(created.host, 2)).toMatchObject({ status: 422 });

  const { secret } = (await replace(created.host)).body as { secret: string };
  expect(await replace(created.host)).toMatchObject({ body: { code: 'stale' } });
  await hare.until(() => hare.isClosed);
  expect(hare.last.refused!.code).toBe('link');
  expect((await join(0)).last.refused!.code).toBe('link');
  expect(await (await Player.join(club, link(secret))).answer('walk')).toMatchObject({
    type: 'done',
  });

  await settle(tortoise);
  const { spectator } = tortoise.mirror.room;
  await replace(created.host, 'spectator', spectator.issue);
  expect((await Player.join(club, link(spectator.secret))).last.refused!.code).toBe('link');
  await settle(tortoise);
  expect(tortoise.mirror.chat.map(({ text }) => text)).toEqual([
    'The host has replaced the links for Player 1 and spectators.',
    'The host has replaced the link for spectators.',
  ]);
});

test.each<[string, unknown, number, RegExp]>([
  [
    'an unknown scenario',
    { ...race('person', 'person'), scenario: 'chess' },
    422,
    /Unknown scenario/,
  ],
  ['too many seats', race('person', 'person', 'person'), 422, /takes 2 sides/],
  ['one seat', race('person'), 400, /seats/],
  ['no person', race('quick', 'quick'), 422, /at least one seat for a person/],
  ['a bad option', { ...race('person', 'quick'), options: { goal: '5' } }, 422, /value for goal/],
  ['broken JSON', '{"scenario', 400, /not JSON/],
  ['deep nesting', nested(100_000), 400, /nested/],
  ['an oversized body', { pad: 'a'.repeat(LIMITS.messageBytes) }, 413, /too large/],
])('a new game with %s is refused', async (_, body, status, reason) => {
  const club = await openClub();
  expect(await post(club, PATHS.games, body)).toMatchObject({
    status,
    body: { reason: expect.stringMatching(reason) },
  });
  expect(club.faults).toEqual([]);
});

test('a force that the rules could not play is refused in the lobby', async () => {
  const club = await openClub({ catalogue });
  const forceOf = (id: string) =>
    JSON.parse(JSON.stringify(catalogue.scenarios.find((each) => each.id === id)!.forces[0]));
  const [warband, army] = [forceOf('skirmish'), forceOf('pitched-battle')];
  const [card] = warband.cards;
  const horde = Array.from({ length: 60 }, () => ({ ...army.entries.at(-1), size: 1000 }));
  const cases: [string, unknown, RegExp][] = [
    ['skirmish', 'nobody', /Unknown force/],
    ['skirmish', army, /not a force for/],
    ['skirmish', { ...warband, cards: [{ ...card, rules: ['no-such-rule'] }] }, /no-such-rule/],
    [
      'skirmish',
      { ...warband, cards: [{ ...card, profile: { ...card.profile, A: 1e9 } }] },
      /damaged/,
    ],
    ['skirmish', { ...warband, cards: Array(41).fill(card) }, /at most 40/],
    ['skirmish', { ...warband, notes: 'a'.repeat(LIMITS.forceBytes) }, /at most 40 kB/],
    ['pitched-battle', warband, /not an army/],
    ['pitched-battle', { ...army, entries: horde }, /too many models/],
  ];
  for (const [scenario, force, reason] of cases) {
    const created = await create(club, { ...race('person', 'quick'), scenario });
    const [player] = (await joinAll(club, created)) as [Player];
    const reply = await player.ask({ type: 'sit', name: 'A', force: force as string, ready: true });
    expect(reply).toMatchObject({ code: 'illegal', reason: expect.stringMatching(reason) });
    expect(player.mirror.room.seats[0]).toMatchObject({ name: null, ready: false });
  }
});

describe('origins', () => {
  test('another site’s page can neither call nor connect', async () => {
    const club = await openClub();
    for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
      const site = { ...club, headers: { origin } };
      expect((await post(site, PATHS.games, race('person', 'quick'))).status).toBe(403);
      await expect(Player.connect(site)).rejects.toThrow(/403/);
    }
    await started({ ...club, headers: { origin: club.url } });
  });

  test('a private server does not answer to a name that has been pointed at it', async () => {
    const { url } = await openClub();
    const headers = { host: 'other.example', origin: 'http://other.example' };
    const [response] = await once(get(new URL(PATHS.socket, url), { headers }), 'response');
    expect((response as IncomingMessage).resume().statusCode).toBe(403);
  });

  test('a proxy’s headers are believed only when the server is told to', async () => {
    const headers = { origin: 'https://club.example', 'x-forwarded-host': 'club.example' };
    await started({ ...(await openClub({ proxy: 'loopback' })), headers });
    const { body } = await post({ ...(await openClub()), headers }, PATHS.games, {});
    expect(body).toMatchObject({ code: 'forbidden', reason: expect.stringContaining('--proxy') });
  });
});

describe('limits', () => {
  const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });

  test.each([
    ['games a day', { gamesPerDay: 2 }],
    ['requests a minute', { requestsPerMinute: 2 }],
  ])(
    '%s are counted for each client, whose word for its address is not taken',
    async (_, limits) => {
      for (const proxy of ['loopback', undefined]) {
        const club = await openClub({ limits, proxy });
        const statuses = [];
        for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.1', '192.0.2.2'])
          statuses.push(
            (await post({ ...club, ...from(address) }, PATHS.games, race('person', 'quick')))
              .status,
          );
        expect(statuses).toEqual([200, 200, 429, proxy ? 200 : 429]);
      }
    },
  );

  test('a flood of messages is refused, and then its socket closed', async () => {
    const club = await openClub({ limits: { messagesInBurst: 40, messagesPerSecond: 0 } });
    const { hare, tortoise } = await started(club);
    for (let i = 0; i < 100; i++) hare.send({ type: 'chat', id: `c${i}`, text: 'Hurry up' });
    await hare.until(() => hare.isClosed);
    expect(hare.last.refused!.code).toBe('limit');
    await settle(tortoise);
    // His hello and a ping counted as one message each, and sitting down as 21.
    expect(tortoise.mirror.chat).toHaveLength(17);
  });

  test('more sockets buy a client no more than ten sockets’ worth of messages', async () => {
    const club = await openClub({ limits: { messagesInBurst: 1, messagesPerSecond: 0 } });
    const { game, spectator: secret } = await create(club, race('person', 'quick'));
    const welcomed = [];
    for (let i = 0; i < 12; i++)
      welcomed.push((await Player.join(club, { game, secret })).last.welcome);
    expect(welcomed.filter(Boolean)).toHaveLength(10);
  });

  test.each([{ socketsPerClient: 2 }, { sockets: 2 }, { socketsPerLink: 1 }])(
    '%o',
    async (limits) => {
      const { join } = await started(await openClub({ limits }));
      expect((await join(0)).last.refused).toMatchObject({ code: 'limit' });
    },
  );

  test('moves, and other requests, are limited in each game', async () => {
    const { hare, tortoise } = await started(
      await openClub({ limits: { movesInGame: 2, requestsPerSeat: 2 } }),
    );
    await hare.answer('walk');
    expect(await hare.answer(1)).toMatchObject({ code: 'limit' });
    await hare.must({ type: 'chat', text: 'One' });
    expect(await hare.ask({ type: 'chat', text: 'Two' })).toMatchObject({ code: 'limit' });
    await tortoise.must({ type: 'chat', text: 'I can still speak' });
  });

  test('a full server makes room by putting idle games away', async () => {
    const club = await openClub({ limits: { gamesInMemory: 1 } });
    const { players } = await started(club);
    const next = await create(club, race('person', 'quick'));
    expect((await joinAll(club, next))[0]!.last.refused).toMatchObject({ code: 'limit' });
    await Promise.all(players.map((player) => player.leave()));
    await expect.poll(async () => (await joinAll(club, next))[0]!.last.welcome).toBeDefined();
  });
});
