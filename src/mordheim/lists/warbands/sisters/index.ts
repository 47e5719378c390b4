import { abstinent, pious } from '../../customs.ts';
import { defineWarband, RULEBOOK } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { prayersOfSigmar } from '../../spells/sigmar.ts';
import { inEveryMetal, type Trade } from '../../wares.ts';
import { blessedSight, sigmariteWarhammer, steelWhip } from './rules.ts';
import { sisterSkills } from './skills.ts';

const SISTERS = prices(
  'dagger club sigmarite-warhammer flail steel-whip 2H sling light heavy shield buckler helmet',
);
const HEROINES = { ...SISTERS, 'holy-tome': 120, 'blessed-water': 10, 'holy-relic': 15 };
const OWN: Trade = { only: ['list:sisters'] };

export const STEEL_WHIPS = inEveryMetal(steelWhip, OWN);
export const WARHAMMERS = inEveryMetal(sigmariteWarhammer, {
  ...OWN,
  holy: true,
  pairOnly: ['kind:matriarch', 'kind:sister-superior'],
});

export const sisters = defineWarband({
  id: 'sisters',
  name: 'Sisters of Sigmar',
  ...RULEBOOK,
  place: 6,
  aka: ['Sigmarite Sisters', 'Sisterhood of Sigmar'],
  peoples: ['Sigmarite'],
  tags: ['human', 'sigmarite', 'clergy'],
  rules: [abstinent, pious],
  skills: [sisterSkills],
  items: [...WARHAMMERS, ...STEEL_WHIPS],
  entries: [
    row('matriarch', 'Matriarch', 70, '4 4 4 3 3 1 4 1 8', {
      emblem: 'comet-spark',
      ...leader('C A St Sp sisters'),
      equipment: HEROINES,
      rules: [prayersOfSigmar],
    }),
    row('sister-superior', 'Sister Superior', 35, '4 4 3 3 3 1 3 1 7', {
      emblem: 'thor-hammer',
      ...heroes(3, 8, 'C A St Sp sisters'),
      equipment: HEROINES,
    }),
    row('augur', 'Augur', 25, '4 2 2 3 3 1 3 1 7', {
      emblem: 'blindfold',
      ...heroes(1, 0, 'A Sp sisters'),
      equipment: HEROINES,
      never: ['armour'],
      rules: [blessedSight],
    }),
    row('sister', 'Sister', 25, '4 3 3 3 3 1 3 1 7', { emblem: 'nun-face', equipment: SISTERS }),
    row('novice', 'Novice', 15, '4 2 2 3 3 1 3 1 6', {
      emblem: 'candle-light',
      max: 10,
      equipment: SISTERS,
    }),
  ],
  readyMade: {
    name: 'Sigmar’s Sisterhood',
    about: 'Warrior nuns with holy hammers, steel whips and slings.',
    units: [
      ['matriarch', 'Mother Adelheid', 'sigmarite-warhammer steel-whip dagger sling helmet'],
      ['sister-superior', 'Sister Brunhild', 'sigmarite-warhammer hammer dagger'],
      ['sister-superior', 'Sister Walpurga', 'sigmarite-warhammer hammer dagger'],
      ['sister-superior', 'Sister Irmgard', 'steel-whip hammer dagger'],
      ['augur', 'Blind Odile', 'steel-whip dagger sling'],
      ['sister', 'Sisters', 'hammer dagger sling', 'Agathe, Berta, Clara, Dorte'],
      ['novice', 'Novices', 'hammer dagger sling', 'Elsa, Frieda, Gisela, Hedy'],
    ],
  },
});
