import { defineItem, type Weapon } from '../../battle/equipment.ts';
import { special } from '../define.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { ELF } from '../races.ts';
import { commonSkills, row } from '../rows.ts';
import { ware } from '../wares.ts';
import { wanderer } from './personae.ts';

const invincible = special(
  'invincible-swordsman',
  'Invincible swordsman',
  'In combat he always hits on 2+.',
  {
    ruling: 'Fear is the exception: when afraid he hits on 6, as anyone does.',
    traits: ['elf'],
    attacking(attack) {
      if (attack.kind === 'blow') attack.hitsOn = 2;
    },
  },
);

const ienhKhain: Weapon = defineItem({
  id: 'ienh-khain',
  name: 'Ienh-Khain',
  explanation: 'A sword with +1 Strength. A 5 or 6 to wound is a critical hit.',
  cost: 0,
  forgedFrom: 'sword',
  parry: 'blade',
  melee: {
    grip: 'oneHand',
    adjust(attack) {
      attack.strength += 1;
      attack.criticalOn = 5;
    },
  },
});

export const aenur = defineHiredSword({
  ...RULEBOOK,
  famous: true,
  warrior: row('aenur', 'Aenur', 150, '5 8 4 4 3 2 7 3 8', {
    emblem: 'sparkling-sabre',
    aka: ['Aenur, the Sword of Twilight'],
    race: ELF,
    skills: commonSkills(
      'strike-to-injure expert-swordsman step-aside sprint lightning-reflexes dodge mighty-blow',
    ),
    rules: [invincible, wanderer],
  }),
  // No Dwarf warband hires an Elf.
  serves: { not: ['tag:evil', 'tag:dwarf'] },
  upkeep: 0,
  rating: 100,
  kits: ['ienh-khain ithilmar-armour elven-cloak'],
  items: [ware(ienhKhain, { notForSale: true })],
});
