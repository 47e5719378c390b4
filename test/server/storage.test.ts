import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import { choose } from '../../src/engine/context.ts';
import { PATHS } from '../../src/online/api.ts';
import { copyDatabase, DATABASE_FILE } from '../../src/server/database.ts';
import { migrate, MIGRATIONS } from '../../src/server/schema.ts';
import { Store } from '../../src/server/store.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { stepRestarted } from '../../src/session/rules.ts';
import { scratchFolder } from '../cli/run.ts';
import { dash, race as plain } from '../session/toy.ts';
import { openClub, race, started, withStep } from './club.ts';
import { playOn, post, settle } from './player.ts';

const scratch = scratchFolder();
let folders = 0;
const newFolder = () => join(scratch, `data ${++folders}`);

function sql(data: string, statement: string): void {
  const database = new Database(join(data, DATABASE_FILE));
  database.exec(statement);
  database.close();
}

test('a game goes on after a restart, in the middle of a step; no secret of a seat is on disk', async () => {
  const data = newFolder();
  const first = await openClub({ data });
  const { hare, snapshot, join: rejoin, created } = await started(first);
  await hare.answer('dash');
  await hare.must({ type: 'chat', text: 'Back tomorrow' });
  const before = await snapshot();
  await first.server.close();

  const onDisk = readdirSync(data)
    .map((file) => readFileSync(join(data, file), 'latin1'))
    .join();
  expect(onDisk).toContain('Back tomorrow');
  for (const secret of [created.host, ...created.seats]) expect(onDisk).not.toContain(secret);

  const second = await openClub({ data });
  expect(await snapshot(second)).toEqual(before);
  await playOn([await rejoin(0, second), await rejoin(1, second)]);
  expect(second.faults).toEqual([]);
});

test('a move is on disk before anyone hears of it', async () => {
  const data = newFolder();
  const { hare, tortoise } = await started(await openClub({ data }));
  const reader = new Database(join(data, DATABASE_FILE));
  const committed: unknown[] = [];
  for (const { socket } of [hare, tortoise])
    socket.on('message', () =>
      committed.push(reader.prepare('SELECT count(*) FROM moves').raw().get()),
    );
  await hare.answer('dash');
  await tortoise.until(() => tortoise.at === 2);
  expect(committed).toEqual([[2], [2], [2]]);
});

test.each([
  ['a write', `CREATE TRIGGER full AFTER UPDATE ON games BEGIN SELECT RAISE(ABORT, 'full'); END`],
  [
    'a commit',
    `CREATE TABLE room (id INTEGER PRIMARY KEY);
     CREATE TABLE used (id REFERENCES room DEFERRABLE INITIALLY DEFERRED);
     CREATE TRIGGER full AFTER INSERT ON moves BEGIN INSERT INTO used VALUES (1); END`,
  ],
])(
  'when %s fails, nobody is told of the move, and play goes on once it is mended',
  async (_, fault) => {
    const data = newFolder();
    const club = await openClub({ data });
    const { hare, tortoise, snapshot, join: rejoin } = await started(club);
    const before = await snapshot();
    sql(data, fault);
    await expect(hare.answer('dash')).rejects.toThrow(/cannot write to its disk/);
    await tortoise.until(() => tortoise.isClosed);
    expect([hare.last.moved, tortoise.last.moved]).toEqual([undefined, undefined]);
    expect(club.faults).toHaveLength(1);
    sql(data, 'DROP TRIGGER full');
    expect(await snapshot()).toEqual(before);
    expect(await (await rejoin(0)).answer('dash')).toMatchObject({ type: 'done' });
  },
);

test('a bot that was thinking when the server stopped goes on with nobody connected', async () => {
  const data = newFolder();
  const first = await openClub({ data, think: () => new Promise(() => undefined) });
  const { link, created } = await started(first, race('quick', 'person'));
  await first.server.close();
  const second = await openClub({ data });
  const summary = async () =>
    (await post(second, PATHS.summaries, { links: [link(created.seats[1])] })).body;
  await expect.poll(summary, { timeout: 30_000 }).toMatchObject([{ waiting: [1] }]);
});

test('an idle game leaves memory, and comes back whole', async () => {
  const loads = vi.spyOn(Store.prototype, 'moves');
  const { hare, players, snapshot } = await started(
    await openClub({ limits: { idleSeconds: 0.01 } }),
  );
  await hare.answer('dash');
  const before = await snapshot();
  await Promise.all(players.map((player) => player.leave()));
  loads.mockClear();
  await expect
    .poll(async () => (await snapshot(), loads.mock.calls.length), { timeout: 30_000 })
    .toBeGreaterThan(0);
  expect(await snapshot()).toEqual(before);
  loads.mockRestore();
});

