import { fear } from '../../../battle/psychology.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { animal, large, naturalWeapons, noExperience } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { GOBLIN, ORC } from '../../races.ts';
import { heroes, leader, prices, row, type Row } from '../../rows.ts';
import { ware } from '../../wares.ts';
import { animosity } from './animosity.ts';
import { ballAndChain } from './ball-and-chain.ts';
import { notOrcs, orc, regeneration, vomit } from './rules.ts';
import { orcSkills } from './skills.ts';
import { bounding, CAVE_SQUIG, squigProdder } from './squigs.ts';
import { waaaghMagic } from './waaagh.ts';

const ORCS = {
  race: ORC,
  rules: [orc],
  equipment: prices(
    'dagger club axe sword spear halberd 2H morning-star bow crossbow light shield helmet',
  ),
};

export const SQUIG_PRODDER = ware(squigProdder, { only: ['kind:goblin'] });
export const BALL_AND_CHAIN = ware(ballAndChain, {
  only: ['kind:goblin'],
  onlyWith: 'mad-cap-mushrooms',
});

export function caveSquig(more: Partial<Row>): Row {
  return row('cave-squig', 'Cave Squig', 15, CAVE_SQUIG, {
    emblem: 'gluttonous-smile',
    aka: ['Squig'],
    max: 5,
    ...more,
  });
}

export function troll(more: Partial<Row>): Row {
  return row('troll', 'Troll', 200, '6 3 1 5 4 3 1 3 4', {
    emblem: 'troll',
    max: 1,
    rules: [fear, stupidity, large, naturalWeapons, noExperience, regeneration, vomit],
    upkeep: 15,
    ...more,
  });
}

export const orcs = defineWarband({
  id: 'orcs',
  name: 'Orc Mob',
  source: 'Town Cryer 6',
  grade: '1a',
  place: 2,
  aka: ['Orcs and Goblins', 'Greenskins', 'Orc and Goblin Mob', 'Da Mob'],
  tags: ['orc', 'evil'],
  maxSize: 20,
  skills: [orcSkills],
  items: [SQUIG_PRODDER, BALL_AND_CHAIN],
  entries: [
    row('orc-boss', 'Orc Boss', 80, '4 4 4 4 4 1 3 1 8', {
      emblem: 'horned-helm',
      aka: ['Boss'],
      ...leader('C Sh St Sp orcs'),
      ...ORCS,
    }),
    row('orc-shaman', 'Orc Shaman', 40, '4 3 3 3 4 1 3 1 7', {
      emblem: 'tribal-mask',
      aka: ['Shaman'],
      ...heroes(1, 10, 'St orcs'),
      ...ORCS,
      never: ['armour'],
      rules: [orc, waaaghMagic],
    }),
    row('big-un', 'Big ’Un', 40, '4 4 3 3 4 1 3 1 7', {
      emblem: 'axe-swing',
      ...heroes(2, 15, 'C Sh St orcs'),
      ...ORCS,
    }),
    row('orc-boy', 'Orc Boy', 25, '4 3 3 3 4 1 2 1 7', {
      emblem: 'orc-head',
      aka: ['Boy'],
      ...ORCS,
      rules: [orc, animosity],
    }),
    row('goblin', 'Goblin', 15, '4 2 3 3 3 1 3 1 5', {
      emblem: 'goblin-head',
      aka: ['Goblin Warrior'],
      race: GOBLIN,
      equipment: prices(
        'dagger club sword spear ball-and-chain short-bow shield helmet squig-prodder',
        { 'mad-cap-mushrooms': 25 },
      ),
      rules: [animosity, notOrcs],
      limitedBy: { kinds: ['orc-boss', 'orc-shaman', 'big-un', 'orc-boy'], each: 2 },
      talent: 'dies',
    }),
    caveSquig({ rules: [animal, bounding, notOrcs], limitedBy: { kinds: ['goblin'], each: 1 } }),
    troll({ eats: { kinds: ['goblin', 'cave-squig'], count: 2 } }),
  ],
  readyMade: {
    name: 'Orc Mob',
    about: 'Tough, quarrelsome greenskins, with Goblins and their Squigs.',
    units: [
      ['orc-boss', 'Boss Gorbag', 'axe club dagger crossbow'],
      ['orc-shaman', 'Wurzog', 'club dagger'],
      ['big-un', 'Krusha', 'axe club dagger'],
      ['big-un', 'Ugluk', 'axe club dagger'],
      ['orc-boy', 'Boyz', 'club dagger', 'Nazgob, Grod, Zug, Morg'],
      ['goblin', 'Gobbos', 'dagger short-bow', 'Snit, Gribble, Nik, Skab, Runt'],
      ['cave-squig', 'Squigs', '', 'Chompa, Gnasha'],
    ],
  },
});
