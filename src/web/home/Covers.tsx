import { startTransition, useEffect, useRef, useState, type ReactNode } from 'react';
import { deferred } from '../common/deferred.tsx';
import { useLoaded } from '../common/loading.ts';
import { linkTo } from '../common/route.ts';
import type { Cover } from './cover.ts';
import './covers.css';

const Picture = deferred(async () => (await import('./Picture.tsx')).Picture);

const FEATURED = 5;

async function fetched<T>(file: string): Promise<T[]> {
  return (await fetch(file)).json() as Promise<T[]>;
}

/** Only a page whose host has added scenarios needs the rules for this. */
async function hostedCovers(): Promise<Cover[]> {
  if ((await fetched('scenarios.json')).length === 0) return [];
  const [{ hosted }, { coverOf }] = await Promise.all([
    import('../common/hosted.ts'),
    import('./cover.ts'),
  ]);
  return (await hosted).map(coverOf);
}

/** The main scenarios, and the rest with the host's own first. Any that replaces one takes its place. */
export function useCovers(): { featured: Cover[]; others: Cover[] } {
  const builtIn = useLoaded(() => fetched<Cover>('covers.json')).value ?? [];
  const own = useLoaded(hostedCovers).value ?? [];
  const all = new Map([...builtIn.slice(0, FEATURED), ...own].map((cover) => [cover.id, cover]));
  for (const cover of builtIn) if (!all.has(cover.id)) all.set(cover.id, cover);
  const covers = [...all.values()];
  return { featured: covers.slice(0, FEATURED), others: covers.slice(FEATURED) };
}

/** Scenery is slow to draw, so a picture waits until it is nearly in view. */
function Card({ id, title, briefing, seats: { min, max }, picture }: Cover): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (sightings) => {
        if (sightings.some(({ isIntersecting }) => isIntersecting))
          startTransition(() => setNear(true));
      },
      { rootMargin: '200px' },
    );
    watcher.observe(frame.current!);
    return () => watcher.disconnect();
  }, []);
  return (
    <a className="cover" href={linkTo('new', id)} title={briefing}>
      <span ref={frame} className="cover-picture" aria-hidden>
        {isNear && picture && <Picture picture={picture} />}
      </span>
      <b>{title}</b>{' '}
      <small>
        {min === max ? min : `${min} to ${max}`} {max === 1 ? 'player' : 'players'}
      </small>
    </a>
  );
}

export function Covers({
  name,
  covers,
}: {
  readonly name: string;
  readonly covers: readonly Cover[];
}): ReactNode {
  return (
    <nav className="covers" aria-label={name}>
      {covers.map((cover) => (
        <Card key={cover.id} {...cover} />
      ))}
    </nav>
  );
}
