import type { Rule } from '../../engine/rule.ts';
import { boxAround, nearestIn } from '../../table/areas.ts';
import { gapBetween, type Base } from '../../table/contact.ts';
import { levelsAt, whyNotStand } from '../../table/footing.ts';
import { distance, pointOn, type Area, type Point, type Spot } from '../../table/geometry.ts';
import { nearestFreeSpot, roomNear } from '../../table/spots.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import {
  deploy,
  moverAmong,
  setDown,
  whyNotInZone,
  type Asking,
  type Placement,
  type Zone,
} from './deployment.ts';
import { moverOf } from './warriors.ts';

/** Legal places for some warriors, as near to `wanted` as they fit, `spacing` apart where there is room. */
export function arrange(
  battle: Battle,
  warriors: readonly Warrior[],
  zone: Zone,
  wanted: Spot,
  spacing = 0,
): Placement[] | undefined {
  const apart = (area: Area): number => distance(nearestIn(area, wanted), wanted);
  const area = zone.areas.reduce((a, b) => (apart(b) < apart(a) ? b : a));
  const chosen = { ...zone, areas: [area] };
  const centre = nearestIn(area, wanted);
  const { together = Infinity } = zone;
  const placed: Base[] = [];
  for (const warrior of warriors) {
    const { radius } = warrior;
    const accept = (spot: Spot): boolean =>
      !whyNotInZone(battle, warrior, spot, chosen) &&
      placed.every((other) => {
        const gap = gapBetween({ x: spot.x, y: spot.y, z: spot.z, radius }, other);
        return gap >= spacing && gap <= together;
      });
    const mover = moverAmong(battle, warrior, placed);
    const spot =
      nearestFreeSpot(mover, centre, { within: centre.z > 0 ? 4 : 1.5, accept }) ??
      nearestFreeSpot(mover, { x: centre.x, y: centre.y, z: 0 }, { within: 12, accept });
    if (!spot) return spacing > 0 ? arrange(battle, warriors, zone, wanted) : undefined;
    placed.push({ x: spot.x, y: spot.y, z: spot.z, radius });
  }
  return placed.map(({ x, y, z }, i) => ({ who: warriors[i]!.id, at: { x, y, z } }));
}

const STEP = 0.5;

/** Points all over an area, each way from its outside in, since enemies leave the rim free longest. */
function* pointsOver(area: Area): Generator<Point> {
  const frame = boxAround(area);
  const { halfLength, halfWidth } = frame;
  for (let along = halfLength; along >= 0; along -= STEP) {
    for (let across = -halfWidth; across <= halfWidth; across += STEP) {
      yield pointOn(frame, along, across);
      yield pointOn(frame, -along, across);
    }
  }
}

/** Some spot in the zone where he can be set down, on any floor, if one is left. */
export function anySpotIn(battle: Battle, warrior: Warrior, zone: Zone): Spot | undefined {
  const mover = moverOf(battle, warrior);
  for (const upstairs of [false, true]) {
    for (const area of zone.areas) {
      for (const { x, y } of pointsOver(area)) {
        for (const z of upstairs ? levelsAt(battle.table, { x, y }).slice(1) : [0]) {
          const spot = { x, y, z };
          if (!whyNotInZone(battle, warrior, spot, zone) && !whyNotStand(mover, spot)) return spot;
        }
      }
    }
  }
  return undefined;
}

/** Has a player place those who fit in a zone. If none does, the first goes as near to it as he can, under `overflow`. */
export function deployOrOverflow(
  battle: Battle,
  ctx: Referee,
  asking: Asking & { readonly overflow: Rule },
  waiting: readonly Warrior[],
  count: 'one' | 'any',
  zone: Zone,
): void {
  const sizes = new Map(waiting.map((warrior) => [warrior.radius, warrior]));
  const roomFor = [...sizes.values()].filter((warrior) => anySpotIn(battle, warrior, zone));
  const fitting = waiting.filter(({ radius }) =>
    roomFor.some((warrior) => warrior.radius === radius),
  );
  if (fitting.length > 0) {
    deploy(battle, ctx, asking, fitting, count, zone);
    return;
  }
  const warrior = waiting[0]!;
  const { x, y } = zone.areas[0]!;
  const anywhere = { clearOfEnemies: zone.clearOfEnemies, areas: [{ x, y, radius: Infinity }] };
  const accept = (spot: Spot): boolean => !whyNotInZone(battle, warrior, spot, anywhere);
  setDown(
    battle,
    ctx,
    warrior,
    roomNear(moverOf(battle, warrior), { x, y, z: 0 }, accept),
    asking.overflow,
  );
}
