import { z } from 'zod';
import { Refusal, type Decision, type Question } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Point } from '../../table/geometry.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { shooting, volleyOf, weaponsOf, whyNotShoot } from './aiming.ts';
import type { Battle, Referee, Stage, Unit } from './battle.ts';
import { joining, moveToJoin, planJoining, steppedOut, stepOut } from './characters.ts';
import { planShift } from './characters-posts.ts';
import { planCharge, whyNotDeclare } from './charge-plan.ts';
import { declareCharge } from './charging.ts';
import { tryToEndSpell, whyNotEndSpell } from './dispelling.ts';
import { cast, casting, planCast, wizardsOf } from './magic.ts';
import { facingShape, manoeuvreShape, unitVector } from './manoeuvres.ts';
import { makeMove, planMove } from './movement.ts';
import { enter, planEntry } from './reserves.ts';
import { shoot } from './shooting.ts';
import { refuse, traitOf } from './special.ts';
import { findUnit, holderOf } from './units.ts';
import { concede } from './victory.ts';

export const takingTurns = defineRule({
  id: 'FB-TURN-1',
  name: 'The turn',
  explanation:
    'A turn runs: charges, rallying, compulsory moves, other moves, magic, shooting, and then combat for both sides.',
  says: 'Turn {round}: {side}',
  heading: true,
});

const id = z.string();
const inches = z.number().min(-1000).max(1000);
const file = z.int().min(0).max(1000);
const dice = z.int().min(1).max(100);

// `who` and `target` are units. A character who has joined one is still ordered by his own id.
const orderShape = z.discriminatedUnion('type', [
  z.object({ type: z.literal('charge'), who: id, target: id, facing: facingShape.optional() }),
  // With no steps, the unit holds where it is.
  z.object({ type: z.literal('move'), who: id, steps: z.array(manoeuvreShape).max(50) }),
  z.object({ type: z.literal('join'), who: id, target: id, files: file.min(1).optional() }),
  // A character takes this file of his unit's front rank, counted from 0 at the left.
  z.object({ type: z.literal('shift'), who: id, file }),
  z.object({ type: z.literal('enter'), who: id, at: z.object({ x: inches, y: inches }) }),
  z.object({
    type: z.literal('cast'),
    who: id,
    spell: id,
    target: id,
    dice,
    aids: z.array(id).max(10).optional(),
  }),
  z.object({ type: z.literal('dispel'), target: id, dice }),
  z.object({
    type: z.literal('shoot'),
    who: id,
    weapon: id,
    target: id,
    single: z.boolean().optional(),
    guess: inches.positive().optional(),
  }),
  z.object({ type: z.literal('done') }),
  z.object({ type: z.literal('concede') }),
]);

export type Order = z.infer<typeof orderShape>;
type OrderOf<T extends Order['type']> = Extract<Order, { type: T }>;

export type OrderStage = Extract<Stage, 'charges' | 'moves' | 'magic' | 'shooting'>;

/** The next order of a player's turn. */
export interface Orders extends Decision {
  readonly kind: 'orders';
  readonly stage: OrderStage;
}

export type CheckedOrder = (ctx: Referee) => void;

export const STAGE_OF = {
  charge: 'charges',
  move: 'moves',
  join: 'moves',
  shift: 'moves',
  enter: 'moves',
  cast: 'magic',
  dispel: 'magic',
  shoot: 'shooting',
} as const;

function reviewCharge(
  battle: Battle,
  unit: Unit,
  target: Unit,
  facing?: Point,
): CheckedOrder | Refusal {
  const charger = steppedOut(battle, unit);
  if (charger instanceof Refusal) return charger;
  const way = facing && unitVector(facing);
  const plan = mayMeasure(battle)
    ? planCharge(battle, charger, target, way)
    : whyNotDeclare(battle, charger, target);
  if (plan instanceof Refusal) return plan;
  return (ctx) => {
    stepOut(battle, ctx, unit);
    if (unit.place === 'table') declareCharge(battle, ctx, unit, target, way);
  };
}

/** The unit as it would be for a move of its own. */
export function moverOf(battle: Battle, unit: Unit): Unit | Refusal {
  const leash = unit.place === 'joined' && traitOf(unit.card.rules, 'leashed');
  return leash
    ? refuse(leash, 'They are loosed only to charge or pursue.')
    : steppedOut(battle, unit);
}

