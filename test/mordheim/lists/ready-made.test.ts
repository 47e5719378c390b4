import { describe, expect, it } from 'vitest';
import { READY_MADE } from '../../../src/mordheim/lists/ready-made.ts';
import { RAT_OGRE } from '../../../src/mordheim/lists/warbands/skaven.ts';

const ids = (text) => text.split(' ').filter(Boolean);

const MELEE = {
  dagger: 2,
  club: 3,
  mace: 3,
  hammer: 3,
  axe: 5,
  sword: 10,
  spear: 10,
  halberd: 10,
  'morning-star': 15,
  flail: 15,
  'double-handed-weapon': 15,
  'sigmarite-warhammer': 15,
  'steel-whip': 10,
  'fighting-claws': 35,
  'weeping-blades': 50,
};
const MISSILES = {
  'short-bow': 5,
  bow: 10,
  'long-bow': 15,
  crossbow: 25,
  'crossbow-pistol': 35,
  sling: 2,
  'throwing-stars': 15,
  pistol: 15,
  'duelling-pistol': 25,
  handgun: 35,
  'hunting-rifle': 200,
  blunderbuss: 30,
  blowpipe: 25,
  'warplock-pistol': 35,
};
const ARMOUR = { 'light-armour': 20, 'heavy-armour': 50, shield: 5, buckler: 5, helmet: 10 };
const MUTATIONS = {
  'daemon-soul': 20,
  'great-claw': 50,
  'cloven-hoofs': 40,
  tentacle: 35,
  blackblood: 30,
  spines: 35,
  'scorpion-tail': 40,
  'extra-arm': 40,
  hideous: 40,
};
const PRICES = { ...MELEE, ...MISSILES, ...ARMOUR, ...MUTATIONS };
const CULT_PRICES = { ...PRICES, bow: 15, 'short-bow': 10 };

const CLUBS = 'dagger club mace hammer';
const BASIC = `${CLUBS} axe sword double-handed-weapon light-armour shield helmet`;
const MERC = `${BASIC} morning-star spear halberd crossbow pistol duelling-pistol bow heavy-armour buckler`;
const MARKSMAN = `${CLUBS} axe sword crossbow pistol bow long-bow blunderbuss handgun hunting-rifle light-armour shield helmet`;
const CULT = `${BASIC} spear bow short-bow heavy-armour`;
const DARKSOUL = `${BASIC} flail heavy-armour`;
const MUTATED = Object.keys(MUTATIONS).join(' ');
const HUNTER = `${BASIC} crossbow pistol crossbow-pistol heavy-armour buckler`;
const AUGUR = `${CLUBS} sigmarite-warhammer flail steel-whip double-handed-weapon sling`;
const SISTERS = `${AUGUR} light-armour heavy-armour shield buckler helmet`;
const UNDEAD = `${BASIC} spear halberd bow short-bow heavy-armour`;
const ESHIN =
  'dagger sword flail spear halberd weeping-blades fighting-claws sling throwing-stars blowpipe warplock-pistol light-armour buckler helmet';
const VERMIN = `${CLUBS} sword spear sling light-armour shield helmet`;
const ANY = Infinity;

/** Each entry is its rank, limit, cost, profile, equipment list and special rules. */
const mercenaries = ({ S = 3, BS = 3, captain = '' }) => ({
  captain: ['leader', 1, 60, `4 4 4 ${S} 3 1 4 1 8`, MERC, captain],
  champion: ['hero', 2, 35, `4 4 3 ${S} 3 1 3 1 7`, MERC],
  youngblood: ['hero', 2, 15, '4 2 2 3 3 1 3 1 6', MERC],
  warrior: ['henchman', ANY, 25, '4 3 3 3 3 1 3 1 7', MERC],
  marksman: ['henchman', 7, 25, `4 3 ${BS} 3 3 1 3 1 7`, MARKSMAN],
  swordsman: ['henchman', 5, 35, '4 4 3 3 3 1 3 1 7', MERC, 'expert-swordsman'],
});

