import { itemOf, type Weapon } from '../battle/equipment.ts';
import { BETWEEN_BATTLES } from './between.ts';
import { GROMRIL_WEAPONS, ITHILMAR_WEAPONS } from './forged.ts';
import type { Category, Label, Ware } from './types.ts';
import './rulebook.ts';

type Terms = Partial<Omit<Ware, 'id' | 'name' | 'category' | 'cost' | 'between'>>;

function wares(category: Category, terms: Readonly<Record<string, Terms>>): Ware[] {
  return Object.entries(terms).map(([id, more]) => {
    const { name, cost } = itemOf(id);
    const between = BETWEEN_BATTLES[id];
    return { id, name, category, cost, rarity: null, ...more, ...(between && { between }) };
  });
}

function alike(ids: string, terms: Terms = {}): Record<string, Terms> {
  return Object.fromEntries(ids.split(' ').map((id) => [id, terms]));
}

/** Whatever holds for the plain weapon holds for the forged one. */
function forged(weapons: readonly Weapon[], rarity: number): Record<string, Terms> {
  return Object.fromEntries(
    weapons.map(({ id, forgedFrom = id }) => [
      id,
      { ...MELEE[forgedFrom], rarity, countsAs: forgedFrom },
    ]),
  );
}

function rare(rarity: number, count = 0, times = 1): Terms {
  return { rarity, ...(count > 0 && { dice: { count, times } }) };
}

const SKAVEN: Terms = { only: ['list:skaven'] };
const ONE_BATTLE: Terms = { usedUp: 'always' };
const POISON: Terms = { ...ONE_BATTLE, not: ['tag:sigmarite'] };
const BRACE: Terms = { brace: true, soldAsBrace: true };
const SUIT: Terms = { worn: 'suit of armour' };
const FOUND: Terms = { notForSale: true };
const CLERGY: readonly Label[] = ['list:sisters', 'kind:warrior-priest'];
const UNHOLY: readonly Label[] = ['trait:undead', 'trait:possessed'];

function forClergy(rarity: number | null): Terms {
  return { rarityFor: CLERGY.map((who) => ({ who, rarity })) };
}

const MELEE: Readonly<Record<string, Terms>> = {
  ...alike(
    'dagger club mace hammer axe sword spear halberd morning-star flail double-handed-weapon',
  ),
  staff: { countsAs: 'club' },
  lance: rare(8),
  'sigmarite-warhammer': {
    only: ['list:sisters'],
    holy: true,
    pairOnly: ['kind:matriarch', 'kind:sister-superior'],
  },
  'steel-whip': { only: ['list:sisters'] },
  'fighting-claws': { ...rare(7), ...SKAVEN },
  'weeping-blades': { ...rare(9), ...SKAVEN },
  'dwarf-axe': { ...rare(8), only: ['list:dwarfs'] },
  'squig-prodder': { only: ['kind:goblin'] },
  'ball-and-chain': { only: ['kind:goblin'], onlyWith: 'mad-cap-mushrooms' },
  'spiked-gauntlet': FOUND,
};

