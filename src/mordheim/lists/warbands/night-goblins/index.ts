import { fear } from '../../../battle/psychology.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { animal, large, noExperience } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { GOBLIN, race } from '../../races.ts';
import { heroes, leader, prices, row, skillLists, type Row } from '../../rows.ts';
import { goblinMagic } from '../../spells/goblin.ts';
import { animosity } from '../orcs/animosity.ts';
import { BOSS_POLE, POISON_DAGGERS } from '../orcs/goblin-arms.ts';
import { BALL_AND_CHAIN, caveSquig, SQUIG_PRODDER, troll } from '../orcs/index.ts';
import { goblin } from '../orcs/rules.ts';
import { bounding, CAVE_SQUIG } from '../orcs/squigs.ts';
import { waaaghMagic } from '../orcs/waaagh.ts';
import { fungusBrew } from './brew.ts';
import * as herding from './herder.ts';
import { GREAT_SQUIG } from './riding.ts';
import * as own from './rules.ts';
import { caveSkills, nightGoblinSkills } from './skills.ts';

// Two lists go by this name.

const TAGS = ['orc', 'goblin', 'night-goblin', 'evil'];
const WARRIOR = '4 2 3 3 3 1 3 1 5';
const BOSS = '4 3 3 3 3 1 3 1 6';
const TROLL = troll({ eats: { kinds: ['night-goblin', 'cave-squig'], count: 2 } });

function fanatic(line: string, mushrooms: number, more: Partial<Row>): Row {
  return row('fanatic', 'Fanatic', 20, line, {
    emblem: 'mushroom',
    race: GOBLIN,
    equipment: prices('2H ball-and-chain poison-daggers', { [own.MUSHROOMS]: mushrooms }),
    ...more,
  });
}

function snotling(...rules: SpecialRule[]): Row {
  return row('snotling', 'Snotling', 10, '4 2 2 2 2 1 3 1 4', {
    emblem: 'imp',
    aka: ['Snotling Mob'],
    max: 5,
    rules: [own.pointyStick, own.weedy, noExperience, ...rules],
  });
}

const RULES = [goblin, own.hatesDwarfs];
const GOBLINS = {
  race: GOBLIN,
  rules: RULES,
  equipment: prices('dagger club sword spear short-bow shield helmet light'),
};

export const nightGoblins = defineWarband({
  id: 'night-goblins',
  name: 'Night Goblins',
  source: 'Mordheimer’s Information Centre, by Terry Maltman',
  grade: '1c',
  peoples: ['Night Goblin', 'Goblin'],
  tags: TAGS,
  maxSize: 20,
  skills: [nightGoblinSkills],
  items: [BALL_AND_CHAIN, POISON_DAGGERS],
  entries: [
    row('big-boss', 'Big Boss', 45, '4 3 3 3 3 1 3 1 7', {
      emblem: 'horned-helm',
      ...leader('C Sh St Sp night-goblins'),
      experience: 17,
      ...GOBLINS,
    }),
    row('goblin-shaman', 'Shaman', 50, '4 2 3 3 3 1 3 1 6', {
      emblem: 'skull-staff',
      ...heroes(1, 10, 'Sh A Sp'),
      ...GOBLINS,
      rules: [...RULES, waaaghMagic],
    }),
    row('night-goblin-boss', 'Boss', 25, BOSS, {
      emblem: 'hooded-figure',
      ...heroes(4, 6, 'C Sh Sp night-goblins'),
      ...GOBLINS,
    }),
    row('night-goblin', 'Night Goblin', 15, WARRIOR, {
      emblem: 'goblin-head',
      aka: ['Warrior', 'Goblin'],
      ...GOBLINS,
      rules: [...RULES, own.squabbling],
    }),
    fanatic(WARRIOR, 25, { max: 2, rules: [goblin, own.addict, own.frantic, noExperience] }),
    caveSquig({ rules: [animal, bounding], limitedBy: { kinds: ['night-goblin'], each: 1 } }),
    TROLL,
    snotling(own.ducking, own.snotlingMob),
  ],
  readyMade: {
    name: 'Da Crooked Moon',
    about: 'A swarm of spiteful archers, with hungry Squigs.',
    units: [
      ['big-boss', 'Skabgit da Big', 'club dagger short-bow'],
      ['goblin-shaman', 'Old Mouldy', 'club dagger'],
      ['night-goblin-boss', 'Niblit', 'club dagger short-bow'],
      ['night-goblin-boss', 'Grotbag', 'club dagger short-bow'],
      ['night-goblin-boss', 'Sniv', 'club dagger short-bow'],
      ['night-goblin-boss', 'Wartnose', 'club dagger short-bow'],
      ['night-goblin', 'Stikkas', 'club dagger short-bow', 'Zit, Pog, Nurk, Dreg, Mib'],
      ['night-goblin', 'Bashas', 'club dagger', 'Gob, Lug, Skrit, Yip'],
      ['cave-squig', 'Squigs', '', 'Bitey, Nipper, Gulp, Toof, Bouncer'],
    ],
  },
});

