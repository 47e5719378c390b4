import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { Random } from '../../engine/random.ts';
import { nudged, polygon, times } from './pen.ts';

const TILE = 9;
const COURSES = 15;
const TONES = ['#7c7a70', '#75746c', '#828075', '#6e6e68', '#7d776a'];

/** One path of stones for each tone. Every course ends on the tile's edge, so that tiles repeat. */
function layStones(): string[] {
  const random = Random.seeded(0, 0, 'terrain');
  const paths = TONES.map(() => '');
  const height = TILE / COURSES;
  for (let y = 0; y < TILE - height / 2; y += height) {
    const count = random.int(10, 13);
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
      paths[random.int(0, TONES.length - 1)] += wraps
        .map((by) => polygon(outline.map((corner) => ({ x: corner.x + by, y: corner.y }))))
        .join('');
    });
  }
  return paths;
}

/** The pattern of the streets' flagstones. */
export function Paving({ id }: { id: string }): ReactElement {
  const stones = useMemo(() => layStones(), []);
  return (
    <pattern
      id={id}
      width={TILE}
      height={TILE}
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(-17)"
    >
      <rect width={TILE} height={TILE} fill="#504d48" />
      {stones.map((d, tone) => (
        <path key={tone} d={d} fill={TONES[tone]} />
      ))}
    </pattern>
  );
}
