import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import { acrossOf, pointOn } from '../../table/geometry.ts';
import type { Point } from '../../table/geometry.ts';
import type { Piece } from '../../table/terrain.ts';
import { Glow, Night } from './light.tsx';
import { COBBLES, Paving } from './Paving.tsx';
import { blob, crack, line, polar, stone, times, tuft } from './pen.ts';
import { sowerFor } from './scatter.tsx';
import type { OpenGround } from './scatter.tsx';

/** A torch on the street side of two buildings in three. */
export function streetTorches(pieces: readonly Piece[]): Point[] {
  return pieces
    .filter(({ building }) => building)
    .filter((_, index) => index % 3 !== 2)
    .flatMap(
      ({ footprint, solids }) =>
        solids
          .filter(({ top }) => top > 1)
          .map((solid) => pointOn(solid, 0, solid.halfWidth + 0.14))
          .find((at) => acrossOf(footprint, at) > footprint.halfWidth) ?? [],
    );
}

/** The streets under the scenery. Nothing here affects play, so it is all kept faint. */
export const Streets = memo(function Streets(ground: OpenGround): ReactElement {
  const id = useId();
  const { width, depth } = ground;
  const { random, scatter, cluster, stains } = sowerFor(ground);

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
  const weeds = scatter(30, (at) => cluster(at, 3, 0.6, (root) => tuft(root, 0.24, random)));
  const pebbles = scatter(22, (at) =>
    cluster(at, random.int(1, 5), 0.7, (each) => stone(each, random.between(0.05, 0.14), random)),
  );
  const cracks = scatter(55, (at) => crack(at, random.between(0, 1), random.int(4, 9), random));

  return (
    <svg width={width} height={depth}>
      <Paving id={`${id}paving`} bond={COBBLES} />
      <Glow id={`${id}soot`} colour="#141821" strength={0.42} />
      <Glow id={`${id}wear`} colour="#b5a98a" strength={0.4} />
      <Glow id={`${id}moss`} colour="#46583a" strength={0.5} />
      <Glow id={`${id}wyrd`} colour="#5cf08a" strength={0.42} />
      <rect width={width} height={depth} fill={`url(#${id}paving)`} />
      <path d={earth} stroke="#45413a" strokeWidth={0.08} />
      <path d={earth} fill="#666052" />
      <path className="ground-pebbles" d={potholes.map(({ loose }) => loose).join('')} />
      <path d={timbers} stroke="#352c24" strokeWidth={0.16} strokeLinecap="square" />
      <path d={timbers} stroke="#7a634a" strokeWidth={0.1} strokeLinecap="square" />
      {stains(`${id}wear`, 170)}
      {stains(`${id}moss`, 260)}
      {stains(`${id}soot`, 170)}
      <path className="ground-cracks" d={cracks.join('')} />
      <path className="ground-weeds" d={weeds.join('')} />
      <path className="ground-pebbles" d={pebbles.join('')} />
      <Night width={width} depth={depth} />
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
