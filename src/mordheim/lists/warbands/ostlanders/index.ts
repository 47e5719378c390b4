import { unbreakable } from '../../../battle/leadership.ts';
import { fear } from '../../../battle/psychology.ts';
import { DOUBLE_BARRELLED, huntingRifle, pistolOf } from '../../firearms.ts';
import { missileWeapon } from '../../missiles.ts';
import { large } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { race } from '../../races.ts';
import { heroes, leader, prices, row, skillLists } from '../../rows.ts';
import { BRACE, rare, ware, type Trade } from '../../wares.ts';
import { CAPTAIN, MAN, VETERAN } from '../mercenaries.ts';
import { ostlanderSkills } from './skills.ts';
import { prayersOfTaal } from './taal.ts';

const doubleBarrelledPistol = pistolOf(
  'double-barrelled-pistol',
  'Double-barrelled pistol',
  30,
  6,
  4,
  { barrels: 2 },
);

const doubleBarrelledRifle = missileWeapon(
  'double-barrelled-rifle',
  'Double-barrelled rifle',
  300,
  `As a hunting rifle. ${DOUBLE_BARRELLED}`,
  {
    ...huntingRifle.missile,
    barrels: 2,
  },
  { aka: ['Double-barrelled Hunting Rifle'] },
);

const OSTLAND_OGRE = race('ostland-ogre', '6 5 4 6 6 4 5 4 7');
const OWN: Trade = { only: ['list:ostlanders'] };
export const DOUBLE_PISTOL = ware(doubleBarrelledPistol, {
  ...rare(10),
  ...OWN,
  ...BRACE,
  rarityFor: [{ who: 'tag:gunner', rarity: 9 }],
});
const OSTLAND = 'dagger club axe sword spear 2H bow pistol light shield helmet';
const KIN = { equipment: prices(`${OSTLAND} heavy`) };

export const ostlanders = defineWarband({
  id: 'ostlanders',
  name: 'Ostlanders',
  source: 'Mordheim Annual 2002',
  grade: '1a',
  place: 7,
  aka: ['Ostland'],
  peoples: ['Ostland'],
  tags: ['human', 'mercenary'],
  hires: { only: ['ogre-bodyguard'] },
  skills: [ostlanderSkills],
  items: [DOUBLE_PISTOL, ware(doubleBarrelledRifle, { ...rare(12), ...OWN })],
  entries: [
    row('elder', 'Elder', 60, CAPTAIN, {
      emblem: 'beard',
      ...leader('C Sh St Sp ostlanders'),
      ...KIN,
    }),
    row('blood-brother', 'Blood-Brother', 35, VETERAN, {
      emblem: 'bleeding-heart',
      ...heroes(2, 12, 'C St ostlanders'),
      ...KIN,
    }),
    row('priest-of-taal', 'Priest of Taal', 45, '4 2 3 3 3 1 3 1 7', {
      emblem: 'stag-head',
      aka: ['Priest'],
      ...heroes(1, 12, 'C A St Sp ostlanders'),
      equipment: prices(OSTLAND),
      rules: [prayersOfTaal],
    }),
    row('kin', 'Kin', 25, MAN, { emblem: 'wood-axe', ...KIN }),
    row('jaeger', 'Jaeger', 25, MAN, {
      emblem: 'bow-arrow',
      aka: ['Jäger'],
      max: 7,
      equipment: prices(
        'dagger axe sword spear pistol double-barrelled-pistol bow blunderbuss handgun hunting-rifle double-barrelled-rifle light shield helmet',
      ),
    }),
    row('ruffian', 'Ruffian', 25, '4 2 2 3 3 1 2 1 10', {
      emblem: 'beer-stein',
      max: 5,
      equipment: prices('dagger club axe sword 2H light'),
      never: ['missile'],
      neverLeader: true,
      rules: [unbreakable],
    }),
    row('ogre', 'Ogre', 160, '6 3 2 4 4 3 3 2 7', {
      emblem: 'wood-club',
      max: 1,
      race: OSTLAND_OGRE,
      equipment: prices('club axe sword 2H light'),
      rules: [fear, large],
      slowLearner: true,
      promotedSkillLists: skillLists('C St'),
    }),
  ],
  readyMade: {
    name: 'Ostland Clan',
    about: 'A family of woodsmen and drunkards, with a priest of Taal.',
    units: [
      ['elder', 'Elder Hasso', 'sword club dagger pistol'],
      ['blood-brother', 'Wulf', 'axe club dagger'],
      ['blood-brother', 'Bernd', 'axe club dagger'],
      ['priest-of-taal', 'Father Hirsch', 'club dagger'],
      ['kin', 'Cousins', 'club dagger', 'Gerd, Ute, Jost'],
      ['jaeger', 'Jaeger', 'dagger bow', 'Ebba, Lenz, Rike'],
      ['ruffian', 'Ruffians', 'club dagger', 'Soak, Barrel, Dregs'],
    ],
  },
});