test.each([
  ['a move', `UPDATE moves SET change = '{"keep' WHERE game = 'GAME'`, /damaged/],
  ['its sheet', `UPDATE games SET sheet = '{' WHERE id = 'GAME'`, /damaged/],
  [
    'a move’s bytes',
    `UPDATE moves SET change = CAST(x'7bff' AS TEXT) WHERE game = 'GAME'`,
    /damaged/,
  ],
  [
    'its sheet’s bytes',
    `UPDATE games SET sheet = CAST(x'ff' AS TEXT) WHERE id = 'GAME'`,
    /damaged/,
  ],
  [
    'a force’s bytes',
    `UPDATE forces SET force = CAST(x'ff' AS TEXT) WHERE game = 'GAME'`,
    /damaged/,
  ],
  ['its moves gone', `DELETE FROM moves WHERE game = 'GAME'`, /damaged/],
  ['its last move gone', `DELETE FROM moves WHERE game = 'GAME' AND number = 1`, /damaged/],
  ['newer rules', `UPDATE moves SET rules = 999 WHERE game = 'GAME'`, /newer Wyrdtable/],
])('a game that cannot be read (%s) says so, and troubles no other', async (_, damage, reason) => {
  const data = newFolder();
  const first = await openClub({ data });
  const [broken, sound] = [await started(first), await started(first)];
  await broken.hare.answer('dash');
  await first.server.close();
  sql(data, damage.replace('GAME', broken.created.game));

  const second = await openClub({ data });
  const { refused } = (await broken.join(0, second)).last;
  expect(refused).toMatchObject({ code: 'broken', reason: expect.stringMatching(reason) });
  expect(await (await sound.join(0, second)).answer('walk')).toMatchObject({ type: 'done' });
  const links = [broken, sound].map(({ link, created }) => link(created.host));
  expect(await post(second, PATHS.summaries, { links })).toHaveProperty('body.1.status', 'playing');
});

test('a line of chat that is damaged on the disk costs only that line', async () => {
  const data = newFolder();
  const first = await openClub({ data });
  const { hare, snapshot } = await started(first);
  for (const text of ['One', 'Two', 'Three']) await hare.must({ type: 'chat', text });
  await first.server.close();
  sql(data, `UPDATE chat SET line = CAST(x'ff' AS TEXT) WHERE line LIKE '%Two%'`);
  const { chat } = await snapshot(await openClub({ data }));
  expect(chat.map(({ text }) => text)).toEqual(['One', expect.stringMatching(/damaged/), 'Three']);
});

test('a damaged page of the file costs only the game that is on it', async () => {
  const data = newFolder();
  const first = await openClub({ data, catalogue });
  const battle = { ...race('person', 'person'), scenario: 'skirmish' };
  const [broken, sound] = [await started(first, battle), await started(first, battle)];
  await first.server.close();
  // A table of scenery takes many pages, each of which begins with the number of the next.
  const file = readFileSync(join(data, DATABASE_FILE));
  const page = (Math.floor(file.indexOf('"solids"') / 4096) + 2) * 4096;
  writeFileSync(join(data, DATABASE_FILE), file.fill(0xff, page, page + 4096));

  const second = await openClub({ data, catalogue });
  expect((await broken.join(0, second)).last.refused).toMatchObject({ code: 'broken' });
  await (await sound.join(0, second)).must({ type: 'chat', text: 'All is well here' });
});

test('a rule that never stops rolling costs one move of one game', async () => {
  const catalogue = withStep((state, ctx) => {
    plain.step(state, ctx);
    while (state.runners[0]!.x === 3) ctx.dice.total(1000, { rule: dash });
  });
  const club = await openClub({ catalogue });
  const [faulty, sound] = [await started(club), await started(club)];
  await faulty.hare.answer('walk');
  const before = await faulty.snapshot();
  expect(await faulty.hare.answer(3)).toMatchObject({ code: 'unavailable' });
  expect(String(club.faults)).toMatch(/over 20000 dice/);
  expect(await faulty.snapshot()).toEqual(before);
  expect(await (await faulty.join(0)).answer(2)).toMatchObject({ type: 'done' });
  await settle(...sound.players);
});

