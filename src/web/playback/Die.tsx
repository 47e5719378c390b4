import type { ReactNode } from 'react';

/** Places on a three-by-three grid, row by row. */
const PIPS: Readonly<Record<number, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export function Die({ face, spent }: { face: number; spent?: boolean }): ReactNode {
  return (
    <svg
      className={spent ? 'die spent' : 'die'}
      viewBox="0 0 24 24"
      role="img"
      aria-label={spent ? `${face}, re-rolled` : String(face)}
    >
      <rect x="0.5" y="0.5" width="23" height="23" rx="5" />
      {PIPS[face]?.map((pip) => (
        <circle key={pip} cx={6 + 6 * (pip % 3)} cy={6 + 6 * Math.floor(pip / 3)} r="2.3" />
      ))}
    </svg>
  );
}
