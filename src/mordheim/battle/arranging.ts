import type { Rule } from '../../engine/rule.ts';
import { boxAround, nearestIn } from '../../table/areas.ts';
import { gapBetween } from '../../table/contact.ts';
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
import { imaginedAt, moverOf } from './warriors.ts';

/** Legal places for as many of some warriors as fit, in order, as near to `wanted` as they can be. */
function fit(
  battle: Battle,
  warriors: readonly Warrior[],
  zone: Zone,
  wanted: Spot,
  spacing: number,
): Placement[] {
  const apart = (area: Area): number => distance(nearestIn(area, wanted), wanted);
  const area = zone.areas.reduce((a, b) => (apart(b) < apart(a) ? b : a));
  const chosen = zone.areas.length === 1 ? zone : { ...zone, areas: [area] };
  const centre = nearestIn(area, wanted);
  const { together = Infinity } = zone;
  const placed: Warrior[] = [];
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
      nearestFreeSpot(mover, centre, { within: centre.z > 0 ? 4 : 1.5, area, accept }) ??
      nearestFreeSpot(mover, { x: centre.x, y: centre.y, z: 0 }, { within: 12, area, accept });
    if (!spot) break;
    placed.push(imaginedAt(warrior, spot));
  }
  return placed.map(({ x, y, z }, i) => ({ who: warriors[i]!.id, at: { x, y, z } }));
}

/** Legal places for some warriors, as near to `wanted` as they fit, `spacing` apart where there is room. */
export function arrange(
  battle: Battle,
  warriors: readonly Warrior[],
  zone: Zone,
  wanted: Spot,
  spacing = 0,
): Placement[] | undefined {
  const placements = fit(battle, warriors, zone, wanted, spacing);
  if (placements.length === warriors.length) return placements;
  return spacing > 0 ? arrange(battle, warriors, zone, wanted) : undefined;
}

/** Places along an area, as shares of the way from its middle to its ends. */
export const DOORS = [0, -0.3, 0.3, -0.6, 0.6, -0.9, 0.9];

/**
 * Places for as many of some warriors as fit together somewhere in a zone. Asked again about
 * just those, it finds room for them all, so a bot that has found none can fall back on it.
 */
export function fullestIn(battle: Battle, warriors: readonly Warrior[], zone: Zone): Placement[] {
  const inOrder = battle.warriors.filter((warrior) => warriors.includes(warrior));
  let fullest: Placement[] = [];
  for (const box of zone.areas.map(boxAround)) {
    for (const share of DOORS) {
      const placements = fit(battle, inOrder, zone, pointOn(box, share * box.halfLength, 0), 0);
      if (placements.length === inOrder.length) return placements;
      if (placements.length > fullest.length) fullest = placements;
    }
  }
  return fullest;
}

const STEP = 0.5;
/** There is nearly always plenty of room, which a glance will find. */
const COARSE = 4 * STEP;

/** The first thing found at any point of an area. It looks from the ends in, since enemies leave the rim free longest. */
function findOver<T>(
  area: Area,
  step: number,
  find: (point: Spot) => T | undefined,
): T | undefined {
  const frame = boxAround(area);
  const { halfLength, halfWidth } = frame;
  for (let along = halfLength; along >= 0; along -= step) {
    for (let across = -halfWidth; across <= halfWidth; across += step) {
      const found = find(pointOn(frame, along, across)) ?? find(pointOn(frame, -along, across));
      if (found) return found;
    }
  }
  return undefined;
}

/** Some spot in the zone where he can be set down, on any floor, if one is left. */
export function anySpotIn(battle: Battle, warrior: Warrior, zone: Zone): Spot | undefined {
  const mover = moverOf(battle, warrior);
  const fitting = (spot: Spot): Spot | undefined =>
    whyNotInZone(battle, warrior, spot, zone) || whyNotStand(mover, spot) ? undefined : spot;
  const upstairs = ({ x, y }: Spot): Spot | undefined =>
    levelsAt(battle.table, { x, y })
      .slice(1)
      .map((z) => ({ x, y, z }))
      .find(fitting);
  for (const [step, find] of [
    [COARSE, fitting],
    [STEP, fitting],
    [STEP, upstairs],
  ] as const) {
    for (const area of zone.areas) {
      const spot = findOver(area, step, find);
      if (spot) return spot;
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
  overflow(battle, ctx, waiting[0]!, zone, zone.areas[0]!, asking.overflow);
}

/** Sets down a warrior for whom a zone has no room, as near to a point as he can stand. */
export function overflow(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  { clearOfEnemies }: Zone,
  { x, y }: Point,
  rule: Rule,
): void {
  const anywhere = { clearOfEnemies, areas: [{ x, y, radius: Infinity }] };
  const accept = (spot: Spot): boolean => !whyNotInZone(battle, warrior, spot, anywhere);
  const spot = roomNear(moverOf(battle, warrior), { x, y, z: 0 }, accept);
  setDown(battle, ctx, warrior, spot, rule, rule.ruling !== undefined);
}
