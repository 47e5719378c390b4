import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { PATHS } from '../src/online/api.ts';
import type { Link } from '../src/online/protocol.ts';
import { DATABASE_FILE } from '../src/server/database.ts';
import { create, Player, post } from '../test/server/player.ts';
import { serve, type Served } from '../test/server/process.ts';
import { openGame, playMany, RIGGED } from './load.ts';
import { percentile, row } from './measure.ts';

const GAMES = 500;
/** Moves wait when V8 collects the old heap, and memory levels off only after several of those. */
const SECONDS = 300;
const STORED = 10_000;
/** The others are lobbies: 10,000 whole battles would be gigabytes to write at every run. */
const WHOLE = 1000;
const STARTS = 3;
const TRIES = 15;

async function withServer<T>(data: string, work: (server: Served) => Promise<T>): Promise<T> {
  const server = await serve(data, ['--proxy'], RIGGED);
  try {
    return await work(server);
  } finally {
    process.stderr.write(await server.stop());
  }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Plays one battle and opens one lobby, and copies their rows until there are enough games. */
async function fill(data: string): Promise<void> {
  const [battle, lobby] = await withServer(data, async (server) => {
    const table = await openGame(server, 'betrayal');
    for (let n = 0; n < 250 && !table.isOver(); n++) await table.move();
    const seats = [{ player: 'person' }, { player: 'person' }];
    return [table.created.game, (await create(server, { scenario: 'skirmish', seats })).game];
  });
  const database = new Database(join(data, DATABASE_FILE));
  database.exec(`
    PRAGMA journal_mode = OFF;
    BEGIN;
    CREATE TEMP TABLE copies AS
      WITH RECURSIVE up(n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM up WHERE n < ${STORED})
      SELECT lower(hex(randomblob(8))) AS copy, iif(n <= ${WHOLE + 1}, '${battle}', '${lobby}') AS game FROM up;
    INSERT INTO games SELECT copy, busy, replace(sheet, id, copy) FROM copies JOIN games ON id = game;
    INSERT INTO forces SELECT copy, seat, force FROM copies JOIN forces USING (game);
    INSERT INTO moves SELECT copy, number, seat, format, rules, change FROM copies JOIN moves USING (game);
    COMMIT;`);
  database.close();
}

/** The two servers take turns, so that a busy spell on the machine slows them alike. */
async function compare(folders: readonly string[]): Promise<void> {
  const labels = ['Start', 'List my games', 'Join a game', 'Move'] as const;
  const times = folders.map(() => labels.map((): number[] => []));
  for (let turn = 0; turn < STARTS; turn++) {
    for (const [i, data] of folders.entries()) {
      const [starts, lists, joins, moves] = times[i] as [number[], number[], number[], number[]];
      const start = performance.now();
      await withServer(data, async (server) => {
        starts.push(performance.now() - start);
        const { created, move } = await openGame(server, 'skirmish');
        const link: Link = { game: created.game, secret: created.spectator };
        for (let n = 0; n < TRIES; n++) {
          lists.push(await timed(() => post(server, PATHS.summaries, { links: [link] })));
          joins.push(await timed(() => Player.join(server, link, false)));
          moves.push(await move());
        }
      });
    }
  }
  labels.forEach((label, k) => {
    const [none, many] = times.map((each) => percentile(each[k]!, 0.5).toFixed(1));
    row(label, `${many} ms, against ${none} ms with none`);
  });
}

async function load(data: string): Promise<void> {
  console.log(`The same server with ${GAMES} games at once, each a move a second for ${SECONDS} s`);
  const { waits, peakMB, cpuMsPerMove } = await withServer(data, (server) =>
    playMany(server, GAMES, SECONDS),
  );
  const prompt = waits.filter((ms) => ms <= 50).length / waits.length;
  const [median, slow, slowest] = [0.5, 0.99, 1].map((share) =>
    percentile(waits, share).toFixed(1),
  );
  row('Moves', `${waits.length} of ${GAMES * SECONDS}`);
  row('Acknowledged within 50 ms', `${(100 * prompt).toFixed(2)}%`);
  row('Median, 99th percentile, slowest', `${median}, ${slow}, ${slowest} ms`);
  row('Server CPU', `${cpuMsPerMove.toFixed(2)} ms a move`);
  row('Server memory at its peak', `${peakMB.toFixed(0)} MB`);
}

export default async function online(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wyrdtable-'));
  const [empty, full] = [join(folder, 'empty'), join(folder, 'full')];
  try {
    await fill(full);
    const megabytes = (statSync(join(full, DATABASE_FILE)).size / 1e6).toFixed(0);
    console.log(
      `A server with ${STORED} stored games, ${WHOLE} of them whole battles (${megabytes} MB); medians`,
    );
    await compare([empty, full]);

    await load(full);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
