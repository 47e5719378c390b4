import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import { Glow, Night } from './light.tsx';
import { clump, line, near, polar, stone, times, tuft } from './pen.ts';
import { sowerFor } from './scatter.tsx';
import type { OpenGround } from './scatter.tsx';

/** Heather and tussock grass. Nothing here affects play, so none of it is boldly inked. */
export const Moor = memo(function Moor(ground: OpenGround): ReactElement {
  const id = useId();
  const { width, depth } = ground;
  const { random, scatter, cluster, stains } = sowerFor(ground);

  const heather = scatter(48, (at) => {
    const reach = random.between(1, 2.2);
    const roots = times(reach * 11, () =>
      near(polar(at, 0.07, reach * random.between(-1, 1)), reach * 0.6, random),
    );
    return {
      beds: roots.map((root) => clump(root, random.between(0.2, 0.4), random)).join(''),
      sprigs: roots.map((root) => tuft({ x: root.x, y: root.y + 0.12 }, 0.34, random)).join(''),
      bells: roots.map((root) => cluster(root, 4, 0.26, (bell) => line([bell, bell]))).join(''),
    };
  });
  const drifts = (part: keyof (typeof heather)[number]): string =>
    heather.map((drift) => drift[part]).join('');
  const tussocks = (areaEach: number): string =>
    scatter(areaEach, (at) =>
      cluster(at, random.int(1, 4), 0.8, (root) => tuft(root, random.between(0.22, 0.42), random)),
    ).join('');
  const sheepTracks = scatter(400, (from) => {
    let [at, turns] = [from, random.between(0, 1)];
    return line(times(60, () => (at = polar(at, (turns += random.between(-0.035, 0.035)), 0.4))));
  }).join('');
  const grain = scatter(1.2, (at) => line([at, polar(at, -0.02, random.between(0.1, 0.5))]));
  const pebbles = scatter(60, (at) =>
    cluster(at, random.int(1, 4), 0.5, (each) => stone(each, random.between(0.06, 0.17), random)),
  );

  return (
    <svg width={width} height={depth}>
      <Glow id={`${id}straw`} colour="#b3a262" strength={0.5} />
      <Glow id={`${id}peat`} colour="#2b2a1c" strength={0.5} />
      <Glow id={`${id}bloom`} colour="#6d4a68" strength={0.5} />
      <rect width={width} height={depth} fill="#5d6640" />
      {stains(`${id}straw`, 130)}
      {stains(`${id}peat`, 170)}
      {stains(`${id}bloom`, 200)}
      <path className="moor-track" d={sheepTracks} />
      <path d={grain.join('')} stroke="#3c4428" strokeWidth={0.04} strokeOpacity={0.5} />
      <path d={drifts('beds')} fill="#54435a" fillOpacity={0.6} />
      <path className="ground-grass" d={drifts('sprigs')} stroke="#33283a" />
      <path d={drifts('bells')} stroke="#a87dab" strokeWidth={0.085} />
      <path className="ground-grass" d={tussocks(8)} stroke="#2e371f" />
      <path className="ground-grass" d={tussocks(11)} stroke="#b0ab70" />
      <path className="ground-pebbles" d={pebbles.join('')} />
      <Night width={width} depth={depth} />
    </svg>
  );
});
