import type { ReactElement } from 'react';
import { between, direction, distance } from '../../table/geometry.ts';
import type { Spot } from '../../table/geometry.ts';
import type { Piece } from '../../table/terrain.ts';
import { line, times } from './pen.ts';
import { aside, bar, mouthsOf } from './brinks.ts';
import type { Brink } from './brinks.ts';

const SLEEPER_EVERY = 0.5;
const HALF_GAUGE = 0.3;

/** Sleepers along each line of rails: straight over the tile if it can, or else round the bend. */
function tracksOf(tile: Piece): Brink[][] {
  const ends = mouthsOf(tile).map(({ at }) => at);
  const middle = { x: tile.x, y: tile.y, z: 0 };
  const run = (from: Spot, to: Spot): Brink[] => {
    const at = (share: number): Spot =>
      between(between(from, middle, share), between(middle, to, share), share);
    const curve = times(101, (i) => ({
      at: at(i / 100),
      out: direction(at(i / 100), at((i + 1) / 100)),
    }));
    let last = from;
    return curve.filter((step, i) => {
      const due = i % 100 === 0 || distance(step.at, last) > SLEEPER_EVERY;
      if (due) last = step.at;
      return due;
    });
  };
  if (ends.length === 1) return [run(ends[0]!, between(middle, ends[0]!, -0.2))];
  const across = (end: Spot): Spot | undefined =>
    ends.find((other) => distance(between(end, other, 0.5), middle) < 0.01);
  return ends.flatMap((end, i) => {
    const other = across(end) ?? ends[(i + 1) % ends.length]!;
    const isRepeat = ends.indexOf(other) < i && (across(end) !== undefined || ends.length === 2);
    return isRepeat ? [] : [run(end, other)];
  });
}

export function drawRails(tile: Piece): ReactElement {
  const tracks = tracksOf(tile);
  const rails = tracks
    .flatMap((track) =>
      [-HALF_GAUGE, HALF_GAUGE].map((by) => line(track.map((step) => aside(step, by).at))),
    )
    .join('');
  const sleepers = tracks.flatMap((track) => track.slice(0, -1).map((step) => bar(step, 0.48)));
  return (
    <>
      <path className="mine-sleepers" d={sleepers.join('')} />
      <path className="mine-rails" d={rails} stroke="var(--ink)" strokeWidth={0.11} />
      <path className="mine-rails" d={rails} stroke="#9a9a98" strokeWidth={0.045} />
    </>
  );
}