function reviewMove(
  battle: Battle,
  unit: Unit,
  { steps }: OrderOf<'move'>,
): CheckedOrder | Refusal {
  if (steps.length === 0) return () => void (unit.turn.held = true);
  const mover = moverOf(battle, unit);
  const move = mover instanceof Refusal ? mover : planMove(battle, mover, steps);
  if (move instanceof Refusal) return move;
  return (ctx) => {
    stepOut(battle, ctx, unit);
    if (unit.place === 'table') makeMove(battle, ctx, unit, move);
  };
}

function reviewJoin(
  battle: Battle,
  unit: Unit,
  host: Unit,
  files?: number,
): CheckedOrder | Refusal {
  if (unit.place === 'joined' && unit.host === host.id)
    return refuse(joining, 'He is in that unit already.');
  const mover = moverOf(battle, unit);
  const plan = mover instanceof Refusal ? mover : planJoining(battle, mover, host, files);
  if (plan instanceof Refusal) return plan;
  return (ctx) => {
    stepOut(battle, ctx, unit);
    if (unit.place === 'table') moveToJoin(battle, ctx, [unit, host], plan);
  };
}

function reviewCast(
  battle: Battle,
  unit: Unit,
  target: Unit,
  order: OrderOf<'cast'>,
): CheckedOrder | Refusal {
  const wizard = wizardsOf(battle, unit.side).find(({ model }) => model.home === unit.id);
  const spell = wizard?.wizardry.spells.find((known) => known.id === order.spell);
  if (!wizard || !spell) return refuse(casting, `${unit.name} cannot cast that spell.`);
  const attempt = { wizard, spell, target: holderOf(battle, target) };
  const plan = planCast(battle, attempt, order.dice, order.aids ?? []);
  return plan instanceof Refusal ? plan : (ctx) => cast(battle, ctx, plan);
}

function reviewShot(
  battle: Battle,
  unit: Unit,
  target: Unit,
  order: OrderOf<'shoot'>,
): CheckedOrder | Refusal {
  const weapon = unit.place === 'table' && weaponsOf(unit).find((each) => each.id === order.weapon);
  if (!weapon) return refuse(shooting, `${unit.name} has no such weapon to shoot.`);
  const volley = volleyOf(unit, target, weapon, { single: !!order.single, guess: order.guess });
  return whyNotShoot(battle, volley) ?? ((ctx) => shoot(battle, ctx, volley));
}

export const orders: Question<Battle, Orders, Order, CheckedOrder | 'done'> = {
  shape: orderShape,
  review(battle, { side, stage }, order) {
    if (order.type === 'done') return 'done';
    if (order.type === 'concede') return (ctx) => concede(battle, ctx, side);
    if (STAGE_OF[order.type] !== stage)
      return refuse(takingTurns, `That order belongs with ${STAGE_OF[order.type]}, not ${stage}.`);
    const target = 'target' in order ? findUnit(battle, order.target) : undefined;
    if ('target' in order && !target) return refuse(takingTurns, 'There is no such target.');
    if (order.type === 'dispel') {
      const deed: CheckedOrder = (ctx) => tryToEndSpell(battle, ctx, target!, order.dice);
      return whyNotEndSpell(battle, target!, order.dice) ?? deed;
    }
    const unit = findUnit(battle, order.who);
    if (unit?.side !== side) return refuse(takingTurns, 'You can order only your own units.');
    switch (order.type) {
      case 'charge':
        return reviewCharge(battle, unit, target!, order.facing);
      case 'move':
        return reviewMove(battle, unit, order);
      case 'join':
        return reviewJoin(battle, unit, target!, order.files);
      case 'shift':
        return planShift(battle, unit, order.file);
      case 'enter': {
        const at = planEntry(battle, unit, order.at);
        return at instanceof Refusal ? at : (ctx) => enter(battle, ctx, unit, at);
      }
      case 'cast':
        return reviewCast(battle, unit, target!, order);
      case 'shoot':
        return reviewShot(battle, holderOf(battle, unit), target!, order);
    }
  },
};
