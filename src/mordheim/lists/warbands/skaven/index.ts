import { fear } from '../../../battle/psychology.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { slavers } from '../../customs.ts';
import { animal, large, naturalWeapons, noExperience, small } from '../../natures.ts';
import { defineWarband, RULEBOOK } from '../../pack.ts';
import { SKAVEN } from '../../races.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { BRACE, inEveryMetal, rare, ware, type Trade } from '../../wares.ts';
import { magicOfTheHornedRat } from './horned-rat.ts';
import {
  blowpipe,
  fightingClaws,
  needsAHandler,
  perfectKiller,
  warplockPistol,
  weepingBlades,
} from './rules.ts';
import { skavenSkills } from './skills.ts';

const HERO = {
  race: SKAVEN,
  equipment: prices(
    'dagger sword flail spear halberd weeping-blades fighting-claws sling throwing-stars blowpipe warplock-pistol light buckler helmet',
  ),
};
const HENCHMAN = {
  race: SKAVEN,
  equipment: prices('dagger club sword spear sling light shield helmet'),
};
const OWN: Trade = { only: ['tag:skaven'] };

export const WARPLOCK_PISTOL = ware(warplockPistol, { ...rare(11), ...OWN, ...BRACE });

export const BLOWPIPE = ware(blowpipe, {
  ...rare(7),
  ...OWN,
  rarityFor: [{ who: 'tag:goblin', rarity: null }],
});

export const skaven = defineWarband({
  id: 'skaven',
  name: 'Skaven',
  ...RULEBOOK,
  place: 8,
  aka: ['Clan Eshin', 'Skaven Clan Eshin', 'Eshin Skaven'],
  peoples: ['Eshin'],
  tags: ['chaos', 'evil', 'skaven'],
  maxSize: 20,
  rules: [slavers],
  skills: [skavenSkills],
  items: [
    ...inEveryMetal(fightingClaws, { ...rare(7), ...OWN }),
    ...inEveryMetal(weepingBlades, { ...rare(9), ...OWN }),
    BLOWPIPE,
    WARPLOCK_PISTOL,
  ],
  entries: [
    row('assassin-adept', 'Assassin Adept', 60, '6 4 4 4 3 1 5 1 7', {
      emblem: 'hooded-assassin',
      aka: ['Assassin', 'Adept'],
      ...leader('C Sh A St Sp skaven'),
      ...HERO,
      rules: [perfectKiller],
    }),
    row('eshin-sorcerer', 'Eshin Sorcerer', 45, '5 3 3 3 3 1 4 1 6', {
      emblem: 'crystal-wand',
      aka: ['Sorcerer'],
      ...heroes(1, 8, 'A Sp skaven'),
      ...HERO,
      rules: [magicOfTheHornedRat],
    }),
    row('black-skaven', 'Black Skaven', 40, '6 4 3 4 3 1 5 1 6', {
      emblem: 'triple-claws',
      ...heroes(2, 8, 'C Sh St Sp skaven'),
      ...HERO,
    }),
    row('night-runner', 'Night Runner', 20, '6 2 3 3 3 1 4 1 4', {
      emblem: 'shuriken',
      ...heroes(2, 0, 'C Sh skaven'),
      ...HENCHMAN,
    }),
    row('verminkin', 'Verminkin', 20, '5 3 3 3 3 1 4 1 5', { emblem: 'rat', ...HENCHMAN }),
    row('giant-rat', 'Giant Rat', 15, '6 2 0 3 3 1 4 1 4', {
      emblem: 'seated-mouse',
      rules: [animal, small],
      anyGroupSize: true,
    }),
    row('rat-ogre', 'Rat Ogre', 210, '6 3 3 5 5 3 4 3 4', {
      emblem: 'ogre',
      max: 1,
      neverInTunnels: true,
      rules: [fear, large, stupidity, needsAHandler, naturalWeapons, noExperience],
    }),
  ],
  readyMade: {
    name: 'Skaven Pack',
    about: 'The ratmen of Clan Eshin: fast, many and quick to run.',
    units: [
      ['assassin-adept', 'Sneekit', 'sword dagger sling'],
      ['eshin-sorcerer', 'Skreech', 'spear dagger'],
      ['black-skaven', 'Vrisk', 'sword dagger sling'],
      ['black-skaven', 'Ikrit', 'sword dagger sling'],
      ['night-runner', 'Twitch', 'club dagger sling'],
      ['night-runner', 'Slink', 'club dagger'],
      ['verminkin', 'Clubbers', 'club dagger sling', 'Gnaw, Scab, Itch, Mange'],
      ['verminkin', 'Skulkers', 'club dagger sling', 'Squeak, Nibble, Flea'],
      ['giant-rat', 'Giant Rats', '', 'Longtooth, Baldtail, Redeye'],
    ],
  },
});
