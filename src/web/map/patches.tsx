import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import type { Point } from '../../table/geometry.ts';
import type { Patch } from '../../table/terrain.ts';
import { blob, clump, crack, line, near, polar, polygon, stone, times, tuft } from './pen.ts';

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

function bushes(patch: Patch, random: Random): ReactElement[] {
  return ['#39482c', '#4a5c33', '#627240'].flatMap((fill, layer) =>
    times((6 - layer) * patch.radius ** 2, (i) => {
      const radius = 0.5 - layer * 0.11;
      const d = clump(near(patch, patch.radius - radius, random), radius, random);
      return <path key={`${layer} ${i}`} d={d} fill={fill} />;
    }),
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

/** A black shaft with a broken lip, and spikes that lean in from it. */
function pit(patch: Patch, random: Random): ReactElement {
  const { radius } = patch;
  const count = Math.round(radius * 13);
  const spikes = times(count, (i) => {
    const turns = (i + random.between(-0.2, 0.2)) / count;
    const foot = (side: number): Point => polar(patch, turns + (side * 0.24) / count, radius * 0.9);
    return polygon([foot(-1), polar(patch, turns, radius * random.between(0.55, 0.72)), foot(1)]);
  });
  const cracks = times(7, (i) => crack(polar(patch, i / 7, radius), i / 7, 2, random));
  return (
    <>
      <path className="ground-cracks" d={cracks.join('')} />
      <path d={blob(patch, radius * 1.14, 16, 0.1, random)} fill="#94896f" strokeWidth={0.06} />
      <circle cx={patch.x} cy={patch.y} r={radius * 0.95} fill="#2a1712" />
      <circle cx={patch.x} cy={patch.y} r={radius * 0.72} fill="#070505" stroke="none" />
      <path d={spikes.join('')} fill="#8d9092" strokeWidth={0.02} />
    </>
  );
}

/** Terraces that pale as they rise, with hachures down each slope. */
function hill(patch: Patch, random: Random): ReactElement[] {
  const phases = [random.between(0, 1), random.between(0, 1)] as const;
  return ['#7f8550', '#999a5e', '#b5ae72'].map((fill, step) => {
    const share = 1 - step * 0.29;
    // The foot is the true edge, so only the higher contours wander far.
    const contour = (turns: number, inward = 0): Point => {
      const sway =
        Math.sin(2 * Math.PI * (2 * turns + phases[0])) +
        Math.sin(2 * Math.PI * ((5 - step) * turns + phases[1])) / 2;
      return polar(patch, turns, patch.radius * (share + sway * (0.022 + step * 0.02)) - inward);
    };
    const count = Math.round(patch.radius * share * 30);
    const hachures = times(count, (i) => {
      const [top, end] = [
        patch.radius * random.between(0.16, 0.21),
        patch.radius * random.between(0, i % 2 ? 0.1 : 0.02),
      ];
      const turns = (i + random.between(-0.2, 0.2)) / count;
      // Heavier on the slope that faces away from the moon.
      const weight = 0.42 + 0.26 * Math.cos(2 * Math.PI * (turns - 0.15));
      return polygon([
        contour(turns, top),
        contour(turns + weight / count, top),
        contour(turns, end),
      ]);
    });
    const outline = polygon(times(72, (i) => contour(i / 72)));
    const grass = times(patch.radius * 3, () =>
      tuft(contour(random.between(0, 1), patch.radius * 0.24), 0.26, random),
    );
    return (
      <g key={step} stroke="#2f331d">
        <path d={outline} fill={fill} fillOpacity={0.42} strokeOpacity={step ? 0.35 : 0.8} />
        <path d={hachures.join('')} fill="#252a16" fillOpacity={0.8} stroke="none" />
        <path className="ground-grass" d={grass.join('')} strokeOpacity={0.6} />
      </g>
    );
  });
}

const TEXTURES = { rubble, bushes, mire, pit, hill };
const SELF_EDGED: readonly Patch['material'][] = ['pit', 'hill'];

/** Difficult ground, inside a dotted line at its true edge. */
export function drawPatches(patches: readonly Patch[], random: Random): ReactElement {
  const discs = (className: string): ReactElement[] =>
    patches
      .filter(({ material }) => !SELF_EDGED.includes(material))
      .map(({ x, y, radius, material }, i) => (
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
