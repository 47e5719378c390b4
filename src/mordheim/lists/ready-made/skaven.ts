import { profile } from '../../../warhammer/profile.ts';
import { fear } from '../../battle/psychology.ts';
import { defineSpecialRule } from '../../battle/special.ts';
import { stupidity } from '../../battle/stupidity.ts';
import { friendsOf, within } from '../../battle/warriors.ts';
import { GIANT_RAT } from '../creatures.ts';
import { entry, henchmen, hero, warband } from '../list.ts';
import { sling } from '../missiles.ts';
import { large, naturalWeapons, noExperience } from '../natures.ts';
import { magicOfTheHornedRat } from '../spells/horned-rat.ts';
import { changeSave, club, dagger, spear, sword } from '../weapons.ts';

const perfectKiller = defineSpecialRule({
  id: 'perfect-killer',
  name: 'Perfect killer',
  explanation: 'A further -1 to his victims’ saves, in combat and in shooting.',
  attacking: (attack) => changeSave(attack, 'perfect killer', -1),
});

const needsAHandler = defineSpecialRule({
  id: 'needs-a-handler',
  name: 'Needs a handler',
  explanation: 'Takes no Stupidity test while one of the warband’s Heroes is within 6".',
  keepsWits: (beast, battle) =>
    friendsOf(battle, beast).some(
      (friend) =>
        (friend.card.rank === 'leader' || friend.card.rank === 'hero') && within(6, beast, friend),
    ),
});

const ADEPT = entry(
  'Assassin Adept',
  'leader',
  60,
  profile(6, 4, 4, 4, 3, 1, 5, 1, 7),
  perfectKiller,
);
const SORCERER = entry(
  'Eshin Sorcerer',
  'hero',
  45,
  profile(5, 3, 3, 3, 3, 1, 4, 1, 6),
  magicOfTheHornedRat,
);
const BLACK_SKAVEN = entry('Black Skaven', 'hero', 40, profile(6, 4, 3, 4, 3, 1, 5, 1, 6));
const NIGHT_RUNNER = entry('Night Runner', 'hero', 20, profile(6, 2, 3, 3, 3, 1, 4, 1, 4));
const VERMINKIN = entry('Verminkin', 'henchman', 20, profile(5, 3, 3, 3, 3, 1, 4, 1, 5));

/** Too dear for a usual starting warband. */
export const RAT_OGRE = entry(
  'Rat Ogre',
  'henchman',
  210,
  profile(6, 3, 3, 5, 5, 3, 4, 3, 4),
  fear,
  large,
  stupidity,
  needsAHandler,
  naturalWeapons,
  noExperience,
);

export const skaven = warband(
  'skaven',
  'Skaven Pack',
  'The ratmen of Clan Eshin: fast, many and quick to run.',
  [
    hero(ADEPT, 'Sneekit', [sword, dagger, sling]),
    hero(SORCERER, 'Skreech', [spear, dagger]),
    hero(BLACK_SKAVEN, 'Vrisk', [sword, dagger, sling]),
    hero(BLACK_SKAVEN, 'Ikrit', [sword, dagger, sling]),
    hero(NIGHT_RUNNER, 'Twitch', [club, dagger, sling]),
    hero(NIGHT_RUNNER, 'Slink', [club, dagger]),
    henchmen(VERMINKIN, 'Clubbers', ['Gnaw', 'Scab', 'Itch', 'Mange'], [club, dagger, sling]),
    henchmen(VERMINKIN, 'Skulkers', ['Squeak', 'Nibble', 'Flea'], [club, dagger, sling]),
    henchmen(GIANT_RAT, 'Giant Rats', ['Longtooth', 'Baldtail', 'Redeye']),
  ],
);