const ALL: readonly Ware[] = [
  ...wares('melee', { ...MELEE, ...forged(GROMRIL_WEAPONS, 11), ...forged(ITHILMAR_WEAPONS, 9) }),
  ...wares('missile', {
    ...alike('short-bow bow long-bow crossbow sling'),
    'elf-bow': rare(12, 3),
    'repeater-crossbow': rare(8),
    'crossbow-pistol': { ...rare(9), brace: true },
    'throwing-knives': { ...rare(5), countsAs: 'throwing-stars' },
    'throwing-stars': { ...rare(5), countsAs: 'throwing-knives' },
    pistol: { ...rare(8), ...BRACE },
    'duelling-pistol': { ...rare(10), ...BRACE },
    handgun: rare(8),
    'hunting-rifle': rare(11),
    blunderbuss: rare(9),
    blowpipe: { ...rare(7), ...SKAVEN },
    'warplock-pistol': { ...rare(11), ...SKAVEN, ...BRACE },
    'double-barrelled-pistol': { ...rare(10), only: ['list:ostlanders'], ...BRACE },
    'double-barrelled-rifle': { ...rare(12), only: ['list:ostlanders'] },
  }),
  ...wares('armour', {
    ...alike('light-armour heavy-armour', SUIT),
    shield: { worn: 'shield' },
    buckler: { worn: 'buckler' },
    helmet: { worn: 'helmet' },
    ...alike('ithilmar-armour gromril-armour', { ...rare(11), ...SUIT, countsAs: 'heavy-armour' }),
  }),
  ...wares('miscellaneous', {
    'black-lotus': { ...rare(9, 1), ...POISON, rarityFor: [{ who: 'list:skaven', rarity: 7 }] },
    'dark-venom': { ...rare(8, 2), ...POISON },
    'crimson-shade': { ...rare(8, 1), ...ONE_BATTLE },
    'mad-cap-mushrooms': {
      ...rare(9, 3),
      ...ONE_BATTLE,
      rarityFor: [{ who: 'list:orcs', rarity: null }],
    },
    'mandrake-root': { ...rare(8, 1), ...ONE_BATTLE },
    'blessed-water': { ...rare(6, 3), ...forClergy(null), usedUp: 'whenUsed', not: UNHOLY },
    'bugmans-ale': { ...rare(9, 3), ...ONE_BATTLE },
    'cathayan-silk-clothes': { ...rare(9, 2), usedUp: 'whenUsed' },
    'elven-cloak': rare(12, 1, 10),
    garlic: { ...ONE_BATTLE, not: ['list:undead'] },
    'halfling-cookbook': { ...rare(7, 3), not: ['list:undead', 'list:carnival'] },
    'healing-herbs': { ...rare(8, 2), usedUp: 'whenUsed' },
    'holy-relic': { ...rare(8, 3), ...forClergy(6) },
    'holy-tome': { ...rare(8, 1, 10), only: CLERGY },
    'hunting-arrows': rare(8, 1),
    ...alike('lantern net rope-and-hook'),
    'lucky-charm': rare(6),
    'mordheim-map': rare(9, 4),
    'superior-blackpowder': { ...rare(11), ...ONE_BATTLE },
    'tears-of-shallaya': { ...rare(7, 2), ...ONE_BATTLE, not: UNHOLY },
    'tome-of-magic': { ...rare(12, 1, 25), not: ['tag:sigmarite'] },
    wardog: { ...rare(10, 2), usedUp: 'whenUsed', not: ['list:skaven'] },
    familiar: { ...rare(8, 1), paidFirst: true, only: ['trait:wizard'] },
    'bear-claw-necklace': { ...rare(9, 3), only: ['list:kislevites'] },
    vodka: { ...rare(8, 2), ...ONE_BATTLE, only: ['list:kislevites'] },
  }),
  ...wares(
    'mutation',
    alike(
      'daemon-soul great-claw cloven-hoofs tentacle blackblood spines scorpion-tail extra-arm hideous',
    ),
  ),
  ...wares(
    'blessing',
    alike(
      'stream-of-corruption nurgles-rot cloud-of-flies bloated-foulness mark-of-nurgle hideous-blessing',
    ),
  ),
  ...wares('mount', {
    horse: { ...rare(8), only: ['tag:human'] },
    warhorse: { ...rare(11), only: ['tag:human'] },
    barding: { ...rare(8), only: ['tag:human'] },
    'plague-cart': { only: ['list:carnival'] },
  }),
  ...wares('artefact', {
    ...alike('boots-and-rope-of-pieter misericordia', FOUND),
    'attlas-plate-mail': { ...FOUND, ...SUIT },
    ...alike('bow-of-seeking executioners-hood all-seeing-eye-of-numas', FOUND),
  }),
];

/**
 * Everything that a warrior can own, by id. Suits of armour go from worst to best, and the artefacts
 * are in the order of the die (ART-0).
 */
export const ITEMS: Readonly<Record<string, Ware>> = Object.fromEntries(
  ALL.map((ware) => [ware.id, ware]),
);