const LISTS = {
  reikland: { most: 15, entries: mercenaries({ BS: 4, captain: 'reikland-discipline' }) },
  middenheim: { most: 15, entries: mercenaries({ S: 4 }) },
  marienburg: { most: 15, gold: 600, entries: mercenaries({}) },
  possessed: {
    most: 15,
    prices: CULT_PRICES,
    entries: {
      magister: ['leader', 1, 70, '4 4 4 3 3 1 3 1 8', CULT, 'chaos-rituals'],
      possessed: ['hero', 2, 90, '5 4 0 4 4 2 4 2 7', MUTATED, 'daemon-host natural-weapons'],
      mutant: ['hero', 2, 25, '4 3 3 3 3 1 3 1 7', `${CULT} ${MUTATED}`],
      brethren: ['henchman', ANY, 25, '4 3 3 3 3 1 3 1 7', CULT],
      darksoul: ['henchman', 5, 35, '4 2 2 4 3 1 3 1 6', DARKSOUL, 'unbreakable'],
      beastman: ['henchman', 3, 45, '4 4 3 3 4 2 3 1 7', DARKSOUL],
    },
  },
  'witch-hunters': {
    most: 12,
    entries: {
      'witch-hunter-captain': ['leader', 1, 60, '4 4 4 3 3 1 4 1 8', HUNTER, 'burn-the-witch'],
      'witch-hunter': ['hero', 3, 25, '4 3 3 3 3 1 3 1 7', HUNTER, 'burn-the-witch'],
      'warrior-priest': ['hero', 1, 40, '4 3 3 3 3 1 3 1 8', HUNTER, 'prayers-of-sigmar'],
      zealot: ['henchman', ANY, 20, '4 2 2 3 3 1 3 1 7', `${BASIC} spear bow short-bow`],
      flagellant: [
        'henchman',
        5,
        40,
        '4 3 3 4 4 1 3 1 10',
        'flail morning-star double-handed-weapon',
        'unbreakable',
      ],
      warhound: ['henchman', 5, 15, '6 4 0 4 3 1 4 1 5', '', 'animal'],
    },
  },
  sisters: {
    most: 15,
    entries: {
      matriarch: ['leader', 1, 70, '4 4 4 3 3 1 4 1 8', SISTERS, 'prayers-of-sigmar'],
      'sister-superior': ['hero', 3, 35, '4 4 3 3 3 1 3 1 7', SISTERS],
      augur: ['hero', 1, 25, '4 2 2 3 3 1 3 1 7', AUGUR, 'blessed-sight'],
      sister: ['henchman', ANY, 25, '4 3 3 3 3 1 3 1 7', SISTERS],
      novice: ['henchman', 10, 15, '4 2 2 3 3 1 3 1 6', SISTERS],
    },
  },
  undead: {
    most: 15,
    entries: {
      vampire: ['leader', 1, 110, '6 4 4 4 4 2 5 2 8', UNDEAD, 'undead'],
      necromancer: ['hero', 1, 35, '4 3 3 3 3 1 3 1 7', UNDEAD, 'necromancy'],
      dreg: ['hero', 3, 20, '4 2 2 3 3 1 3 1 7', UNDEAD],
      zombie: [
        'henchman',
        ANY,
        15,
        '4 2 0 3 3 1 1 1 5',
        '',
        'undead cannot-run natural-weapons no-experience',
      ],
      ghoul: ['henchman', ANY, 40, '4 2 2 3 4 1 3 2 5', '', 'PSY-1 natural-weapons'],
      'dire-wolf': ['henchman', 5, 50, '9 3 0 4 3 1 2 1 4', '', 'undead cannot-run pounce animal'],
    },
  },
  skaven: {
    most: 20,
    entries: {
      'assassin-adept': ['leader', 1, 60, '6 4 4 4 3 1 5 1 7', ESHIN, 'perfect-killer'],
      'eshin-sorcerer': ['hero', 1, 45, '5 3 3 3 3 1 4 1 6', ESHIN, 'magic-of-the-horned-rat'],
      'black-skaven': ['hero', 2, 40, '6 4 3 4 3 1 5 1 6', ESHIN],
      'night-runner': ['hero', 2, 20, '6 2 3 3 3 1 4 1 4', VERMIN],
      verminkin: ['henchman', ANY, 20, '5 3 3 3 3 1 4 1 5', VERMIN],
      'giant-rat': ['henchman', ANY, 15, '6 2 0 3 3 1 4 1 4', '', 'animal small'],
    },
  },
};

