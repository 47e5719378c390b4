import { sum } from '../../engine/collections.ts';
import { direction, distance, offset, type Point, type Spot } from '../../table/geometry.ts';
import { sightOf, type Sight } from '../../table/sight.ts';
import type { Battle, Warrior } from './battle.ts';
import type { Missile } from './equipment.ts';
import { isBeyondSight, levelGapBetween } from './warriors.ts';

// A weapon that hits everyone on a line. Any line worth firing crosses an enemy, so the order names
// one, and the line is then turned either way for as long as it still crosses him.

/** A line, and those whom it hits. */
export interface Blast {
  readonly end: Spot;
  readonly victims: readonly Warrior[];
  readonly worth: number;
}

/** What hitting a friend costs, against hitting an enemy. */
const FRIEND = -1.5;

/** How far inside or outside a base's edge a line is tried. */
const HAIR = 0.01;

/** Scenery stops a blast, and other warriors do not. */
export function sightOfBlast(battle: Battle, shooter: Warrior, target: Warrior): Sight<Warrior> {
  if (isBeyondSight(battle, shooter, target))
    return { seen: false, scenery: undefined, bystander: undefined };
  return sightOf<Warrior>(battle.table, shooter, target, []);
}

/** The two headings that pass a point at a distance. */
function headingsPast(from: Point, point: Point, inches: number): Point[] {
  const sine = inches / distance(from, point);
  if (sine >= 1) return [];
  const cosine = Math.sqrt(1 - sine * sine);
  const { x, y } = direction(from, point);
  return [sine, -sine].map((turn) => ({ x: x * cosine - y * turn, y: y * cosine + x * turn }));
}

/** The two long sides of a line, for a screen to draw. */
export function sidesOf(shooter: Spot, { end }: Blast, width: number): Spot[][] {
  const { x, y } = direction(shooter, end);
  return [width / 2, -width / 2].map((inches) =>
    [shooter, end].map((point) => offset(point, { x: -y, y: x }, inches)),
  );
}

/** The lines across a target, best first, less any that another does better than in every way. */
export function blastsAt(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  { range, sweeps: width = 0 }: Missile,
): Blast[] {
  const exposed = battle.warriors.filter(
    (other) =>
      other.place === 'table' &&
      other.id !== shooter.id &&
      !other.hidden &&
      levelGapBetween(shooter, other) <= range &&
      sightOfBlast(battle, shooter, other).seen,
  );
  const slope = (target.z - shooter.z) / Math.max(1, distance(shooter, target));
  const crosses = (heading: Point, { x, y, z, radius, stature }: Warrior): boolean => {
    const along = (x - shooter.x) * heading.x + (y - shooter.y) * heading.y;
    const across = (y - shooter.y) * heading.x - (x - shooter.x) * heading.y;
    return (
      along > 0 &&
      Math.abs(across) < radius + width / 2 &&
      Math.abs(shooter.z + slope * along - z) < stature
    );
  };
  const isFriend = ({ side }: Warrior): boolean => side === shooter.side;
  // Who is hit changes only where the line's edge meets a base.
  const turned = exposed
    .flatMap((other) =>
      [HAIR, -HAIR].flatMap((hair) =>
        headingsPast(shooter, other, other.radius + width / 2 + hair),
      ),
    )
    .filter((heading) => crosses(heading, target));
  const blasts = [direction(shooter, target), ...turned]
    .map((heading): Blast => {
      const victims = exposed.filter((other) => crosses(heading, other));
      const worth = sum(victims, (victim) => (isFriend(victim) ? FRIEND : 1));
      return { end: offset(shooter, heading, shooter.radius + range), victims, worth };
    })
    .sort((a, b) => b.worth - a.worth);
  const isAsGood = (a: Blast, b: Blast): boolean =>
    b.victims.every((victim) => isFriend(victim) || a.victims.includes(victim)) &&
    a.victims.every((victim) => !isFriend(victim) || b.victims.includes(victim));
  return blasts.filter((blast, i) => !blasts.slice(0, i).some((other) => isAsGood(other, blast)));
}
