import { Refusal } from '../../engine/decision.ts';
import type { Action, Battle, Stage, Warrior } from './battle.ts';
import { rulesOf } from './special.ts';
import { isEngaged, isStanding, opponentsOf } from './warriors.ts';

export const ALREADY_MOVED = 'already moved';
export const HOLDING = 'holding position';

/** Forbids some actions for the rest of the turn. An earlier reason stands. */
export function bar(warrior: Warrior, reason: string, ...actions: Action[]): void {
  const { move, run, charge, hide, shoot, cast, attack } = warrior.turn.barred;
  const barred = { move, run, charge, hide, shoot, cast, attack };
  for (const action of actions) barred[action] ??= reason;
  warrior.turn.barred = barred;
}

/** Why he may not do something now, as a phrase such as "ran this turn". */
export function whyNot(battle: Battle, warrior: Warrior, action: Action): string | undefined {
  if (warrior.place !== 'table') return 'not on the table';
  if (warrior.posture === 'stunned') return 'stunned';
  if (warrior.posture === 'knockedDown' && action !== 'move' && action !== 'hide') {
    return 'knocked down';
  }
  if (warrior.fleeing) return 'fleeing';
  const barred = warrior.turn.barred[action];
  if (barred) return barred;
  for (const rule of rulesOf(warrior).forbids) {
    const reason = rule.forbids(action, warrior, battle);
    if (reason) return reason;
  }
  if (action === 'run' || action === 'charge') return whyNot(battle, warrior, 'move');
  if (action === 'attack' || action === 'cast' || !isEngaged(battle, warrior)) return undefined;
  return action === 'move' ? whyHeldInCombat(battle, warrior) : 'in combat';
}

function whyHeldInCombat(battle: Battle, warrior: Warrior): string | undefined {
  if (warrior.turn.stoodUp) return 'stood up in combat this turn';
  const opponents = opponentsOf(battle, warrior);
  if (isStanding(warrior)) return opponents.some(isStanding) ? 'in combat' : undefined;
  const allBusy = opponents.every((opponent) => opponentsOf(battle, opponent).length > 1);
  return allBusy ? undefined : 'pinned by an enemy who has nobody else to fight';
}

export function refusalOf(battle: Battle, warrior: Warrior, action: Action): Refusal | undefined {
  const reason = whyNot(battle, warrior, action);
  return reason ? new Refusal(`${warrior.card.name} cannot ${action}: ${reason}.`) : undefined;
}

/**
 * The first thing found of any warrior, asking first those who come after the last to have acted in
 * this stage. Those before him have mostly been passed over once already, and are slow to rule out.
 */
export function findNext<T>(
  warriors: readonly Warrior[],
  stage: Stage,
  find: (warrior: Warrior) => T | undefined | false,
): T | undefined {
  let last = warriors.length - 1;
  while (last > 0 && !hasActed(warriors[last]!, stage)) last--;
  for (let i = 0; i < warriors.length; i++) {
    const found = find(warriors[(last + i) % warriors.length]!);
    if (found) return found;
  }
  return undefined;
}

function hasActed({ turn }: Warrior, stage: Stage): boolean {
  if (stage === 'shooting') return turn.shotWith !== null;
  return turn.barred.move === ALREADY_MOVED || turn.barred.move === HOLDING;
}

/** A distance as players read it. */
export function inchesText(inches: number): string {
  return `${Math.round(inches * 10) / 10}"`;
}
