import { fear } from '../../battle/psychology.ts';
import { large } from '../natures.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { OGRE } from '../races.ts';
import { row, skillLists } from '../rows.ts';

const ARMS = ['sword axe', 'sword club', 'axe club', 'sword sword', 'axe axe', 'club club'];

export const ogreBodyguard = defineHiredSword({
  ...RULEBOOK,
  place: 2,
  warrior: row('ogre-bodyguard', 'Ogre Bodyguard', 80, '6 3 2 4 4 3 3 2 7', {
    emblem: 'brute',
    aka: ['Ogre'],
    skillLists: skillLists('C St'),
    race: OGRE,
    rules: [fear, large],
  }),
  serves: { not: ['tag:skaven'] },
  upkeep: 30,
  rating: 25,
  kits: [...ARMS, 'double-handed-weapon'].map((arms) => `${arms} light-armour`),
});
