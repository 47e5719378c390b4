import { defineRule, type Rule } from '../../engine/rule.ts';
import { whyNot } from './actions.ts';
import { shotsOf } from './aiming.ts';
import { freshTurn, type Battle, type Referee, type Stage, type Warrior } from './battle.ts';
import { testAllAlone, whyNotEscape } from './breaking.ts';
import { anyCanCharge, canCharge, whyNotDeclare } from './charge-plan.ts';
import { charging, makeFrenziedCharge } from './charging.ts';
import { fightNextCombat } from './combat.ts';
import { fleeTowardsEdge, keepingOnFleeing } from './fleeing.ts';
import { revealTheSpotted } from './hiding.ts';
import { attemptsOf } from './magic.ts';
import { settleWhoMayRun, walking } from './movement.ts';
import { mayMeasure } from './options.ts';
import { orders, type OrderStage } from './orders.ts';
import { recoveryPhase } from './recovery.ts';
import { routTheWipedOut, testForRout } from './rout.ts';
import { picking } from './shooting.ts';
import { reachAll, rulesOf } from './special.ts';
import { testStupidity } from './stupidity.ts';
import { isEngaged, warriorsOf } from './warriors.ts';

const takingTurns = defineRule({
  id: 'TURN-1',
  name: 'The turn',
  explanation:
    'Players take turns, each of four phases: recovery, movement, shooting and hand-to-hand combat.',
  ruling: 'A turn opens with the Rout test, then stupidity, then animosity, then recovery.',
  says: 'Round {round}: {side}',
});

const PROMPTS: Readonly<Record<OrderStage, { rule: Rule; prompt: string }>> = {
  charges: { rule: charging, prompt: 'Declare your charges.' },
  moves: { rule: walking, prompt: 'Move your warriors.' },
  shooting: { rule: picking, prompt: 'Shoot and cast.' },
};

/** Whether there is an order worth giving this warrior in a stage. */
export function awaitsOrders(battle: Battle, warrior: Warrior, stage: OrderStage): boolean {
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
    return warriors.some((warrior) => awaitsOrders(battle, warrior, stage));
  return (
    anyCanCharge(battle, warriors) || warriors.some((warrior) => !whyNotEscape(battle, warrior))
  );
}

/** Takes one order, if there is any to give. False once the stage is over. */
function takeOrder(battle: Battle, ctx: Referee, stage: OrderStage): boolean {
  const { side } = battle;
  if (!anyoneAwaitsOrders(battle, stage)) return false;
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
  ctx.note({ rule: takingTurns, side });
}

function endTurn(battle: Battle, ctx: Referee): void {
  reachAll('turnEnds', battle, ctx);
  for (const warrior of battle.warriors) {
    warrior.locked =
      warrior.turn.fought || warrior.locked
        ? warrior.place === 'table' && isEngaged(battle, warrior)
        : false;
  }
  let side = battle.side;
  do {
    side = (side + 1) % battle.sides.length;
    if (side === battle.firstSide) battle.round++;
  } while (battle.sides[side]!.beaten);
  beginTurn(battle, ctx, side);
}

/** Each plays one step of its stage, and names the stage that follows once it is over. */
const STEPS: Readonly<
  Record<Exclude<Stage, 'setUp'>, (battle: Battle, ctx: Referee) => Stage | undefined>
> = {
  recovery(battle, ctx) {
    testForRout(battle, ctx);
    if (battle.sides[battle.side]!.beaten) return undefined;
    for (const warrior of warriorsOf(battle, battle.side)) testStupidity(battle, ctx, warrior);
    reachAll('turnStarts', battle, ctx);
    reachAll('recoveryStarts', battle, ctx);
    recoveryPhase(battle, ctx, warriorsOf(battle, battle.side));
    return 'arrivals';
  },
  arrivals(battle, ctx) {
    for (const rule of rulesOf(battle).movementStarts) rule.movementStarts(battle, ctx);
    return 'charges';
  },
  charges: (battle, ctx) => (takeOrder(battle, ctx, 'charges') ? undefined : 'compulsoryMoves'),
  compulsoryMoves(battle, ctx) {
    if (makeFrenziedCharge(battle, ctx)) return undefined;
    settleWhoMayRun(battle);
    for (const warrior of warriorsOf(battle, battle.side)) {
      if (warrior.fleeing && !warrior.turn.barred.move)
        fleeTowardsEdge(battle, ctx, warrior, keepingOnFleeing);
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
    if (fightNextCombat(battle, ctx)) return undefined;
    testAllAlone(battle, ctx);
    endTurn(battle, ctx);
    return undefined;
  },
};

export function playStep(battle: Battle, ctx: Referee, stage: Exclude<Stage, 'setUp'>): void {
  const next = STEPS[stage](battle, ctx);
  if (battle.result) return;
  if (next) battle.stage = next;
  revealTheSpotted(battle, ctx);
  routTheWipedOut(battle, ctx);
  if (!battle.result && battle.sides[battle.side]!.beaten) endTurn(battle, ctx);
}
