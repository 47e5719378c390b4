import type { Rule } from '../../engine/rule.ts';
import { adjusted } from '../../warhammer/profile.ts';
import { defineItem, itemOf, type Item } from '../battle/equipment.ts';
import { heldBy } from '../battle/hands.ts';
import { has, type Hooks } from '../battle/special.ts';
import { changeSave } from './weapons.ts';

function suit(id: string, name: string, cost: number, save: number, more?: Partial<Item>): Item {
  return defineItem({
    id,
    name,
    explanation: `Saves on ${save}+.`,
    cost,
    armour: true,
    defending: (attack) => (attack.armour = Math.min(attack.armour, save)),
    ...more,
  });
}

const shield: Item = defineItem({
  id: 'shield',
  name: 'Shield',
  explanation: 'Improves the save by 1, or saves on 6 alone. In combat it must be in hand.',
  cost: 5,
  armour: true,
  guard: 'shield',
  defending(attack, bearer) {
    if (attack.kind !== 'blow' || heldBy(bearer).includes(shield.id))
      changeSave(attack, 'shield', 1);
  },
});

suit('light-armour', 'Light armour', 20, 6);

suit('heavy-armour', 'Heavy armour', 50, 5, {
  explanation: 'Saves on 5+. With a shield as well, -1 Movement.',
  profile: (profile, wearer) =>
    wearer.equipment.includes(shield.id) && !has(wearer, 'dwarf')
      ? adjusted(profile, { M: -1 })
      : profile,
});

suit('ithilmar-armour', 'Ithilmar armour', 90, 5);
suit('gromril-armour', 'Gromril armour', 150, 4);

defineItem({
  id: 'buckler',
  name: 'Buckler',
  explanation: 'Can parry, and with a sword re-rolls a failed parry. It gives no save.',
  cost: 5,
  armour: true,
  guard: 'buckler',
  parry: 'buckler',
});

/** The hook of something that parries as a buckler does. */
export function asBuckler(rule: () => Rule): Hooks['parries'] {
  return (parry, who) => {
    parry.count ||= 1;
    if (heldBy(who).some((id) => itemOf(id).parry === 'blade')) parry.reroll ??= rule();
  };
}

suit('toughened-leathers', 'Toughened leathers', 5, 6, {
  explanation:
    'Saves on 6, but adds nothing to a shield. Any Hero may wear them, and no trader buys them back.',
  aka: ['Toughened Leather', 'Hardened Leathers'],
  defending(attack, wearer) {
    const carried = attack.kind === 'blow' ? heldBy(wearer) : wearer.equipment;
    const hasShield = carried.some((id) => itemOf(id).guard === 'shield');
    if (!hasShield) attack.armour = Math.min(attack.armour, 6);
  },
});

export const helmet: Item = defineItem({
  id: 'helmet',
  name: 'Helmet',
  explanation: 'On 4+, a stunned result is only knocked down.',
  says: 'The helmet of {who} takes the blow',
  outcomes: { passed: 'it holds, and he is only knocked down', failed: 'it is not enough' },
  cost: 10,
  armour: true,
  avoids: (threat, who, { dice }) =>
    threat.kind === 'stun' &&
    threat.isBodily &&
    !has(who, 'thickSkulled') &&
    dice.atLeast(4, { rule: helmet, who }),
});