test('old moves are not run through newer rules: only the present step starts again', async () => {
  const data = newFolder();
  const first = await openClub({ data });
  const { hare, tortoise, snapshot } = await started(first);
  await hare.answer('walk');
  await hare.answer(3);
  await settle(tortoise);
  await tortoise.answer('dash');
  const { record } = await snapshot();
  await first.server.close();

  const catalogue = withStep((state, ctx) => {
    ctx.note({ rule: dash });
    plain.step(state, ctx);
  });
  const second = await openClub({ data, catalogue });
  const after = await snapshot(second);
  expect(after.record!.step.state).toEqual(record!.step.state);
  expect(after.record!.events.slice(0, record!.events.length)).toEqual(record!.events);
  expect(after.record!.events[record!.events.length]!.rule).toBe(stepRestarted.id);
  await second.server.close();
  expect(await snapshot(await openClub({ data, catalogue }))).toEqual(after);
});

test('where newer rules put the waiting question to another seat, it is that seat’s', async () => {
  const asking = (side: number) =>
    withStep((state, ctx) => {
      const options = ['heads', 'tails'].map((id) => ({ id, label: id }));
      if (state.round > 0) choose(ctx, { side, rule: dash, prompt: 'Call it.' }, options);
      plain.step(state, ctx);
    });
  const data = newFolder();
  const first = await openClub({ data, catalogue: asking(0) });
  const { join: rejoin } = await started(first);
  await first.server.close();

  const second = await openClub({ data, catalogue: asking(1) });
  expect(await (await rejoin(0, second)).answer('heads')).toMatchObject({ code: 'turn' });
  expect(await (await rejoin(1, second)).answer('heads')).toMatchObject({ type: 'done' });
});

test('a concession that 0.1.0 kept waiting for its player’s turn is made as the game is taken up', async () => {
  const data = newFolder();
  const first = await openClub({ data, catalogue });
  const seats = [{ player: 'person' }, { player: 'person' }];
  const { join: rejoin } = await started(first, { scenario: 'skirmish', seats });
  await first.server.close();
  sql(data, `UPDATE games SET sheet = json_set(sheet, '$.seats[1].conceding', json('true'))`);
  const player = await rejoin(0, await openClub({ data, catalogue }));
  expect(player.session.result).toMatchObject({ winners: [0], rule: 'ALL-6' });
});

test('a copy taken during play restores the game', async () => {
  const [data, restored] = [newFolder(), newFolder()];
  const { hare, snapshot } = await started(await openClub({ data }));
  await hare.answer('dash');
  const before = await snapshot();
  copyDatabase(data, join(scratch, 'copy'));
  await hare.answer(1);
  mkdirSync(restored);
  copyFileSync(join(scratch, 'copy'), join(restored, DATABASE_FILE));
  expect(await snapshot(await openClub({ data: restored }))).toEqual(before);
});

test('a second server is kept out of a folder that is in use', async () => {
  const data = newFolder();
  await openClub({ data });
  await expect(openClub({ data })).rejects.toThrow(/in use by another Wyrdtable server/);
});

test.each<[string, (data: string) => void, RegExp]>([
  [
    'of a newer schema',
    (data) => {
      new Store(data).close();
      sql(data, 'PRAGMA user_version = 999; PRAGMA wal_checkpoint(TRUNCATE)');
    },
    /newer Wyrdtable \(schema version 999/,
  ],
  [
    'of another program',
    (data) => sql(data, 'CREATE TABLE notes (text)'),
    /not a Wyrdtable database/,
  ],
  [
    'that is none',
    (data) => writeFileSync(join(data, DATABASE_FILE), 'a'.repeat(9999)),
    /not a database/,
  ],
])('a database %s is refused, and left as it was', async (_, make, reason) => {
  const data = newFolder();
  mkdirSync(data);
  make(data);
  const before = readFileSync(join(data, DATABASE_FILE));
  await expect(openClub({ data })).rejects.toThrow(reason);
  expect(readFileSync(join(data, DATABASE_FILE)).equals(before)).toBe(true);
});

test('migrations run once each, in order, and all or none', () => {
  const database = new Database(':memory:');
  const value = (query: string) => (database.prepare(query).raw().get() as unknown[])[0];
  migrate(database);
  database.exec(`INSERT INTO chat VALUES ('game', 'a')`);
  const append = (text: string) => `UPDATE chat SET line = line || '${text}'`;

  expect(() => migrate(database, [...MIGRATIONS, append('b'), 'NONSENSE'])).toThrow();
  expect([value('SELECT line FROM chat'), value('PRAGMA user_version')]).toEqual([
    'a',
    MIGRATIONS.length,
  ]);
  migrate(database, [...MIGRATIONS, append('b'), append('c')]);
  migrate(database, [...MIGRATIONS, append('b'), append('c')]);
  expect([value('SELECT line FROM chat'), value('PRAGMA user_version')]).toEqual([
    'abc',
    MIGRATIONS.length + 2,
  ]);
});
