import { PATHS } from '../../online/api.ts';
import type { Created } from '../../online/messages.ts';
import type { NewGame } from '../../online/protocol.ts';
import { goTo } from '../common/route.ts';
import { startGame, type GameRequest } from '../storage/games.ts';
import { call, hold, myName } from './links.ts';

/** As a seat's player on the set-up page: a person who is sent a link. */
export const BY_LINK = 'online';

export function isOnline(seats: readonly { readonly player: string }[]): boolean {
  return seats.some(({ player }) => player === BY_LINK);
}

/** Starts a game here, or opens its lobby on the server. Throws if it cannot be played. */
export async function beginGame(request: GameRequest, seed: number | undefined): Promise<void> {
  if (!isOnline(request.seats)) return startGame(request, seed);
  const mine = request.seats.findIndex(({ player }) => player === 'person');
  const { game, host, seats } = await call<Created>(PATHS.games, {
    scenario: request.scenario,
    options: request.options,
    seats: request.seats.map(({ force, player }, seat) => ({
      force: typeof force === 'string' ? force : { ...force },
      player: player === BY_LINK ? 'person' : player,
      name: (seat === mine && myName()) || undefined,
    })),
  } satisfies NewGame);
  hold({ host, seats: seats.filter((secret) => secret !== null) });
  goTo('online', game, seats[mine] ?? host);
}
