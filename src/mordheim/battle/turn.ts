import { defineRule, type Rule } from '../../engine/rule.ts';
import { NOBODY } from '../../table/scene.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { findNext, whyNot } from './actions.ts';
import { shotsOf } from './aiming.ts';
import { freshTurn, type Battle, type Referee, type Stage, type Warrior } from './battle.ts';
import { testAllAlone, whyNotEscape } from './breaking.ts';
import { anyCanCharge } from './candidates.ts';
import { canCharge, whyNotDeclare } from './charge-plan.ts';
import { charging, makeFrenziedCharge } from './charging.ts';
import { fighting, fightNextCombat } from './combat.ts';
import { creaturesTurn, moveNextCreature } from './creatures.ts';
import { featsOf } from './feats.ts';
import { fleeTowardsEdge, keepingOnFleeing, keepsFleeing } from './fleeing.ts';
import { isScreened, reveal, revealTheSpotted } from './hiding.ts';
import { attemptsOf } from './magic.ts';
import { pickUpPrizes } from './markers.ts';
import { settleWhoMayRun, walking } from './movement.ts';
import { orders, type OrderStage } from './orders.ts';
import { openTurn, openTurnLate } from './recovery.ts';
import { hasRouts, mayRout, routTheWipedOut, testForRout } from './rout.ts';
import { picking } from './shooting.ts';
import { spaceOf } from './space.ts';
import { reachAll, rulesOf } from './special.ts';
import { isEngaged, reservesOf, warriorsOf } from './warriors.ts';

const takingTurns = defineRule({
  id: 'TURN-1',
  name: 'The turn',
  explanation:
    'Players take turns, each of four phases: recovery, movement, shooting and hand-to-hand combat.',
  ruling: 'A turn opens with the Rout test, then stupidity, then animosity, then recovery.',
  says: 'Round {round}: {side}',
  heading: true,
});

const PROMPTS: Readonly<Record<OrderStage, { rule: Rule; prompt: string }>> = {
  charges: { rule: charging, prompt: 'Declare your charges.' },
  moves: { rule: walking, prompt: 'Move your warriors.' },
  shooting: { rule: picking, prompt: 'Shoot and cast.' },
};

/** Whether there is an order worth giving this warrior in a stage. */
export function awaitsOrders(battle: Battle, warrior: Warrior, stage: OrderStage): boolean {
  return hasUsualOrders(battle, warrior, stage) || featsOf(battle, warrior, stage).length > 0;
}

function hasUsualOrders(battle: Battle, warrior: Warrior, stage: OrderStage): boolean {
  if (stage === 'moves') return !whyNot(battle, warrior, 'move');
  if (stage === 'shooting') {
    if (warrior.spells.length > 0 && !attemptsOf(battle, warrior).next().done) return true;
    return !shotsOf(battle, warrior).next().done;
  }
  if (whyNot(battle, warrior, 'charge')) return !whyNotEscape(battle, warrior);
  // Passing over the stage would itself be a measurement.
  return battle.warriors.some((target) =>
    mayMeasure(battle)
      ? canCharge(battle, warrior, target)
      : !whyNotDeclare(battle, warrior, target),
  );
}

function anyoneAwaitsOrders(battle: Battle, stage: OrderStage): boolean {
  const warriors = warriorsOf(battle, battle.side);
  if (stage !== 'charges' || !mayMeasure(battle))
    return findNext(warriors, stage, (warrior) => awaitsOrders(battle, warrior, stage)) ?? false;
  const hasOtherOrders = (warrior: Warrior): boolean =>
    !whyNotEscape(battle, warrior) || featsOf(battle, warrior, stage).length > 0;
  return anyCanCharge(battle, warriors) || warriors.some(hasOtherOrders);
}

/** Takes one order, if there is any to give. False once the stage is over. */
function takeOrder(battle: Battle, ctx: Referee, stage: OrderStage): boolean {
  const { side } = battle;
  if (side === NOBODY)
    return stage === 'charges' && spaceOf(ctx).plays(charging) && moveNextCreature(battle, ctx);
  if (!ctx.asksFreely && !anyoneAwaitsOrders(battle, stage)) return false;
  const { rule, prompt } = PROMPTS[stage];
  const deed = ctx.ask(orders, { kind: 'orders', stage, side, rule: rule.id, prompt });
  if (deed === 'done') return false;
  deed(ctx);
  return true;
}

export function beginTurn(battle: Battle, ctx: Referee, side: number): void {
  battle.side = side;
  battle.turn++;
  battle.stage = 'recovery';
  battle.begun = false;
  for (const warrior of battle.warriors) warrior.turn = freshTurn();
  ctx.note({ rule: side === NOBODY ? creaturesTurn : takingTurns, side });
}

function endTurn(battle: Battle, ctx: Referee): void {
  reachAll('turnEnds', battle, ctx);
  for (const warrior of battle.warriors) {
    warrior.locked =
      warrior.turn.fought || warrior.locked
        ? warrior.place === 'table' && isEngaged(battle, warrior)
        : false;
  }
  passTurn(battle, ctx);
}

