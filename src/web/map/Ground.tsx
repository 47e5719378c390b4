import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import { Random } from '../../engine/random.ts';
import type { Point } from '../../table/geometry.ts';
import { Paving } from './Paving.tsx';
import { blob, crack, line, near, polar, stone, times } from './pen.ts';

/** A gradient from a colour to nothing: a soft light or stain, at none of a filter's cost. */
export function Glow(props: { id: string; colour: string; strength: number }): ReactElement {
  const { id, colour, strength } = props;
  return (
    <radialGradient id={id}>
      <stop offset={0} stopColor={colour} stopOpacity={strength} />
      <stop offset={0.45} stopColor={colour} stopOpacity={strength * 0.42} />
      <stop offset={1} stopColor={colour} stopOpacity={0} />
    </radialGradient>
  );
}

interface Props {
  readonly width: number;
  readonly depth: number;
  readonly seed: number;
}

/** The streets under the scenery. Nothing here affects play, so it is all kept faint. */
export const Ground = memo(function Ground({ width, depth, seed }: Props): ReactElement {
  const id = useId();
  const random = Random.seeded(seed, 0, 'terrain');
  const scatter = <T,>(areaEach: number, draw: (at: Point, index: number) => T): T[] =>
    times((width * depth) / areaEach, (index) =>
      draw({ x: random.between(0, width), y: random.between(0, depth) }, index),
    );
  const cluster = (at: Point, count: number, radius: number, draw: (at: Point) => string): string =>
    times(count, () => draw(near(at, radius, random))).join('');
  const stains = (name: string, areaEach: number): ReactElement[] =>
    scatter(areaEach, ({ x, y }, index) => (
      <circle key={index} cx={x} cy={y} r={random.between(3, 8)} fill={`url(#${id}${name})`} />
    ));

  const potholes = scatter(60, (at) => ({
    earth: cluster(at, 6, 0.9, (each) => blob(each, random.between(0.3, 0.8), 9, 0.35, random)),
    loose: cluster(at, 9, 1.4, (each) => stone(each, random.between(0.06, 0.24), random)),
  }));
  const earth = potholes.map((pothole) => pothole.earth).join('');
  const timbers = scatter(90, (at) =>
    cluster(at, random.int(1, 3), 0.4, (end) =>
      line([end, polar(end, random.between(0, 1), random.between(0.5, 1))]),
    ),
  ).join('');
  const weeds = scatter(30, (at) =>
    cluster(at, 3, 0.6, (root) =>
      times(4, (blade) =>
        line([root, polar(root, 0.62 + blade * 0.085, random.between(0.1, 0.24))]),
      ).join(''),
    ),
  );
  const pebbles = scatter(22, (at) =>
    cluster(at, random.int(1, 5), 0.7, (each) => stone(each, random.between(0.05, 0.14), random)),
  );
  const cracks = scatter(55, (at) => crack(at, random.between(0, 1), random.int(4, 9), random));

  return (
    <svg width={width} height={depth}>
      <Paving id={`${id}paving`} />
      <Glow id={`${id}soot`} colour="#141821" strength={0.42} />
      <Glow id={`${id}wear`} colour="#b5a98a" strength={0.4} />
      <Glow id={`${id}moss`} colour="#46583a" strength={0.5} />
      <Glow id={`${id}wyrd`} colour="#5cf08a" strength={0.42} />
      <radialGradient id={`${id}night`} r={0.72}>
        <stop offset={0.3} stopColor="#101826" stopOpacity={0.08} />
        <stop offset={1} stopColor="#101826" stopOpacity={0.62} />
      </radialGradient>
      <rect width={width} height={depth} fill={`url(#${id}paving)`} />
      <path d={earth} stroke="#45413a" strokeWidth={0.08} />
      <path d={earth} fill="#666052" />
      <path className="ground-pebbles" d={potholes.map(({ loose }) => loose).join('')} />
      <path d={timbers} stroke="#352c24" strokeWidth={0.16} strokeLinecap="square" />
      <path d={timbers} stroke="#7a634a" strokeWidth={0.1} strokeLinecap="square" />
      {stains('wear', 170)}
      {stains('moss', 260)}
      {stains('soot', 170)}
      <path className="ground-cracks" d={cracks.join('')} />
      <path className="ground-weeds" d={weeds.join('')} />
      <path className="ground-pebbles" d={pebbles.join('')} />
      <rect width={width} height={depth} fill={`url(#${id}night)`} />
      {scatter(520, (at, index) => {
        const d = times(4, (arm) => crack(at, arm / 4 + 0.1, random.int(2, 4), random)).join('');
        return (
          <g key={index} className="ground-wyrdstone">
            <circle cx={at.x} cy={at.y} r={3} fill={`url(#${id}wyrd)`} />
            <path d={d} stroke="#123020" strokeWidth={0.12} opacity={0.6} />
            <path d={d} stroke="var(--wyrd)" strokeWidth={0.04} />
          </g>
        );
      })}
    </svg>
  );
});
