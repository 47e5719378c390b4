import { Refusal } from '../../engine/decision.ts';
import { surfaceBelow } from '../../table/footing.ts';
import type { Disc, Spot } from '../../table/geometry.ts';
import { arrange } from '../battle/arranging.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { whyNotInZone, type Placement, type Zone } from '../battle/deployment.ts';
import { isEnemy, onTable } from '../battle/warriors.ts';

/** Leaves a group room to step past each other. */
const ELBOW_ROOM = 0.2;

/** The ground where the centre of his base would be too close to another. */
export function forbiddenGround(battle: Battle, warrior: Warrior, zone: Zone): Disc[] {
  return onTable(battle).flatMap((other) => {
    const clear = isEnemy(warrior, other) ? zone.clearOfEnemies : zone.clearOfFriends;
    return clear ? [{ x: other.x, y: other.y, radius: other.radius + clear + warrior.radius }] : [];
  });
}

/** Legal places for some warriors, as near as they fit to a pointed spot. */
export function previewPlacing(
  battle: Battle,
  warriors: readonly Warrior[],
  zone: Zone,
  pointed: Spot,
): Placement[] | Refusal {
  const wanted = surfaceBelow(battle.table, pointed);
  return (
    arrange(battle, warriors, zone, wanted, ELBOW_ROOM) ??
    new Refusal(whyNotInZone(battle, warriors[0]!, wanted, zone) ?? 'There is no room near there.')
  );
}
