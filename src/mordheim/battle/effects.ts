import type { Rule } from '../../engine/rule.ts';
import type { Battle, Warrior } from './battle.ts';
import { rulesOf, sharedList } from './special.ts';

/** Works out again which rules are in force on a warrior, and his profile under them. */
export function refresh(battle: Battle, warrior: Warrior): void {
  const { card, equipment, effects } = warrior;
  warrior.rules = sharedList(
    battle.rules.concat(
      card.rules,
      equipment,
      effects.map(({ rule }) => rule),
    ),
  );
  let profile = card.profile;
  for (const rule of rulesOf(warrior).profile) profile = rule.profile(profile, warrior);
  // A Wound gained is a Wound to lose.
  const gained = Math.max(0, profile.W - warrior.profile.W);
  warrior.wounds = Math.min(profile.W, warrior.wounds + gained);
  warrior.profile = profile;
}

export function hasEffect(warrior: Warrior, rule: Rule): boolean {
  for (const effect of warrior.effects) if (effect.rule === rule.id) return true;
  return false;
}

/** Puts a rule in force on a warrior; a second dose replaces the first. It ends if `by` is put out of action. */
export function addEffect(battle: Battle, warrior: Warrior, rule: Rule, by?: Warrior): void {
  const others = warrior.effects.filter((effect) => effect.rule !== rule.id);
  warrior.effects = [...others, { rule: rule.id, by: by?.id ?? null }];
  refresh(battle, warrior);
}

export function removeEffect(battle: Battle, warrior: Warrior, rule: Rule): void {
  if (!hasEffect(warrior, rule)) return;
  warrior.effects = warrior.effects.filter((effect) => effect.rule !== rule.id);
  refresh(battle, warrior);
}

/** Puts a rule in force on the whole table, for the rest of the battle. */
export function putInForce(battle: Battle, rule: Rule): void {
  if (battle.rules.includes(rule.id)) return;
  battle.rules = sharedList([...battle.rules, rule.id]);
  for (const warrior of battle.warriors) refresh(battle, warrior);
}