/** Begins whichever turn comes next. */
function passTurn(battle: Battle, ctx: Referee): void {
  const seats = battle.sides.map((_, i) => (battle.firstSide + i) % battle.sides.length);
  const inPlay = (seat: number): boolean => !battle.sides[seat]!.beaten;
  if (battle.side !== NOBODY) {
    const next = seats.slice(seats.indexOf(battle.side) + 1).find(inPlay);
    if (next !== undefined) return beginTurn(battle, ctx, next);
    for (const rule of rulesOf(battle).roundEnds) rule.roundEnds(battle, ctx);
    if (battle.result) return;
    if (battle.warriors.some(({ owner, place }) => owner === NOBODY && place === 'table'))
      return beginTurn(battle, ctx, NOBODY);
  }
  battle.round++;
  beginTurn(battle, ctx, seats.find(inPlay)!);
}

function isOver(battle: Battle): boolean {
  return battle.result !== null || battle.sides[battle.side]?.beaten === true;
}

/** Each plays one step of its stage, and names the stage that follows once it is over. */
const STEPS: Readonly<
  Record<Exclude<Stage, 'setUp'>, (battle: Battle, ctx: Referee) => Stage | undefined>
> = {
  recovery(battle, ctx) {
    if (battle.side !== NOBODY) {
      if (hasRouts(battle)) testForRout(battle, ctx);
      for (const rule of rulesOf(battle).sideTurnStarts)
        if (!isOver(battle)) rule.sideTurnStarts(battle, ctx);
    }
    if (isOver(battle)) return undefined;
    openTurn(battle, ctx);
    return battle.side === NOBODY ? 'charges' : 'arrivals';
  },
  arrivals(battle, ctx) {
    const reserves = reservesOf(battle, battle.side);
    for (const rule of rulesOf(battle).movementStarts) rule.movementStarts(battle, ctx);
    openTurnLate(
      battle,
      ctx,
      reserves.filter(({ place }) => place === 'table'),
    );
    return 'charges';
  },
  charges: (battle, ctx) => (takeOrder(battle, ctx, 'charges') ? undefined : 'compulsoryMoves'),
  compulsoryMoves(battle, ctx) {
    if (spaceOf(ctx).plays(charging) && makeFrenziedCharge(battle, ctx)) return undefined;
    settleWhoMayRun(battle);
    for (const warrior of warriorsOf(battle, battle.side)) {
      if (keepsFleeing(battle, warrior)) fleeTowardsEdge(battle, ctx, warrior, keepingOnFleeing);
    }
    reachAll('compulsoryMoves', battle, ctx);
    return 'moves';
  },
  moves(battle, ctx) {
    if (takeOrder(battle, ctx, 'moves')) return undefined;
    reachAll('shootingStarts', battle, ctx);
    return 'shooting';
  },
  shooting: (battle, ctx) => (takeOrder(battle, ctx, 'shooting') ? undefined : 'combat'),
  combat(battle, ctx) {
    const fights = spaceOf(ctx).plays(fighting);
    if (fights && fightNextCombat(battle, ctx)) return undefined;
    for (const rule of rulesOf(battle).combatsAreOver) rule.combatsAreOver(battle, ctx);
    if (fights && battle.side !== NOBODY) testAllAlone(battle, ctx);
    settleArrivals(battle, ctx);
    endTurn(battle, ctx);
    return undefined;
  },
};

/** Tells the rules of everyone who has come to rest somewhere new, which may move others in turn. */
export function settleArrivals(battle: Battle, ctx: Referee): void {
  for (let warrior; (warrior = battle.warriors.find(({ turn }) => turn.setOutFrom));) {
    const from = warrior.turn.setOutFrom!;
    warrior.turn.setOutFrom = null;
    if (warrior.hidden && !isScreened(battle, warrior)) reveal(ctx, warrior);
    pickUpPrizes(battle, ctx, warrior);
    for (const rule of rulesOf(warrior).moved) {
      if (warrior.place === 'table' && !battle.result) rule.moved(from, warrior, battle, ctx);
    }
  }
}

export function playStep(battle: Battle, ctx: Referee, stage: Exclude<Stage, 'setUp'>): void {
  // A player who has conceded in his own turn has no more of it.
  const next = isOver(battle) ? undefined : STEPS[stage](battle, ctx);
  if (battle.result) return;
  if (next) battle.stage = next;
  closeStep(battle, ctx);
}

/** What follows anything that is done in a battle: the rules see what has come of it. */
export function closeStep(battle: Battle, ctx: Referee): void {
  settleArrivals(battle, ctx);
  revealTheSpotted(battle, ctx);
  for (const rule of rulesOf(battle).judges) if (!battle.result) rule.judges(battle, ctx);
  if (mayRout(battle)) routTheWipedOut(battle, ctx);
  if (!battle.result && isOver(battle)) endTurn(battle, ctx);
}
