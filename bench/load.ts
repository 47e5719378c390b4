// Many online games at once, played over real sockets by the quick bot, against the built server.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { create, Player, type Site } from '../test/server/player.ts';
import type { Served } from '../test/server/process.ts';

const SCENARIOS = ['skirmish', 'betrayal', 'gauntlet', 'eerie-downs', 'into-the-depths'];
/** Games start up to this many moves in, so that they are not all setting up together. */
const HEAD_START = 20;
const OPENING_AT_ONCE = 10;

/** Flags for Node, so that a server answers any message with what it has used. */
export const REPORTING = [
  '--import',
  'data:text/javascript,process.on("message", () => process.send(process.resourceUsage()))',
];

export async function usageOf({ child }: Served): Promise<{ cpuMs: number; peakMB: number }> {
  child.send('usage');
  const [usage] = (await once(child, 'message')) as [NodeJS.ResourceUsage];
  return {
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    peakMB: (usage.maxRSS * 1024) / 1e6,
  };
}

/** Two people. Only the first keeps a copy of the game, and thinks for both. */
export async function openGame(site: Site, scenario: string) {
  const created = await create(site, {
    scenario,
    seats: [{ player: 'person' }, { player: 'person' }],
  });
  const { game, seats } = created;
  const players = await Promise.all(
    seats.map((secret, seat) => Player.join(site, { game, secret: secret! }, seat === 0)),
  );
  await Promise.all(players.map((player) => player.must({ type: 'sit', name: 'A', ready: true })));
  const [first] = players as [Player];
  await first.until(() => first.mirror.session);
  return {
    created,
    isOver: () => first.session.result !== null,
    close: () => Promise.all(players.map((player) => player.leave())),
    /** Gives the milliseconds from sending the move to its acknowledgement. */
    async move(): Promise<number> {
      const { at } = first;
      const answers = [first.session.suggest()];
      const sent = performance.now();
      await players[first.mirror.head.asked!]!.must({ type: 'answer', at, answers });
      const waited = performance.now() - sent;
      await first.until(() => first.at > at);
      return waited;
    },
  };
}

/** The server must trust a proxy: each game comes from an address of its own, under the usual limits. */
export async function playMany(server: Served, games: number, seconds: number) {
  const open = (n: number): ReturnType<typeof openGame> => {
    const headers = { 'x-forwarded-for': `10.0.${n >> 8}.${n & 255}` };
    return openGame({ url: server.url, headers }, SCENARIOS[n % SCENARIOS.length]!);
  };
  const tables: Awaited<ReturnType<typeof open>>[] = [];
  const openers = Array.from({ length: OPENING_AT_ONCE }, async (_, first) => {
    for (let n = first; n < games; n += OPENING_AT_ONCE) {
      const table = (tables[n] = await open(n));
      for (let i = 0; i < (HEAD_START * n) / games && !table.isOver(); i++) await table.move();
    }
  });
  await Promise.all(openers);

  const waits: number[] = [];
  const before = await usageOf(server);
  const start = performance.now();
  const end = start + 1000 * seconds;
  const playing = tables.map(async (table, n) => {
    for (
      let due = start + 1000 * Math.random();
      due < end && performance.now() < end;
      due += 1000
    ) {
      await sleep(due - performance.now());
      if (table.isOver()) [, table] = await Promise.all([table.close(), open(n)]);
      waits.push(await table.move());
    }
  });
  await Promise.all(playing);
  const { cpuMs, peakMB } = await usageOf(server);
  return { waits, peakMB, cpuMsPerMove: (cpuMs - before.cpuMs) / waits.length };
}
