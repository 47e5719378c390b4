import { Refusal } from '../../engine/decision.ts';
import type { Rule } from '../../engine/rule.ts';
import { followUp, panicAtDefeats } from './aftermath.ts';
import { isReadyToShoot, shooting, volleysOf } from './aiming.ts';
import {
  freshTurn,
  NO_MAGIC,
  spaceOf,
  type Battle,
  type Referee,
  type Stage,
  type Unit,
} from './battle.ts';
import { steppedOut, succeed } from './characters.ts';
import { makeWay } from './characters-posts.ts';
import { declaring, hasChargeTarget, mayCharge } from './charge-plan.ts';
import { answerNextCharge, declareCompulsoryCharges, moveNextCharger } from './charging.ts';
import { fightNext } from './combat.ts';
import { enchantedEnemies, spendSpareDice } from './dispelling.ts';
import { closeUp } from './engagement.ts';
import { keepFleeing, tryToRally } from './fleeing.ts';
import { rankUp } from './formation.ts';
import { exitOf } from './ground.ts';
import { announceDice, attemptsOf, casting, gatherDice } from './magic.ts';
import { moving } from './manoeuvres.ts';
import { canMove, movementLeft, settleMarching } from './movement.ts';
import { spreadOut } from './movement-loose.ts';
import { orders, takingTurns, type OrderStage } from './orders.ts';
import { countHeads, panicAtLosses, testAtStartOfTurn } from './psychology.ts';
import { bringOnStragglers, callReserves, entrySpots } from './reserves.ts';
import { reach, ruleOf } from './special.ts';
import { endEffect, holderOf, isEngaged, unitOf, unitsOf } from './units.ts';
import { endGame, TURNS } from './victory.ts';

const PROMPTS: Readonly<Record<OrderStage, { rule: Rule; prompt: string }>> = {
  charges: { rule: declaring, prompt: 'Declare your charges.' },
  moves: { rule: moving, prompt: 'Move your units.' },
  magic: { rule: casting, prompt: 'Cast spells, or end the enemy’s.' },
  shooting: { rule: shooting, prompt: 'Shoot.' },
};

const WORTH_MOVING = 0.05;

/** Whether there is an order worth giving this unit in a stage. */
export function awaitsOrders(battle: Battle, unit: Unit, stage: OrderStage): boolean {
  switch (stage) {
    case 'charges': {
      if (!mayCharge(holderOf(battle, unit))) return false;
      const charger = steppedOut(battle, unit);
      return !(charger instanceof Refusal) && hasChargeTarget(battle, charger);
    }
    case 'moves':
      if (unit.place === 'arriving') return entrySpots(battle, unit).length > 0;
      return canMove(unit) && movementLeft(unit) > WORTH_MOVING;
    case 'magic':
      for (const { wizard } of attemptsOf(battle)) if (wizard.model.home === unit.id) return true;
      return false;
    case 'shooting':
      return unit.place === 'table' && isReadyToShoot(unit) && !volleysOf(battle, unit).next().done;
  }
}

function anyOrders(battle: Battle, stage: OrderStage): boolean {
  if (stage === 'magic')
    return enchantedEnemies(battle).length > 0 || !attemptsOf(battle).next().done;
  const awaits = (unit: Unit): boolean =>
    unit.side === battle.side && awaitsOrders(battle, unit, stage);
  // From the back, since characters come first and it is slow to ask if they can leave their units.
  return battle.units.findLastIndex(awaits) >= 0;
}

/** Takes one order, if there is any to give. False once the stage is over. */
function takeOrder(battle: Battle, ctx: Referee, stage: OrderStage): boolean {
  if (!ctx.asksFreely && !anyOrders(battle, stage)) return false;
  const { rule, prompt } = PROMPTS[stage];
  const deed = ctx.ask(orders, { kind: 'orders', stage, side: battle.side, rule: rule.id, prompt });
  if (deed === 'done') return false;
  deed(ctx);
  return true;
}

export function beginTurn(battle: Battle, ctx: Referee, side: number): void {
  battle.side = side;
  battle.stage = 'start';
  for (const unit of battle.units) unit.turn = freshTurn();
  ctx.note({ rule: takingTurns, side });
}

const GONE: readonly Unit['place'][] = ['destroyed', 'fled', 'exited'];

function stillInPlay(battle: Battle, side: number): boolean {
  return battle.units.some(
    (unit) => unit.side === side && !GONE.includes(holderOf(battle, unit).place),
  );
}

/** Those whose moves and own rules the game plays. At a real table they are in their player's hands. */
function unitsPlayed(battle: Battle, ctx: Referee): Unit[] {
  return spaceOf(ctx).plays(moving) ? unitsOf(battle, battle.side) : [];
}

function endTurn(battle: Battle, ctx: Referee): void {
  for (const unit of unitsPlayed(battle, ctx)) reach('turnEnds', unit, battle, ctx);
  for (const unit of battle.units) {
    const retired = unit.models.find((model) => model.retired);
    if (!retired) continue;
    retired.retired = false;
    rankUp(unit);
  }
  passTurn(battle, ctx);
}

