import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import { offset, pointOn } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { blob, nudged, outline, polar, sketch, spread, times } from './pen.ts';
import type { Brink } from './brinks.ts';

/** A boulder, with a paler facet towards the light. */
export function drawBoulder(at: Point, radius: number, random: Random): ReactElement {
  return (
    <>
      <path d={blob(at, radius, 6 + radius * 9, 0.14, random)} />
      <path
        className="facet"
        d={blob(polar(at, 0.63, radius * 0.2), radius * 0.6, 5, 0.25, random)}
      />
    </>
  );
}

/** Farthest first: the rock darkens as it leaves the lamplight. */
const STRATA = [
  { out: 1.75, size: 0.75, share: 0.5, tones: ['#1c1817', '#221d1a'] },
  { out: 1.15, size: 0.6, share: 0.6, tones: ['#2f2925', '#38302a'] },
  { out: 0.7, size: 0.48, share: 0.7, tones: ['#4c433a', '#574c41'] },
  { out: 0.27, size: 0.38, share: 1, tones: ['#7a6d5c', '#8d7f6a', '#6a5f52'] },
];

/** A rough wall that rises behind a row of brinks. No stone of it strays where `fits` forbids. */
export function drawRockFace(
  brinks: readonly Brink[],
  random: Random,
  fits: (at: Point, radius: number) => boolean = () => true,
): ReactElement {
  const layers = STRATA.flatMap(({ out, size, share, tones }) => {
    const paths = tones.map(() => '');
    for (const brink of brinks) {
      const at = nudged(offset(brink.at, brink.out, out), size / 5, random);
      if (random.chance(share) && fits(at, size))
        paths[random.int(0, tones.length - 1)] += blob(
          at,
          size * random.between(0.85, 1.2),
          6,
          0.25,
          random,
        );
    }
    return paths.map((d, tone) => <path key={tones[tone]} d={d} fill={tones[tone]} />);
  });
  return <g className="rock-face">{layers}</g>;
}

/** A fall of boulders that fills a rectangle, the biggest on top. */
export function drawRockfall(rect: Rect, random: Random): ReactElement {
  const heap = [0.2, 0.36, 0.52].flatMap((size, layer) =>
    times((rect.halfLength * rect.halfWidth * (5 - layer * 1.3)) / size ** 2, (i) => {
      const somewhereIn = (half: number): number =>
        (half + 0.42 - size * 1.1) * random.between(-1, 1);
      const at = pointOn(rect, somewhereIn(rect.halfLength), somewhereIn(rect.halfWidth));
      return <g key={`${layer} ${i}`}>{drawBoulder(at, size, random)}</g>;
    }),
  );
  return <g className="boulders">{heap}</g>;
}

/** Streets that have fallen in: a dark mass, with masonry heaped on it. */
export function drawRuins(rect: Rect, random: Random): ReactElement {
  const heap = [0.45, 0.8].map((size) =>
    times((rect.halfLength * rect.halfWidth * 0.9) / size ** 2, () => {
      const somewhereIn = (half: number): number =>
        Math.max(0, half - size) * random.between(-1, 1);
      const at = pointOn(rect, somewhereIn(rect.halfLength), somewhereIn(rect.halfWidth));
      return blob(at, Math.min(size, rect.halfLength, rect.halfWidth), 5, 0.3, random);
    }),
  );
  return (
    <g stroke="#14110f" strokeWidth={0.07}>
      <path d={outline(rect, 0.03)} fill="#221d1a" stroke="none" />
      <path d={heap[0]!.join('')} fill="#38302a" />
      <path d={heap[1]!.join('')} fill="#4c433a" />
    </g>
  );
}

/** An outcrop: a broken plinth that fills the rectangle, with tors heaped along it. */
export function drawCrag(rect: Rect, random: Random): ReactElement {
  const tors = [0.8, 0.52].flatMap((share, layer) =>
    spread(rect.halfLength * share, rect.halfWidth * share).map((along, i) => {
      const at = nudged(pointOn(rect, along, 0), rect.halfWidth * 0.3, random);
      return (
        <g key={`${layer} ${i}`}>
          {drawBoulder(at, rect.halfWidth * share * random.between(0.9, 1.2), random)}
        </g>
      );
    }),
  );
  return (
    <g className="boulders">
      <path d={sketch(rect, 0.13, random)} fill="#6a6962" strokeWidth={0.09} />
      {tors}
    </g>
  );
}
