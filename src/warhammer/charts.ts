/** A score that every die reaches. */
export const AUTOMATIC = 0;

export function toHitInCombat(attackerSkill: number, defenderSkill: number): number {
  if (defenderSkill === 0) return AUTOMATIC;
  if (attackerSkill > defenderSkill) return 3;
  return defenderSkill > 2 * attackerSkill ? 5 : 4;
}

export function toHitWithMissile(ballisticSkill: number): number {
  return 7 - ballisticSkill;
}

/** Undefined when no roll can wound. */
export function toWound(strength: number, toughness: number): number | undefined {
  if (strength <= 0) return undefined;
  if (toughness <= 0) return AUTOMATIC;
  const shortfall = toughness - strength;
  return shortfall >= 4 ? undefined : Math.min(6, Math.max(2, 4 + shortfall));
}

/** The save of a model with no armour: out of a die's reach until something improves it. */
export const NO_ARMOUR = 7;

export function saveModifierOf(strength: number): number {
  return strength <= 3 ? 0 : Math.max(-6, 3 - strength);
}

/** What a die must show, as players say it. */
export function scoreText(needed: number): string {
  return needed > 6 ? '–' : needed <= 1 ? 'auto' : `${needed}+`;
}
