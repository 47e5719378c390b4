import { unbreakable } from '../../../battle/leadership.ts';
import { fear } from '../../../battle/psychology.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { special } from '../../define.ts';
import { CHAOS_ARMOUR, OBSIDIAN_WEAPONS } from '../../items/chaos-forged.ts';
import { warhorse } from '../../mounts/bestiary.ts';
import { animal, large, naturalWeapons, noExperience } from '../../natures.ts';
import { defineWarband, type WarbandPack, type WarbandSpec } from '../../pack.ts';
import { race } from '../../races.ts';
import { heroes, leader, prices, row, type EquipmentList, type Row } from '../../rows.ts';
import { chaosRituals } from '../../spells/chaos.ts';
import { inEveryMetal, rare, ware } from '../../wares.ts';
import { BEAST } from '../beastmen/index.ts';
import { BLESSINGS } from '../carnival/blessings.ts';
import * as marks from './marks.ts';
import { CONDEMNED, flailing, inconsistency, shambling, SPAWN } from './mutants.ts';
import { onogalRituals } from './onogal.ts';
import { shornaalRituals } from './shornaal.ts';
import { barbedWhip, greatAxe, marauderSkills } from './skills.ts';
import { tcharRituals } from './tchar.ts';

// One list for each of the three tribes. A Seer's Mark is his kind.

const MARAUDER = race('marauder', '4 7 7 4 4 3 7 4 9');

const ITEMS = [
  ...inEveryMetal(barbedWhip, { ...rare(9), only: ['tag:marauder'] }),
  ware(greatAxe, { ...rare(8), only: ['has:chosen-of-chaos'], countsAs: 'double-handed-weapon' }),
  CHAOS_ARMOUR,
  ...OBSIDIAN_WEAPONS,
  ...BLESSINGS,
];

interface Tribe extends Pick<
  WarbandSpec,
  'id' | 'name' | 'aka' | 'maxSize' | 'rules' | 'readyMade'
> {
  /** What its Heroes and Marauders may have besides. */
  readonly equipment?: EquipmentList;
  readonly heroSkills?: readonly SpecialRule[];
  readonly marauderRules?: readonly SpecialRule[];
  readonly mostHounds?: number | null;
}

function tribe({
  equipment,
  heroSkills = [],
  marauderRules = [],
  mostHounds = 5,
  ...spec
}: Tribe): WarbandPack {
  const arms = 'dagger hammer axe sword morning-star flail shield helmet light';
  const hero = {
    race: MARAUDER,
    skills: heroSkills,
    equipment: { ...prices(`${arms} halberd 2H barbed-whip heavy`), ...equipment },
  };
  const seer = (
    kind: string,
    title: string,
    emblem: string,
    rules: SpecialRule[],
    more = '',
  ): Row =>
    row(kind, title, 45, '4 4 3 3 3 1 4 1 8', {
      emblem,
      ...heroes(1, 8, `C A ${more}marauder`),
      ...hero,
      rules,
      ...(kind === 'chaos-seer' ? { aka: ['Seer'] } : { countsAs: 'chaos-seer' }),
    });
  return defineWarband({
    ...spec,
    source: 'Border Town Burning',
    grade: '1c',
    peoples: ['Marauder', 'Chaos'],
    tags: ['human', 'marauder', 'chaos', 'evil'],
    hires: { only: ['pit-fighter', 'ogre-bodyguard', 'warlock', 'imperial-assassin'] },
    hiresAs: ['marauder'],
    skills: [marauderSkills],
    items: ITEMS,
    entries: [
      row('marauder-chieftain', 'Chieftain', 95, '4 5 3 4 4 1 5 1 8', {
        emblem: 'viking-helmet',
        ...leader('C St Sp marauder'),
        ...hero,
      }),
      seer('chaos-seer', 'Seer of Chaos Undivided', 'warlock-hood', [chaosRituals]),
      seer('tchar-seer', 'Seer of Tchar', 'eagle-head', [tcharRituals, marks.seerOfTchar]),
      seer('onogal-seer', 'Seer of Onogal', 'fly', [onogalRituals, marks.seerOfOnogal]),
      seer('shornaal-seer', 'Seer of Shornaal', 'reptile-tail', [
        shornaalRituals,
        marks.seerOfShornaal,
      ]),
      seer('bloodfather', 'Bloodfather of Arkhar', 'horned-skull', [marks.bloodfather], 'St '),
      row('marauder-champion', 'Champion', 45, '4 4 3 4 3 1 4 1 7', {
        emblem: 'barbute',
        ...heroes(2, 8, 'C St marauder'),
        ...hero,
      }),
      row('condemned', 'Condemned', 55, CONDEMNED, {
        emblem: 'iron-mask',
        ...heroes(1, 8, 'St Sp marauder'),
        race: MARAUDER,
        skills: heroSkills,
        rules: [inconsistency, fear],
      }),
      row('marauder', 'Marauder', 35, '4 4 3 3 3 1 4 1 7', {
        emblem: 'war-axe',
        race: MARAUDER,
        rules: marauderRules,
        equipment: { ...prices(`${arms} spear throwing-axes`), ...equipment },
      }),
      row('chaos-warhound', 'Warhound of Chaos', 15, '7 4 0 4 3 1 3 1 5', {
        emblem: 'wolf-howl',
        aka: ['Warhound', 'Chaos Hound'],
        max: mostHounds,
        rules: [animal],
      }),
      row('gor', 'Gor', 35, '5 4 3 3 4 1 3 1 6', {
        emblem: 'goat',
        max: 3,
        ...BEAST,
        limitedBy: { kinds: ['chaos-seer'], each: 3 },
        talent: 'reroll',
      }),
      row('chaos-spawn', 'Spawn of Chaos', 180, SPAWN, {
        emblem: 'curled-tentacle',
        aka: ['Spawn'],
        max: 1,
        rules: [shambling, flailing, fear, unbreakable, large, naturalWeapons, noExperience],
      }),
    ],
  });
}

