import { best } from '../../engine/collections.ts';
import type { Refusal } from '../../engine/decision.ts';
import { distance, type Point, type Rect } from '../../table/geometry.ts';
import { Line } from '../../table/line.ts';
import { NONE, type Battle, type Referee, type Unit } from './battle.ts';
import { advanced, clamp, faced, frontOf, shifted } from './footprint.ts';
import { settleMarching } from './movement.ts';
import { refuse, ruleOf, special } from './special.ts';
import { ENEMY_CLEARANCE, hasRoom } from './terrain.ts';

/** A stretch of the table's edge by which a unit may come on. */
export interface Gate {
  readonly from: Point;
  readonly to: Point;
  readonly facing: Point;
}

/** North, east, south and west. */
export function edgeGates({ width, depth }: Battle): [Gate, Gate, Gate, Gate] {
  return [
    { from: { x: 0, y: 0 }, to: { x: width, y: 0 }, facing: { x: 0, y: 1 } },
    { from: { x: width, y: 0 }, to: { x: width, y: depth }, facing: { x: -1, y: 0 } },
    { from: { x: 0, y: depth }, to: { x: width, y: depth }, facing: { x: 0, y: -1 } },
    { from: { x: 0, y: 0 }, to: { x: 0, y: depth }, facing: { x: 1, y: 0 } },
  ];
}

function pointAlong({ from, to }: Gate, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function nearestOn(gate: Gate, { x, y }: Point): Point {
  return pointAlong(gate, new Line(gate.from, gate.to).nearestShare(x, y));
}

function nearestGate(gates: readonly Gate[], spot: Point): Gate {
  return best(gates, (gate) => -distance(nearestOn(gate, spot), spot))!;
}

export const returning = special({
  id: 'FB-PURSUE-5',
  name: 'Coming on from the edge',
  explanation:
    'A unit that pursues off the table comes back at that spot in its next turn. Like any unit that comes on, it measures its move from the edge and cannot charge.',
  ruling: 'It may come on up to 3" to either side. If there is no room, it waits a turn.',
  outcomes: {
    leaves: '{who|runs|run} off the table, to return next turn',
    enters: '{who|comes|come} on to the table',
  },
  arrives: () => true,
  gates(unit: Unit, battle: Battle): Gate[] {
    const spot = frontOf(unit.at);
    const edge = nearestGate(edgeGates(battle), spot);
    const { x, y } = nearestOn(edge, spot);
    const { facing } = edge;
    const aside = (inches: number): Point => ({
      x: x + facing.y * inches,
      y: y + facing.x * inches,
    });
    return [{ from: aside(-3), to: aside(3), facing }];
  },
});

export function gatesOf(battle: Battle, unit: Unit): readonly Gate[] {
  return ruleOf(unit.entrance!).gates!(unit, battle);
}

/** Where a unit stands once it is just inside the table, at the gate nearest to a spot. */
function entryPose(battle: Battle, unit: Unit, spot: Point): Rect {
  const gate = nearestGate(gatesOf(battle, unit), spot);
  const { x, y } = nearestOn(gate, spot);
  const outside = faced(shifted(unit.at, x - unit.at.x, y - unit.at.y), gate.facing);
  const at = advanced(outside, outside.halfLength);
  const east = Math.abs(at.ux) * at.halfLength + Math.abs(at.uy) * at.halfWidth;
  const south = Math.abs(at.uy) * at.halfLength + Math.abs(at.ux) * at.halfWidth;
  const dx = clamp(at.x, east, battle.width - east) - at.x;
  return shifted(at, dx, clamp(at.y, south, battle.depth - south) - at.y);
}

export function planEntry(battle: Battle, unit: Unit, spot: Point): Rect | Refusal {
  if (unit.place !== 'arriving') return refuse(returning, `${unit.name} is not due to come on.`);
  const at = entryPose(battle, unit, spot);
  return hasRoom(battle, unit, at, ENEMY_CLEARANCE)
    ? at
    : refuse(returning, 'There is no room to come on there.');
}

const SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9, 0, 1];

/** Spots along its gates at which a unit has room to come on. */
export function entrySpots(battle: Battle, unit: Unit): Point[] {
  return gatesOf(battle, unit)
    .flatMap((gate) => SHARES.map((share) => pointAlong(gate, share)))
    .filter((spot) => hasRoom(battle, unit, entryPose(battle, unit, spot), ENEMY_CLEARANCE));
}

export function enter(battle: Battle, ctx: Referee, unit: Unit, at: Rect): void {
  unit.place = 'table';
  unit.entrance = null;
  unit.at = at;
  unit.entered = NONE;
  unit.turn.moved = true;
  unit.turn.spent = 2 * at.halfLength;
  settleMarching(battle, unit);
  ctx.note({ rule: returning, who: unit, outcome: 'enters', facts: { to: at } });
}

export function callReserves(battle: Battle, ctx: Referee): void {
  for (const unit of battle.units) {
    if (unit.side !== battle.side || unit.place !== 'reserve') continue;
    if (ruleOf(unit.entrance!).arrives!(unit, battle, ctx)) unit.place = 'arriving';
  }
}

/** Units that are due must come on, so any that their player has left out are brought. */
export function bringOnStragglers(battle: Battle, ctx: Referee): void {
  for (const unit of battle.units) {
    if (unit.side !== battle.side || unit.place !== 'arriving') continue;
    const [spot] = entrySpots(battle, unit);
    if (spot) enter(battle, ctx, unit, entryPose(battle, unit, spot));
  }
}
