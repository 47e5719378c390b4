import { profile } from '../../../warhammer/profile.ts';
import { fear } from '../../battle/psychology.ts';
import { lightArmour } from '../armour.ts';
import { ZOMBIE } from '../creatures.ts';
import { entry, henchmen, hero, warband } from '../list.ts';
import { shortBow } from '../missiles.ts';
import { animal, cannotRun, naturalWeapons, pounce, undead as unliving } from '../natures.ts';
import { necromancy } from '../spells/necromancy.ts';
import { club, dagger, mace, sword } from '../weapons.ts';

const VAMPIRE = entry('Vampire', 'leader', 110, profile(6, 4, 4, 4, 4, 2, 5, 2, 8), unliving);
const NECROMANCER = entry(
  'Necromancer',
  'hero',
  35,
  profile(4, 3, 3, 3, 3, 1, 3, 1, 7),
  necromancy,
);
const DREG = entry('Dreg', 'hero', 20, profile(4, 2, 2, 3, 3, 1, 3, 1, 7));
const GHOUL = entry(
  'Ghoul',
  'henchman',
  40,
  profile(4, 2, 2, 3, 4, 1, 3, 2, 5),
  fear,
  naturalWeapons,
);
const DIRE_WOLF = entry(
  'Dire Wolf',
  'henchman',
  50,
  profile(9, 3, 0, 4, 3, 1, 2, 1, 4),
  unliving,
  cannotRun,
  pounce,
  animal,
);

export const undead = warband(
  'undead',
  'Undead Horde',
  'A Vampire and his fearsome, shambling court.',
  [
    hero(VAMPIRE, 'Count Drakov', [sword, mace, dagger, lightArmour]),
    hero(NECROMANCER, 'Heinrich Moss', [club, dagger]),
    hero(DREG, 'Crookback', [club, dagger, shortBow]),
    hero(DREG, 'Snivel', [club, dagger, shortBow]),
    hero(DREG, 'Old Marta', [club, dagger]),
    henchmen(GHOUL, 'Ghouls', ['Gnasher', 'Marrow']),
    henchmen(ZOMBIE, 'Zombies', [
      'The Miller',
      'The Bride',
      'The Watchman',
      'The Beggar',
      'The Clerk',
    ]),
    henchmen(ZOMBIE, 'Fresh Zombies', ['The Sexton', 'The Drover']),
    henchmen(DIRE_WOLF, 'Dire Wolves', ['Grave Wolf']),
  ],
);
