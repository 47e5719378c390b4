import { InputError, quoted } from '../../engine/errors.ts';
import { findRule, type Rule } from '../../engine/rule.ts';
import { specialRule } from '../../mordheim/battle/special.ts';
import type { Card } from '../../mordheim/battle/warband.ts';
import { fromPacks, HIRED_SWORDS, INJURY_RULES, LISTS } from '../../mordheim/lists/index.ts';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '../../warhammer/profile.ts';
import type { Characteristic } from '../../warhammer/profile.ts';

/** A warrior's card, and the list of his warband, which hatreds ask about. */
export interface Fighter extends Card {
  readonly list?: string | undefined;
}

/** What warriors have by nature or by injury, where skills are learnt. */
export const natures: () => readonly Rule[] = fromPacks(() => {
  const entries = [...Object.values(LISTS).flatMap((list) => list.entries), ...HIRED_SWORDS];
  const ids = [...entries.flatMap(({ rules }) => rules), ...Object.values(INJURY_RULES)];
  return [...new Set(ids)].map(specialRule);
});

export const FIGHTER_LIMITS = {
  /** Of a file. */
  bytes: 100_000,
  /** Items, and likewise skills and special rules. */
  things: 50,
} as const;

/** The rulebook's scale ends at 10. Movement is in inches, and plays no part. */
export function rangeOf(key: Characteristic): { least: number; most: number } {
  return { least: key === 'W' ? 1 : 0, most: key === 'M' ? 30 : 10 };
}

/** Throws an InputError for a fighter who is past the limits. */
export function checkFighter(fighter: Fighter): Fighter {
  const { profile, equipment, rules } = fighter;
  for (const key of CHARACTERISTICS) {
    const { least, most } = rangeOf(key);
    const value = profile[key];
    if ((key === 'M' || Number.isInteger(value)) && value >= least && value <= most) continue;
    throw new InputError(
      `${CHARACTERISTIC_NAMES[key]} (${key}) must be a whole number from ${least} to ${most}, not ${value}.`,
    );
  }
  const { things } = FIGHTER_LIMITS;
  if (Math.max(equipment.length, rules.length) > things)
    throw new InputError(`A fighter has at most ${things} items, and ${things} skills and rules.`);
  const unknown = [...equipment, ...rules].find((id) => !findRule(id));
  if (unknown !== undefined) throw new InputError(`No item or rule has the id ${quoted(unknown)}.`);
  return fighter;
}
