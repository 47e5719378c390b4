import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { LIMITS } from '../../online/api.ts';
import type { Summary } from '../../online/messages.ts';
import type { Link } from '../../online/protocol.ts';
import { useLoaded } from '../common/loading.ts';
import { addressOf, forget, rememberedLinks, summariesOf } from './links.ts';
import { playerAt, playersAt } from './names.ts';

interface Listed {
  readonly link: Link;
  readonly summary: Summary | null;
}

const REFRESH = 20_000;

function isMyTurn({ summary }: Listed): boolean {
  return summary?.waiting.includes(summary.role as number) ?? false;
}

/** Those that wait for me come first, and finished ones last. */
async function myGames(): Promise<Listed[]> {
  const links = rememberedLinks().slice(0, LIMITS.linksInQuery);
  const summaries = links.length > 0 ? await summariesOf(links) : [];
  const working = new Set(summaries.map((summary) => summary?.game));
  const rank = (game: Listed): number =>
    isMyTurn(game) ? 0 : (game.summary?.status ?? 'over') === 'over' ? 2 : 1;
  return links
    .map((link, i) => ({ link, summary: summaries[i]! }))
    .filter(({ link, summary }) => summary ?? !working.has(link.game))
    .sort((a, b) => rank(a) - rank(b));
}

function progressOf({ status, round, result, role, seats, waiting }: Summary): string {
  if (result) return result.summary;
  const stage = status === 'lobby' ? 'Mustering.' : round > 0 ? `Round ${round}.` : 'Setting up.';
  const awaited = waiting.length > 0 && !waiting.includes(role as number);
  return awaited ? `${stage} Waiting for ${playersAt(seats, waiting)}.` : stage;
}

function Entry({ game, onForget }: { game: Listed; onForget: () => void }): ReactNode {
  const { link, summary } = game;
  const leave = (
    <button className="btn" title="Its link will still open it" onClick={onForget}>
      Take off this list
    </button>
  );
  if (!summary) {
    return (
      <li className="panel">
        <h3>A link that no longer works</h3>
        <p className="muted">Ask that game’s host for a new one.</p>
        {leave}
      </li>
    );
  }
  const { title, seats, role, status, rematch } = summary;
  const playing = typeof role === 'number';
  const mine = isMyTurn(game);
  return (
    <li className="panel">
      <h3>
        {title}: {seats.map((_, seat) => playerAt(seats, seat)).join(' v ')}
      </h3>
      <p className="muted">
        {playing ? `You lead ${seats[role]!.force.name}.` : 'You are watching.'}{' '}
        {progressOf(summary)}
      </p>
      <div className="buttons">
        <a className={mine ? 'btn primary' : 'btn'} href={addressOf(link)}>
          {mine ? 'Your turn' : status === 'over' ? 'Result' : 'Open'}
        </a>
        {rematch && (
          <a className="btn" href={addressOf({ ...link, game: rematch })}>
            The rematch
          </a>
        )}
        {(status !== 'playing' || !playing) && leave}
      </div>
    </li>
  );
}

/** It shows nothing where no server answers, as on a static host or offline. */
export function MyGames(): ReactNode {
  const { value: games = [], reload } = useLoaded(myGames);
  const refresh = useEffectEvent(() => document.hidden || reload());
  useEffect(() => {
    const listener = (): void => void refresh();
    const timer = setInterval(listener, REFRESH);
    addEventListener('visibilitychange', listener);
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', listener);
    };
  }, []);
  if (games.length === 0) return null;
  const waiting = games.filter(isMyTurn);
  return (
    <section className="saved" aria-label="Online games">
      {waiting[0] && (
        <a className="btn primary summons" href={addressOf(waiting[0].link)}>
          {waiting.length === 1 ? 'A game waits' : `${waiting.length} games wait`}
        </a>
      )}
      <h2>Your online games</h2>
      <ul>
        {games.map((game) => (
          <Entry
            key={addressOf(game.link)}
            game={game}
            onForget={() => {
              forget(game.link);
              reload();
            }}
          />
        ))}
      </ul>
    </section>
  );
}
