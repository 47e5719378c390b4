import type { HiredSword } from '../types.ts';
import { row, skillLists, type Row } from './entries.ts';

type Terms = Row & Pick<HiredSword, 'upkeep' | 'rating' | 'kits' | 'grudge' | 'startingSpells'>;

function hiredSword(
  title: string,
  fee: number,
  line: string,
  lists: string,
  terms: Terms,
): HiredSword {
  const more: Row = { ...terms, rank: 'hiredSword', max: 1, skillLists: skillLists(lists) };
  return { ...terms, ...row(title, fee, line, more), upkeep: terms.upkeep };
}

const OGRE_ARMS = [
  'sword axe',
  'sword club',
  'axe club',
  'sword sword',
  'axe axe',
  'club club',
  'double-handed-weapon',
];

export const HIRED_SWORDS: readonly HiredSword[] = [
  hiredSword('Pit Fighter', 30, '4 4 3 4 4 1 4 2 7', 'C St Sp', {
    upkeep: 15,
    rating: 22,
    kits: [['morning-star', 'spiked-gauntlet', 'helmet']],
  }),
  hiredSword('Ogre Bodyguard', 80, '6 3 2 4 4 3 3 2 7', 'C St', {
    upkeep: 30,
    rating: 25,
    race: 'ogre',
    kits: OGRE_ARMS.map((arms) => [...arms.split(' '), 'light-armour']),
    rules: ['PSY-1', 'LARGE-1'],
  }),
  hiredSword('Halfling Scout', 15, '4 2 4 2 2 1 4 1 8', 'Sh Sp', {
    upkeep: 5,
    rating: 5,
    race: 'halfling',
    kits: [['dagger', 'bow', 'helmet']],
    rules: ['cook', 'small'],
  }),
  hiredSword('Warlock', 30, '4 2 2 3 3 1 4 1 8', 'A', {
    upkeep: 15,
    rating: 16,
    kits: [['staff']],
    rules: ['lesser-magic', 'second-spell'],
    startingSpells: 2,
  }),
  hiredSword('Freelancer', 50, '4 4 3 4 3 1 4 1 7', 'C St', {
    upkeep: 20,
    rating: 21,
    kits: [['sword', 'shield', 'lance', 'heavy-armour']],
  }),
  hiredSword('Elf Ranger', 40, '5 4 5 3 3 1 6 1 8', 'Sh Sp elf', {
    upkeep: 20,
    grudge: { race: 'dwarf', upkeep: 40 },
    rating: 12,
    race: 'elf',
    kits: [['sword', 'elf-bow', 'elven-cloak']],
    rules: ['excellent-sight', 'seeker'],
  }),
  hiredSword('Dwarf Troll Slayer', 25, '3 4 3 3 4 1 2 1 9', 'C St slayer', {
    upkeep: 10,
    grudge: { race: 'elf', upkeep: 20 },
    rating: 12,
    race: 'dwarf',
    kits: [['axe', 'axe'], ['double-handed-weapon']],
    rules: ['dwarf', 'PSY-13'],
  }),
];
