// Many online games at once, played over real sockets against the built server. The quick bot's
// moves are recorded beforehand, since thinking of them costs more than the server spends on them.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { catalogue } from '../src/session/catalogue.ts';
import { findScenario } from '../src/session/setup.ts';
import { create, Player, type Site } from '../test/server/player.ts';
import type { Served } from '../test/server/process.ts';

const SCENARIOS = ['skirmish', 'betrayal', 'gauntlet', 'eerie-downs', 'into-the-depths'];
const RECORDINGS = 20;
/** Games start up to this many moves in, so that they are not all setting up together. */
const HEAD_START = 40;
const OPENING_AT_ONCE = 50;

/** Flags for Node, so that a server's games can be recorded, and it answers any message with what it has used. */
export const RIGGED = [
  '--import',
  new URL('rigged-dice.js', import.meta.url).href,
  '--import',
  'data:text/javascript,process.on("message", () => process.send(process.resourceUsage()))',
];

async function usageOf({ child }: Served): Promise<{ cpuMs: number; peakMB: number }> {
  child.send('usage');
  const [usage] = (await once(child, 'message')) as [NodeJS.ResourceUsage];
  return {
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    peakMB: (usage.maxRSS * 1024) / 1e6,
  };
}

interface Move {
  readonly seat: number;
  readonly at: number;
  readonly answers: unknown[];
}

/** Two people. `name` settles a rigged server's dice. Only with `follows` can they think of moves. */
export async function openGame(site: Site, scenario: string, name = 'A', follows = true) {
  const { forces, defaultForces } = findScenario(scenario, catalogue);
  // Renamed, a force is checked as a player's own is.
  const seated = defaultForces.map((id) => ({
    player: 'person',
    force: { ...forces.find((force) => force.id === id)!, name: `Our ${id}` },
  }));
  const created = await create(site, { scenario, seats: seated });
  const { game, seats } = created;
  const players = await Promise.all(
    seats.map((secret, seat) =>
      Player.join(site, { game, secret: secret! }, follows && seat === 0),
    ),
  );
  for (const player of players) await player.must({ type: 'sit', id: name, name, ready: true });
  const [first] = players as [Player];
  if (follows) await first.until(() => first.last.begun);
  const moves: Move[] = [];

  /** Gives the milliseconds from sending the move to its acknowledgement. */
  async function play({ seat, at, answers }: Move): Promise<number> {
    const sent = performance.now();
    await players[seat]!.must({ type: 'answer', id: `${name}-${at}`, at, answers });
    return performance.now() - sent;
  }

  return {
    ...{ created, moves, play },
    isOver: () => first.session.result !== null,
    close: () => Promise.all(players.map((player) => player.leave())),
    async move(): Promise<number> {
      const move = {
        seat: first.mirror.head.asked!,
        at: first.at,
        answers: [first.session.suggest()],
      };
      moves.push(move);
      const waited = await play(move);
      await first.until(() => first.at > move.at);
      return waited;
    },
  };
}

/** The server must be `RIGGED`, and trust a proxy: each game has an address, and the usual limits. */
export async function playMany(server: Served, games: number, seconds: number) {
  // This process would otherwise pause every few seconds, and count that against the server.
  setFlagsFromString('--heap-growing-percent=1000');
  const open = (n: number, follows: boolean): ReturnType<typeof openGame> => {
    const site = { url: server.url, headers: { 'x-forwarded-for': `10.0.${n >> 8}.${n & 255}` } };
    return openGame(site, SCENARIOS[n % SCENARIOS.length]!, `R${n % RECORDINGS}`, follows);
  };
  const recordings = await Promise.all(
    Array.from({ length: RECORDINGS }, async (_, n) => {
      const table = await open(n, true);
      while (table.moves.length < HEAD_START + seconds && !table.isOver()) await table.move();
      await table.close();
      return table.moves;
    }),
  );

  /** Gives the way to make game `n`'s next move. When it is over, another takes its place. */
  async function replay(n: number): Promise<() => Promise<number>> {
    const moves = recordings[n % RECORDINGS]!;
    let [table, made] = [await open(n, false), 0];
    return async () => {
      if (made === moves.length) [table, made] = [(await table.close(), await open(n, false)), 0];
      return table.play(moves[made++]!);
    };
  }
  const movers: Awaited<ReturnType<typeof replay>>[] = [];
  const openers = Array.from({ length: OPENING_AT_ONCE }, async (_, first) => {
    for (let n = first; n < games; n += OPENING_AT_ONCE) {
      const move = (movers[n] = await replay(n));
      for (let i = 0; i < (HEAD_START * n) / games; i++) await move();
    }
  });
  await Promise.all(openers);

  const waits: number[] = [];
  const before = await usageOf(server);
  const start = performance.now();
  const end = start + 1000 * seconds;
  const playing = movers.map(async (move) => {
    for (
      let due = start + 1000 * Math.random();
      due < end && performance.now() < end;
      due += 1000
    ) {
      await sleep(due - performance.now());
      waits.push(await move());
    }
  });
  await Promise.all(playing);
  const { cpuMs, peakMB } = await usageOf(server);
  return { waits, peakMB, cpuMsPerMove: (cpuMs - before.cpuMs) / waits.length };
}
