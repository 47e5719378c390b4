import { profile } from '../../../warhammer/profile.ts';
import { unbreakable } from '../../battle/leadership.ts';
import { defineHatred } from '../../battle/psychology.ts';
import { has } from '../../battle/special.ts';
import { entry, henchmen, hero, warband } from '../list.ts';
import { crossbow, pistol } from '../missiles.ts';
import { animal } from '../natures.ts';
import { prayersOfSigmar } from '../spells/sigmar.ts';
import { axe, club, dagger, flail, hammer, sword } from '../weapons.ts';

const burnTheWitch = defineHatred(
  { id: 'burn-the-witch', name: 'Hates wizards', whom: 'anyone who casts spells' },
  (enemy) => has(enemy, 'wizard'),
);

const CAPTAIN = entry(
  'Witch Hunter Captain',
  'leader',
  60,
  profile(4, 4, 4, 3, 3, 1, 4, 1, 8),
  burnTheWitch,
);
const WITCH_HUNTER = entry(
  'Witch Hunter',
  'hero',
  25,
  profile(4, 3, 3, 3, 3, 1, 3, 1, 7),
  burnTheWitch,
);
const WARRIOR_PRIEST = entry(
  'Warrior-Priest',
  'hero',
  40,
  profile(4, 3, 3, 3, 3, 1, 3, 1, 8),
  prayersOfSigmar,
);
const ZEALOT = entry('Zealot', 'henchman', 20, profile(4, 2, 2, 3, 3, 1, 3, 1, 7));
const FLAGELLANT = entry(
  'Flagellant',
  'henchman',
  40,
  profile(4, 3, 3, 4, 4, 1, 3, 1, 10),
  unbreakable,
);
const WARHOUND = entry('Warhound', 'henchman', 15, profile(6, 4, 0, 4, 3, 1, 4, 1, 5), animal);

export const witchHunters = warband(
  'witch-hunters',
  'Witch Hunter Band',
  'Zealots, hounds and flagellants, come to burn the city clean.',
  [
    hero(CAPTAIN, 'Captain Krieger', [sword, dagger, pistol, pistol]),
    hero(WITCH_HUNTER, 'Mathias Stern', [club, dagger, crossbow]),
    hero(WITCH_HUNTER, 'Johanna Falk', [club, dagger, crossbow]),
    hero(WITCH_HUNTER, 'Eberhard', [axe, club, dagger]),
    hero(WARRIOR_PRIEST, 'Father Odo', [hammer, hammer, dagger]),
    henchmen(FLAGELLANT, 'Flagellants', ['Mad Tobias', 'Doomsayer'], [flail]),
    henchmen(ZEALOT, 'Zealots', ['Wendel', 'Trude'], [club, dagger]),
    henchmen(WARHOUND, 'Warhounds', ['Fang', 'Grip', 'Penance']),
  ],
);
