import { itemOf } from '../battle/equipment.ts';
import { MOUNTS } from './mounts/bestiary.ts';
import type { Category, Label, Ware } from './types.ts';
import { BRACE, inEveryMetal, rare, ware, type Trade } from './wares.ts';

import './armour.ts';
import './firearms.ts';
import './items/artefacts.ts';
import './items/consumables.ts';
import './items/gear.ts';
import './items/thrown.ts';
import './missiles.ts';
import './mutations.ts';
import './weapons.ts';

function wares(category: Category, terms: Readonly<Record<string, Trade>>): Ware[] {
  return Object.entries(terms).map(([id, more]) => ware(itemOf(id), { category, ...more }));
}

function alike(ids: string, terms: Trade = {}): Record<string, Trade> {
  return Object.fromEntries(ids.split(' ').map((id) => [id, terms]));
}

const ONE_BATTLE: Trade = { usedUp: 'always' };
const POISON: Trade = { ...ONE_BATTLE, poison: true, not: ['tag:sigmarite'] };
const SUIT: Trade = { worn: 'suit of armour' };
const FOUND: Trade = { notForSale: true };
const CLERGY: readonly Label[] = ['tag:clergy', 'kind:warrior-priest'];
const UNHOLY: readonly Label[] = ['trait:undead', 'trait:possessed'];

function forClergy(rarity: number | null): Trade {
  return { rarityFor: CLERGY.map((who) => ({ who, rarity })) };
}

/** What no one warband has to itself. The artefacts are in the order of the die (ART-0). */
export const PRICE_LIST: readonly Ware[] = [
  ...Object.entries({
    ...alike(
      'dagger club mace hammer axe sword spear halberd morning-star flail double-handed-weapon',
    ),
    lance: rare(8),
  }).flatMap(([id, terms]) => inEveryMetal(itemOf(id), terms)),
  ...wares('melee', { staff: { countsAs: 'club' } }),
  ...wares('missile', {
    ...alike('short-bow bow long-bow crossbow sling'),
    'elf-bow': rare(12, 3),
    'repeater-crossbow': rare(8),
    'crossbow-pistol': { ...rare(9), brace: true },
    'throwing-knives': { ...rare(5), countsAs: 'throwing-stars' },
    'throwing-axes': { ...rare(5), countsAs: 'throwing-knives' },
    'throwing-stars': { ...rare(5), countsAs: 'throwing-knives' },
    pistol: { ...rare(8), ...BRACE },
    'duelling-pistol': { ...rare(10), ...BRACE },
    handgun: rare(8),
    'hunting-rifle': rare(11),
    blunderbuss: rare(9),
  }),
  ...wares('armour', {
    ...alike('light-armour heavy-armour', SUIT),
    'toughened-leathers': { ...SUIT, forAnyHero: true, noResale: true },
    shield: { worn: 'shield' },
    buckler: { worn: 'buckler' },
    helmet: { worn: 'helmet' },
    ...alike('ithilmar-armour gromril-armour', { ...rare(11), ...SUIT, countsAs: 'heavy-armour' }),
  }),
  ...wares('miscellaneous', {
    'black-lotus': { ...rare(9, 1), ...POISON, rarityFor: [{ who: 'tag:skaven', rarity: 7 }] },
    'dark-venom': { ...rare(8, 2), ...POISON },
    'crimson-shade': { ...rare(8, 1), ...ONE_BATTLE },
    'mad-cap-mushrooms': {
      ...rare(9, 3),
      ...ONE_BATTLE,
      rarityFor: [{ who: 'tag:orc', rarity: null }],
    },
    'mandrake-root': { ...rare(8, 1), ...ONE_BATTLE },
    'blessed-water': { ...rare(6, 3), ...forClergy(null), usedUp: 'whenUsed', not: UNHOLY },
    'bugmans-ale': { ...rare(9, 3), ...ONE_BATTLE },
    'cathayan-silk-clothes': { ...rare(9, 2), usedUp: 'whenUsed' },
    'elven-cloak': rare(12, 1, 10),
    garlic: { ...ONE_BATTLE, not: ['tag:undead'] },
    'halfling-cookbook': { ...rare(7, 3), not: ['tag:undead', 'tag:nurgle'] },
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
    wardog: { ...rare(10, 2), usedUp: 'whenUsed', not: ['tag:skaven'] },
    familiar: { ...rare(8, 1), paidFirst: true, only: ['trait:wizard'] },
  }),
  ...wares(
    'mutation',
    alike(
      'daemon-soul great-claw cloven-hoofs tentacle blackblood spines scorpion-tail extra-arm hideous',
    ),
  ),
  ...MOUNTS,
  ...wares('artefact', {
    ...alike('boots-and-rope-of-pieter misericordia', FOUND),
    'attlas-plate-mail': { ...FOUND, ...SUIT },
    ...alike('bow-of-seeking executioners-hood all-seeing-eye-of-numas', FOUND),
  }),
];
