import { memo, type ReactNode } from 'react';
import type { GameEvent } from '../../engine/event.ts';
import { Random } from '../../engine/random.ts';
import { narrate } from '../../session/index.ts';
import type { RegimentFigure } from '../../table/field.ts';
import { distance, pointOn, type Point } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import { Halo, Label } from '../board/marks.tsx';
import { discOf, type Journey } from '../map/index.ts';
import { blob, line, near, times } from '../map/pen.ts';
import { GLIDE, pathOf } from './beats.ts';
import type { Frame } from './playback.ts';
import { paced } from './speed.ts';

/** Enough for every glide that can be under way at once. */
const LINGERING = 16;
/** An attack from farther than this is drawn in flight. */
const ARMS_LENGTH = 2.5;

export function justPlayed({ events, shown, playedFrom }: Frame, count: number): GameEvent[] {
  return events.slice(Math.max(playedFrom, shown - count), shown);
}

export function glidesOf(frame: Frame): Record<string, Journey> {
  const glides: Record<string, Journey> = {};
  for (const event of justPlayed(frame, LINGERING)) {
    const path = pathOf(event);
    if (path && event.who) glides[event.who] = { path, ms: paced(GLIDE) };
  }
  return glides;
}

const Stain = memo(function Stain({
  seed,
  x,
  y,
}: {
  seed: number;
  x: number;
  y: number;
}): ReactNode {
  const random = Random.seeded(seed, 1, 'terrain');
  const drops = times(7, () =>
    blob(near({ x, y }, 1, random), random.between(0.05, 0.17), 7, 0.3, random),
  );
  return <path className="stain" d={blob({ x, y }, 0.62, 16, 0.4, random) + drops.join('')} />;
});

/** Marks the places where warriors were put out of action, and where regiments lost models. */
export const Stains = memo(function Stains({ frame }: { readonly frame: Frame }): ReactNode {
  const lastSeen = new Map<string, Point>();
  const lastStood = new Map<string, RegimentFigure>();
  const losses: Point[] = [];
  for (const { changes, seq } of frame.events.slice(0, frame.shown)) {
    const { figures = {}, regiments = {} } = (changes ?? {}) as Partial<TableScene>;
    for (const figure of Object.values(figures)) if (figure?.at) lastSeen.set(figure.id, figure.at);
    for (const [id, now] of Object.entries(regiments)) {
      const { at, models = 0 } = lastStood.get(id) ?? {};
      if (at && now?.models < models && (now.at ?? now.place === 'destroyed'))
        losses.push(pointOn(now.at ?? at, at.halfLength, at.halfWidth * ((seq % 7) / 3 - 1)));
      lastStood.set(id, now);
    }
  }
  const fallen = Object.values(frame.scene.figures).map(
    ({ id, place }) => place === 'outOfAction' && lastSeen.get(id),
  );
  return [...fallen, ...losses].map(
    (at, seed) => at && <Stain key={seed} seed={seed} x={at.x} y={at.y} />,
  );
});

/** The shot, blow or spell of the latest event, and a word on how it went. */
export function Effects({ frame }: { readonly frame: Frame }): ReactNode {
  const [event] = justPlayed(frame, 1);
  if (!event) return null;
  const { scene } = frame;
  const [from, to] = [event.who, event.whom].map((id) => discOf(scene, id));
  const attack = from && to && (event['weapon'] ?? event['spell']) !== undefined;
  const locked = scene.regiments[event.who ?? '']?.foes.includes(event.whom ?? '');
  const flies = attack && !locked && distance(from, to) > ARMS_LENGTH;
  const { outcome } = narrate(event, scene);
  const over = to ?? from;
  return (
    <g key={event.seq} className={event['spell'] ? 'effect spell' : 'effect'}>
      {from && event.dice && <Halo scene={scene} id={event.who!} className="selected" />}
      {to && <Halo scene={scene} id={event.whom!} className="victim" />}
      {attack && flies && (
        <>
          <path className="trail" d={line([from, to])} />
          <path className="missile" d={line([from, to])} pathLength={1} />
        </>
      )}
      {attack && !flies && (
        <path className="slash" d={`M${to.x - 0.8} ${to.y + 0.7}q.5 -1 1.6 -1.4`} pathLength={1} />
      )}
      {over && event.dice && outcome && (
        <Label at={over} clear={Math.max(0.7, over.radius)} text={outcome} />
      )}
    </g>
  );
}
