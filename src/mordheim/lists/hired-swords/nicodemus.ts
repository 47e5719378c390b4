import { defineRule } from '../../../engine/rule.ts';
import { hasEffect } from '../../battle/effects.ts';
import { defineItem, type Weapon } from '../../battle/equipment.ts';
import { blowsOf, special } from '../define.ts';
import { ANNUAL, defineHiredSword } from '../pack.ts';
import { commonSkills, row } from '../rows.ts';
import { lesserMagic, swordOfRezhebel } from '../spells/lesser.ts';
import { ware } from '../wares.ts';
import { CONCUSSION } from '../weapons.ts';
import { knowingAll } from './personae.ts';

const gone = defineRule({
  id: 'cursed-pilgrim.gone',
  name: 'Nicodemus refused',
  explanation: 'He left unpaid, and will never serve this warband again.',
});

const cursed = special(
  'cursed-pilgrim',
  'Cursed',
  'He takes a shard of wyrdstone to join, and one after each battle. If he is not paid he leaves, and never returns.',
  { between: { spurned: gone.id } },
);

const FLAMING_SWORD = blowsOf(swordOfRezhebel, {});

const staff: Weapon = defineItem({
  id: 'nicodemus-staff',
  name: 'Staff of Nicodemus',
  aka: ['Wizard’s Staff'],
  explanation:
    'A club that parries as a buckler does. While he has the Sword of Rezhebel it is a club in his other hand, and he cannot parry.',
  cost: 0,
  parry: 'buckler',
  melee: {
    grip: 'oneHand',
    adjust(attack, who) {
      attack.injuries = CONCUSSION;
      // The spell's Strength is the sword's.
      if (hasEffect(who, swordOfRezhebel)) attack.strength -= 2;
    },
  },
  swings(swings, who) {
    if (!hasEffect(who, swordOfRezhebel)) return;
    swings.fill({ weapon: FLAMING_SWORD }).push({ weapon: staff, offHand: true });
  },
  parries(parry, who) {
    if (hasEffect(who, swordOfRezhebel)) parry.count = 0;
  },
});

export const nicodemus = defineHiredSword({
  ...ANNUAL,
  famous: true,
  warrior: row('nicodemus', 'Nicodemus', 0, '4 3 3 4 4 2 3 1 8', {
    emblem: 'wizard-face',
    aka: ['Nicodemus, the Cursed Pilgrim'],
    skills: commonSkills('sorcery fearsome'),
    rules: [cursed, lesserMagic, knowingAll('every-lesser-spell', 'Every spell', lesserMagic)],
  }),
  serves: { not: ['tag:evil', 'tag:witch-hunter'] },
  shards: 1,
  upkeep: 0,
  rating: 85,
  kits: ['nicodemus-staff'],
  items: [ware(staff, { notForSale: true })],
});
