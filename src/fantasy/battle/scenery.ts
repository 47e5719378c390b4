import type { Random } from '../../engine/random.ts';
import type { Feature, FeatureKind } from '../../table/field.ts';
import { compass, type Rect } from '../../table/geometry.ts';
import type { Battle } from './battle.ts';
import { overlap, rect, separation } from './footprint.ts';
import { onTable } from './terrain.ts';

/** Inches, least and most. */
type Range = readonly [number, number];

const SIZES: Readonly<Record<FeatureKind, readonly [long: Range, wide: Range]>> = {
  chasm: [
    [7, 12],
    [1.2, 1.8],
  ],
  column: [
    [4, 7],
    [0.9, 1.2],
  ],
  rocks: [
    [3, 5],
    [2.5, 3.5],
  ],
  brokenFloor: [
    [4, 6],
    [3, 4],
  ],
  pool: [
    [3.5, 6],
    [2.5, 4],
  ],
  hill: [
    [9, 12],
    [6, 8],
  ],
  wood: [
    [6, 9],
    [5, 6],
  ],
  wall: [
    [6, 8],
    [0.5, 0.5],
  ],
  hedge: [
    [6, 8],
    [0.7, 0.7],
  ],
  marsh: [
    [5, 7],
    [4, 5],
  ],
  crag: [
    [3, 5],
    [3, 4],
  ],
};

const BEARINGS = compass(3);
const SPACING = 2;
const TRIES = 30;

export function addFeature(battle: Battle, kind: FeatureKind, at: Rect): void {
  const feature: Feature = { id: `f${battle.features.length + 1}`, kind, at };
  battle.features = [...battle.features, feature];
}

/** Scatters features apart from each other and off the ground in `clear`. One with no room is left out. */
export function scatterFeatures(
  battle: Battle,
  random: Random,
  kinds: readonly FeatureKind[],
  clear: readonly Rect[],
): void {
  for (const kind of kinds) {
    const [long, wide] = SIZES[kind].map(([least, most]) => random.between(least, most) / 2);
    for (let i = 0; i < TRIES; i++) {
      const { x, y } = random.pick(BEARINGS);
      const at = rect(
        random.between(0, battle.width),
        random.between(0, battle.depth),
        x,
        y,
        long!,
        wide!,
      );
      if (!onTable(battle, at) || clear.some((area) => overlap(area, at))) continue;
      if (battle.features.some((other) => separation(other.at, at) < SPACING)) continue;
      addFeature(battle, kind, at);
      break;
    }
  }
}
