import { arcTo, frontOf, separation } from '../../../fantasy/battle/footprint.ts';
import type { Ground } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import type { Route } from '../../../fantasy/battle/steering.ts';
import { enemiesOf, movementOf } from '../../../fantasy/battle/units.ts';
import { acrossOf, alongOf, direction, distance, type Rect } from '../../../table/geometry.ts';
import type { Aim } from './aims.ts';
import { dangerOfMove, type Hazard } from './judgement.ts';
import { edgeOver } from './odds.ts';

/** Points of likely loss that are worth an inch of progress. */
const POINTS_AN_INCH = 4;

/** An enemy who could charge, and the inches of progress that it is worth to stay out of reach. */
export interface Threat {
  readonly at: Rect;
  readonly reach: number;
  readonly allRound: boolean;
  readonly inches: number;
}

export function threatsTo({ battle, unit, movement }: Ground): Threat[] {
  if (is(unit, 'unbreakable')) return [];
  const threats: Threat[] = [];
  for (const enemy of enemiesOf(battle, unit)) {
    const reach = 2 * movementOf(enemy) + 0.2;
    // There is no keeping away from an enemy who is as fast.
    if (enemy.fleeing || enemy.foes.length > 0 || reach > 2 * movement) continue;
    if (separation(enemy.at, unit.at) > reach + 2 * movement) continue;
    const inches = Math.min(12, edgeOver(battle, enemy, unit) / 6);
    if (inches > 0)
      threats.push({ at: enemy.at, reach, allRound: enemy.models.length === 1, inches });
  }
  return threats;
}

function exposure(threats: readonly Threat[], at: Rect): number {
  let worst = 0;
  for (const threat of threats) {
    if (separation(at, threat.at) >= threat.reach) continue;
    const beside = Math.abs(acrossOf(threat.at, at)) - threat.at.halfWidth - at.halfWidth;
    const seen = alongOf(threat.at, at) + at.halfWidth - threat.at.halfLength > Math.max(0, beside);
    if (seen || threat.allRound) worst = Math.max(worst, threat.inches);
  }
  return worst;
}

export function scoreOf(
  { unit }: Ground,
  aim: Aim,
  threats: readonly Threat[],
  hazards: readonly Hazard[],
  { course }: Route,
): number {
  const { at } = course;
  const turning = 2.5 * Math.abs(arcTo(at, direction(at, aim.watch)));
  const danger = dangerOfMove(hazards, unit.at, at) / POINTS_AN_INCH;
  return -distance(frontOf(at), aim.spot) - turning - exposure(threats, at) - danger;
}
