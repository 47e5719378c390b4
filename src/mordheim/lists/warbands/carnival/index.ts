import { unbreakable } from '../../../battle/leadership.ts';
import { fear } from '../../../battle/psychology.ts';
import { sacrifices } from '../../customs.ts';
import { small } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { strongman } from '../../skills/fighting.ts';
import { ware } from '../../wares.ts';
import { MAN } from '../mercenaries.ts';
import { BOWS, MAGISTER } from '../possessed.ts';
import { BLESSINGS, cloudOfFlies, streamOfCorruption } from './blessings.ts';
import { plagueCart } from './cart.ts';
import { daemon } from './daemons.ts';
import { nurgleRituals } from './nurgle.ts';

const CARNIVAL = prices(
  'dagger club axe sword morning-star 2H spear halberd pistol light heavy shield helmet',
  BOWS,
);
const DAEMON = [daemon, unbreakable, cloudOfFlies];

export const carnival = defineWarband({
  id: 'carnival',
  name: 'Carnival of Chaos',
  source: 'Empire in Flames',
  grade: '1a',
  place: 5,
  aka: ['Nurgle Carnival'],
  tags: ['chaos', 'evil', 'nurgle'],
  hires: { only: [] },
  rules: [sacrifices],
  items: [...BLESSINGS, ware(plagueCart, { category: 'mount', only: ['list:carnival'] })],
  entries: [
    row('carnival-master', 'Carnival Master', 70, MAGISTER, {
      emblem: 'jester-hat',
      ...leader('C Sh A St Sp'),
      equipment: { ...CARNIVAL, ...prices('plague-cart') },
      rules: [nurgleRituals],
    }),
    row('brute', 'Brute', 60, '4 4 0 4 4 1 2 2 7', {
      emblem: 'strong-man',
      ...heroes(2, 8, 'C St Sp'),
      equipment: prices('2H', { flail: 10 }),
      skills: [strongman],
    }),
    row('tainted-one', 'Tainted One', 25, MAN, {
      emblem: 'fly',
      ...heroes(2, 0, 'C Sp'),
      equipment: CARNIVAL,
      gifts: { category: 'blessing', min: 1 },
    }),
    row('brethren', 'Brethren', 25, MAN, { emblem: 'hood', aka: ['Brother'], equipment: CARNIVAL }),
    row('plague-bearer', 'Plague Bearer', 50, '4 4 3 4 4 1 4 2 10', {
      emblem: 'cyclops',
      max: 2,
      rules: [...DAEMON, fear, streamOfCorruption],
    }),
    row('nurgling', 'Nurgling', 15, '4 3 0 3 2 1 3 1 10', {
      emblem: 'imp',
      rules: [...DAEMON, small],
      anyGroupSize: true,
    }),
  ],
  readyMade: {
    name: 'Carnival of Chaos',
    about: 'Nurgle’s travelling players, and the Daemons behind their masks.',
    units: [
      ['carnival-master', 'Master Pustule', 'club dagger'],
      ['brute', 'Big Gruber', 'flail'],
      ['brute', 'The Ox', 'flail'],
      ['tainted-one', 'Giggles', 'club dagger stream-of-corruption'],
      ['tainted-one', 'Maggot Anna', 'club dagger cloud-of-flies'],
      ['brethren', 'Players', 'club dagger', 'Fiddler, Tumbler'],
      ['plague-bearer', 'Plague Bearer', '', 'The Tallyman'],
      ['nurgling', 'Nurglings', '', 'Drip, Blister, Wheeze, Boil, Crust'],
    ],
  },
});
