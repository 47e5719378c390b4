import { polar, polygon, times } from './pen.ts';

const ORIGIN = { x: 0, y: 0 };

function rim(radiusAt: (angle: number) => number): string {
  return polygon(times(120, (i) => polar(ORIGIN, i / 120, radiusAt((2 * Math.PI * i) / 120))));
}

/** A regular polygon standing on a side, with its corners rounded off at `outer`. */
function regular(sides: number, inner: number, outer: number): string {
  const sector = (2 * Math.PI) / sides;
  return rim((angle) => {
    const offNormal = ((angle + 1.5 * Math.PI + sector / 2) % sector) - sector / 2;
    return Math.min(outer, inner / Math.cos(offNormal));
  });
}

/** Outlines about a base of radius 1: round, square, spiked, six-sided, lobed and three-sided. */
const RIMS = [
  rim(() => 1),
  regular(4, 0.89, 1.16),
  rim((angle) => 0.86 + 0.28 * Math.abs((((angle * 10) / Math.PI) % 2) - 1)),
  regular(6, 0.93, 1.1),
  rim((angle) => 0.76 + 0.36 * Math.abs(Math.cos(2 * angle))),
  regular(3, 0.8, 1.24),
];

export function rimOf(side: number): string {
  return RIMS[side] ?? RIMS[0]!;
}

/** A CSS colour. A creature that belongs to no seat is the green of wyrdstone. */
export function colourOf(side: number): string {
  return `var(--side-${side}, var(--wyrd))`;
}
