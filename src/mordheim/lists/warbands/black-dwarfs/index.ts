import { adjusted } from '../../../../warhammer/profile.ts';
import { setCounter } from '../../../battle/battle.ts';
import { putInForce } from '../../../battle/effects.ts';
import { hasRouts, routing, takeRoutTest } from '../../../battle/rout.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { isStanding } from '../../../battle/warriors.ts';
import { item, skillList, special } from '../../define.ts';
import {
  BOUND_SUIT,
  CHAOS_ARMOUR,
  CHAOS_ARMOUR_TERMS,
  chaosArmour,
  OBSIDIAN_WEAPONS,
} from '../../items/chaos-forged.ts';
import { fromPacks, HIRED_SWORDS, LISTS } from '../../known.ts';
import { large } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { DWARF, race } from '../../races.ts';
import { heroes, leader, prices, row, type Row } from '../../rows.ts';
import type { Prices } from '../../types.ts';
import { rare, ware } from '../../wares.ts';
import { dwarf } from '../dwarfs/rules.ts';
import { extraTough, resourceHunter, thickSkull, trueGrit } from '../dwarfs/skills.ts';
import { STEEL_WHIPS } from '../sisters/index.ts';
import { captive, engine, manCatcher, sacrificialRitual } from './engine.ts';
import { ritualsOfHashut } from './rituals.ts';

const humanKinds = fromPacks(() => {
  const all = [...Object.values(LISTS).flatMap(({ entries }) => entries), ...HIRED_SWORDS];
  return new Set(
    all.filter(({ race }) => race === 'human' || race === 'marauder').map(({ kind }) => kind),
  );
});

const nastyReputation = special(
  'nasty-reputation',
  'Nasty reputation',
  'He causes fear in humans.',
  {
    frightens: ({ card }) => humanKinds().has(card.kind),
  },
);

const suit = item(
  'mechanical-suit',
  'Mechanical suit',
  225,
  `Chaos armour that gives a Sorcerer +3 Movement. ${CHAOS_ARMOUR_TERMS}`,
  { ...chaosArmour('mechanical-suit'), profile: (profile) => adjusted(profile, { M: 3 }) },
);

const ARMOURS = [CHAOS_ARMOUR.id, suit.id];

const chaosEngineer = special(
  'chaos-engineer',
  'Chaos Engineer',
  '+3 to his rolls for Chaos armour, a mechanical suit or an obsidian weapon, though his kills add nothing. He never wears such armour.',
  {
    between: {
      bargain: ({ id }) =>
        ARMOURS.includes(id) || OBSIDIAN_WEAPONS.some((each) => each.id === id)
          ? { rarity: 3 }
          : {},
      refuses: ({ id }) => ARMOURS.includes(id),
    },
  },
);

const tyrantsFall: SpecialRule = special(
  'tyrant-skill.fallen',
  'A tyrant’s fall',
  'A warband whose Tyrant is put out of action takes a Rout test at once.',
  {
    judges(battle, ctx) {
      for (const side of battle.sides.keys()) {
        const key = `${tyrantsFall.id}/${side}`;
        if (!battle.counters[key]) continue;
        setCounter(battle, key, 0);
        if (hasRouts(battle) && !battle.result && !battle.sides[side]!.beaten)
          takeRoutTest(battle, ctx, side);
      }
    },
  },
);

const tyrant = special(
  'tyrant-skill',
  'Tyrant',
  'While he is on his feet, failed Rout tests are re-rolled. If he is put out of action, the warband takes one at once.',
  {
    only: ['rank:leader'],
    rerolls: (test, who) => test === routing && isStanding(who),
    befalls(happening, who, battle) {
      if (happening.kind !== 'downed' || happening.injury !== 'outOfAction') return;
      setCounter(battle, `${tyrantsFall.id}/${who.owner}`, 1);
      putInForce(battle, tyrantsFall);
    },
  },
);

/** A new warband has some things at the Dark Lands' prices. */
function outfitted(more = '', cheaper: Prices = { [engine.id]: 125 }): Partial<Row> {
  const ids = `dagger club axe sword 2H pistol blunderbuss handgun shield helmet light heavy ${more}`;
  return {
    race: DWARF,
    rules: [dwarf],
    equipment: prices(ids.trim(), cheaper),
    atCreationOnly: Object.keys(cheaper),
  };
}

const CHAOS_DWARF = '3 4 3 3 4 1 2 1 9';

export const blackDwarfs = defineWarband({
  id: 'black-dwarfs',
  name: 'Black Dwarfs',
  source: 'Border Town Burning',
  grade: '1c',
  aka: ['Chaos Dwarfs'],
  peoples: ['Chaos Dwarf'],
  tags: ['chaos-dwarf', 'chaos', 'evil'],
  hiresAs: ['orc'],
  skills: [
    skillList('black-dwarfs', 'Black Dwarf', [
      extraTough,
      chaosEngineer,
      thickSkull,
      resourceHunter,
      tyrant,
      trueGrit,
    ]),
  ],
  items: [
    ...STEEL_WHIPS,
    ...OBSIDIAN_WEAPONS,
    CHAOS_ARMOUR,
    ware(suit, { ...rare(14), ...BOUND_SUIT, only: ['kind:hashut-sorcerer'] }),
    ware(manCatcher, { ...rare(10), only: ['kind:gaoler'] }),
    ware(engine, { ...rare(10), category: 'mount', only: ['kind:gaoler'] }),
    ware(captive, { notForSale: true }),
  ],
  entries: [
    row('hashut-sorcerer', 'Sorcerer', 85, CHAOS_DWARF, {
      emblem: 'fire',
      ...leader('C A St black-dwarfs'),
      ...outfitted('', { [engine.id]: 125, [suit.id]: 175 }),
      rules: [dwarf, ritualsOfHashut, sacrificialRitual],
    }),
    row('bull-centaur', 'Bull Centaur', 100, '8 4 3 4 4 1 3 2 9', {
      emblem: 'centaur',
      ...heroes(1, 10, 'C St'),
      ...outfitted('', {}),
      never: ['missile', 'mount'],
      race: race('bull-centaur', '8 7 6 5 5 4 6 5 10'),
      rules: [dwarf, large],
    }),
    row('gaoler', 'Gaoler', 50, CHAOS_DWARF, {
      emblem: 'crossed-chains',
      ...heroes(2, 8, 'C Sh St black-dwarfs'),
      ...outfitted('steel-whip man-catcher'),
      rules: [dwarf, nastyReputation],
    }),
    row('chaos-dwarf', 'Chaos Dwarf', 40, CHAOS_DWARF, {
      emblem: 'dwarf-helmet',
      max: 5,
      ...outfitted(),
    }),
    row('informer', 'Informer', 15, '4 3 3 3 3 1 3 1 7', {
      emblem: 'hood',
      equipment: prices('dagger mace axe spear sling bow shield helmet light'),
      talent: 'reroll',
    }),
  ],
  readyMade: {
    name: 'The Chain of Zharr',
    about: 'A priest of Hashut, his Gaolers, and the broken men who serve them.',
    units: [
      ['hashut-sorcerer', 'Astrakh', 'hammer dagger'],
      ['bull-centaur', 'Hrothur', 'axe hammer dagger'],
      ['gaoler', 'Dhurzak', 'steel-whip hammer dagger'],
      ['gaoler', 'Kharrun', 'axe hammer dagger'],
      ['informer', 'Informers', 'mace dagger sling', 'Wretch, Cringe, Tattle, Limp, Whisper'],
      ['informer', 'Drudges', 'mace dagger sling', 'Brand, Stoop, Mute, Ash'],
    ],
  },
});
