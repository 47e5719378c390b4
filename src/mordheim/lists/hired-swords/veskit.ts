import { immuneToPsychology } from '../../battle/psychology.ts';
import { defineItem, type Weapon } from '../../battle/equipment.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { special } from '../define.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { SKAVEN } from '../races.ts';
import { row } from '../rows.ts';
import { WARPLOCK_PISTOL } from '../warbands/skaven/index.ts';
import { ware } from '../wares.ts';
import { changeSave } from '../weapons.ts';

const claws: Weapon = defineItem({
  id: 'veskits-claws',
  name: 'Veskit’s claws',
  aka: ['Eshin Fighting Claws'],
  explanation:
    'Strength 5, and -3 to the save in all. He parries twice. Their extra attack is in his profile.',
  cost: 0,
  parry: 'blade',
  parries: (parry) => (parry.count = 2),
  melee: {
    grip: 'twoHands',
    strappedOn: true,
    ownStrength: true,
    adjust(attack) {
      attack.strength = 5;
      changeSave(attack, 'warplock claws', -1);
    },
  },
});

const metallicBody: SpecialRule = special(
  'metallic-body',
  'Metallic body',
  'He saves on 3+, is never knocked down or stunned, and finds the hidden at twice his Initiative in inches.',
  {
    aka: ['No Pain', 'Unblinking Eye', 'Unfeeling'],
    says: '{who} does not so much as stagger',
    traits: ['keenEyed'],
    defending: (attack) => (attack.armour = Math.min(attack.armour, 3)),
    avoids(threat, who, ctx) {
      if (threat.kind !== 'injury' || threat.injury === 'outOfAction') return false;
      ctx.note({ rule: metallicBody, who });
      return true;
    },
  },
);

export const veskit = defineHiredSword({
  ...RULEBOOK,
  famous: true,
  warrior: row('veskit', 'Veskit', 80, '5 5 4 4 4 2 5 4 8', {
    emblem: 'triple-claws',
    aka: ['Veskit, High Executioner of Clan Eshin'],
    race: SKAVEN,
    rules: [immuneToPsychology, metallicBody],
  }),
  serves: { only: ['tag:skaven'] },
  upkeep: 35,
  rating: 70,
  kits: ['veskits-claws warplock-pistol warplock-pistol'],
  items: [ware(claws, { notForSale: true }), WARPLOCK_PISTOL],
});
