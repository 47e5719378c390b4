import { defineRule } from '../../engine/rule.ts';
import { TIER, type Attack, type Grip } from '../battle/fight.ts';
import { special, type SpecialRule } from '../battle/special.ts';
import { upgrade, type Upgrade } from './list.ts';

/** A weapon that can be held in only one way. */
export function weapon(grip: Grip & Partial<SpecialRule>): SpecialRule & Grip {
  const rule = { ...grip, grips: [] as Grip[] };
  rule.grips.push(rule);
  return defineRule(rule);
}

export const secondWeapon = weapon({
  id: 'FB-WEAP-2',
  name: 'Second weapon',
  explanation: 'Two hand weapons give +1 Attack.',
  called: 'two hand weapons',
  worth: 3,
  holds: (attack) => void attack.attacks++,
});

export const greatWeapon = weapon({
  id: 'FB-WEAP-4',
  name: 'Great weapon',
  explanation: '+2 Strength, but it strikes last unless its bearer charged.',
  called: 'a great weapon',
  worth: 4,
  unwieldy: true,
  holds(attack) {
    attack.strength += 2;
    attack.tier = TIER.last;
  },
});

export const lightArmour = special({
  id: 'fb-light-armour',
  name: 'Light armour',
  explanation: 'An armour save of 6.',
  armour: 1,
});

export const heavyArmour = special({
  id: 'fb-heavy-armour',
  name: 'Heavy armour',
  explanation: 'An armour save of 5+.',
  armour: 2,
});

export const battleStandard = special({
  id: 'FB-GEN-2.bearer',
  name: 'Battle Standard',
  explanation:
    'Its bearer lets units within 12" re-roll Break tests. He cannot be General, or carry a shield or anything that takes two hands. With a magic banner he has no other magic item.',
  traits: ['battleStandard'],
});

export function toHit(attack: Attack, name: string, value: number): void {
  attack.modifiers = [...attack.modifiers, { name, value }];
}

/** It takes the place of whatever else its bearer would fight with. */
export function magicWeapon(rule: SpecialRule): SpecialRule {
  return special({ ...rule, traits: ['magicWeapon'] });
}

const swordOfStriking = magicWeapon({
  id: 'FB-ARMY-3.striking',
  name: 'Sword of Striking',
  explanation: '+1 to hit.',
  wields: (attack) => toHit(attack, 'Sword of Striking', 1),
});

const swordOfBattle = magicWeapon({
  id: 'FB-ARMY-3.battle',
  name: 'Sword of Battle',
  explanation: '+1 Attack.',
  wields: (attack) => void attack.attacks++,
});

const swordOfMight = magicWeapon({
  id: 'FB-ARMY-3.might',
  name: 'Sword of Might',
  explanation: '+1 Strength.',
  wields: (attack) => void attack.strength++,
});

const bitingBlade = magicWeapon({
  id: 'FB-ARMY-3.biting',
  name: 'Biting Blade',
  explanation: '-1 to the enemy’s armour save.',
  wields: (attack) => void attack.piercing++,
});

const talisman = special({
  id: 'FB-ARMY-3.talisman',
  name: 'Talisman of Protection',
  explanation: 'A ward save of 6.',
  ward: 6,
});

const warBanner = special({
  id: 'FB-ARMY-3.banner',
  name: 'War Banner',
  explanation: '+1 to the combat result.',
  traits: ['banner'],
  resultBonus: 1,
});

const powerStone = special({
  id: 'FB-ARMY-3.stone',
  name: 'Power Stone',
  explanation: 'Once, it adds two dice to a casting.',
  aid: { bonus: 0, dice: 2 },
});

const dispelScroll = special({
  id: 'FB-ARMY-3.scroll',
  name: 'Dispel Scroll',
  explanation:
    'Once, it dispels a spell as it is cast, with no roll. It cannot stop irresistible force, or end a spell in play.',
  says: '{who} reads a Dispel Scroll, and {spell} is dispelled',
  scroll: true,
});

const staffOfSorcery = special({
  id: 'FB-ARMY-3.staff',
  name: 'Staff of Sorcery',
  explanation: '+1 to dispel, unless its bearer is fleeing.',
  dispelBonus: 1,
});

/** A character may have one magic item of each kind. */
export const ITEM_KINDS = {
  'magic weapon': 'the magic weapons',
  'magic armour': 'the magic armour',
  talisman: 'the talismans',
  'arcane item': 'the arcane items',
  'enchanted item': 'the enchanted items',
  'magic banner': 'the magic banners',
} as const;

export function magicItem(
  kind: keyof typeof ITEM_KINDS,
  rule: SpecialRule,
  cost: number,
  ...groups: string[]
): Upgrade {
  return upgrade(rule, cost, { groups: [kind, 'items', ...groups], unique: true });
}

export function magicBanner(rule: SpecialRule, cost: number): Upgrade {
  return upgrade(rule, cost, { to: 'banner', groups: ['magic banner'], unique: true });
}

export const COMMON_ITEMS: readonly Upgrade[] = [
  magicItem('magic weapon', swordOfStriking, 30),
  magicItem('magic weapon', swordOfBattle, 25),
  magicItem('magic weapon', swordOfMight, 20),
  magicItem('magic weapon', bitingBlade, 10),
  magicItem('talisman', talisman, 15),
];

/** A wizard may carry any number of stones and scrolls besides one arcane item. */
export const WIZARDS_ITEMS: readonly Upgrade[] = [
  magicItem('arcane item', staffOfSorcery, 50),
  upgrade(powerStone, 25, { groups: ['items'], most: 4 }),
  upgrade(dispelScroll, 25, { groups: ['items'], most: 4 }),
];

export const WAR_BANNER = magicBanner(warBanner, 25);
export const BATTLE_STANDARD = upgrade(battleStandard, 25, { unique: true });
