import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { LIMITS } from '../../online/api.ts';
import type { Summary } from '../../online/messages.ts';
import type { Link } from '../../online/protocol.ts';
import { Confirm } from '../common/Dialog.tsx';
import { useLoaded } from '../common/loading.ts';
import { verdictFor } from '../common/verdict.ts';
import { forget, keptTitle, linkToGame, rememberedLinks, summariesOf } from './links.ts';
import { playersAt, titleOf } from './names.ts';

interface Listed {
  readonly link: Link;
  /** Null if the link opens nothing, and undefined if the server does not answer. */
  readonly summary: Summary | null | undefined;
}

const REFRESH = 20_000;

/** Why the game wants its player, as its button says it. */
function callOf({ summary }: Listed): string | undefined {
  if (!summary) return undefined;
  if (summary.waiting.includes(summary.role as number))
    return summary.status === 'lobby' ? 'Get ready' : 'Your turn';
  return summary.missed ? 'Read' : undefined;
}

function isOver({ summary }: Listed): boolean {
  return summary === null || summary?.status === 'over';
}

/** Those that want me come first, and finished ones last. */
async function myGames(): Promise<Listed[]> {
  const links = rememberedLinks().slice(0, LIMITS.linksInQuery);
  const summaries = links.length > 0 ? await summariesOf(links).catch(() => []) : [];
  const working = new Set(summaries.map((summary) => summary?.game));
  const rank = (game: Listed): number => (callOf(game) ? 0 : isOver(game) ? 2 : 1);
  return links
    .map((link, i) => ({ link, summary: summaries[i] }))
    .filter(({ link, summary }) => summary ?? !working.has(link.game))
    .sort((a, b) => rank(a) - rank(b));
}

function progressOf({ status, round, result, role, seats, waiting }: Summary): string {
  const seat = typeof role === 'number' ? role : undefined;
  if (result) return verdictFor(result, seat);
  const part = seat === undefined ? 'You are watching.' : `You lead ${seats[seat]!.force.name}.`;
  const stage = status === 'lobby' ? 'Mustering.' : round > 0 ? `Round ${round}.` : 'Setting up.';
  const awaited = waiting.length > 0 && !waiting.includes(role as number);
  return `${part} ${stage}${awaited ? ` Waiting for ${playersAt(seats, waiting)}.` : ''}`;
}

function Entry({ game, onForget }: { game: Listed; onForget: () => void }): ReactNode {
  const { link, summary } = game;
  const call = callOf(game);
  const trouble =
    summary === null
      ? 'Its link no longer works. Ask the host for a new one.'
      : 'The server does not answer, so there is no news of it.';
  return (
    <li className="panel">
      <h3>
        {summary
          ? titleOf(summary.title, summary.seats)
          : (keptTitle(link.game) ?? 'An online game')}
      </h3>
      <p className="muted">{summary ? progressOf(summary) : trouble}</p>
      {summary?.missed && (
        <p>
          <bdi>{summary.missed}</bdi>
        </p>
      )}
      <div className="buttons">
        {summary !== null && (
          <a className={call ? 'btn primary' : 'btn'} href={linkToGame(link)}>
            {call ?? (isOver(game) ? 'Result' : 'Open')}
          </a>
        )}
        {summary?.rematch && (
          <a className="btn" href={linkToGame({ ...link, game: summary.rematch })}>
            The rematch
          </a>
        )}
        <button className="btn" onClick={onForget}>
          Take off this list
        </button>
      </div>
    </li>
  );
}

export function MyGames(): ReactNode {
  const { value: games = [], reload } = useLoaded(myGames);
  const [leaving, setLeaving] = useState<Link>();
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

  function drop(link: Link): void {
    forget(link);
    reload();
  }

  if (games.length === 0) return null;
  const waiting = games.filter(callOf);
  return (
    <section className="saved" aria-label="Online games">
      {waiting[0] && (
        <a className="btn primary summons" href={linkToGame(waiting[0].link)}>
          {waiting.length === 1 ? 'A game waits' : `${waiting.length} games wait`}
        </a>
      )}
      <h2>Your online games</h2>
      <ul>
        {games.map((game) => (
          <Entry
            key={linkToGame(game.link)}
            game={game}
            onForget={() => (game.summary === null ? drop : setLeaving)(game.link)}
          />
        ))}
      </ul>
      {leaving && (
        <Confirm
          title="Take this game off the list?"
          action="Take it off"
          onClose={() => setLeaving(undefined)}
          onConfirm={() => drop(leaving)}
        >
          The game stays on the server as it is, but this browser forgets its link. To come back,
          you need the link that you were sent, or a new one from the host.
        </Confirm>
      )}
    </section>
  );
}
