import type { Modifier } from '../../engine/event.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Attack } from '../battle/attack.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { blowOf } from '../battle/blows.ts';
import { whyNot } from '../battle/actions.ts';
import {
  chanceToHit,
  chanceToHurt,
  neededToHit,
  neededToSave,
  neededToWound,
} from '../battle/stages.ts';
import { swingsOf } from '../battle/swings.ts';

/** What some like attacks need. A score of 1 or less is automatic, and one over 6 impossible. */
export interface Odds {
  readonly weapon: Rule;
  readonly count: number;
  readonly toHit: number;
  readonly modifiers: readonly Modifier[];
  readonly toWound: number;
  readonly toSave: number;
  /** For each attack. Parries, poison, critical hits and a lucky charm are left out. */
  readonly chanceToHit: number;
  readonly chanceToHurt: number;
}

export function oddsOf(attack: Attack, count = 1): Odds {
  return {
    weapon: attack.source,
    count,
    toHit: neededToHit(attack),
    modifiers: attack.hitModifiers,
    toWound: neededToWound(attack),
    toSave: neededToSave(attack),
    chanceToHit: chanceToHit(attack),
    chanceToHurt: chanceToHurt(attack),
  };
}

/** A round of one warrior's blows at another, a line for each weapon. */
export function oddsOfBlows(battle: Battle, attacker: Warrior, victim: Warrior): Odds[] {
  if (whyNot(battle, attacker, 'attack')) return [];
  const weapons = swingsOf(battle, attacker, [victim])
    .filter(({ onlyAt }) => onlyAt?.(victim) ?? true)
    .map(({ weapon }) => weapon);
  return [...new Set(weapons)].map((weapon) =>
    oddsOf(
      blowOf(battle, attacker, victim, weapon),
      weapons.filter((other) => other === weapon).length,
    ),
  );
}

/** The chance that at least one of the attacks wounds. */
export function chanceOfAWound(odds: readonly Odds[]): number {
  let unhurt = 1;
  for (const { count, chanceToHurt } of odds) {
    for (let i = 0; i < count; i++) unhurt *= 1 - chanceToHurt;
  }
  return 1 - unhurt;
}
