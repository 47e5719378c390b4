import { profile, type Profile } from '../../warhammer/profile.ts';

/** ADV-7 and ADV-8. They limit the profile only: bonuses from equipment come on top. */
export const RACIAL_MAXIMA = {
  human: profile(4, 6, 6, 4, 4, 3, 6, 4, 9),
  elf: profile(5, 7, 7, 4, 4, 3, 9, 4, 10),
  dwarf: profile(3, 7, 6, 4, 5, 3, 5, 4, 10),
  ogre: profile(6, 6, 5, 5, 5, 5, 6, 5, 9),
  'ostland-ogre': profile(6, 5, 4, 6, 6, 4, 5, 4, 7),
  halfling: profile(4, 5, 7, 3, 3, 3, 9, 4, 10),
  'cult-beastman': profile(4, 7, 6, 4, 5, 4, 6, 4, 9),
  possessed: profile(6, 8, 0, 6, 6, 4, 7, 5, 10),
  vampire: profile(6, 8, 6, 7, 6, 4, 9, 4, 10),
  skaven: profile(6, 6, 6, 4, 4, 3, 7, 4, 7),
  ghoul: profile(5, 5, 2, 4, 5, 3, 5, 5, 7),
  orc: profile(4, 6, 6, 4, 5, 3, 5, 4, 9),
  goblin: profile(4, 5, 6, 4, 4, 3, 6, 4, 7),
  ungor: profile(6, 6, 6, 4, 4, 3, 7, 4, 7),
  centigor: profile(9, 7, 6, 4, 5, 4, 6, 4, 9),
  minotaur: profile(6, 6, 5, 5, 5, 5, 6, 5, 9),
  beastman: profile(5, 7, 6, 4, 5, 4, 6, 4, 9),
} as const satisfies Record<string, Profile>;

export type Race = keyof typeof RACIAL_MAXIMA;
