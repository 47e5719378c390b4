import { adjusted } from '../../../../warhammer/profile.ts';
import type { Item } from '../../../battle/equipment.ts';
import { heldBy } from '../../../battle/hands.ts';
import { has } from '../../../battle/special.ts';
import { item } from '../../define.ts';
import type { Ware } from '../../types.ts';
import { inEveryMetal, ware, type Trade } from '../../wares.ts';
import { changeSave, doubleHanded } from '../../weapons.ts';
import { isWeighedDown } from './knights.ts';

const broadsword = item(
  'broadsword',
  'Broadsword',
  15,
  '+1 Strength, and strikes last even on a charge. Only a shield goes in the other hand.',
  {
    melee: {
      ...doubleHanded.melee,
      grip: 'shieldOnly',
      adjust: (attack) => (attack.strength += 1),
    },
  },
);

const shortsword = item('shortsword', 'Shortsword', 7, 'Can parry. The victim saves 1 better.', {
  aka: ['Short Sword'],
  parry: 'blade',
  melee: { grip: 'oneHand', adjust: (attack) => changeSave(attack, 'shortsword', 1) },
});

const kiteShield: Item = item(
  'kite-shield',
  'Kite shield',
  10,
  'A shield that improves the save by 2 on foot, and by 1 in the saddle.',
  {
    armour: true,
    guard: 'shield',
    profile: (profile, who) => (isWeighedDown(who) ? adjusted(profile, { M: -1 }) : profile),
    defending(attack, who) {
      if (attack.kind !== 'blow' || heldBy(who).includes(kiteShield.id))
        changeSave(attack, 'shield', has(who, 'mounted') ? 1 : 2);
    },
  },
);

const THEIRS: Trade = { only: ['list:chapel-guard'] };

export const ARMS: readonly Ware[] = [
  ...inEveryMetal(broadsword, THEIRS),
  ...inEveryMetal(shortsword, THEIRS),
  ware(kiteShield, { ...THEIRS, worn: 'shield' }),
];
