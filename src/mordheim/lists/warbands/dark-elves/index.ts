import { fear } from '../../../battle/psychology.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { SCALY_SKIN } from '../../beasts.ts';
import { excellentSight, kindredHatred } from '../../elves.ts';
import { animal } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { ELF } from '../../races.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { rare, ware, type Trade } from '../../wares.ts';
import { darkElfMagic } from './magic.ts';
import {
  barelyTamed,
  beastlash,
  BEASTMASTER,
  BLADES,
  naturalStealth,
  scornOfPowder,
  seaDragonCloak,
} from './rules.ts';
import { brewedVenom, darkElfSkills } from './skills.ts';

const OWN: Trade = { only: ['tag:dark-elf'] };
const CROSSBOW = { 'repeater-crossbow': 35 };
const CORSAIR = prices(
  'dagger axe sword spear halberd 2H crossbow-pistol buckler shield helmet light sea-dragon-cloak',
  CROSSBOW,
);
const HERO = { ...CORSAIR, 'dark-elf-sword': 25, 'dark-elf-dagger': 17, 'dark-venom': 15 };
const NATURE = [excellentSight, kindredHatred];
const ELVEN = { race: ELF, rules: NATURE };

export const darkElves = defineWarband({
  id: 'dark-elves',
  name: 'Dark Elves',
  source: 'Town Cryer 12',
  grade: '1b',
  aka: ['Druchii', 'Dark Elf'],
  peoples: ['Dark Elf'],
  tags: ['elf', 'dark-elf', 'evil'],
  maxSize: 12,
  rules: [scornOfPowder],
  skills: [darkElfSkills],
  items: [
    ware(beastlash, { ...rare(8, 1), only: [`kind:${BEASTMASTER}`] }),
    ...BLADES.map((blade) => ware(blade, { ...rare(9), ...OWN, countsAs: blade.forgedFrom! })),
    ware(seaDragonCloak, { ...rare(10, 2), ...OWN }),
    ware(brewedVenom, { ...OWN, notForSale: true, poison: true, usedUp: 'always' }),
  ],
  entries: [
    row('high-born', 'High Born', 70, '5 5 4 3 3 1 6 1 9', {
      emblem: 'black-knight-helm',
      aka: ['Highborn'],
      ...leader('C Sh A Sp dark-elves'),
      ...ELVEN,
      equipment: HERO,
    }),
    row(BEASTMASTER, 'Beastmaster', 45, '5 4 4 3 3 1 6 1 8', {
      emblem: 'whip',
      ...heroes(1, 8, 'C Sp dark-elves'),
      ...ELVEN,
      equipment: { ...HERO, beastlash: null },
    }),
    row('fellblade', 'Fellblade', 40, '5 5 4 3 3 1 6 1 8', {
      emblem: 'katana',
      ...heroes(2, 12, 'C Sp dark-elves'),
      ...ELVEN,
      equipment: HERO,
      never: ['missile'],
    }),
    row('dark-elf-sorceress', 'Sorceress', 55, '5 4 4 3 3 1 6 1 8', {
      emblem: 'witch-face',
      ...heroes(1, 12, 'A Sp dark-elves'),
      ...ELVEN,
      equipment: HERO,
      rules: [...NATURE, darkElfMagic],
    }),
    row('corsair', 'Corsair', 35, '5 4 4 3 3 1 6 1 8', {
      emblem: 'crossed-sabres',
      ...ELVEN,
      equipment: CORSAIR,
    }),
    row('shade', 'Shade', 30, '5 3 3 3 3 1 5 1 8', {
      emblem: 'hooded-figure',
      max: 5,
      ...ELVEN,
      equipment: prices('dagger axe sword helmet light', CROSSBOW),
      rules: [...NATURE, naturalStealth],
    }),
    row('cold-one-beasthound', 'Cold One Beasthound', 30, '6 3 0 4 4 1 1 1 4', {
      emblem: 'reptile-tail',
      aka: ['Beasthound', 'Cold One Hound'],
      max: 2,
      limitedBy: { kinds: [BEASTMASTER], each: 2 },
      rules: [animal, fear, stupidity, SCALY_SKIN[6], barelyTamed],
    }),
  ],
  readyMade: {
    name: 'Black Ark Raiders',
    about: 'Swift, cruel Elves, with a sorceress and a pair of reptile hounds.',
    units: [
      ['high-born', 'Lord Vaelith', 'sword dagger repeater-crossbow'],
      [BEASTMASTER, 'Korvash', 'axe dagger'],
      ['fellblade', 'Ysolde', 'sword dagger'],
      ['fellblade', 'Drevan', 'sword dagger'],
      ['dark-elf-sorceress', 'Nyssara', 'dagger dagger'],
      ['corsair', 'Corsairs', 'axe dagger', 'Sareth, Ilvane'],
      ['shade', 'Shade', 'axe dagger', 'Whisper'],
      ['cold-one-beasthound', 'Beasthounds', '', 'Spite, Malice'],
    ],
  },
});