const profileText = ({ M, WS, BS, S, T, W, I, A, Ld }) => [M, WS, BS, S, T, W, I, A, Ld].join(' ');
const warbandOf = (id) => READY_MADE.find((warband) => warband.id === id);

describe.each(Object.entries(LISTS))('%s', (id, { most, entries, gold = 500, prices = PRICES }) => {
  const { cards, description } = warbandOf(id);

  it('has the ranks, profiles and rules of its list', () => {
    for (const card of cards) {
      const [rank, , , profile, , rules = ''] = entries[card.kind];
      const found = [card.rank, profileText(card.profile), card.rules.toSorted()];
      expect(found, card.name).toEqual([rank, profile, ids(rules).toSorted()]);
    }
  });

  it('has one leader, and keeps within every limit', () => {
    expect(cards.filter(({ rank }) => rank === 'leader')).toHaveLength(1);
    expect(cards.length).toBeGreaterThanOrEqual(3);
    expect(cards.length).toBeLessThanOrEqual(most);
    for (const [kind, [, limit]] of Object.entries(entries)) {
      expect(cards.filter((card) => card.kind === kind).length, kind).toBeLessThanOrEqual(limit);
    }
  });

  it('keeps its Henchmen in groups of up to five, all alike', () => {
    const henchmen = cards.filter(({ rank }) => rank === 'henchman');
    for (const { name, group, kind, equipment } of henchmen) {
      const members = henchmen.filter((card) => card.group === group);
      expect(members.length, name).toBeLessThanOrEqual(5);
      expect([members[0].kind, members[0].equipment], name).toEqual([kind, equipment]);
    }
  });

  it('arms each warrior from his own list, and with no more than he may carry', () => {
    for (const { name, kind, equipment } of cards) {
      const allowed = ids(entries[kind][4]);
      expect(
        equipment.filter((item) => !allowed.includes(item)),
        name,
      ).toEqual([]);
      const melee = equipment.filter((item) => item in MELEE).length;
      expect(melee - Number(equipment.includes('dagger')), name).toBeLessThanOrEqual(2);
      expect(new Set(equipment.filter((item) => item in MISSILES)).size, name).toBeLessThanOrEqual(
        2,
      );
      if (kind === 'mutant')
        expect(
          equipment.some((item) => item in MUTATIONS),
          name,
        ).toBe(true);
    }
  });

  it(`costs a little under ${gold} gold crowns, and says so`, () => {
    let cost = 0;
    for (const { kind, equipment } of cards) {
      cost += entries[kind][2] - (equipment.includes('dagger') ? prices.dagger : 0);
      for (const item of equipment) cost += prices[item];
      // Mutations after the first cost double.
      for (const item of equipment.filter((each) => each in MUTATIONS).slice(1))
        cost += prices[item];
    }
    expect(cost).toBeLessThanOrEqual(gold);
    expect(cost).toBeGreaterThanOrEqual(gold - 25);
    expect(description).toContain(`${cards.length} warriors, ${cost} gold crowns`);
  });
});

it('reikland has twelve warriors, missile troops among them', () => {
  const { cards } = warbandOf('reikland');
  const shooters = cards.filter(({ equipment }) => equipment.some((item) => item in MISSILES));
  expect(cards).toHaveLength(12);
  expect(shooters.filter(({ kind }) => kind === 'marksman').length).toBeGreaterThan(1);
});

it('a Rat Ogre is as its list has it', () => {
  expect([RAT_OGRE.cost, profileText(RAT_OGRE.profile)]).toEqual([210, '6 3 3 5 5 3 4 3 4']);
  const rules = RAT_OGRE.rules;
  expect(rules).toEqual(expect.arrayContaining(['PSY-1', 'LARGE-1', 'PSY-10', 'no-experience']));
});
