import { joined } from '../../../engine/collections.ts';
import type { Random } from '../../../engine/random.ts';
import { DOORS } from '../../../mordheim/battle/arranging.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import type { Deployment, Placement, Selection } from '../../../mordheim/battle/deployment.ts';
import { enemiesOf, findWarrior, warriorsOf } from '../../../mordheim/battle/warriors.ts';
import { boxAround, nearestIn, viewOf } from '../../../table/areas.ts';
import { levelsAt } from '../../../table/footing.ts';
import {
  centreOf,
  direction,
  distance,
  length,
  offset,
  pointOn,
  type Point,
  type Area,
  type Spot,
} from '../../../table/geometry.ts';
import { placeNear, randomSpotIn } from '../placing.ts';
import { bestBy, inOrderOfBattle, isMarksman, marksmenLead, prowess } from './judgement.ts';

/** The leader, the marksmen and the best fighters stay to meet the first rush. */
export function chooseReserves(battle: Battle, { warriors, count }: Selection): string[] {
  const needed = (warrior: Warrior): number =>
    warrior.card.rank === 'leader'
      ? Infinity
      : prowess(warrior) - warrior.profile.M / 4 + Number(isMarksman(warrior));
  return warriors
    .map((id) => ({ id, need: needed(findWarrior(battle, id)!) }))
    .sort((a, b) => a.need - b.need)
    .slice(0, count)
    .map(({ id }) => id);
}

const FILE_WIDTH = 1.6;
const FILES = 5;

/** The next place in a line that grows outwards from `middle`, across the way to the enemy. */
function placeInLine(middle: Spot, towards: Point, placed: number): Spot {
  const { x, y } = direction(middle, towards);
  const file = Math.ceil(placed / 2) * (placed % 2 === 0 ? 1 : -1);
  return offset(middle, { x: -y, y: x }, file * FILE_WIDTH);
}

const RANK_DEPTH = 1.1;

/** The next place in a tight zone: from the side that faces the enemy, rank behind rank. */
function inRanks(area: Area, front: Point, placed: number): Spot {
  const head = nearestIn(area, { x: front.x, y: front.y, z: 0 });
  const rank = offset(
    head,
    direction(front, head),
    RANK_DEPTH * (0.5 + Math.floor(placed / FILES)),
  );
  return placeInLine(rank, front, placed % FILES);
}

/** Two ranks of two across a tunnel, each with a clear line past the others. */
const LANES = [-0.75, 0.25, -0.25, 0.75];

function inLane(area: Area, front: Point, placed: number): Spot {
  const head = nearestIn(area, { x: front.x, y: front.y, z: 0 });
  const { x, y } = direction(area, head);
  const rank = offset(head, { x, y }, -0.5 - Math.floor(placed / 2));
  return offset(rank, { x: -y, y: x }, LANES[placed]!);
}

function middleOfLine(area: Area, front: Point, enemies: readonly Warrior[], random: Random): Spot {
  const centre = { x: area.x, y: area.y, z: 0 };
  if (!('radius' in area)) return offset(centre, direction(area, front), area.halfWidth);
  // In a shared zone, take the half that the enemy has left.
  const away =
    enemies.length > 0 ? direction(front, area) : direction(area, randomSpotIn(area, random));
  return offset(centre, away, area.radius * 0.4);
}

/** Room for a place to be shifted by terrain without crowding the next. */
const SLACK = 0.5;

/** Where warriors must keep apart: a square grid about the middle, with the leader and marksmen innermost. */
function spreadOut(
  battle: Battle,
  decision: Deployment,
  waiting: readonly Warrior[],
  random: Random,
): Placement[] {
  const { areas, clearOfFriends = 0 } = decision.zone;
  const first = bestBy(waiting, (each) => (each.card.rank === 'leader' ? 2 : +isMarksman(each)))!;
  const placed = warriorsOf(battle, decision.side).length;
  const count = placed + waiting.length;
  const columns = Math.ceil(Math.sqrt(count));
  const step = clearOfFriends + 2 * first.radius + SLACK;
  const { x, y } = Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / columns);
    return {
      x: step * ((i % columns) - (Math.min(columns, count - row * columns) - 1) / 2),
      y: step * (row - (Math.ceil(count / columns) - 1) / 2),
    };
  }).sort((a, b) => length(a.x, a.y) - length(b.x, b.y))[placed]!;
  const spot = { x: areas[0]!.x + x, y: areas[0]!.y + y, z: 0 };
  return placeNear(battle, { ...decision, warriors: [first.id] }, spot, random);
}

/** An enemy counts for less the farther he is from a door, and for nothing from so many inches. */
const NOTICED = 16;
/** The inches that reserves would go out of their way for each enemy more than they can handle. */
const SHYNESS = 12;
/** So much of an enemy, for each of them. */
const HANDLES = 0.4;

/** Reserves come on near their friends, unless that is into a crowd. */
function doorFor({ zone, warriors }: Deployment, home: Point, enemies: readonly Warrior[]): Spot {
  const doors = joined(
    zone.areas
      .map(boxAround)
      .map((box) => DOORS.map((share) => pointOn(box, share * box.halfLength, 0))),
  );
  return bestBy(doors, (door) => {
    let crowd = 0;
    for (const { x, y } of enemies)
      crowd += Math.max(0, 1 - length(x - door.x, y - door.y) / NOTICED);
    return -distance(door, home) - SHYNESS * Math.max(0, crowd - HANDLES * warriors.length);
  })!;
}

export function deploy(battle: Battle, asked: Deployment, random: Random): Placement[] {
  const waiting = inOrderOfBattle(
    battle,
    asked.warriors.map((id) => findWarrior(battle, id)!),
  );
  const decision = { ...asked, warriors: waiting.map(({ id }) => id) };
  const first = waiting[0]!;
  const enemies = enemiesOf(battle, first);
  const friends = warriorsOf(battle, decision.side);
  const front = enemies.length > 0 ? centreOf(enemies) : viewOf(battle.table);
  if (decision.count === 'all' || (decision.count === 'any' && battle.round > 0)) {
    const home = friends.length > 0 ? centreOf(friends) : front;
    return placeNear(battle, decision, doorFor(decision, home, enemies), random);
  }
  if (decision.zone.clearOfFriends) return spreadOut(battle, decision, waiting, random);
  if (decision.zone.wholly) {
    const hasLane =
      marksmenLead(battle, decision.side) && isMarksman(first) && friends.length < LANES.length;
    const spot = (hasLane ? inLane : inRanks)(decision.zone.areas[0]!, front, friends.length);
    return placeNear(battle, decision, spot, random);
  }
  const anchor = friends[0] ?? decision.zone.suggested;
  const middle = anchor
    ? { x: anchor.x, y: anchor.y, z: 0 }
    : middleOfLine(decision.zone.areas[0]!, front, enemies, random);
  const { x, y } = placeInLine(middle, front, friends.length);
  const z = isMarksman(first) ? levelsAt(battle.table, { x, y }).at(-1)! : 0;
  return placeNear(battle, decision, { x, y, z }, random);
}
