import { best } from '../../../engine/collections.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { clamp, nearestPoint, pointAt, rect } from '../../../fantasy/battle/footprint.ts';
import { exitOf, type Ground } from '../../../fantasy/battle/ground.ts';
import { isEngaged } from '../../../fantasy/battle/units.ts';
import { acrossOf, direction, distance, type Disc, type Point } from '../../../table/geometry.ts';
import { exitInTime, turnsLeft, wayOut, worthOf } from './judgement.ts';
import { isAhead, type Outlook, type Rival } from './rivals.ts';
import { WEIGHTS } from './weights.ts';

export interface Aim {
  /** It is content with any of these. */
  readonly spots: readonly Point[];
  /** What it wants to be facing. Undefined if it is leaving the table. */
  readonly quarry: Unit | undefined;
  /** What each inch of the way is worth. */
  readonly rate: number;
}

function towards(from: Point, to: Point, inches: number): Point {
  const { x, y } = direction(from, to);
  return { x: from.x + x * inches, y: from.y + y * inches };
}

const NEAREST_POST = 7;
const FARTHEST_POST = 14;
/** The inches by which the line moves out each turn, against an enemy who hangs back. */
const SALLY = 7;

/** Stands between the exit and the enemy who most needs stopping. */
function blocking(battle: Battle, unit: Unit, exit: Disc, rivals: readonly Rival[]): [Point, Unit] {
  const quarry = best(
    rivals,
    ({ unit: enemy, apart }) =>
      worthOf(battle, enemy) / 40 -
      distance(enemy.at, exit) / 2 -
      apart -
      (isEngaged(enemy) ? 3 : 0),
  )!.unit;
  const nearest = nearestPoint(quarry.at, unit.at);
  if (isEngaged(quarry) || distance(nearest, unit.at) < 5) return [nearest, quarry];
  const post = clamp(
    distance(quarry.at, exit) - 5,
    NEAREST_POST,
    FARTHEST_POST + SALLY * battle.round,
  );
  // It keeps to its own side of the line, so that the army forms a front and not a queue.
  const lane = towards(exit, quarry.at, post);
  const own = towards(exit, unit.at, post);
  return [{ x: (lane.x + 2 * own.x) / 3, y: (lane.y + 2 * own.y) / 3 }, quarry];
}

/** Only enemies this much farther off than the nearest are thought of as prey. */
const HUNTING_RANGE = 10;
/** How wide of its prey it goes to get round a flank. */
const FLANKING_ROOM = 7;

/** Makes for the most inviting enemy, or round its flank if its front is too strong. */
function hunting({ unit, bold }: Outlook, rivals: readonly Rival[]): [Point, Unit] {
  const limit = best(rivals, ({ apart }) => -apart)!.apart + HUNTING_RANGE;
  const quarry = best(rivals, (rival) => {
    if (rival.apart > limit) return -Infinity;
    const edge =
      bold || rival.apart > HUNTING_RANGE
        ? 0
        : WEIGHTS.appetite * rival.prize(isAhead(rival.at, unit.at));
    const hidden = rival.hidden ? HUNTING_RANGE : 0;
    return edge + rival.unit.cost / 150 - rival.apart - hidden;
  })!;
  const { at } = quarry;
  if (bold || !isAhead(at, unit.at) || quarry.prize(true) > 0 || quarry.prize(false) <= 0)
    return [nearestPoint(at, unit.at), quarry.unit];
  const out = at.halfWidth + unit.at.halfWidth + FLANKING_ROOM;
  return [pointAt(at, at.halfLength, acrossOf(at, unit.at) > 0 ? out : -out), quarry.unit];
}

/** The corner of the table, and a place along each edge beside it. */
function doorsOf({ battle, unit }: Ground, exit: Disc): Point[] {
  const { x, y } = direction(exit, { x: battle.width / 2, y: battle.depth / 2 });
  const inwards = rect(exit.x, exit.y, x, y, 0, 0);
  const { halfWidth } = unit.at;
  // Its whole width must pass through.
  const farthest = exit.radius - Math.max(1.5, 1.5 * halfWidth + 0.5);
  const along = (heading: number, sign: number): number =>
    Math.sign(sign) * Math.max(halfWidth + 0.3, Math.abs(heading) * farthest);
  return [-1, 0, 1].map((spread) => {
    const way = direction(exit, pointAt(inwards, 1, spread));
    return { x: exit.x + along(way.x, x), y: exit.y + along(way.y, y) };
  });
}

/** With so few players' turns left, one that cannot reach its exit turns to fight. */
const LAST_HOPE = 4;

export function aimOf(ground: Ground, outlook: Outlook): Aim | undefined {
  const { battle, unit } = ground;
  // Even the cheapest must not dawdle in the road.
  const hundreds = Math.max(1, worthOf(battle, unit) / 100);
  // One that cannot get there in time still marches on while friends wait behind it to come on.
  const awaited = battle.units.some(
    ({ side, place }) => side === unit.side && place === 'arriving',
  );
  const exit = awaited ? ground.exit?.area : exitInTime(battle, unit);
  if (exit)
    return { spots: doorsOf(ground, exit), quarry: undefined, rate: WEIGHTS.escape * hundreds };
  // One that has fallen behind keeps on its way for now, since a good march may yet make up the time.
  const late = turnsLeft(battle) > LAST_HOPE && wayOut(battle, unit);
  if (late)
    return { spots: doorsOf(ground, late), quarry: undefined, rate: WEIGHTS.stranded * hundreds };
  const steady = outlook.rivals.filter((rival) => !rival.unit.fleeing);
  const rivals = steady.length > 0 ? steady : outlook.rivals;
  if (rivals.length === 0) return undefined;
  // An exit needs guarding only while some enemy can still get to it.
  const guarded = exitOf(battle, 1 - unit.side)?.area;
  const guards = guarded && rivals.some((rival) => exitInTime(battle, rival.unit));
  const [spot, quarry] = guards
    ? blocking(battle, unit, guarded, rivals)
    : hunting(outlook, rivals);
  return {
    spots: [spot],
    quarry,
    rate:
      (outlook.bold ? WEIGHTS.boldAdvance : ground.exit ? WEIGHTS.stranded : WEIGHTS.advance) *
      hundreds,
  };
}
