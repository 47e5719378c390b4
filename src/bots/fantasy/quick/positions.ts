import { arcTo, faced, frontOf, separation, sweep } from '../../../fantasy/battle/footprint.ts';
import type { Ground } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import type { Route } from '../../../fantasy/battle/steering.ts';
import { enemiesOf, movementOf } from '../../../fantasy/battle/units.ts';
import { acrossOf, alongOf, direction, distance, type Rect } from '../../../table/geometry.ts';
import type { Aim } from './aims.ts';
import { dangerOn, edgeOver } from './judgement.ts';

/** Points of likely loss that are worth an inch of progress. */
const POINTS_AN_INCH = 4;
const DETOUR = 5;

/** An enemy who could charge, and the inches of progress that it is worth to stay out of reach. */
export interface Threat {
  readonly at: Rect;
  readonly reach: number;
  readonly allRound: boolean;
  readonly inches: number;
}

export function threatsTo({ battle, unit, movement }: Ground): Threat[] {
  if (is(unit, 'unbreakable')) return [];
  return enemiesOf(battle, unit).flatMap((enemy) => {
    const reach = 2 * movementOf(enemy) + 0.2;
    // There is no keeping away from an enemy who is as fast.
    if (enemy.fleeing || enemy.foes.length > 0 || reach > 2 * movement) return [];
    if (separation(enemy.at, unit.at) > reach + 2 * movement) return [];
    const inches = Math.min(12, edgeOver(battle, enemy, unit) / 6);
    return inches > 0 ? { at: enemy.at, reach, allRound: enemy.models.length === 1, inches } : [];
  });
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

/** Inches lost to the units that stand between here and the exit. */
export function detour({ battle, unit }: Ground, at: Rect, { spot }: Aim): number {
  const onward = faced(at, direction(at, spot));
  let inches = 0;
  for (const other of battle.units) {
    if (other.place !== 'table' || other === unit) continue;
    const enemy = other.side !== unit.side;
    // A friend in front is a smaller hindrance, but enough to make a column fan out.
    const span = sweep(onward, other.at, enemy ? 0.5 : 0);
    if (span) inches += enemy || other.foes.length > 0 ? DETOUR : DETOUR / 2;
  }
  return Math.min(2 * DETOUR, inches);
}

export function scoreOf(
  ground: Ground,
  aim: Aim,
  threats: readonly Threat[],
  { course }: Route,
): number {
  const { battle, unit } = ground;
  const { at } = course;
  const path = [unit.at, faced(unit.at, direction(unit.at, at)), at];
  const danger = at === unit.at ? 0 : dangerOn(battle, unit, path);
  if (course.exits) return 100 - danger;
  const askew = Math.abs(arcTo(at, direction(at, aim.watch)));
  const trouble = exposure(threats, at) + (aim.escaping ? detour(ground, at, aim) : 0);
  const turning = askew * (aim.escaping ? at.halfWidth : 2.5);
  return -distance(frontOf(at), aim.spot) - turning - trouble - danger / POINTS_AN_INCH;
}
