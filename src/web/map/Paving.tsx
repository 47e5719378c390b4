import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { Random } from '../../engine/random.ts';
import { nudged, polygon, times } from './pen.ts';

const TILE = 9;

/** A way of laying stones. */
interface Bond {
  /** To a tile of the pattern: its rows, and the fewest and most stones in each. */
  readonly courses: number;
  readonly stones: readonly [number, number];
  readonly degrees: number;
  readonly tones: readonly string[];
  readonly mortar: string;
}

export const COBBLES: Bond = {
  courses: 15,
  stones: [10, 13],
  degrees: -17,
  tones: ['#7c7a70', '#75746c', '#828075', '#6e6e68', '#7d776a'],
  mortar: '#504d48',
};
export const SLABS: Bond = {
  courses: 9,
  stones: [5, 7],
  degrees: 0,
  tones: ['#6e6d68', '#666764', '#75736b', '#60625f', '#6f6a60'],
  mortar: '#3a3936',
};
export const FLAGSTONES: Bond = {
  courses: 5,
  stones: [3, 4],
  degrees: -45,
  tones: ['#686862', '#61625f', '#6e6c64', '#5c5e5c', '#6a665d'],
  mortar: '#42403c',
};
export const MASONRY: Bond = {
  courses: 8,
  stones: [4, 5],
  degrees: 0,
  tones: ['#1d1b1c', '#191819', '#211e1e', '#1b1b1e'],
  mortar: '#0c0b0c',
};

/** One path of stones for each tone. Every course ends on the tile's edge, so that tiles repeat. */
function layStones({ courses, stones, tones }: Bond): string[] {
  const random = Random.seeded(0, 0, 'terrain');
  const paths = tones.map(() => '');
  const height = TILE / courses;
  for (let y = 0; y < TILE - height / 2; y += height) {
    const count = random.int(...stones);
    const start = random.between(0, 1);
    const joints = times(count, (i) => ((i + start + random.between(-0.25, 0.25)) * TILE) / count);
    joints.forEach((from, i) => {
      const [west, east] = [from + 0.03, (joints[i + 1] ?? joints[0]! + TILE) - 0.03];
      const [north, south] = [y + 0.035, y + height - 0.035];
      const chip = (): number => random.between(0.03, 0.15);
      const outline = [
        { x: west + chip(), y: north },
        { x: east - chip(), y: north },
        { x: east, y: north + chip() },
        { x: east, y: south - chip() },
        { x: east - chip(), y: south },
        { x: west + chip(), y: south },
        { x: west, y: south - chip() },
        { x: west, y: north + chip() },
      ].map((corner) => nudged(corner, 0.022, random));
      const wraps = [0, ...(east > TILE ? [-TILE] : []), ...(west < 0 ? [TILE] : [])];
      paths[random.int(0, tones.length - 1)] += wraps
        .map((by) => polygon(outline.map((corner) => ({ x: corner.x + by, y: corner.y }))))
        .join('');
    });
  }
  return paths;
}

/** A pattern of laid stones. */
export function Paving({ id, bond }: { id: string; bond: Bond }): ReactElement {
  const stones = useMemo(() => layStones(bond), [bond]);
  return (
    <pattern
      id={id}
      width={TILE}
      height={TILE}
      patternUnits="userSpaceOnUse"
      patternTransform={`rotate(${bond.degrees})`}
    >
      <rect width={TILE} height={TILE} fill={bond.mortar} />
      {stones.map((d, tone) => (
        <path key={tone} d={d} fill={bond.tones[tone]} />
      ))}
    </pattern>
  );
}
