import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Scenario } from '../../src/engine/scenario.ts';
import type { NewGame } from '../../src/online/protocol.ts';
import type { OnlineOptions } from '../../src/server/online.ts';
import { createServer } from '../../src/server/server.ts';
import type { Catalogue } from '../../src/session/index.ts';
import { race as plain, toys, type Race } from '../session/toy.ts';
import { begin, create, joinAll, Player, type Site } from './player.ts';

export const races = toys as unknown as Catalogue;

export const withStep = (step: Scenario<Race>['step']): Catalogue => ({
  ...races,
  scenarios: [{ ...plain, step } as unknown as Scenario],
});

/** A server in this process, on loopback, until the test ends. It knows only the toy race unless told. */
export async function openClub(options: OnlineOptions = {}) {
  const faults: unknown[] = [];
  const { catalogue = races } = options;
  const limits = { messagesInBurst: 100_000, ...options.limits };
  const report = (error: unknown) => void faults.push(error);
  const app = join(tmpdir(), 'wyrdtable-no-app');
  const server = await createServer(app, { report, ...options, catalogue, limits });
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  return { url, catalogue, faults, server };
}

export const race = (...players: string[]): NewGame => ({
  scenario: 'race',
  seats: players.map((player) => ({ player })),
});

/** A game under way, with its people connected. */
export async function started(site: Site, game = race('person', 'person')) {
  const created = await create(site, game);
  const players = await joinAll(site, created);
  await begin(players);
  const link = (secret: string | null | undefined) => ({ game: created.game, secret: secret! });
  return {
    created,
    players,
    link,
    hare: players[0]!,
    tortoise: players[1]!,
    join: (seat: number, at: Site = site) => Player.join(at, link(created.seats[seat])),
    /** All that a newcomer would be told of the game. */
    async snapshot(at: Site = site) {
      const watcher = await Player.join(at, link(created.spectator));
      await watcher.leave();
      const { room, head, chat, record } = watcher.last.welcome!;
      return { room, head, chat, record };
    },
  };
}
