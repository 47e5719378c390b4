import type { SpecialRule } from '../../battle/special.ts';
import { special } from '../define.ts';
import { horse } from '../mounts/bestiary.ts';
import { defineHiredSword, EMPIRE_IN_FLAMES } from '../pack.ts';
import { commonSkills, row, skillLists } from '../rows.ts';
import { RAPIERS } from '../warbands/rapier.ts';
import { expertRider } from './expert-rider.ts';

const unscrupulous: SpecialRule = special(
  'unscrupulous',
  'Unscrupulous',
  'After each battle that he fights, on a 1 he steals one shard of wyrdstone.',
  {
    says: '{who} eyes the wyrdstone',
    outcomes: { passed: 'he leaves it alone', failed: 'he pockets a shard' },
    between: {
      afterExploring(time) {
        if (!time.battle || time.roster.wyrdstone === 0) return;
        if (!time.dice.atLeast(2, time.about(unscrupulous))) time.lose('wyrdstone', 1);
      },
    },
  },
);

export const highwayman = defineHiredSword({
  ...EMPIRE_IN_FLAMES,
  warrior: row('highwayman', 'Highwayman', 35, '4 3 4 3 3 1 3 1 7', {
    emblem: 'robber-mask',
    skillLists: skillLists('C Sh Sp Cav'),
    skills: [...commonSkills('pistolier trick-shooter'), horse.ride],
    rules: [expertRider, unscrupulous],
  }),
  serves: { not: ['tag:sigmarite', 'tag:high-elf', 'tag:orc'] },
  shuns: 'roadwarden',
  upkeep: 20,
  rating: 20,
  // The buckler is his cloak.
  kits: ['rapier buckler dagger pistol pistol horse'],
  items: RAPIERS,
});
