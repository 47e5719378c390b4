import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { align } from './aligning.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import { destroy, takeOff } from './casualties.ts';
import { facesOpenTo } from './charge-plan.ts';
import { strikeHome } from './contact.ts';
import { flee } from './fleeing.ts';
import { advanced, faced, type Face } from './footprint.ts';
import { edgeAhead, groundOf, leavesAt } from './ground.ts';

import { returning } from './reserves.ts';
import { firstInTheWay, lastRoom, travel } from './travel.ts';
import { isEngaged } from './units.ts';

const freshEnemy = defineRule({
  id: 'FB-PURSUE-3',
  name: 'Into a fresh enemy',
  explanation:
    'A unit that runs into another enemy counts as charging it, and they fight next turn. That enemy must hold, unless it is already fleeing.',
  says: '{who}: a run of {inches}" into the {face} of {whom}',
});

export const runDown = defineRule({
  id: 'FB-CHARGE-9',
  name: 'Run down',
  explanation: 'A fleeing unit that a charger or a pursuer can still reach is destroyed.',
  says: '{who}: run down and destroyed',
});

/** One unit has run into another. The Panic test that it may call for is left to the caller. */
export interface Impact {
  readonly unit: Unit;
  readonly enemy: Unit;
  readonly face: Face;
  /** The enemy was already in a fight. */
  readonly fighting: boolean;
}

/** Runs into an enemy that lies so many inches straight on from `start`, if there is room to. */
export function runInto(
  battle: Battle,
  ctx: Referee,
  [unit, enemy]: readonly [Unit, Unit],
  start: Rect,
  inches: number,
): Impact | undefined {
  const hit = advanced(start, inches);
  const contact = align(battle, [unit, enemy], hit, facesOpenTo(unit, enemy)[0]!, 0);
  if (!contact) return undefined;
  const { face, at, targetAt } = contact;
  const plan = { face, inches, path: [unit.at, start, hit, at], targetAt };
  const fighting = isEngaged(enemy) && enemy.turn.outcome !== 'broke';
  strikeHome(battle, ctx, [unit, enemy], plan, { rule: freshEnemy });
  return { unit, enemy, face, fighting };
}

/** Over the edge: for good where the scenario has an exit, and otherwise until its next move. */
function runOff(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  [start, edge]: readonly [Rect, Rect],
  rule: Rule,
): void {
  const ground = groundOf(battle, unit);
  const exit = leavesAt(ground, edge) ? ground.exit : undefined;
  takeOff(battle, unit, exit ? 'exited' : 'reserve');
  travel(battle, ctx, unit, [unit.at, start, edge], { rule });
  if (exit) return ctx.note({ rule: exit.rule, who: unit });
  unit.entrance = returning.id;
  ctx.note({ rule: returning, who: unit, outcome: 'leaves' });
}

/** A pursuit or an overrun: straight on over any ground, into whatever is there. */
export function rush(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  [heading, inches]: readonly [Point, number],
  rule: Rule,
  quarry?: Unit,
): Impact | undefined {
  const start = faced(unit.at, heading);
  let stop = firstInTheWay(battle, unit, start);
  const met = stop.inches <= inches && stop.unit?.side !== unit.side ? stop.unit : undefined;
  const impact = met && !met.fleeing && runInto(battle, ctx, [unit, met], start, stop.inches);
  if (impact) return impact;
  if (met?.fleeing && met !== quarry) {
    flee(battle, ctx, met, unit.at);
    stop = firstInTheWay(battle, unit, start);
    if (stop.unit === met && stop.inches <= inches) destroy(battle, ctx, met, runDown);
    stop = firstInTheWay(battle, unit, start);
  }
  const run = Math.min(inches, stop.inches);
  const edge = edgeAhead(battle, start);
  if (run > edge) runOff(battle, ctx, unit, [start, advanced(start, edge)], rule);
  else {
    const end = lastRoom(battle, unit, start, run);
    if (end) travel(battle, ctx, unit, [unit.at, start, end], { rule });
  }
  return undefined;
}
