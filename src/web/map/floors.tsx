import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import { cornersOf, direction, distance, offset, pointOn } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { STOREY } from '../../table/terrain.ts';
import type { Floor, Ladder } from '../../table/terrain.ts';
import { line, nudged, polygon } from './pen.ts';

const PLANK = 0.36;
// Higher floors are paler, as if nearer the light.
const LOWER_TIMBERS = ['#96693f', '#8a5f38', '#a07448', '#7e5632'];
const UPPER_TIMBERS = ['#c9a46e', '#bd9760', '#d2b07a', '#b38c58'];

/** Planks whose ends are broken off unevenly, but never far from the floor's true edge. */
export function drawFloor(floor: Floor, random: Random): ReactElement {
  const count = Math.round((2 * floor.halfWidth) / PLANK);
  const width = (2 * floor.halfWidth) / count;
  const timbers = floor.z > STOREY ? UPPER_TIMBERS : LOWER_TIMBERS;
  const planks = timbers.map(() => '');
  let grain = '';
  for (let i = 0; i < count; i++) {
    const from = i * width - floor.halfWidth;
    const end = (sign: number, shares: number[]): Point[] => {
      const reach = floor.halfLength - random.between(0, 0.16);
      return shares.map((share) =>
        pointOn(floor, sign * (reach + random.between(-0.08, 0.06)), from + share * width),
      );
    };
    planks[random.int(0, timbers.length - 1)] += polygon([
      ...end(1, [0, 0.5, 1]),
      ...end(-1, [1, 0.5, 0]),
    ]);
    const joint = floor.halfLength * random.between(-0.7, 0.7);
    const streak = from + width * random.between(0.3, 0.7);
    grain += line([pointOn(floor, joint, from), pointOn(floor, joint, from + width)]);
    grain += line([pointOn(floor, -joint - 0.3, streak), pointOn(floor, -joint + 0.3, streak)]);
  }
  return (
    <g className="planks">
      {planks.map((d, tone) => (
        <path key={tone} d={d} fill={timbers[tone]} />
      ))}
      <path className="grain" d={grain} />
    </g>
  );
}

/** The tiles of a ground floor, some of them lost. */
export function drawTiles(footprint: Rect, random: Random): ReactElement {
  const columns = Math.round(footprint.halfLength / 0.4);
  const rows = Math.round(footprint.halfWidth / 0.4);
  const halfLength = footprint.halfLength / columns;
  const halfWidth = footprint.halfWidth / rows;
  const tones = ['', ''];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      if (random.chance(0.12)) continue;
      const at = pointOn(
        footprint,
        (2 * column + 1 - columns) * halfLength,
        (2 * row + 1 - rows) * halfWidth,
      );
      const corners = cornersOf({ ...footprint, ...at, halfLength, halfWidth }, -0.03);
      tones[(column + row) % 2] += polygon(corners.map((corner) => nudged(corner, 0.025, random)));
    }
  }
  return (
    <>
      <path d={polygon(cornersOf(footprint))} fill="#4b433b" />
      <path d={tones[0]} fill="#6c6052" />
      <path d={tones[1]} fill="#61564b" />
    </>
  );
}

/** Drawn leaning, and so longer than it stands, to be seen from above. It narrows to its foot. */
export function drawLadder({ foot, head }: Ladder): ReactElement {
  const up = direction(foot, head);
  const length = distance(foot, head) + 0.55;
  const rail = (share: number, side: number): Point =>
    offset(
      offset(foot, up, length * share - 0.5),
      { x: -up.y, y: up.x },
      side * (0.2 + 0.08 * share),
    );
  const rungs = [0.12, 0.37, 0.62, 0.87].map((share) => line([rail(share, -1), rail(share, 1)]));
  const d = [-1, 1].map((side) => line([rail(0, side), rail(1, side)])).join('') + rungs.join('');
  return (
    <g className="ladder">
      <path d={d} stroke="var(--ink)" strokeWidth={0.16} />
      <path d={d} stroke="#f0cf8a" strokeWidth={0.07} />
    </g>
  );
}
