import { profile } from '../../../warhammer/profile.ts';
import { unbreakable } from '../../battle/leadership.ts';
import { defineSpecialRule } from '../../battle/special.ts';
import { entry, henchmen, hero, warband } from '../list.ts';
import { scorpionTail, spines } from '../mutations.ts';
import { naturalWeapons } from '../natures.ts';
import { chaosRituals } from '../spells/chaos.ts';
import { club, dagger, flail, mace } from '../weapons.ts';

const daemonHost = defineSpecialRule({
  id: 'daemon-host',
  name: 'Possessed',
  explanation:
    'Causes fear. Holy weapons and prayers bite deeper, and there is no life in him to steal.',
  traits: ['possessed', 'causesFear'],
});

const MAGISTER = entry('Magister', 'leader', 70, profile(4, 4, 4, 3, 3, 1, 3, 1, 8), chaosRituals);
const POSSESSED = entry(
  'Possessed',
  'hero',
  90,
  profile(5, 4, 0, 4, 4, 2, 4, 2, 7),
  daemonHost,
  naturalWeapons,
);
const MUTANT = entry('Mutant', 'hero', 25, profile(4, 3, 3, 3, 3, 1, 3, 1, 7));
const BRETHREN = entry('Brethren', 'henchman', 25, profile(4, 3, 3, 3, 3, 1, 3, 1, 7));
const DARKSOUL = entry('Darksoul', 'henchman', 35, profile(4, 2, 2, 4, 3, 1, 3, 1, 6), unbreakable);
const BEASTMAN = entry('Beastman', 'henchman', 45, profile(4, 4, 3, 3, 4, 2, 3, 1, 7));

export const possessed = warband(
  'possessed',
  'Possessed Cult',
  'A Chaos cult: few, twisted and deadly up close.',
  [
    hero(MAGISTER, 'Magister Kreel', [mace, dagger]),
    hero(POSSESSED, 'The Vessel', []),
    hero(MUTANT, 'Sting', [dagger, scorpionTail]),
    hero(MUTANT, 'Bristle', [dagger, spines]),
    henchmen(
      BRETHREN,
      'Brethren',
      ['Brother Ash', 'Brother Mire', 'Sister Rue', 'Brother Sloe'],
      [club, dagger],
    ),
    henchmen(DARKSOUL, 'Darksoul', ['Hollow Jon'], [flail, dagger]),
    henchmen(BEASTMAN, 'Beastman', ['Gorrak'], [club, dagger]),
  ],
);
