import { ALL_HIRED_SWORDS, heroes, leader, prices, row, warbandList, without } from './entries.ts';

const HUNTER = {
  equipment: prices(
    'dagger club axe sword 2H crossbow pistol crossbow-pistol light heavy shield buckler helmet',
  ),
};

export const witchHunters = warbandList(
  'witch-hunters',
  'Witch Hunters',
  { maxSize: 12, hiredSwords: ALL_HIRED_SWORDS.filter((kind) => kind !== 'warlock') },
  [
    row('Witch Hunter Captain', 60, '4 4 4 3 3 1 4 1 8', {
      ...leader('C Sh A St Sp'),
      ...HUNTER,
      rules: ['burn-the-witch'],
    }),
    row('Witch Hunter', 25, '4 3 3 3 3 1 3 1 7', {
      ...heroes(3, 8, 'C Sh A Sp'),
      ...HUNTER,
      rules: ['burn-the-witch'],
    }),
    row('Warrior-Priest', 40, '4 3 3 3 3 1 3 1 8', {
      ...heroes(1, 12, 'C A St'),
      ...HUNTER,
      rules: ['prayers-of-sigmar'],
    }),
    row('Zealot', 20, '4 2 2 3 3 1 3 1 7', {
      equipment: prices('dagger club axe sword 2H spear bow short-bow light shield helmet'),
    }),
    row('Flagellant', 40, '4 3 3 4 4 1 3 1 10', {
      max: 5,
      equipment: prices('flail morning-star 2H'),
      never: ['missile'],
      neverLeader: true,
      rules: ['unbreakable'],
    }),
    row('Warhound', 15, '6 4 0 4 3 1 4 1 5', { max: 5, rules: ['animal'] }),
  ],
);

const SISTERS = prices(
  'dagger club sigmarite-warhammer flail steel-whip 2H sling light heavy shield buckler helmet',
);
const HEROINES = { ...SISTERS, 'holy-tome': 120, 'blessed-water': 10, 'holy-relic': 15 };

export const sisters = warbandList(
  'sisters',
  'Sisters of Sigmar',
  { hiredSwords: ['pit-fighter', 'ogre-bodyguard', 'halfling-scout'] },
  [
    row('Matriarch', 70, '4 4 4 3 3 1 4 1 8', {
      ...leader('C A St Sp sisters'),
      equipment: HEROINES,
      rules: ['prayers-of-sigmar'],
    }),
    row('Sister Superior', 35, '4 4 3 3 3 1 3 1 7', {
      ...heroes(3, 8, 'C A St Sp sisters'),
      equipment: HEROINES,
    }),
    row('Augur', 25, '4 2 2 3 3 1 3 1 7', {
      ...heroes(1, 0, 'A Sp sisters'),
      ...without(HEROINES, 'armour'),
      rules: ['blessed-sight'],
    }),
    row('Sister', 25, '4 3 3 3 3 1 3 1 7', { equipment: SISTERS }),
    row('Novice', 15, '4 2 2 3 3 1 3 1 6', { max: 10, equipment: SISTERS }),
  ],
);
