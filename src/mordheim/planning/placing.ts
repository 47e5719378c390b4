import { Refusal } from '../../engine/decision.ts';
import { inchesOutside } from '../../table/areas.ts';
import { surfaceBelow } from '../../table/footing.ts';
import { distance, type Area, type Disc, type Spot } from '../../table/geometry.ts';
import { arrange } from '../battle/arranging.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { OUTSIDE_THE_ZONE, whyNotInZone, type Placement, type Zone } from '../battle/deployment.ts';
import { siteNear, type Site } from '../battle/siting.ts';
import { isEnemy, onTable } from '../battle/warriors.ts';

/** Leaves a group room to step past each other. */
const ELBOW_ROOM = 0.2;
/** Nothing is set down farther than this from where a player points, in inches. */
const NEAR_ENOUGH = 3;

/** The ground where the centre of his base would be too close to another. */
export function forbiddenGround(battle: Battle, warrior: Warrior, zone: Zone): Disc[] {
  return onTable(battle).flatMap((other) => {
    const clear = isEnemy(warrior, other) ? zone.clearOfEnemies : zone.clearOfFriends;
    return clear ? [{ x: other.x, y: other.y, radius: other.radius + clear + warrior.radius }] : [];
  });
}

/** Legal places for some warriors at a pointed spot, or as near as they fit. */
export function previewPlacing(
  battle: Battle,
  warriors: readonly Warrior[],
  zone: Zone,
  pointed: Spot,
): Placement[] | Refusal {
  const wanted = surfaceBelow(battle.table, pointed);
  const away = (area: Area): number => Math.max(0, inchesOutside(area, wanted));
  const outside = Math.min(...zone.areas.map(away));
  const closed = zone.closed?.find(({ area }) => away(area) < Math.min(outside, NEAR_ENOUGH));
  if (closed) return new Refusal(closed.reason);
  if (outside > NEAR_ENOUGH) return new Refusal(OUTSIDE_THE_ZONE);
  const placements = arrange(battle, warriors, zone, wanted, ELBOW_ROOM);
  if (placements && distance(placements[0]!.at, wanted) <= NEAR_ENOUGH) return placements;
  return new Refusal(
    whyNotInZone(battle, warriors[0]!, wanted, zone) ?? 'There is no room near there.',
  );
}

/** A legal spot for a thing, at a pointed spot or near it. */
export function previewSite(battle: Battle, site: Site, pointed: Spot): Spot | Refusal {
  const spot = siteNear(battle, site, pointed);
  if (spot && distance(spot, pointed) <= NEAR_ENOUGH) return spot;
  const isOutside = inchesOutside(site.area, pointed) > 0;
  return new Refusal(isOutside ? 'That is outside the marked ground.' : 'It cannot go there.');
}
