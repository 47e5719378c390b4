import { remembering } from '../../engine/memory.ts';
import { defineRule } from '../../engine/rule.ts';
import { baseAt, gapBetween, TOUCHING, type Base } from '../../table/contact.ts';
import { among, isIndoors, type Mover } from '../../table/footing.ts';
import { between, compass, direction, distance, offset, type Spot } from '../../table/geometry.ts';
import { costOfLegs, cutShort, legBetween, type Leg } from '../../table/legs.ts';
import { Line } from '../../table/line.ts';
import { narrowed, routeTo, routeToContact } from '../../table/route.ts';
import { nearestFreeSpot, roomNear } from '../../table/spots.ts';
import { collisionOn, costOf, slogsOn } from '../../table/stride.ts';
import { withPieces, type Body, type Table } from '../../table/terrain.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { has } from './special.ts';
import { moveAlong } from './travel.ts';
import { clearOfEnemies, moverOf, tableFor } from './warriors.ts';

const parting = defineRule({
  id: 'parting',
  name: 'Parting',
  explanation: 'Warriors who are in contact but will not fight are moved 1" apart.',
  says: '{who} steps away',
});

/** A route may be this much longer than the straight line before it is given up. */
export const DETOUR = 30;

/** How far off his way he will go to get round a crowd. */
const SIDESTEP = 1.5;
const CROWD = 5;
const STUCK = 0.5;
const HEADINGS = compass(1);

const NO_BASES: readonly Body[] = [];

/** It is kept, since a list of pieces is indexed when first used. */
const cleared = remembering((table: Table): Table => {
  const pieces = table.pieces.filter(({ solids }) => solids[0]?.material !== 'boulders');
  return pieces.length < table.pieces.length ? withPieces(table, pieces) : table;
});

/** The way to a goal if nobody stood in it and every cave-in were cleared. */
export function wayTo(
  battle: Battle,
  warrior: Warrior,
  goal: Base,
  horizon = Infinity,
): Leg[] | undefined {
  const { radius, stature: height } = warrior;
  const limits = { budget: 2 * distance(warrior, goal) + DETOUR, hasty: true, horizon };
  const over = (table: Table): Leg[] | undefined =>
    routeToContact({ table, radius, height, bases: NO_BASES, clears: 0 }, warrior, goal, limits);
  // A rider goes round the buildings, or else as far as the wall of the one that holds his goal.
  const goesRound = has(warrior, 'mounted') && !isIndoors(battle.table, goal);
  return (goesRound ? over(tableFor(battle, warrior)) : undefined) ?? over(cleared(battle.table));
}

/** How far off his way he will go to get through a crowd between walls. */
const WAY_ROUND = 12;

/** The way to a goal round everyone who stands in it, to a spot that touches no enemy. */
export function openWayTo(battle: Battle, warrior: Warrior, goal: Base): Leg[] | undefined {
  const limits = { budget: distance(warrior, goal) + WAY_ROUND, hasty: true };
  return routeToContact(
    moverOf(battle, warrior),
    warrior,
    goal,
    limits,
    clearOfEnemies(battle, warrior),
  );
}

/** As much of a way as he can walk before something is in it. */
function untilBlocked(mover: Mover, way: readonly Leg[]): number {
  let cost = 0;
  for (const leg of way) {
    const { from, to } = leg;
    const collision = leg.means === 'walk' && collisionOn(mover, new Line(from, to), from.z);
    if (collision) {
      const open = new Line(from, between(from, to, collision.share));
      return cost + costOf(open.length, slogsOn(mover.table, open, from.z)) - 0.01;
    }
    if (leg.means !== 'walk' && typeof legBetween(mover, from, to) === 'string') return cost;
    cost += leg.cost;
  }
  return Infinity;
}

/** As far along a way as `inches` will take him, round whoever is in it, touching no enemy. */
export function legsAlong(
  battle: Battle,
  warrior: Warrior,
  way: readonly Leg[],
  inches: number,
  insistent = false,
): Leg[] {
  const mover = moverOf(battle, warrior);
  const accept = clearOfEnemies(battle, warrior);
  const open = untilBlocked(mover, way);
  if (open < inches) {
    const around = (ahead: number, detour: number): Leg[] => {
      const end = cutShort(among(mover, NO_BASES), way, ahead, () => true).at(-1)?.to;
      const aim =
        end &&
        nearestFreeSpot(
          narrowed(mover, end, { x: end.x, y: end.y, radius: SIDESTEP }, SIDESTEP),
          end,
          { within: SIDESTEP, accept },
        );
      const route = aim && routeTo(mover, warrior, aim, { budget: ahead + detour, hasty: true });
      return route ? cutShort(mover, route, inches, accept) : [];
    };
    let legs = around(inches, SIDESTEP);
    const isStuck = (): boolean => insistent && open < STUCK && costOfLegs(legs) < STUCK;
    // Stuck behind a crowd, one who insists tries for a nearer gap, and then for a longer way to its far side.
    if (isStuck()) legs = around(Math.min(inches, CROWD) / 2, CROWD / 2);
    if (isStuck()) legs = around(inches + CROWD, CROWD);
    if (costOfLegs(legs) > open) return legs;
  }
  return cutShort(mover, way, Math.min(inches, open), accept);
}

/** As far towards a goal as `inches` will take him, with no tests. */
export function legsTowards(battle: Battle, warrior: Warrior, goal: Base, inches: number): Leg[] {
  return legsAlong(battle, warrior, wayTo(battle, warrior, goal) ?? [], inches);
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
    clear(spot) && others.every((other) => gapBetween(baseAt(spot, warrior.radius), other) >= 1);
  if (!accept(warrior))
    moveAlong(ctx, warrior, [roomNear(moverOf(battle, warrior), warrior, accept)], parting);
}
