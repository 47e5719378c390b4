import { NOBODY } from '../../table/scene.ts';
import { ORIGIN, polar, polygon, times } from './pen.ts';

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

/** Hooked like claws, so that it is no seat's. */
const WILD_RIM = rim((angle) => 0.88 + 0.34 * (((angle * 3.5) / Math.PI) % 1) ** 2);

export function rimOf(side: number): string {
  return side === NOBODY ? WILD_RIM : (RIMS[side] ?? RIMS[0]!);
}

/** A CSS colour. */
export function colourOf(side: number): string {
  return side === NOBODY ? 'var(--side-nobody)' : `var(--side-${side})`;
}
