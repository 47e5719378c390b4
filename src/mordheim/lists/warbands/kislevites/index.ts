import { fear } from '../../../battle/psychology.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { animal, large } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { rare, ware, type Trade } from '../../wares.ts';
import { CAPTAIN, MAN, MERCENARY, VETERAN, YOUTH } from '../mercenaries.ts';
import {
  bearClawNecklace,
  bearHandler,
  bearHug,
  gunRest,
  hatesChaos,
  inheritance,
  trained,
  vodka,
} from './rules.ts';

const KISLEV = { equipment: { ...MERCENARY, ...prices('throwing-knives short-bow') } };

const OWN: Trade = { only: ['list:kislevites'] };

export const kislevites = defineWarband({
  id: 'kislevites',
  name: 'Kislevites',
  source: 'Mordheim Annual 2002',
  grade: '1a',
  place: 6,
  aka: ['Kislev'],
  peoples: ['Kislev'],
  tags: ['human', 'mercenary'],
  items: [
    ware(bearClawNecklace, { ...rare(9, 3), ...OWN }),
    ware(vodka, { ...rare(8, 2), ...OWN, usedUp: 'always' }),
  ],
  entries: [
    row('druzhina-captain', 'Druzhina Captain', 60, CAPTAIN, {
      emblem: 'crossed-sabres',
      aka: ['Druzhina', 'Captain'],
      ...leader('C Sh A St Sp'),
      ...KISLEV,
      rules: [inheritance],
    }),
    row('esaul', 'Esaul', 35, VETERAN, {
      emblem: 'sparkling-sabre',
      ...heroes(1, 8, 'C Sh Sp'),
      ...KISLEV,
    }),
    row('bear-tamer', 'Bear Tamer', 35, '4 3 3 4 3 1 3 1 7', {
      emblem: 'whip',
      ...heroes(1, 8, 'C St Sp'),
      ...KISLEV,
      rules: [bearHandler],
    }),
    row('youth', 'Youth', 15, YOUTH, {
      emblem: 'bowie-knife',
      ...heroes(2, 0, 'C St Sp'),
      ...KISLEV,
    }),
    row('warrior', 'Warrior', 25, MAN, { emblem: 'battle-axe', ...KISLEV }),
    row('cossack', 'Cossack', 30, MAN, { emblem: 'fur-shirt', ...KISLEV, rules: [hatesChaos] }),
    row('streltsi', 'Streltsi', 25, MAN, {
      emblem: 'musket',
      max: 3,
      equipment: prices(
        'dagger club axe sword morning-star 2H spear halberd bow crossbow pistol handgun light shield helmet',
        { 'duelling-pistol': 25 },
      ),
      rules: [gunRest],
    }),
    row('trained-bear', 'Trained Bear', 125, '6 3 0 5 5 2 2 2 6', {
      emblem: 'bear-head',
      max: 1,
      limitedBy: { kinds: ['bear-tamer'], each: 1 },
      rules: [animal, fear, large, stupidity, trained, bearHug],
    }),
  ],
  readyMade: {
    name: 'Kislev Company',
    about: 'Hard northerners, with Streltsi guns and a trained bear.',
    units: [
      ['druzhina-captain', 'Captain Volkov', 'sword club dagger'],
      ['esaul', 'Esaul Marya', 'club dagger'],
      ['bear-tamer', 'Boris', 'club dagger'],
      ['youth', 'Misha', 'club dagger'],
      ['youth', 'Katya', 'club dagger'],
      ['warrior', 'Warriors', 'club dagger', 'Ivan, Oleg, Nadya'],
      ['cossack', 'Cossack', 'axe dagger', 'Taras'],
      ['streltsi', 'Streltsi', 'halberd dagger handgun', 'Yuri'],
      ['trained-bear', 'Bear', '', 'Ursa'],
    ],
  },
});
