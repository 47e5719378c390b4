import { Refusal } from '../../engine/decision.ts';
import { inchesOutside } from '../../table/areas.ts';
import { among } from '../../table/footing.ts';
import { centreOf, direction, distance, type Area, type Spot } from '../../table/geometry.ts';
import { legBetween } from '../../table/legs.ts';
import { nearestFreeSpot } from '../../table/spots.ts';
import { isEnclosed } from '../../table/terrain.ts';
import { cloneBattle, type Battle, type Warrior } from '../battle/battle.ts';
import { findWarrior, moverOf } from '../battle/warriors.ts';
import { previewLeaving, previewMove, type Gait, type Journey } from './moves.ts';
import { inchesToGo, LEAST_GAIN, SNAP } from './routes.ts';

/** Nobody in a group ends farther than this from its middle, so stragglers close up. */
const LOOSEST = 5;

/**
 * Plans each move on the table as the ones before leave it, so they must be given in this order.
 * Whoever has none is asked again once others have made room, and failing that keeps his move.
 */
function inTurn(
  battle: Battle,
  queue: readonly Warrior[],
  plan: (imagined: Battle, standIn: Warrior) => Journey | undefined,
): Journey[] {
  const imagined = cloneBattle(battle);
  const journeys: Journey[] = [];
  const waiting = [...queue];
  for (let passedOver = 0; passedOver < waiting.length;) {
    const warrior = waiting.shift()!;
    const standIn = findWarrior(imagined, warrior.id)!;
    const journey = plan(imagined, standIn);
    passedOver = journey ? 0 : passedOver + 1;
    if (journey) {
      Object.assign(standIn, journey.end, journey.leaves && { place: 'escaped' });
      journeys.push({ ...journey, warrior });
    } else waiting.push(warrior);
  }
  return journeys;
}

function sortedBy(group: readonly Warrior[], key: (warrior: Warrior) => number): Warrior[] {
  const keys = new Map(group.map((warrior) => [warrior, key(warrior)]));
  return group.toSorted((a, b) => keys.get(a)! - keys.get(b)!);
}

/** Each warrior's place when the group's middle is on a spot, unless rock leaves no room for that. */
function formationAt(
  battle: Battle,
  group: readonly Warrior[],
  spot: Spot,
): Map<string, Spot> | undefined {
  const middle = centreOf(group);
  const scale = LOOSEST / Math.max(LOOSEST, ...group.map((warrior) => distance(warrior, middle)));
  const placeOf = ({ x, y }: Warrior): Spot => ({
    x: spot.x + (x - middle.x) * scale,
    y: spot.y + (y - middle.y) * scale,
    z: spot.z,
  });
  const fits = (warrior: Warrior): boolean =>
    typeof legBetween(among(moverOf(battle, warrior), []), spot, placeOf(warrior)) !== 'string';
  if (isEnclosed(battle.table) && !group.every(fits)) return undefined;
  return new Map(group.map((warrior) => [warrior.id, placeOf(warrior)]));
}

/** Moves that take a group to a spot, front first: in its formation if that fits there, else in file. */
export function previewGroupMove(
  battle: Battle,
  group: readonly Warrior[],
  pointed: Spot,
  { walk, hide }: Gait = {},
): Journey[] {
  const floor =
    isEnclosed(battle.table) &&
    nearestFreeSpot(among(moverOf(battle, group[0]!), []), pointed, { within: SNAP });
  const spot = floor || pointed;
  const places = formationAt(battle, group, spot);
  const heading = direction(centreOf(group), spot);
  const queue = sortedBy(group, (warrior) => {
    const toGo = inchesToGo(battle, warrior, warrior, spot);
    // The spot may be inside a formation, whose front is then not the nearest to it.
    const ahead = warrior.x * heading.x + warrior.y * heading.y;
    return places ? toGo - distance(warrior, spot) - ahead : toGo;
  });
  return inTurn(battle, queue, (imagined, warrior) => {
    const place = places?.get(warrior.id) ?? spot;
    const journey = previewMove(imagined, warrior, place, { walk, hide });
    if (journey instanceof Refusal) return undefined;
    const before = inchesToGo(battle, warrior, warrior, place);
    const gain = before - inchesToGo(battle, warrior, journey.end, place);
    return gain >= Math.min(LEAST_GAIN, before / 2) ? journey : undefined;
  });
}

/** The moves of all those in a group who can get off the table by a way out. */
export function previewGroupLeaving(
  battle: Battle,
  group: readonly Warrior[],
  wayOut: Area,
  { walk }: Gait = {},
): Journey[] {
  const queue = sortedBy(group, (warrior) => inchesOutside(wayOut, warrior));
  return inTurn(battle, queue, (imagined, warrior) =>
    previewLeaving(imagined, warrior, wayOut, warrior, { walk }),
  );
}
