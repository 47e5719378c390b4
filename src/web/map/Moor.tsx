import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import { Glow, Night } from './light.tsx';
import { clump, line, polar, stone, times, tuft } from './pen.ts';
import { sowerFor } from './scatter.tsx';
import type { OpenGround } from './scatter.tsx';

/** Heather and tussock grass. Nothing here affects play, so none of it is boldly inked. */
export const Moor = memo(function Moor(ground: OpenGround): ReactElement {
  const id = useId();
  const { width, depth } = ground;
  const { random, scatter, cluster, stains } = sowerFor(ground);

  const heather = scatter(62, (at) => {
    const spread = random.between(1, 2.4);
    const drift = (count: number, size: number): string =>
      [-0.7, 0.7]
        .map((by) =>
          cluster(
            { x: at.x + by * spread, y: at.y + by / 2 },
            count * spread,
            spread * 0.75,
            (each) => clump(each, size * random.between(0.6, 1), random),
          ),
        )
        .join('');
    return [drift(7, 0.42), drift(6, 0.24), drift(8, 0.08)];
  });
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
      {['#524553', '#735776', '#ab84ad'].map((fill, layer) => (
        <path key={fill} d={heather.map((drift) => drift[layer]).join('')} fill={fill} />
      ))}
      <path className="ground-grass" d={tussocks(11)} stroke="#2e371f" />
      <path className="ground-grass" d={tussocks(16)} stroke="#b0ab70" />
      <path className="ground-pebbles" d={pebbles.join('')} />
      <Night width={width} depth={depth} />
    </svg>
  );
});
