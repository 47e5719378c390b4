import { PATHS } from '../../src/online/api.ts';
import type { NewGame } from '../../src/online/protocol.ts';
import { begin, create, joinAll, Player, post } from '../../test/server/player.ts';
import type { Site } from '../../test/server/player.ts';
import type { Job, Note } from './jobs.ts';

const MOVES = 40;

export async function timeServer(site: Site, { times, request }: Job, note: Note): Promise<void> {
  async function time<T>(label: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    note(label, performance.now() - start);
    return result;
  }
  const seats = request.seats.map(({ force }) => ({ force, player: 'person' }));
  const wanted = { scenario: request.scenario, seats } as NewGame;
  const created = await time('Set up a game', () => create(site, wanted));
  const players = await joinAll(site, created);
  await time('Everyone is ready', () => begin(players));

  const [first] = players as [Player];
  for (const other of players.slice(1)) other.follows = false;
  async function move(): Promise<Player> {
    const mover = players[first.mirror.head.asked!]!;
    const answers = [first.session.suggest()];
    const { at } = first;
    await time('A move', () => mover.must({ type: 'answer', at, answers }));
    await first.until(() => first.at > at);
    return mover;
  }
  const rolled = (): boolean => first.mirror.head.lastPlayerMove!.rolled;
  let mover = await move();
  for (let n = 1; n < MOVES * times || rolled(); n++) mover = await move();
  await time('Undo', () => mover.must({ type: 'undo', at: first.at }));
  const link = { game: created.game, secret: created.spectator };
  players.push(await time('Join', () => Player.join(site, link, false)));
  await time('Chat', () => first.must({ type: 'chat', text: 'Well played.' }));
  const links = Array<typeof link>(20 * times).fill(link);
  await time('List 20 games', () => post(site, PATHS.summaries, { links }));
  await Promise.all(players.map((player) => player.leave()));
}
