import { legsAlong } from '../../../mordheim/battle/approach.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { allowanceOf, walkOf } from '../../../mordheim/battle/movement.ts';
import { rulesOf } from '../../../mordheim/battle/special.ts';
import { clearOfEnemies, moverOf } from '../../../mordheim/battle/warriors.ts';
import { laddersNear } from '../../../table/contact.ts';
import { isNear, risesAbove, whyNotStand } from '../../../table/footing.ts';
import {
  alongOf,
  acrossOf,
  compass,
  direction,
  distance,
  pointOn,
  rotated,
} from '../../../table/geometry.ts';
import type { Point, Spot } from '../../../table/geometry.ts';
import { costOfLegs, cutShort, legsOf, type Leg } from '../../../table/legs.ts';
import { routeTo } from '../../../table/route.ts';
import { stride } from '../../../table/stride.ts';

// The moves that are worth a thought.

const HEADINGS = compass(1);
const VEERS = [1, 2, -1, -2].map((points) => compass(3).at(points)!);
const LEAST_STEP = 0.75;
const SHELTERS = 3;

/** Along a way: as far as he can go, and stopping short by each inch and before each mark that a rule counts. */
export function routesAlong(
  battle: Battle,
  warrior: Warrior,
  way: readonly Leg[],
  insistent: boolean,
): Leg[][] {
  const farthest = legsAlong(battle, warrior, way, allowanceOf(battle, warrior), insistent);
  const most = costOfLegs(farthest);
  const marks = rulesOf(warrior).all.flatMap((rule) => rule.milestones ?? []);
  const stops = [walkOf(warrior), ...marks.map((mark) => mark - 0.1)];
  for (let inches = most - 1; inches >= LEAST_STEP; inches--) stops.push(inches);
  const [mover, isClear] = [moverOf(battle, warrior), clearOfEnemies(battle, warrior)];
  const shorter = stops.filter((inches) => inches < most);
  return [farthest, ...shorter.map((inches) => cutShort(mover, farthest, inches, isClear))];
}

/** Straight out in every direction, at a walk and at a run. */
export function routesAround(battle: Battle, warrior: Warrior, facing: Point): Leg[][] {
  const [mover, isClear] = [moverOf(battle, warrior), clearOfEnemies(battle, warrior)];
  const walk = walkOf(warrior) - 0.01;
  const allowance = allowanceOf(battle, warrior) - 0.01;
  if (walk < LEAST_STEP) return [];
  return HEADINGS.flatMap((turn) => {
    const { to } = stride(mover, warrior, rotated(facing, turn), allowance);
    const legs = distance(warrior, to) >= LEAST_STEP && legsOf(mover, warrior, [to]);
    if (!legs || typeof legs === 'string') return [];
    const paces = [allowance, allowance > walk ? walk : walk / 2];
    return paces
      .filter((inches, i) => i === 0 || inches < costOfLegs(legs))
      .map((inches) => cutShort(mover, legs, inches, isClear));
  });
}

/** As far as a route goes, but veering to either hand of it. */
export function routesAbreast(battle: Battle, warrior: Warrior, route: readonly Leg[]): Leg[][] {
  const [mover, isClear] = [moverOf(battle, warrior), clearOfEnemies(battle, warrior)];
  const ahead = direction(warrior, route.at(-1)!.to);
  return VEERS.map((veer) => {
    const { to } = stride(mover, warrior, rotated(ahead, veer), costOfLegs(route) - 0.001);
    const legs = legsOf(mover, warrior, [to]);
    return typeof legs === 'string' ? [] : cutShort(mover, legs, Infinity, isClear);
  });
}

function routesTo(battle: Battle, warrior: Warrior, spots: readonly Spot[]): Leg[][] {
  const [mover, isClear] = [moverOf(battle, warrior), clearOfEnemies(battle, warrior)];
  const budget = allowanceOf(battle, warrior);
  return spots
    .filter(
      (spot) => distance(warrior, spot) < budget && !whyNotStand(mover, spot) && isClear(spot),
    )
    .sort((a, b) => distance(warrior, a) - distance(warrior, b))
    .slice(0, SHELTERS)
    .map((spot) => routeTo(mover, warrior, spot, { budget, hasty: true }) ?? []);
}

/** Close behind the nearest walls, as seen from an enemy. */
export function routesToCover(battle: Battle, warrior: Warrior, enemy: Warrior): Leg[][] {
  const pace = allowanceOf(battle, warrior);
  const spots = battle.table.pieces
    .filter((piece) => isNear(piece, warrior, pace))
    .flatMap(({ solids }) =>
      solids.filter((solid) => risesAbove(solid, warrior.z, warrior.stature)),
    )
    .map((wall) => {
      const abreast = (half: number, where: number): number =>
        0.8 * Math.max(-half, Math.min(half, where));
      const behind = (half: number, where: number): number =>
        -Math.sign(where) * (half + warrior.radius + 0.1);
      const { halfLength, halfWidth } = wall;
      return halfLength > halfWidth
        ? pointOn(
            wall,
            abreast(halfLength, alongOf(wall, warrior)),
            behind(halfWidth, acrossOf(wall, enemy)),
            warrior.z,
          )
        : pointOn(
            wall,
            behind(halfLength, alongOf(wall, enemy)),
            abreast(halfWidth, acrossOf(wall, warrior)),
            warrior.z,
          );
    });
  return routesTo(battle, warrior, spots);
}

/** Up the nearest ladders. */
export function routesAloft(battle: Battle, warrior: Warrior): Leg[][] {
  const heads = laddersNear(battle.table, warrior, allowanceOf(battle, warrior)).map(
    ({ head }) => head,
  );
  return routesTo(
    battle,
    warrior,
    heads.filter(({ z }) => z > warrior.z),
  );
}
