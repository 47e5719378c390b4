// Fog as pixels, a few to the inch. The browser stretches them, which softens them for free.
import { Random } from '../../engine/random.ts';
import type { Disc } from '../../table/geometry.ts';
import type { Extent } from './extent.ts';
import { times } from './pen.ts';

const PIXELS_PER_INCH = 5;

/** The fog at one moment. */
export interface Bank {
  /** For each pixel, the inches by which it is out of sight; negative where it is seen. */
  readonly beyond: Float32Array;
  /** From 0 to 1. */
  readonly thickness: number;
}

const LATTICE = 32;
/** The size in inches of each octave of billows, and its weight. */
const OCTAVES = [
  [7, 0.5],
  [3.1, 0.28],
  [1.4, 0.15],
  [0.6, 0.07],
] as const;
/** The visibility in inches at which the fog is thinnest. */
const CLEAREST = 24;

function ease(share: number): number {
  const held = Math.min(1, Math.max(0, share));
  return held * held * (3 - 2 * held);
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function pixelsIn(inches: number): number {
  return Math.round(inches * PIXELS_PER_INCH);
}

function sample(extent: Extent, valueAt: (x: number, y: number) => number): Float32Array {
  const columns = pixelsIn(extent.width);
  return new Float32Array(columns * pixelsIn(extent.depth)).map((_, i) =>
    valueAt(
      extent.west + ((i % columns) + 0.5) / PIXELS_PER_INCH,
      extent.north + (Math.floor(i / columns) + 0.5) / PIXELS_PER_INCH,
    ),
  );
}

/** Smooth noise from 0 to 1, drawn out and curled as if by a west wind. */
export function billowsOver(extent: Extent): Float32Array {
  const random = Random.seeded(0, 0, 'terrain');
  const knots = times(LATTICE * LATTICE, () => random.between(0, 1));
  const knot = (column: number, row: number): number =>
    knots[(row & (LATTICE - 1)) * LATTICE + (column & (LATTICE - 1))]!;
  const noise = (x: number, y: number): number => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const along = (at: number): number =>
      mix(knot(column, at), knot(column + 1, at), ease(x - column));
    return mix(along(row), along(row + 1), ease(y - row));
  };
  return sample(extent, (x, y) => {
    const curled = y + 5 * noise(x / 6 + 9, y / 6 + 17) + x / 5;
    return OCTAVES.reduce(
      (sum, [size, weight]) => sum + weight * noise(x / size / 1.8, curled / size),
      0,
    );
  });
}

/** With nobody watching, all of the table is on the brink of sight. */
export function bankAround(extent: Extent, watchers: readonly Disc[], visibility: number): Bank {
  const beyond = sample(extent, (x, y) => {
    let nearest = watchers.length > 0 ? Infinity : visibility;
    for (const each of watchers)
      nearest = Math.min(nearest, Math.sqrt((each.x - x) ** 2 + (each.y - y) ** 2) - each.radius);
    return nearest - visibility;
  });
  return { beyond, thickness: 1 - Math.min(1, visibility / CLEAREST) };
}

/** Blending distances, and not pictures, makes the edge of the fog travel. */
export function bankBetween(from: Bank, to: Bank, time: number): Bank {
  const share = ease(time);
  return {
    beyond: to.beyond.map((inches, i) => mix(from.beyond[i] ?? inches, inches, share)),
    thickness: mix(from.thickness, to.thickness, share),
  };
}

export function paintBank({ data }: ImageData, bank: Bank, billows: Float32Array): void {
  const { beyond, thickness } = bank;
  for (let i = 0; i < beyond.length; i++) {
    const billow = ease((billows[i]! - 0.2) / 0.6);
    const hidden = ease((beyond[i]! + billow * 1.6 - 0.1) / 1.5);
    const wisps = billow * billow * (0.08 + 0.14 * thickness);
    const cover = 0.38 + 0.22 * thickness + 0.28 * billow;
    const light = 132 + 72 * billow;
    data[4 * i] = light - 8;
    data[4 * i + 1] = light + 4;
    data[4 * i + 2] = light + 10;
    data[4 * i + 3] = 255 * mix(wisps, cover, hidden);
  }
}