/** Begins the other side's turn, or ends the game. */
function passTurn(battle: Battle, ctx: Referee): void {
  const side = 1 - battle.side;
  const over = side === battle.firstSide && battle.round === TURNS;
  // An army that may still leave the table has something to play for with no enemy left.
  const idle = (seat: number): boolean => !stillInPlay(battle, seat) && !exitOf(battle, 1 - seat);
  if (over || idle(0) || idle(1) || !(stillInPlay(battle, 0) || stillInPlay(battle, 1)))
    return endGame(battle, ctx);
  if (side === battle.firstSide) battle.round++;
  beginTurn(battle, ctx, side);
}

/** Each plays one step of its stage, and names the stage that follows once it is over. */
const STEPS: Readonly<
  Record<Exclude<Stage, 'setUp'>, (battle: Battle, ctx: Referee) => Stage | undefined>
> = {
  start(battle, ctx) {
    countHeads(battle);
    if (spaceOf(ctx).plays(moving)) testAtStartOfTurn(battle, ctx);
    for (const unit of unitsPlayed(battle, ctx)) {
      settleMarching(battle, unit);
      reach('turnStarts', unit, battle, ctx);
    }
    callReserves(battle, ctx);
    return 'charges';
  },
  charges(battle, ctx) {
    if (takeOrder(battle, ctx, 'charges')) return undefined;
    if (spaceOf(ctx).plays(declaring)) declareCompulsoryCharges(battle, ctx);
    return 'reactions';
  },
  reactions: (battle, ctx) => (answerNextCharge(battle, ctx) ? undefined : 'rally'),
  rally(battle, ctx) {
    const runaways = unitsPlayed(battle, ctx).filter((u) => u.fleeing && !u.turn.fled);
    for (const unit of runaways) tryToRally(battle, ctx, unit);
    for (const unit of runaways) if (unit.fleeing) keepFleeing(battle, ctx, unit);
    return 'chargers';
  },
  chargers: (battle, ctx) => (moveNextCharger(battle, ctx) ? undefined : 'moves'),
  moves(battle, ctx) {
    if (takeOrder(battle, ctx, 'moves')) return undefined;
    bringOnStragglers(battle, ctx);
    for (const unit of unitsPlayed(battle, ctx)) reach('movesEnd', unit, battle, ctx);
    makeWay(battle, ctx);
    battle.stage = 'magic';
    gatherDice(battle);
    countHeads(battle);
    if (!spaceOf(ctx).plays(casting) || !anyOrders(battle, 'magic')) return 'magic';
    announceDice(battle, ctx);
    for (const unit of unitsOf(battle, 1 - battle.side))
      reach('enemyMagicStarts', unit, battle, ctx);
    return 'magic';
  },
  magic(battle, ctx) {
    if (takeOrder(battle, ctx, 'magic')) return undefined;
    spendSpareDice(battle, ctx);
    if (spaceOf(ctx).plays(casting)) panicAtLosses(battle, ctx);
    battle.magic = NO_MAGIC;
    countHeads(battle);
    return 'shooting';
  },
  shooting(battle, ctx) {
    if (takeOrder(battle, ctx, 'shooting')) return undefined;
    if (spaceOf(ctx).plays(shooting)) panicAtLosses(battle, ctx);
    countHeads(battle);
    return 'combat';
  },
  combat(battle, ctx) {
    if (fightNext(battle, ctx)) return undefined;
    panicAtDefeats(battle, ctx);
    return 'pursuit';
  },
  pursuit(battle, ctx) {
    if (!followUp(battle, ctx)) endTurn(battle, ctx);
    return undefined;
  },
};

/** Puts right whatever a step's losses have left untrue. */
export function tidy(battle: Battle): void {
  for (const unit of battle.units) {
    const { place, models, id } = unit;
    if (place === 'table' && models[models.length - 1]!.home !== id) succeed(battle, unit);
  }
  for (const unit of battle.units) {
    if (unit.place !== 'table') continue;
    if (isEngaged(unit)) closeUp(battle, unit);
    for (const { rule, by } of unit.effects) {
      const place = by === null ? undefined : holderOf(battle, unitOf(battle, by)).place;
      if (place === 'destroyed' || place === 'fled') endEffect(unit, ruleOf(rule));
    }
  }
}

function modelsOnTable({ units }: Battle): number {
  let count = 0;
  for (const { place, models } of units) if (place === 'table') count += models.length;
  return count;
}

/** The stages in which units come into contact, or change their shape in it. */
const CLASHING: readonly Stage[] = ['chargers', 'combat', 'pursuit'];

export function playStep(battle: Battle, ctx: Referee, stage: Exclude<Stage, 'setUp'>): void {
  const before = modelsOnTable(battle);
  const next = STEPS[stage](battle, ctx);
  if (battle.result) return;
  if (next) battle.stage = next;
  if (modelsOnTable(battle) !== before || (!next && CLASHING.includes(stage))) tidy(battle);
  // Skirmishers get their room back when a fight ends, or when units move.
  if (battle.stage !== stage && (stage === 'pursuit' || stage === 'moves'))
    for (const unit of battle.units) spreadOut(battle, unit);
}
