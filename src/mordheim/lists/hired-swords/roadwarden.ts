import { daringToCharge } from '../../battle/charging.ts';
import { daringToIntercept } from '../../battle/interception.ts';
import { chargedByFear } from '../../battle/psychology.ts';
import { special } from '../define.ts';
import { HORSEMANS_HAMMERS, TORCH } from '../items/annual.ts';
import { horse } from '../mounts/bestiary.ts';
import { defineHiredSword, EMPIRE_IN_FLAMES } from '../pack.ts';
import { commonSkills, row, skillLists } from '../rows.ts';
import { expertRider } from './expert-rider.ts';

const stern = special(
  'stern',
  'Stern',
  'He re-rolls failed Fear tests, and takes no All Alone tests.',
  {
    traits: ['neverAlone'],
    rerolls: (test) =>
      test === chargedByFear || test === daringToCharge || test === daringToIntercept,
  },
);

export const roadwarden = defineHiredSword({
  ...EMPIRE_IN_FLAMES,
  warrior: row('roadwarden', 'Roadwarden', 40, '4 3 4 3 3 1 3 1 8', {
    emblem: 'horse-head',
    aka: ['Road Warden'],
    skillLists: skillLists('C Sh St Cav'),
    skills: [...commonSkills('eagle-eyes trick-shooter'), horse.ride],
    rules: [expertRider, stern],
  }),
  serves: { not: ['tag:evil'] },
  shuns: 'highwayman',
  upkeep: 20,
  rating: 22,
  kits: ['horsemans-hammer dagger crossbow heavy-armour torch torch torch horse'],
  items: [...HORSEMANS_HAMMERS, TORCH],
});
