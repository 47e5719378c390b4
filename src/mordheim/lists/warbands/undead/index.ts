import { mainWeaponOf } from '../../../battle/hands.ts';
import { fear } from '../../../battle/psychology.ts';
import { defineSpecialRule } from '../../../battle/special.ts';
import { abstinent, corpseTakers } from '../../customs.ts';
import { special } from '../../define.ts';
import { animal, cannotRun, naturalWeapons, noExperience, unliving } from '../../natures.ts';
import { defineWarband, RULEBOOK } from '../../pack.ts';
import { race } from '../../races.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { necromancy } from './necromancy.ts';

const pounce = defineSpecialRule({
  id: 'pounce',
  name: 'Pounce',
  explanation: 'One extra attack on the turn it charges.',
  aka: ['Charge'],
  swings(swings, warrior) {
    if (warrior.turn.charged) swings.push({ weapon: mainWeaponOf(warrior) });
  },
});

const succession = special(
  'LDR-4',
  'Death of a Vampire',
  'Only the Necromancer can succeed a Vampire; without him the warband crumbles. After the next game a new Vampire may be bought, and takes the lead.',
  {
    says: '{side|crumbles|crumble} to dust',
    between: { heirs: ['necromancer', 'vampire'], replacesLeader: true },
  },
);

const VAMPIRE = race('vampire', '6 8 6 7 6 4 9 4 10');
const GHOUL = race('ghoul', '5 5 2 4 5 3 5 5 7');
const equipment = prices(
  'dagger club axe sword 2H spear halberd bow short-bow light heavy shield helmet',
);

export const undead = defineWarband({
  id: 'undead',
  name: 'Undead',
  ...RULEBOOK,
  place: 7,
  aka: ['Vampire Counts'],
  tags: ['evil', 'undead'],
  rules: [succession, corpseTakers, abstinent],
  entries: [
    row('vampire', 'Vampire', 110, '6 4 4 4 4 2 5 2 8', {
      emblem: 'vampire-dracula',
      ...leader('C A St Sp'),
      race: VAMPIRE,
      equipment,
      rules: [unliving],
    }),
    row('necromancer', 'Necromancer', 35, '4 3 3 3 3 1 3 1 7', {
      emblem: 'skull-staff',
      ...heroes(1, 8, 'A Sp'),
      equipment,
      rules: [necromancy],
    }),
    row('dreg', 'Dreg', 20, '4 2 2 3 3 1 3 1 7', {
      emblem: 'spade',
      ...heroes(3, 0, 'C St'),
      equipment,
    }),
    row('zombie', 'Zombie', 15, '4 2 0 3 3 1 1 1 5', {
      emblem: 'raise-zombie',
      rules: [unliving, cannotRun, naturalWeapons, noExperience],
    }),
    row('ghoul', 'Ghoul', 40, '4 2 2 3 4 1 3 2 5', {
      emblem: 'bestial-fangs',
      race: GHOUL,
      rules: [fear, naturalWeapons],
      never: ['melee', 'missile', 'armour', 'miscellaneous', 'mount', 'artefact'],
    }),
    row('dire-wolf', 'Dire Wolf', 50, '9 3 0 4 3 1 2 1 4', {
      emblem: 'wolf-head',
      max: 5,
      rules: [unliving, cannotRun, pounce, animal],
    }),
  ],
  readyMade: {
    name: 'Undead Horde',
    about: 'A Vampire and his fearsome, shambling court.',
    units: [
      ['vampire', 'Count Drakov', 'sword mace dagger light-armour'],
      ['necromancer', 'Heinrich Moss', 'club dagger'],
      ['dreg', 'Crookback', 'club dagger short-bow'],
      ['dreg', 'Snivel', 'club dagger short-bow'],
      ['dreg', 'Old Marta', 'club dagger'],
      ['ghoul', 'Ghouls', '', 'Gnasher, Marrow'],
      ['zombie', 'Zombies', '', 'The Miller, The Bride, The Watchman, The Beggar, The Clerk'],
      ['zombie', 'Fresh Zombies', '', 'The Sexton, The Drover'],
      ['dire-wolf', 'Dire Wolves', '', 'Grave Wolf'],
    ],
  },
});
