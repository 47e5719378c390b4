import type { Item } from '../../battle/equipment.ts';
import { heldBy } from '../../battle/hands.ts';
import { item } from '../define.ts';
import { inEveryMetal, rare, ware } from '../wares.ts';
import { changeSave, halberd } from '../weapons.ts';

// The swords of Cathay, which Ogres bring back too.

const longsword: Item = item(
  'cathayan-longsword',
  'Cathayan longsword',
  75,
  'Can parry. An extra -1 to the victim’s save, and +1 Initiative and Weapon Skill.',
  {
    ruling: 'He has the Weapon Skill while it is in his hand, in defence too.',
    aka: ['Jintachi'],
    parry: 'blade',
    melee: {
      grip: 'oneHand',
      initiative: 1,
      adjust: (attack) => changeSave(attack, 'longsword', -1),
    },
    weaponSkill: (who) => Number(heldBy(who).includes(longsword.id)),
  },
);

export const CATHAYAN_LONGSWORD = ware(longsword, rare(12, 2));

export const DRAGON_SWORDS = inEveryMetal(
  item('dragon-sword', 'Dragon sword', 20, '+1 Strength. Takes both hands, and can parry.', {
    aka: ['Katana'],
    parry: 'blade',
    melee: halberd.melee,
  }),
  { ...rare(10), only: ['tag:merchant', 'tag:cathayan'] },
);
