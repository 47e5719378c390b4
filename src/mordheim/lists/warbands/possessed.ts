import { unbreakable } from '../../battle/leadership.ts';
import { sacrifices } from '../customs.ts';
import { special } from '../define.ts';
import { naturalWeapons } from '../natures.ts';
import { defineWarband, RULEBOOK } from '../pack.ts';
import { race } from '../races.ts';
import { heroes, leader, prices, row } from '../rows.ts';
import { chaosRituals } from '../spells/chaos.ts';
import { MAN } from './mercenaries.ts';

const daemonHost = special(
  'daemon-host',
  'Possessed',
  'Causes fear. Holy weapons and prayers bite deeper, and there is no life in him to steal.',
  { traits: ['possessed', 'causesFear'] },
);

const touchedByChaos = special(
  'touched-by-chaos',
  'Touched by Chaos',
  'Holy weapons, blessed water and prayers treat him as one of the Possessed.',
  {
    traits: ['unholy'],
  },
);

const POSSESSED = race('possessed', '6 8 0 6 6 4 7 5 10');
const CULT_BEASTMAN = race('cult-beastman', '4 7 6 4 5 4 6 4 9');
export const MAGISTER = '4 4 4 3 3 1 3 1 8';
export const BOWS = { bow: 15, 'short-bow': 10 };
const CULT = {
  equipment: prices('dagger club axe sword 2H spear light heavy shield helmet', BOWS),
};
const DARKSOUL = { equipment: prices('dagger club axe sword 2H flail light heavy shield helmet') };

export const possessed = defineWarband({
  id: 'possessed',
  name: 'Cult of the Possessed',
  ...RULEBOOK,
  place: 4,
  aka: ['Possessed Cult', 'Chaos Cult'],
  peoples: ['Chaos', 'Cult'],
  tags: ['chaos', 'evil'],
  rules: [sacrifices],
  entries: [
    row('magister', 'Magister', 70, MAGISTER, {
      emblem: 'warlock-hood',
      ...leader('C A Sp'),
      ...CULT,
      rules: [chaosRituals, touchedByChaos],
    }),
    row('possessed', 'Possessed', 90, '5 4 0 4 4 2 4 2 7', {
      emblem: 'daemon-skull',
      ...heroes(2, 8, 'C St Sp'),
      never: ['melee', 'missile', 'armour'],
      race: POSSESSED,
      neverInTunnels: true,
      rules: [daemonHost, naturalWeapons],
      gifts: { category: 'mutation', min: 0 },
    }),
    row('mutant', 'Mutant', 25, MAN, {
      emblem: 'curled-tentacle',
      ...heroes(2, 0, 'C Sp'),
      ...CULT,
      rules: [touchedByChaos],
      gifts: { category: 'mutation', min: 1 },
    }),
    row('brethren', 'Brethren', 25, MAN, { emblem: 'hood', aka: ['Brother'], ...CULT }),
    row('darksoul', 'Darksoul', 35, '4 2 2 4 3 1 3 1 6', {
      emblem: 'iron-mask',
      max: 5,
      ...DARKSOUL,
      rules: [unbreakable, touchedByChaos],
    }),
    row('beastman', 'Beastman', 45, '4 4 3 3 4 2 3 1 7', {
      emblem: 'ram-profile',
      max: 3,
      ...DARKSOUL,
      race: CULT_BEASTMAN,
    }),
  ],
  readyMade: {
    name: 'Possessed Cult',
    about: 'A Chaos cult: few, twisted and deadly up close.',
    units: [
      ['magister', 'Magister Kreel', 'mace dagger'],
      ['possessed', 'The Vessel', ''],
      ['mutant', 'Sting', 'dagger scorpion-tail'],
      ['mutant', 'Bristle', 'dagger spines'],
      [
        'brethren',
        'Brethren',
        'club dagger',
        'Brother Ash, Brother Mire, Sister Rue, Brother Sloe',
      ],
      ['darksoul', 'Darksoul', 'flail dagger', 'Hollow Jon'],
      ['beastman', 'Beastman', 'club dagger', 'Gorrak'],
    ],
  },
});
