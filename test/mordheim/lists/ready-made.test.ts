import { describe, expect, it } from 'vitest';
import { LISTS, READY_MADE } from '../../../src/mordheim/lists/index.ts';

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
  'dwarf-axe': 15,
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
  'stream-of-corruption': 25,
  'cloud-of-flies': 25,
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
const MAN = '4 3 3 3 3 1 3 1 7';
const VETERAN = '4 4 3 3 3 1 3 1 7';
const YOUTH = '4 2 2 3 3 1 3 1 6';
const CAPTAIN = '4 4 4 3 3 1 4 1 8';
const DWARF = '3 4 3 3 4 1 2 1 9';
const DWARFISH = 'dwarf hates-greenskins';
const SLAYER = `${CLUBS} axe sword dwarf-axe double-handed-weapon spear halberd`;
const CLAN = `${SLAYER} pistol light-armour heavy-armour shield helmet`;
const THUNDERER = `${CLUBS} axe sword pistol crossbow handgun light-armour heavy-armour shield helmet`;
const ORC = `${BASIC} spear halberd morning-star bow crossbow`;
const SCOUT = `${CLUBS} axe sword bow light-armour buckler helmet`;
const BEAST = `${BASIC} halberd heavy-armour`;
const CARNIVAL = `${BASIC} morning-star spear halberd short-bow bow pistol heavy-armour`;
const DAEMON = 'daemon unbreakable cloud-of-flies';
const OSTLAND = `${BASIC} spear bow pistol`;

/** Each entry is its rank, limit, cost, profile, equipment list and special rules. */
const mercenaries = ({ S = 3, BS = 3, captain = '' }) => ({
  captain: ['leader', 1, 60, `4 4 4 ${S} 3 1 4 1 8`, MERC, captain],
  champion: ['hero', 2, 35, `4 4 3 ${S} 3 1 3 1 7`, MERC],
  youngblood: ['hero', 2, 15, '4 2 2 3 3 1 3 1 6', MERC],
  warrior: ['henchman', ANY, 25, '4 3 3 3 3 1 3 1 7', MERC],
  marksman: ['henchman', 7, 25, `4 3 ${BS} 3 3 1 3 1 7`, MARKSMAN],
  swordsman: ['henchman', 5, 35, '4 4 3 3 3 1 3 1 7', MERC, 'expert-swordsman'],
});

