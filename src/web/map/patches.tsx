import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import type { Patch } from '../../table/terrain.ts';
import { blob, line, near, polar, stone, times } from './pen.ts';

function rubble(patch: Patch, random: Random): ReactElement {
  const stones = (perSquareInch: number, size: number): string =>
    times(perSquareInch * patch.radius ** 2, () =>
      stone(near(patch, patch.radius - size, random), random.between(size / 2, size), random),
    ).join('');
  const beam = near(patch, patch.radius * 0.4, random);
  const turns = random.between(0, 1);
  const timber = line([
    polar(beam, turns, patch.radius / 2),
    polar(beam, turns, -patch.radius / 2),
  ]);
  return (
    <>
      <path d={stones(26, 0.16)} fill="#81786a" />
      <path d={stones(9, 0.27)} fill="#9e937d" />
      <path d={timber} strokeWidth={0.19} />
      <path d={timber} strokeWidth={0.12} stroke="#7d5733" />
      <path d={stones(4, 0.3)} fill="#bdb195" />
    </>
  );
}

/** A round clump with a scalloped edge. */
function clump(patch: Patch, radius: number, random: Random): string {
  const at = near(patch, patch.radius - radius, random);
  const leaves = times(8, (i) => polar(at, i / 7, radius * 0.85));
  const arcs = leaves
    .slice(1)
    .map(({ x, y }) => `A${radius * 0.42} ${radius * 0.42} 0 0 1 ${x} ${y}`);
  return line([leaves[0]!]) + arcs.join('');
}

function bushes(patch: Patch, random: Random): ReactElement[] {
  return ['#39482c', '#4a5c33', '#627240'].flatMap((fill, layer) =>
    times((6 - layer) * patch.radius ** 2, (i) => (
      <path key={`${layer} ${i}`} d={clump(patch, 0.5 - layer * 0.11, random)} fill={fill} />
    )),
  );
}

function mire(patch: Patch, random: Random): ReactElement {
  const ripples = times(6 * patch.radius ** 2, () => {
    const { x, y } = near(patch, patch.radius * 0.62, random);
    return `M${x - 0.2} ${y}q.1 .08 .2 0t.2 0`;
  });
  return (
    <>
      <path d={blob(patch, patch.radius * 0.86, 18, 0.12, random)} fill="#26443f" stroke="none" />
      <path d={ripples.join('')} fill="none" stroke="#7fc5a0" opacity={0.7} />
    </>
  );
}

const TEXTURES = { rubble, bushes, mire };

/** Difficult ground, inside a dotted line at its true edge. */
export function drawPatches(patches: readonly Patch[], random: Random): ReactElement {
  const discs = (className: string): ReactElement[] =>
    patches.map(({ x, y, radius, material }, i) => (
      <circle key={i} className={`${className} ${material}`} cx={x} cy={y} r={radius} />
    ));
  // The beds cover the inner half of every edge, so that overlapping patches share one outline.
  return (
    <g className="patches">
      {discs('patch-edge')}
      {discs('patch-bed')}
      {patches.map((patch, i) => (
        <g key={i}>{TEXTURES[patch.material](patch, random)}</g>
      ))}
    </g>
  );
}
