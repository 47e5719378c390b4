import { expect, test } from 'vitest';
import { warbandToBring } from '../../src/online/forces.ts';
import { rosterOf } from '../../src/mordheim/roster/index.ts';
import { PATHS } from '../../src/online/api.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { outcomeOfGame } from '../../src/web/campaign/battles.ts';
import { band } from '../campaign/camp.ts';
import { League } from '../campaign/league.ts';
import { openClub, race, started } from './club.ts';
import { create, joinAll, Player, playOn, post, settle } from './player.ts';

const forceOf = (id: string) =>
  JSON.parse(JSON.stringify(catalogue.scenarios.find((each) => each.id === id)!.forces[0]));

async function lobby(scenario: string) {
  const club = await openClub({ catalogue });
  const created = await create(club, { ...race('person', 'person'), scenario });
  const [anna, bruno] = (await joinAll(club, created)) as [Player, Player];
  return { club, created, anna, bruno };
}

const sit = (player: Player, force?: object) =>
  player.ask({ type: 'sit', name: 'A', force: force as never, ready: true });

test('any link of the game shows a seat’s whole force, and no other link does', async () => {
  const { club, created, anna } = await lobby('skirmish');
  const force = { ...forceOf('skirmish'), name: 'Ravens' };
  await sit(anna, force);
  const look = (secret: string, seat: number) =>
    post(club, PATHS.force, { game: created.game, secret, seat });
  expect((await look(created.spectator, 0)).body).toMatchObject(force);
  expect((await look('wrong', 0)).body).toMatchObject({ code: 'link' });
  expect((await look(created.host, 2)).body).toMatchObject({ code: 'illegal' });
});

test.each([
  [
    'skirmish',
    { ...warbandToBring(band('reikland', 'captain', 'captain'), 'own'), problems: [] },
    /2 of the kind/,
  ],
  ['pitched-battle', { points: 100, problems: [] }, /points/],
])(
  '%s: those who were ready are asked again about a force that breaks rules',
  async (id, fault, told) => {
    const { anna, bruno } = await lobby(id);
    const force = { ...forceOf(id), ...fault };
    await sit(anna);
    await sit(bruno, force);
    await settle(anna);
    const { room, chat, session } = anna.mirror;
    expect([session, ...room.seats.map(({ ready }) => ready)]).toEqual([undefined, false, true]);
    expect(room.seats[1]!.force.problems!.join()).toMatch(told);
    expect(chat.at(-1)!.text).toMatch(/breaks the rules/);
    await sit(anna);
    expect(anna.mirror.session).toBeDefined();
  },
);

test('a warband’s cards, rating and faults are the server’s own work', async () => {
  const { club, created, anna } = await lobby('skirmish');
  const seated = async (force: object) => {
    await sit(anna, force);
    return (await post(club, PATHS.force, { game: created.game, secret: created.host, seat: 0 }))
      .body;
  };
  const roster = { ...rosterOf(forceOf('skirmish')), notes: 'A secret plan' };
  const { source, ...honest } = warbandToBring(roster, 'own', { starting: true });
  const [first, ...rest] = honest.cards;
  const cards = [{ ...first!, rules: [...first!.rules, 'strike-to-injure'] }, ...rest];
  const claims = { rating: 1, problems: [] };

  expect(JSON.stringify(source)).not.toContain('secret plan');
  expect(honest.problems).toEqual([]);
  expect(await seated({ ...honest, ...claims, cards, source })).toEqual({
    ...honest,
    description: `${honest.description} Worth ${500 - roster.gold} gc, and judged as a new warband.`,
  });
  const lax = await seated(warbandToBring(roster, 'own', { oneOff: 9000 }));
  expect(lax.description).toContain('judged as a one-off warband of 9000 gc');
  expect(await seated({ ...honest, ...claims })).toEqual(honest);
  expect((await seated({ ...honest, cards })).problems).toEqual([
    expect.stringMatching(/cannot check/),
  ]);
  expect(await sit(anna, { ...honest, source: {} })).toMatchObject({
    reason: expect.stringMatching(/roster is damaged/),
  });
});

test('a warband is refused if it could stall the rules or spoil the opponent’s campaign', async () => {
  const { anna } = await lobby('skirmish');
  const warband = forceOf('skirmish');
  const withCard = (more: object) => ({ cards: [{ ...warband.cards[0], ...more }] });
  const cases: [object, RegExp][] = [
    [{ rating: 'many' }, /rating/],
    [{ rating: -1 }, /rating/],
    [{ problems: [{}] }, /problems/],
    [{ cards: [] }, /cards/],
    [withCard({ ref: 'no place' }), /cards.0.ref/],
    [withCard({ base: 200 }), /cards.0.base/],
    [withCard({ name: 'a'.repeat(201) }), /cards.0.name/],
    [withCard({ equipment: Array(3000).fill('sword') }), /cards.0.equipment/],
    [withCard({ rules: Array(3000).fill('sword') }), /cards.0.rules/],
    [withCard({ equipment: ['axe'], rules: Array(8).fill('sword') }), /9 hand weapons/],
  ];
  for (const [fault, reason] of cases) {
    const reply = await sit(anna, { ...warband, ...fault });
    expect(reply).toMatchObject({ code: 'illegal', reason: expect.stringMatching(reason) });
  }
  expect(anna.mirror.room.seats[0]!.ready).toBe(false);
});

test('hints are off between people until the host allows them, and on against bots', async () => {
  const { club, created, anna } = await lobby('skirmish');
  await sit(anna);
  const { game, options, hints } = anna.mirror.room;
  expect(hints).toBe(false);
  const allow = (secret: string) =>
    post(club, PATHS.options, { game, secret, options, hints: true });
  expect((await allow(created.seats[0]!)).status).toBe(403);
  await allow(created.host);
  await settle(anna);
  expect(anna.mirror.room).toMatchObject({ hints: true, seats: [{ ready: false }, {}] });

  const { hare } = await started(await openClub(), race('person', 'quick'));
  expect(hare.mirror.room.hints).toBe(true);
});

test('a link that is replaced after the game is replaced in its rematch too', async () => {
  const club = await openClub();
  const { players, hare, created, link } = await started(club);
  await playOn(players);
  await hare.must({ type: 'rematch' });
  const game = hare.mirror.room.rematch!;
  const { body } = await post(club, PATHS.links, { ...link(created.host), seat: 0, issue: 0 });
  const links = [created.seats[0], body.secret, created.seats[1]].map((secret) => ({
    game,
    secret,
  }));
  const found = await post(club, PATHS.summaries, { links });
  expect(found.body).toMatchObject([null, { role: 1 }, { role: 0 }]);
});

test('the underdog’s bonus at home is by the rating of the opponent’s roster', async () => {
  const { anna, bruno } = await lobby('skirmish');
  const roster = band('reikland', 'captain', 'warrior');
  const league = League.ofPlayers({ anna: roster });
  await sit(anna, warbandToBring(roster, 'anna'));
  const [captain, ...rest] = roster.members;
  const members = [{ ...captain!, experience: captain!.experience + 101 }, ...rest];
  await sit(bruno, { ...warbandToBring({ ...roster, members }, 'veterans'), rating: 1 });
  await bruno.must({ type: 'concede', conceding: true });
  await playOn([anna, bruno]);

  league.report(outcomeOfGame('game', anna.session));
  const facts = league.progress('anna').log.map(({ about }) => about.facts);
  expect(facts).toContainEqual({ difference: 101 });
  expect(facts).toContainEqual(expect.objectContaining({ points: 3, reason: 'underdog' }));
});
