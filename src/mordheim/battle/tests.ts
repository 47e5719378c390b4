// What special rules do to a warrior's tests.
import type { Rule } from '../../engine/rule.ts';
import type { Characteristic } from '../../warhammer/profile.ts';
import type { Battle, Warrior } from './battle.ts';
import type { Space } from './space.ts';
import { rulesOf, type SpecialRule } from './special.ts';

export interface Bonus {
  readonly rule: Rule;
  /** A plus always helps. */
  readonly value: number;
}

/** What his own rules add to a test. */
export function modifiersOf(test: Rule, who: Warrior, on?: Characteristic): Bonus[] {
  const bonuses: Bonus[] = [];
  for (const rule of rulesOf(who).modifies) {
    const value = rule.modifies(test, who, on);
    if (value) bonuses.push({ rule, value });
  }
  return bonuses;
}

/** The rules of friends whose auras reach him and that are `wanted`. Like auras do not add up. */
export function aurasOn(
  battle: Battle,
  who: Warrior,
  space: Space,
  wanted: (rule: SpecialRule) => unknown,
): SpecialRule[] {
  const found: SpecialRule[] = [];
  for (const friend of battle.warriors) {
    if (friend.side !== who.side || friend.place !== 'table') continue;
    for (const rule of rulesOf(friend).auras) {
      if (found.includes(rule) || rulesOf(who).auras.includes(rule) || !wanted(rule)) continue;
      if (space.isWithin(rule.aura!, who, friend)) found.push(rule);
    }
  }
  return found;
}

/** Whether he need never take this Leadership test, as things stand. */
export function isSpared(battle: Battle, who: Warrior, test: Rule, space: Space): boolean {
  const spares = (rule: SpecialRule): unknown =>
    !rule.once && rule.spares?.(test, who, battle, space);
  return rulesOf(who).spares.some(spares) || aurasOn(battle, who, space, spares).length > 0;
}

/** The rule that will pass this Leadership test for him, and be spent. */
export function steelOf(battle: Battle, who: Warrior, test: Rule, space: Space): Rule | undefined {
  return rulesOf(who).spares.find(
    (rule) => rule.once && !who.counters[rule.id] && rule.spares(test, who, battle, space),
  );
}
