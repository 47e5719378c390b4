import type { Battle, Referee, Stage, Warrior } from '../../mordheim/battle/battle.ts';
import { forfeit } from '../../mordheim/battle/conceding.ts';
import { hasEffect } from '../../mordheim/battle/effects.ts';
import { agreeDraw, conceding } from '../../mordheim/battle/ending.ts';
import { keepingOnFleeing, keepsFleeing } from '../../mordheim/battle/fleeing.ts';
import { leadershipOf } from '../../mordheim/battle/leadership.ts';
import { recover, triesToRally, tryToRally } from '../../mordheim/battle/recovery.ts';
import {
  hasRouts,
  mayRoutByChoice,
  routByChoice,
  routTheWipedOut,
  testForRout,
} from '../../mordheim/battle/rout.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { reach, rulesOf, type SpecialRule } from '../../mordheim/battle/special.ts';
import { beginTurn, passTurn } from '../../mordheim/battle/turn.ts';
import { onTable, warriorsOf } from '../../mordheim/battle/warriors.ts';
import { askWhether } from '../../mordheim/real-table/asking.ts';
import { runFor } from '../../mordheim/real-table/directions.ts';
import { park, takeStock } from '../../mordheim/real-table/parking.ts';
import { realTable } from '../../mordheim/real-table/telling.ts';
import { NOBODY } from '../../table/scene.ts';
import { askSide } from '../asking.ts';
import { GROUPS, NEXT, type Deed, type Reminder } from '../guide.ts';
import { dueOf } from './reminders.ts';

/** A scenario's part in the turn. */
export interface Turn {
  /** The referee plays these rules' hooks. The rest may need positions, so it only reminds of them. */
  readonly conditions: readonly SpecialRule[];
  readonly reminders: readonly Reminder<Battle>[];
}

export const TURN_PHASES = [PHASES.recovery, PHASES.moves, PHASES.shooting, PHASES.combat];

function playConditions(
  moment: 'turnStarts' | 'recoveryStarts' | 'compulsoryMoves',
  battle: Battle,
  ctx: Referee,
  { conditions }: Turn,
): void {
  for (const who of onTable(battle)) {
    for (const rule of conditions) if (hasEffect(who, rule)) rule[moment]?.(who, battle, ctx);
  }
}

function rally(battle: Battle, ctx: Referee, who: Warrior): void {
  const prompt = `${who.card.name} is fleeing. Is the nearest model an enemy who is standing, steady and not hidden?`;
  if (askWhether(ctx, { rule: realTable, prompt })) return;
  takeStock(battle, ctx, who, realTable, () => leadershipOf(battle, who));
  tryToRally(battle, ctx, who);
}

function startTurn(battle: Battle, ctx: Referee, turn: Turn): void {
  if (battle.side !== NOBODY) {
    if (hasRouts(battle)) testForRout(battle, ctx);
    for (const rule of rulesOf(battle).sideTurnStarts)
      if (!battle.result) rule.sideTurnStarts(battle, ctx);
  }
  if (battle.result) return;
  playConditions('turnStarts', battle, ctx, turn);
  playConditions('recoveryStarts', battle, ctx, turn);
  const warriors = warriorsOf(battle, battle.side);
  for (const who of warriors) if (triesToRally(who)) rally(battle, ctx, who);
  for (const who of warriors) recover(battle, ctx, who);
  for (const who of warriors) if (who.fleeing) reach('rallies', who, battle, ctx);
  if (dueOf(battle, turn).length === 0) startMovement(battle, ctx, turn);
}

function startMovement(battle: Battle, ctx: Referee, { conditions }: Turn): void {
  battle.stage = 'arrivals';
  if (battle.side !== NOBODY)
    for (const rule of rulesOf(battle).movementStarts) rule.movementStarts(battle, ctx);
  const isCompelled = (who: Warrior): boolean =>
    who.fleeing ||
    conditions.some((rule) => rule.compulsoryMoves && rule.takesOverFlight && hasEffect(who, rule));
  // With no compulsory moves to come between them, charges and other moves are one stretch.
  battle.stage = warriorsOf(battle, battle.side).some(isCompelled) ? 'charges' : 'moves';
}

function makeCompulsoryMoves(battle: Battle, ctx: Referee, turn: Turn): void {
  battle.stage = 'compulsoryMoves';
  for (const who of warriorsOf(battle, battle.side)) {
    if (keepsFleeing(battle, who))
      runFor(battle, ctx, who, keepingOnFleeing, 'towards his nearest way off the table');
  }
  playConditions('compulsoryMoves', battle, ctx, turn);
  battle.stage = 'moves';
}

export function beginBattle(battle: Battle, ctx: Referee, turn: Turn): void {
  battle.round = 1;
  beginTurn(battle, ctx, battle.firstSide);
  startTurn(battle, ctx, turn);
}

function nextTurn(battle: Battle, ctx: Referee, turn: Turn): void {
  passTurn(battle, ctx);
  startTurn(battle, ctx, turn);
}

export function onwardDeeds(battle: Battle, turn: Turn): Deed<Battle>[] {
  const onward = (label: string, perform: Deed<Battle>['perform'], id = NEXT): Deed<Battle> => ({
    id,
    label,
    group: GROUPS.onward,
    perform,
  });
  const skipTo = (stage: Stage): Deed<Battle> =>
    onward(PHASES[stage], () => (battle.stage = stage));
  const end = onward('End turn', (ctx) => nextTurn(battle, ctx, turn), 'end-turn');
  switch (battle.stage) {
    case 'recovery':
      return [onward(PHASES.moves, (ctx) => startMovement(battle, ctx, turn))];
    case 'charges':
      return [onward('Compulsory moves', (ctx) => makeCompulsoryMoves(battle, ctx, turn))];
    case 'moves':
      return [end, skipTo(battle.side === NOBODY ? 'combat' : 'shooting')];
    case 'shooting':
      return [end, skipTo('combat')];
    default:
      return [{ ...end, id: NEXT }];
  }
}

export function endingDeeds(battle: Battle): Deed<Battle>[] {
  const concede: Deed<Battle> = {
    id: 'concede',
    label: 'A warband concedes',
    hint: 'a forfeit, unless it may rout',
    group: GROUPS.ending,
    perform(ctx) {
      const side = askSide(ctx, 'Who concedes?', battle.sides);
      const prompt = 'Is it still the start of his turn, with nobody moved?';
      const routs = mayRoutByChoice(battle, side) && askWhether(ctx, { rule: conceding, prompt });
      (routs ? routByChoice : forfeit)(battle, ctx, side);
    },
  };
  const draw: Deed<Battle> = {
    id: 'draw',
    label: 'Agree a draw',
    group: GROUPS.ending,
    perform: (ctx) => agreeDraw(battle, ctx),
  };
  return battle.sides.length > 1 ? [concede, draw] : [concede];
}

export function settle(battle: Battle, ctx: Referee, turn: Turn): void {
  if (battle.round > 0) {
    for (const rule of rulesOf(battle).judges) if (!battle.result) rule.judges(battle, ctx);
    if (hasRouts(battle)) routTheWipedOut(battle, ctx);
    if (!battle.result && battle.sides[battle.side]?.beaten) nextTurn(battle, ctx, turn);
  }
  park(battle);
}
