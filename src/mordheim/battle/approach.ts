import { defineRule } from '../../engine/rule.ts';
import { gapBetween, TOUCHING } from '../../table/contact.ts';
import { compass, direction, distance, offset, type Spot } from '../../table/geometry.ts';
import { cutShort, type Leg } from '../../table/legs.ts';
import { routeToContact } from '../../table/route.ts';
import { roomNear } from '../../table/spots.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { moveAlong } from './travel.ts';
import { clearOfEnemies, moverOf } from './warriors.ts';

const parting = defineRule({
  id: 'parting',
  name: 'Parting',
  explanation: 'Warriors who are in contact but will not fight are moved 1" apart.',
  says: '{who} steps away',
});

/** A route may be this much longer than the straight line before it is given up. */
export const DETOUR = 30;

const HEADINGS = compass(1);

/** As far towards a target as `inches` will take him, with no tests, stopping short of contact. */
export function legsTowards(
  battle: Battle,
  warrior: Warrior,
  target: Warrior,
  inches: number,
): Leg[] {
  const all = moverOf(battle, warrior);
  // Bases beyond this move may be gone by the next, so the route need not go round them.
  const mover = {
    ...all,
    bases: all.bases.filter((base) => base === target || distance(base, warrior) < inches + 3),
  };
  const route = routeToContact(mover, warrior, target, {
    budget: distance(warrior, target) + DETOUR,
    hasty: true,
  });
  return route ? cutShort(mover, route, inches, clearOfEnemies(battle, warrior)) : [];
}

/** Spots all round a target at which a base would touch his, the side facing `warrior` first. */
export function spotsBeside(warrior: Warrior, target: Warrior): Spot[] {
  const apart = target.radius + warrior.radius + TOUCHING / 10;
  return [direction(target, warrior), ...HEADINGS].map((heading) => offset(target, heading, apart));
}

/** Moves him the least that leaves 1" between him and each of `others`, touching no enemy. */
export function stepApart(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  others: readonly Warrior[],
): void {
  const clear = clearOfEnemies(battle, warrior);
  const accept = (spot: Spot): boolean =>
    clear(spot) &&
    others.every((other) => gapBetween({ ...spot, radius: warrior.radius }, other) >= 1);
  if (!accept(warrior))
    moveAlong(ctx, warrior, [roomNear(moverOf(battle, warrior), warrior, accept)], parting);
}
