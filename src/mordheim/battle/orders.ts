import { z } from 'zod';
import { Refusal, type Decision, type Question } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { spotShape } from '../../table/shape.ts';
import { missileWeaponsOf, planShot } from './aiming.ts';
import type { Battle, Referee, Stage, Warrior } from './battle.ts';
import { planEscape, tryToEscape } from './breaking.ts';
import { planCharge } from './charge-plan.ts';
import { makeCharge } from './charging.ts';
import { concession } from './conceding.ts';
import { offerDraw } from './ending.ts';
import { itemOf } from './equipment.ts';
import { featsOf } from './feats.ts';
import { waysToWield } from './hands.ts';
import { cast, planCastOrder } from './magic.ts';
import { makeMove, planMove } from './movement.ts';
import { shoot } from './shooting.ts';
import { findWarrior, isEngaged } from './warriors.ts';

const wielding = defineRule({
  id: 'CC-10',
  name: 'Choice of weapons',
  explanation:
    'The first weapon makes a warrior’s attacks and a second makes one more. They cannot be swapped during a combat.',
  ruling: 'A warrior keeps the same weapons in hand until he is told otherwise, in his own turn.',
  says: '{who} readies {weapons}',
});

const MOST_WAYPOINTS = 100;

const id = z.string();
const path = z.array(spotShape.extend({ climb: z.boolean().optional() })).max(MOST_WAYPOINTS);
const flag = z.boolean().optional();

const orderShape = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('charge'),
    who: id,
    target: id,
    also: id.optional(),
    path: path.optional(),
    daring: flag,
  }),
  z.object({ type: z.literal('escape'), who: id, path }),
  // An empty path holds the warrior where he is.
  z.object({ type: z.literal('move'), who: id, path, hide: flag }),
  z.object({ type: z.literal('shoot'), who: id, target: id, weapon: id, twice: flag }),
  z.object({
    type: z.literal('cast'),
    who: id,
    spell: id,
    target: id.optional(),
    at: spotShape.optional(),
  }),
  z.object({ type: z.literal('feat'), who: id, feat: id }),
  z.object({ type: z.literal('wield'), who: id, hands: z.array(id).max(10) }),
  z.object({ type: z.literal('done') }),
  z.object({ type: z.literal('concede') }),
  z.object({ type: z.literal('offerDraw') }),
]);

export type Order = z.infer<typeof orderShape>;
type WarriorOrder = Extract<Order, { who: string }>;

export type OrderStage = Extract<Stage, 'charges' | 'moves' | 'shooting'>;

/** The next order of a player's turn. */
export interface Orders extends Decision {
  readonly kind: 'orders';
  readonly stage: OrderStage;
}

/** An order that has been checked. `done` ends the stage. */
export type CheckedOrder = ((ctx: Referee) => void) | 'done';

const WHEN: Readonly<
  Record<Exclude<WarriorOrder['type'], 'wield' | 'feat'>, [OrderStage, string]>
> = {
  charge: ['charges', 'Charges come before all other moves, and are over for this turn.'],
  escape: ['charges', 'An escape is declared with the charges.'],
  move: ['moves', 'Warriors move after the charges and before the shooting.'],
  shoot: ['shooting', 'Shooting comes after movement.'],
  cast: ['shooting', 'Spells are cast in the shooting phase.'],
};

function deedOf<Plan>(
  plan: Plan | Refusal,
  carryOut: (ctx: Referee, plan: Plan) => void,
): CheckedOrder | Refusal {
  return plan instanceof Refusal ? plan : (ctx) => carryOut(ctx, plan);
}

function wield(battle: Battle, who: Warrior, hands: string[]): CheckedOrder | Refusal {
  if (isEngaged(battle, who)) return new Refusal('Weapons cannot be swapped during a combat.');
  if (!waysToWield(who).some((way) => way.join() === hands.join())) {
    return new Refusal(`${who.card.name} cannot hold those together.`);
  }
  return (ctx) => {
    who.hands = hands;
    const weapons = hands.map((held) => itemOf(held).name.toLowerCase()).join(' and ');
    ctx.note({ rule: wielding, who, facts: { weapons: weapons || 'bare hands' } });
  };
}

function reviewFor(battle: Battle, who: Warrior, order: WarriorOrder): CheckedOrder | Refusal {
  const named = (name: string | undefined): Warrior | undefined =>
    name === undefined ? undefined : findWarrior(battle, name);
  const target = 'target' in order ? named(order.target) : undefined;
  const nobody = (): Refusal => new Refusal('There is no such target.');
  switch (order.type) {
    case 'wield':
      return wield(battle, who, order.hands);
    case 'feat': {
      const feat = featsOf(battle, who, battle.stage).find((each) => each.id === order.feat);
      return feat
        ? (ctx) => feat.perform(ctx)
        : new Refusal(`${who.card.name} cannot do that now.`);
    }
    case 'move':
      return deedOf(planMove(battle, who, order.path, order.hide), (ctx, move) =>
        makeMove(battle, ctx, move),
      );
    case 'escape':
      return deedOf(planEscape(battle, who, order.path), (ctx, legs) =>
        tryToEscape(battle, ctx, who, legs),
      );
    case 'charge': {
      const also = named(order.also);
      if (!target || (order.also !== undefined && (!also || also === target))) return nobody();
      const charge = planCharge(battle, who, target, {
        path: order.path,
        daring: order.daring,
        also,
      });
      return deedOf(charge, (ctx, plan) => makeCharge(battle, ctx, plan));
    }
    case 'shoot': {
      const weapon = missileWeaponsOf(who).find((carried) => carried.id === order.weapon);
      if (!weapon) return new Refusal(`${who.card.name} has no such weapon.`);
      if (!target) return nobody();
      return deedOf(planShot(battle, who, target, weapon, order.twice), (ctx, shot) =>
        shoot(battle, ctx, shot),
      );
    }
    case 'cast':
      return deedOf(planCastOrder(battle, who, order), cast);
  }
}

export const orders: Question<Battle, Orders, Order, CheckedOrder> = {
  shape: orderShape,
  review(battle, { side, stage }, order) {
    if (order.type === 'done') return 'done';
    if (order.type === 'offerDraw') return (ctx) => offerDraw(battle, ctx);
    if (order.type === 'concede') {
      const terms = concession(battle, side);
      return terms instanceof Refusal ? terms : (ctx) => terms.make(ctx);
    }
    const who = findWarrior(battle, order.who);
    if (who?.side !== side) return new Refusal('That is not one of your warriors.');
    if (order.type !== 'wield' && order.type !== 'feat' && WHEN[order.type][0] !== stage)
      return new Refusal(WHEN[order.type][1]);
    const deed = reviewFor(battle, who, order);
    if (typeof deed !== 'function') return deed;
    return (ctx) => {
      battle.begun = true;
      deed(ctx);
    };
  },
};
