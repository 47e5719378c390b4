import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { clamp } from '../../../fantasy/battle/footprint.ts';
import { holderOf, isEngaged, movementOf, ownModels, sum } from '../../../fantasy/battle/units.ts';
import { isUnderStrength, pointsOf, TURNS, winningLead } from '../../../fantasy/battle/victory.ts';
import { distance } from '../../../table/geometry.ts';
import { squashed } from '../../strong/commander.ts';
import { wayOut } from '../quick/judgement.ts';

/** The share of fleeing units that rally. */
const RALLIES = 0.45;
/** The moves that a unit makes in a turn, since some of its marches are stopped, and the turns that a fight holds it. */
const PACE = 1.5;
const HELD_UP = 1.5;

export function turnOf({ round, side, firstSide }: Battle): number {
  return round === 0 ? 0 : 2 * round - Number(side === firstSide);
}

function chanceOfLeaving(battle: Battle, unit: Unit): number {
  const exit = wayOut(battle, unit);
  if (!exit) return 0;
  const left =
    TURNS - battle.round + Number(unit.side === battle.side || battle.side === battle.firstSide);
  const needed = (distance(unit.at, exit) - exit.radius / 2) / (PACE * movementOf(unit));
  const spare = left - needed - (isEngaged(unit) ? HELD_UP : 0);
  return left === 0 ? 0 : clamp(0.4 + spare / 4, 0, 1) * clamp(0.95 - needed / 10, 0.3, 1);
}

/** What is yet to come of a unit that the victory points do not show: damage, a rally, an escape. */
function promiseOf(battle: Battle, unit: Unit): number {
  const holder = holderOf(battle, unit);
  if (holder.place !== 'table') return 0;
  const health =
    sum(ownModels(battle, unit), ({ wounds }) => wounds) / (unit.size * unit.card.profile.W);
  if (health === 0) return 0;
  if (holder.fleeing) return unit.cost * RALLIES * Math.min(1, health);
  const counted = isUnderStrength(battle, unit) ? 0.5 : 1;
  const time = Math.min(1, (2 * TURNS + 1 - turnOf(battle)) / 4);
  return (
    unit.cost * (time * (Math.min(1, health) - counted) + counted * chanceOfLeaving(battle, holder))
  );
}

/** The lead in victory points that a side can expect at the end. */
export function leadOf(battle: Battle, side: number): number {
  const lead = pointsOf(battle, side) - pointsOf(battle, 1 - side);
  if (battle.result) return lead;
  return (
    lead + sum(battle.units, (unit) => (unit.side === side ? 1 : -1) * promiseOf(battle, unit))
  );
}

/** A lead of so many winning leads is nearly safe. */
const SAFE = 4;

export function appraise(battle: Battle, side: number): number {
  return squashed(leadOf(battle, side) / (SAFE * winningLead(battle)));
}
