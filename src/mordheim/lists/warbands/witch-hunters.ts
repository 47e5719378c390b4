import { unbreakable } from '../../battle/leadership.ts';
import { defineHatred } from '../../battle/psychology.ts';
import { has } from '../../battle/special.ts';
import { abstinent, pious } from '../customs.ts';
import { animal } from '../natures.ts';
import { defineWarband, RULEBOOK } from '../pack.ts';
import { heroes, leader, prices, row } from '../rows.ts';
import { prayersOfSigmar } from '../spells/sigmar.ts';

const burnTheWitch = defineHatred(
  { id: 'burn-the-witch', name: 'Hates wizards', whom: 'anyone who casts spells' },
  (enemy) => has(enemy, 'wizard'),
);

const HUNTER = {
  equipment: prices(
    'dagger club axe sword 2H crossbow pistol crossbow-pistol light heavy shield buckler helmet',
  ),
};

export const witchHunters = defineWarband({
  id: 'witch-hunters',
  name: 'Witch Hunters',
  ...RULEBOOK,
  place: 5,
  aka: ['Witchhunters'],
  tags: ['human', 'sigmarite', 'witch-hunter'],
  maxSize: 12,
  rules: [abstinent, pious],
  entries: [
    row('witch-hunter-captain', 'Witch Hunter Captain', 60, '4 4 4 3 3 1 4 1 8', {
      emblem: 'pilgrim-hat',
      aka: ['Captain'],
      ...leader('C Sh A St Sp'),
      ...HUNTER,
      rules: [burnTheWitch],
    }),
    row('witch-hunter', 'Witch Hunter', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'torch',
      ...heroes(3, 8, 'C Sh A Sp'),
      ...HUNTER,
      rules: [burnTheWitch],
    }),
    row('warrior-priest', 'Warrior-Priest', 40, '4 3 3 3 3 1 3 1 8', {
      emblem: 'warhammer',
      aka: ['Priest', 'Priest of Sigmar'],
      ...heroes(1, 12, 'C A St'),
      ...HUNTER,
      rules: [prayersOfSigmar],
    }),
    row('zealot', 'Zealot', 20, '4 2 2 3 3 1 3 1 7', {
      emblem: 'pitchfork',
      equipment: prices('dagger club axe sword 2H spear bow short-bow light shield helmet'),
    }),
    row('flagellant', 'Flagellant', 40, '4 3 3 4 4 1 3 1 10', {
      emblem: 'flail',
      max: 5,
      equipment: prices('flail morning-star 2H'),
      never: ['missile'],
      neverLeader: true,
      rules: [unbreakable],
    }),
    row('warhound', 'Warhound', 15, '6 4 0 4 3 1 4 1 5', {
      emblem: 'hound',
      max: 5,
      rules: [animal],
    }),
  ],
  readyMade: {
    name: 'Witch Hunter Band',
    about: 'Zealots, hounds and flagellants, come to burn the city clean.',
    units: [
      ['witch-hunter-captain', 'Captain Krieger', 'sword dagger pistol pistol'],
      ['witch-hunter', 'Mathias Stern', 'club dagger crossbow'],
      ['witch-hunter', 'Johanna Falk', 'club dagger crossbow'],
      ['witch-hunter', 'Eberhard', 'axe club dagger'],
      ['warrior-priest', 'Father Odo', 'hammer hammer dagger'],
      ['flagellant', 'Flagellants', 'flail', 'Mad Tobias, Doomsayer'],
      ['zealot', 'Zealots', 'club dagger', 'Wendel, Trude'],
      ['warhound', 'Warhounds', '', 'Fang, Grip, Penance'],
    ],
  },
});