const PRINTED = {
  reikland: { most: 15, entries: mercenaries({ BS: 4, captain: 'reikland-discipline' }) },
  middenheim: { most: 15, entries: mercenaries({ S: 4 }) },
  marienburg: { most: 15, gold: 600, entries: mercenaries({}) },
  possessed: {
    most: 15,
    prices: CULT_PRICES,
    entries: {
      magister: ['leader', 1, 70, '4 4 4 3 3 1 3 1 8', CULT, 'chaos-rituals touched-by-chaos'],
      possessed: ['hero', 2, 90, '5 4 0 4 4 2 4 2 7', MUTATED, 'daemon-host natural-weapons'],
      mutant: ['hero', 2, 25, '4 3 3 3 3 1 3 1 7', `${CULT} ${MUTATED}`, 'touched-by-chaos'],
      brethren: ['henchman', ANY, 25, '4 3 3 3 3 1 3 1 7', CULT],
      darksoul: ['henchman', 5, 35, '4 2 2 4 3 1 3 1 6', DARKSOUL, 'unbreakable touched-by-chaos'],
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
  dwarfs: {
    most: 12,
    entries: {
      noble: ['leader', 1, 85, '3 5 4 3 4 1 2 1 9', CLAN, DWARFISH],
      engineer: ['hero', 1, 50, DWARF, THUNDERER, `${DWARFISH} expert-weaponsmith`],
      'troll-slayer': ['hero', 2, 50, DWARF, SLAYER, `${DWARFISH} PSY-13`],
      thunderer: ['henchman', 5, 40, DWARF, THUNDERER, DWARFISH],
      beardling: ['henchman', ANY, 25, '3 3 2 3 4 1 2 1 8', CLAN, DWARFISH],
    },
  },
  orcs: {
    most: 20,
    entries: {
      'orc-boss': ['leader', 1, 80, '4 4 4 4 4 1 3 1 8', ORC, 'orc'],
      'orc-shaman': ['hero', 1, 40, '4 3 3 3 4 1 3 1 7', CLUBS, 'orc waaagh-magic'],
      'big-un': ['hero', 2, 40, '4 4 3 3 4 1 3 1 7', ORC, 'orc'],
      'orc-boy': ['henchman', ANY, 25, '4 3 3 3 4 1 2 1 7', ORC, 'orc ANIM-1'],
      goblin: ['henchman', 16, 15, '4 2 3 3 3 1 3 1 5', `${CLUBS} short-bow`, 'ANIM-1 not-orcs'],
      'cave-squig': ['henchman', 5, 15, '7 4 0 4 3 1 4 1 5', '', 'animal bounding not-orcs'],
    },
  },
  averlanders: {
    most: 15,
    entries: {
      captain: ['leader', 1, 60, CAPTAIN, MERC],
      sergeant: ['hero', 1, 35, VETERAN, MERC],
      bergjaeger: ['hero', 2, 35, '4 2 4 3 3 1 3 1 7', `${SCOUT} long-bow`, 'set-traps'],
      youngblood: ['hero', 1, 15, YOUTH, MERC],
      mountainguard: ['henchman', ANY, 30, VETERAN, MERC],
      'averland-halfling': ['henchman', 3, 20, '4 2 4 2 2 1 4 1 8', SCOUT, 'small'],
    },
  },
  beastmen: {
    most: 15,
    entries: {
      chieftain: ['leader', 1, 65, '5 4 3 4 4 1 4 1 7', BEAST],
      'beastman-shaman': ['hero', 1, 45, '5 4 3 3 4 1 3 1 6', CLUBS, 'chaos-rituals'],
      bestigor: ['hero', 2, 45, '5 4 3 4 4 1 3 1 7', BEAST],
      centigor: ['hero', 1, 80, '8 4 3 4 4 1 2 1 7', BEAST, 'trample drunken woodland-dweller'],
      ungor: ['henchman', ANY, 25, '5 3 3 3 3 1 3 1 6', `${CLUBS} axe spear shield`],
      gor: ['henchman', 5, 35, '5 4 3 3 4 1 3 1 6', BEAST],
      'chaos-warhound': ['henchman', 5, 15, '7 4 0 4 3 1 3 1 5', '', 'animal'],
    },
  },
  carnival: {
    most: 15,
    prices: { ...CULT_PRICES, flail: 10 },
    entries: {
      'carnival-master': ['leader', 1, 70, '4 4 4 3 3 1 3 1 8', CARNIVAL, 'nurgle-rituals'],
      brute: ['hero', 2, 60, '4 4 0 4 4 1 2 2 7', 'double-handed-weapon flail', 'strongman'],
      'tainted-one': ['hero', 2, 25, MAN, `${CARNIVAL} stream-of-corruption cloud-of-flies`],
      brethren: ['henchman', ANY, 25, MAN, CARNIVAL],
      'plague-bearer': [
        'henchman',
        2,
        50,
        '4 4 3 4 4 1 4 2 10',
        '',
        `${DAEMON} PSY-1 stream-of-corruption`,
      ],
      nurgling: ['henchman', ANY, 15, '4 3 0 3 2 1 3 1 10', '', `${DAEMON} small`],
    },
  },
  kislevites: {
    most: 15,
    entries: {
      'druzhina-captain': ['leader', 1, 60, CAPTAIN, MERC, 'inheritance'],
      esaul: ['hero', 1, 35, VETERAN, MERC],
      'bear-tamer': ['hero', 1, 35, '4 3 3 4 3 1 3 1 7', MERC, 'bear-handler'],
      youth: ['hero', 2, 15, YOUTH, MERC],
      warrior: ['henchman', ANY, 25, MAN, MERC],
      cossack: ['henchman', ANY, 30, MAN, MERC, 'hates-chaos'],
      streltsi: ['henchman', 3, 25, MAN, `${BASIC} halberd handgun`, 'gun-rest'],
      'trained-bear': [
        'henchman',
        1,
        125,
        '6 3 0 5 5 2 2 2 6',
        '',
        'animal PSY-1 LARGE-1 PSY-10 trained bear-hug',
      ],
    },
  },
  ostlanders: {
    most: 15,
    entries: {
      elder: ['leader', 1, 60, CAPTAIN, OSTLAND],
      'blood-brother': ['hero', 2, 35, VETERAN, OSTLAND],
      'priest-of-taal': ['hero', 1, 45, '4 2 3 3 3 1 3 1 7', OSTLAND, 'prayers-of-taal'],
      kin: ['henchman', ANY, 25, MAN, OSTLAND],
      jaeger: ['henchman', 7, 25, MAN, 'dagger axe sword spear bow'],
      ruffian: ['henchman', 5, 25, '4 2 2 3 3 1 2 1 10', `${CLUBS} axe sword`, 'unbreakable'],
    },
  },
};

const profileText = ({ M, WS, BS, S, T, W, I, A, Ld }) => [M, WS, BS, S, T, W, I, A, Ld].join(' ');
const warbandOf = (id) => READY_MADE.find((warband) => warband.id === id);

describe.each(Object.entries(PRINTED))(
  '%s',
  (id, { most, entries, gold = 500, prices = PRICES }) => {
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
        expect(
          new Set(equipment.filter((item) => item in MISSILES)).size,
          name,
        ).toBeLessThanOrEqual(2);
        if (kind === 'mutant' || kind === 'tainted-one')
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
  },
);

it('reikland has twelve warriors, missile troops among them', () => {
  const { cards } = warbandOf('reikland');
  const shooters = cards.filter(({ equipment }) => equipment.some((item) => item in MISSILES));
  expect(cards).toHaveLength(12);
  expect(shooters.filter(({ kind }) => kind === 'marksman').length).toBeGreaterThan(1);
});

it('a Rat Ogre is as its list has it', () => {
  const RAT_OGRE = LISTS.skaven.entries.find(({ kind }) => kind === 'rat-ogre');
  expect([RAT_OGRE.cost, profileText(RAT_OGRE.profile)]).toEqual([210, '6 3 3 5 5 3 4 3 4']);
  const rules = RAT_OGRE.rules;
  expect(rules).toEqual(expect.arrayContaining(['PSY-1', 'LARGE-1', 'PSY-10', 'no-experience']));
});