const WEB_RULES = [...RULES, own.fearsElves, own.madCapMaster];
const EXTRAS = { [own.MUSHROOMS]: 15 };
const HERO = {
  race: GOBLIN,
  rules: WEB_RULES,
  equipment: prices(
    'dagger club sword spear halberd 2H boss-pole poison-daggers short-bow sling throwing-knives shield helmet light net squig-prodder',
    EXTRAS,
  ),
};
const SQUIG = [herding.highBounce, bounding, herding.justASquig];

export const webNightGoblins = defineWarband({
  id: 'night-goblins-web',
  name: 'Night Goblins (web)',
  source: 'A fan list from the web, as mordheimer.net gives it',
  grade: '1c',
  peoples: ['Night Goblin', 'Goblin'],
  tags: TAGS,
  maxSize: 20,
  hires: { only: ['pit-fighter', 'ogre-bodyguard', 'warlock'] },
  hiresAs: ['orc', 'goblin'],
  rules: [own.daBiggestBoss],
  skills: [caveSkills, herding.herderSkills],
  items: [BALL_AND_CHAIN, BOSS_POLE, POISON_DAGGERS, SQUIG_PRODDER],
  entries: [
    row('night-goblin-chief', 'Boss', 45, '4 3 4 3 3 1 4 1 7', {
      emblem: 'horned-helm',
      ...leader('C Sh St Sp cave-goblins'),
      experience: 17,
      ...HERO,
    }),
    row('squig-herder', 'Squig Herder', 35, '4 3 3 3 3 1 4 1 6', {
      emblem: 'trident',
      ...heroes(1, 6, 'C Sp cave-goblins squig-herder'),
      ...HERO,
      rules: [...WEB_RULES, herding.masterHerder],
    }),
    row('goon', 'Goon', 20, BOSS, {
      emblem: 'hooded-figure',
      aka: ['Goonz'],
      ...heroes(3, 4, 'C Sh Sp cave-goblins'),
      ...HERO,
    }),
    row('goblin-shaman', 'Shaman', 25, '4 2 3 3 3 1 4 1 6', {
      emblem: 'skull-staff',
      ...heroes(1, 6, 'A Sp cave-goblins'),
      ...HERO,
      rules: [...WEB_RULES, goblinMagic, fungusBrew],
    }),
    row('night-goblin', 'Night Goblin Warrior', 15, WARRIOR, {
      emblem: 'goblin-head',
      aka: ['Warrior', 'Goblin'],
      race: GOBLIN,
      rules: [...WEB_RULES, animosity],
      equipment: prices('dagger club sword short-bow shield light net squig-prodder', {
        spear: 5,
        ...EXTRAS,
      }),
      promotedSkillLists: skillLists('C Sh A Sp cave-goblins'),
    }),
    fanatic('4 3 3 3 3 1 3 1 5', 15, {
      max: 3,
      rules: [goblin, own.addict, own.madCapMaster],
      talent: 'reroll',
    }),
    caveSquig({ rules: [animal, ...SQUIG] }),
    row('trained-squig', 'Trained Squig', 15, CAVE_SQUIG, {
      emblem: 'bestial-fangs',
      max: 1,
      countsAs: 'cave-squig',
      needs: herding.trainin.id,
      // The list gives it no maximum, so it has what any Henchman could reach.
      race: race('squig', '7 5 0 5 3 1 5 2 6'),
      rules: [herding.trained, ...SQUIG],
      talent: 'reroll',
    }),
    snotling(own.dodgy, own.insignificant),
    row('great-squig', 'Great Squig', 210, GREAT_SQUIG, {
      emblem: 'ogre',
      max: 1,
      countsAs: 'troll',
      rules: [animal, herding.highBounce, herding.greatBounding, herding.ferocious, fear, large],
    }),
    TROLL,
  ],
  readyMade: {
    name: 'Da Gloomcap Gang',
    about: 'Goblins from the deep caves, with a herder and his Squigs.',
    units: [
      ['night-goblin-chief', 'Boss Murkle', 'boss-pole dagger sling'],
      ['squig-herder', 'Stumpy', 'squig-prodder dagger sling'],
      ['goon', 'Grik', 'club dagger sling'],
      ['goon', 'Snazza', 'club dagger sling'],
      ['goon', 'Flib', 'club dagger sling'],
      ['goblin-shaman', 'Spore-eye', 'club dagger sling'],
      ['night-goblin', 'Shootas', 'club dagger short-bow', 'Nib, Tik, Gaz, Wort, Pip'],
      ['night-goblin', 'Lurkas', 'dagger short-bow', 'Mug, Scab, Rot, Fizz'],
      ['cave-squig', 'Squigs', '', 'Munch, Crunch, Slobber, Snap, Lumpy'],
    ],
  },
});
