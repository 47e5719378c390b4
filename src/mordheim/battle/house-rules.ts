import type { Options, ScenarioOption } from '../../engine/scenario.ts';
import { itemOf, type Weapon } from './equipment.ts';
import { heldBy } from './hands.ts';
import { defineSpecialRule, type SpecialRule } from './special.ts';

const inTheOffHand = new WeakMap<Weapon, Weapon>();

/** A weapon of its own, so that it is rolled apart from one like it in the other hand. */
function clumsy(weapon: Weapon): Weapon {
  const known = inTheOffHand.get(weapon) ?? {
    ...weapon,
    melee: {
      ...weapon.melee,
      adjust(attack, wielder, battle) {
        weapon.melee.adjust?.(attack, wielder, battle);
        attack.hitModifiers.push({ name: 'second weapon', value: -1 });
      },
    },
  };
  inTheOffHand.set(weapon, known);
  return known;
}

const secondWeapon = defineSpecialRule({
  id: 'house.second-weapon',
  name: 'House rule: a second weapon is -1 to hit',
  explanation: 'The extra attack that a second weapon gives is at -1 to hit.',
  ruling: 'Weapons that come as a pair, and pistols, are spared.',
  swings(swings) {
    for (const [i, swing] of swings.entries()) {
      if (swing.offHand) swings[i] = { ...swing, weapon: clumsy(swing.weapon) };
    }
  },
});

const shields = defineSpecialRule({
  id: 'house.shields',
  name: 'House rule: shields are +1 in close combat',
  explanation: 'A shield in hand improves the save against blows by 2, not 1.',
  defending({ kind, saveModifiers }, bearer) {
    if (kind === 'blow' && heldBy(bearer).some((id) => itemOf(id).guard === 'shield'))
      saveModifiers.push({ name: 'shield', value: 1 });
  },
});

/** The greatest Strength that takes nothing off a save. */
const ORDINARY = 3;

const noStrengthModifier = defineSpecialRule({
  id: 'house.no-strength-modifier',
  name: 'House rule: Strength does not modify saves',
  explanation: 'However strong a hit is, only its weapon’s own rules change the armour save.',
  defending: (attack) => (attack.saveStrength = ORDINARY),
});

export interface HouseRule {
  readonly rule: SpecialRule;
  /** Off by default. */
  readonly option: ScenarioOption;
}

function houseRule(key: string, rule: SpecialRule): HouseRule {
  const { name, explanation } = rule;
  return { rule, option: { key, name, explanation, values: ['off', 'on'] } };
}

export const HOUSE_RULES: readonly HouseRule[] = [
  houseRule('secondWeapon', secondWeapon),
  houseRule('shields', shields),
  houseRule('noStrengthModifier', noStrengthModifier),
];

export function houseRulesOf(options: Options): string[] {
  return HOUSE_RULES.filter(({ option }) => options[option.key] === 'on').map(
    ({ rule }) => rule.id,
  );
}