const eyeOfTheGods = marks.eyeOfTheGods('eye-of-the-gods', 12);

const reavers = special('norse-reavers', 'Reavers', '+1 to its rolls to find rare items.', {
  between: { rarity: 1 },
});

export const norseMarauders = tribe({
  id: 'marauders-norse',
  name: 'Marauders of Chaos (Norse)',
  aka: ['Norse Marauders'],
  rules: [marks.eyeOfTheGods('eye-of-the-pantheon', 13), reavers],
  readyMade: {
    name: 'The Skaeling Reavers',
    about: 'Northmen who fight under the eyes of the Dark Gods.',
    units: [
      ['marauder-chieftain', 'Jarl Hrothgar', 'axe hammer dagger helmet'],
      ['chaos-seer', 'Vitki Orm', 'hammer dagger'],
      ['marauder-champion', 'Einar', 'axe hammer dagger'],
      ['marauder-champion', 'Torvald', 'axe hammer dagger'],
      ['marauder', 'Reavers', 'hammer dagger', 'Bjarni, Leif, Sten, Gunnar'],
      ['chaos-warhound', 'Hounds', '', 'Garm, Skoll, Hati, Geri'],
    ],
  },
});

const difficultCustomers = special(
  'difficult-customers',
  'Difficult customers',
  '-1 to its rolls to find any rare item but a barbed whip or a great axe.',
  {
    between: {
      bargain: ({ id }) => (id === barbedWhip.id || id === greatAxe.id ? {} : { rarity: -1 }),
    },
  },
);

export const kurganMarauders = tribe({
  id: 'marauders-kurgan',
  name: 'Marauders of Chaos (Kurgan)',
  aka: ['Marauders of Chaos', 'Chaos Marauders', 'Marauders', 'Kurgan'],
  rules: [eyeOfTheGods, difficultCustomers],
  equipment: prices('bow'),
  mostHounds: null,
  readyMade: {
    name: 'The Dolgan Pack',
    about: 'Raiders of the steppe, behind a pack of hounds.',
    units: [
      ['marauder-chieftain', 'Zar Kazak', 'axe hammer dagger bow'],
      ['tchar-seer', 'Ulgen', 'hammer dagger'],
      ['marauder-champion', 'Batu', 'barbed-whip hammer dagger'],
      ['marauder-champion', 'Temur', 'axe hammer dagger'],
      ['marauder', 'Riders', 'dagger bow', 'Arslan, Kuchuk'],
      ['chaos-warhound', 'Hounds', '', 'Ash, Ember, Soot, Char, Smoke'],
      ['chaos-warhound', 'Whelps', '', 'Tooth, Nail, Gristle'],
    ],
  },
});

const HUNG_WARHORSE = 40;

const horseTraders = special(
  'affinity-with-horses',
  'Affinity with horses',
  `A warhorse always costs the warband ${HUNG_WARHORSE} gold crowns.`,
  {
    between: {
      bargain: ({ id, cost }) => (id === warhorse.id ? { discount: cost - HUNG_WARHORSE } : {}),
    },
  },
);

const bornInTheSaddle = special(
  'born-in-the-saddle',
  'Born in the saddle',
  'If he becomes a Hero, he can ride a warhorse.',
  {
    ruling: 'He has the skill from the end of the next battle.',
    between: {
      deed(marauder) {
        if (marauder.member.rank === 'hero') marauder.gain(warhorse.ride);
      },
    },
  },
);

export const hungMarauders = tribe({
  id: 'marauders-hung',
  name: 'Marauders of Chaos (Hung)',
  aka: ['Hung'],
  maxSize: 12,
  rules: [eyeOfTheGods, horseTraders],
  equipment: { warhorse: HUNG_WARHORSE },
  heroSkills: [warhorse.ride],
  marauderRules: [bornInTheSaddle],
  readyMade: {
    name: 'The Wei-Tu Riders',
    about: 'Treacherous nomads, whose khan fights from the saddle.',
    units: [
      ['marauder-chieftain', 'Khan Sukh', 'axe hammer dagger warhorse'],
      ['shornaal-seer', 'Silken Oyun', 'hammer dagger'],
      ['marauder-champion', 'Jochi', 'axe hammer dagger'],
      ['marauder-champion', 'Nergui', 'axe hammer dagger'],
      ['marauder', 'Nomads', 'hammer dagger', 'Bat, Gan, Od'],
      ['chaos-warhound', 'Hounds', '', 'Khar, Tsas, Salkhi, Chono'],
    ],
  },
});
