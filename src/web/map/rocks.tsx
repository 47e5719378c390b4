import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import { between, offset, pointOn } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { blob, crack, nudged, polar, polygon, times } from './pen.ts';
import type { Brink } from './tunnels.ts';

/** A boulder, with a paler facet towards the light. */
export function drawBoulder(at: Point, radius: number, random: Random): ReactElement {
  return (
    <>
      <path d={blob(at, radius, 8, 0.2, random)} />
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
    times((rect.halfLength * rect.halfWidth * (2.4 - layer * 0.5)) / size ** 2, (i) => {
      const within = (half: number): number => (half + 0.3 - size * 1.1) * random.between(-1, 1);
      const at = pointOn(rect, within(rect.halfLength), within(rect.halfWidth));
      return <g key={`${layer} ${i}`}>{drawBoulder(at, size, random)}</g>;
    }),
  );
  return <g className="boulders">{heap}</g>;
}

/** An outcrop whose faces rise to a flat top, lit from the north-west. */
export function drawCrag(rect: Rect, random: Random): ReactElement {
  const foot = times(10, (i) => {
    const { x, y } = polar({ x: 0, y: 0 }, (i + random.between(-0.2, 0.2)) / 10, 1);
    const reach = random.between(1.02, 1.2) / (x ** 4 + y ** 4) ** 0.25;
    return pointOn(rect, x * reach * rect.halfLength, y * reach * rect.halfWidth);
  });
  const top = foot.map((corner) => between(corner, rect, random.between(0.35, 0.6)));
  return (
    <g className="crag">
      <path d={polygon(foot)} strokeWidth={0.18} />
      {foot.map((corner, i) => {
        const next = (i + 1) % foot.length;
        const lit = corner.x + corner.y + foot[next]!.x + foot[next]!.y < 2 * (rect.x + rect.y);
        const d = polygon([corner, foot[next]!, top[next]!, top[i]!]);
        return (
          <path
            key={i}
            d={d}
            fill={random.pick(lit ? ['#b5b2a2', '#a3a192'] : ['#6c6c68', '#7d7c74'])}
          />
        );
      })}
      <path d={polygon(top)} fill="#d3cfba" />
      <path d={crack(top[0]!, random.between(0, 1), 1, random)} fill="none" />
    </g>
  );
}
