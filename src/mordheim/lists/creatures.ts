import { profile } from '../../warhammer/profile.ts';
import { entry } from './list.ts';
import { animal, cannotRun, naturalWeapons, noExperience, small, unliving } from './natures.ts';

// Creatures that turn up outside their own warband's list.

export const GIANT_RAT = entry(
  'Giant Rat',
  'henchman',
  15,
  profile(6, 2, 0, 3, 3, 1, 4, 1, 4),
  animal,
  small,
);

export const ZOMBIE = entry(
  'Zombie',
  'henchman',
  15,
  profile(4, 2, 0, 3, 3, 1, 1, 1, 5),
  unliving,
  cannotRun,
  naturalWeapons,
  noExperience,
);
