import { heroes, leader, prices, row, warbandList, without } from './entries.ts';

const ORC = {
  race: 'orc',
  rules: ['orc'],
  equipment: prices(
    'dagger club axe sword spear halberd 2H morning-star bow crossbow light shield helmet',
  ),
} as const;

export const orcs = warbandList(
  'orcs',
  'Orc Mob',
  { maxSize: 20, hiredSwords: ['pit-fighter', 'ogre-bodyguard', 'warlock'] },
  [
    row('Orc Boss', 80, '4 4 4 4 4 1 3 1 8', { ...leader('C Sh St Sp orcs'), ...ORC }),
    row('Orc Shaman', 40, '4 3 3 3 4 1 3 1 7', {
      ...heroes(1, 10, 'St orcs'),
      ...ORC,
      ...without(ORC.equipment, 'armour'),
      rules: ['orc', 'waaagh-magic'],
    }),
    row('Big ’Un', 40, '4 4 3 3 4 1 3 1 7', { ...heroes(2, 15, 'C Sh St orcs'), ...ORC }),
    row('Orc Boy', 25, '4 3 3 3 4 1 2 1 7', { ...ORC, rules: ['orc', 'ANIM-1'] }),
    row('Goblin', 15, '4 2 3 3 3 1 3 1 5', {
      race: 'goblin',
      equipment: prices(
        'dagger club sword spear ball-and-chain short-bow shield helmet squig-prodder',
        { 'mad-cap-mushrooms': 25 },
      ),
      rules: ['ANIM-1', 'not-orcs'],
      limitedBy: { kinds: ['orc-boss', 'orc-shaman', 'big-un', 'orc-boy'], each: 2 },
      talent: 'dies',
    }),
    // Its Movement is 2D6, whose average stands in the profile.
    row('Cave Squig', 15, '7 4 0 4 3 1 4 1 5', {
      max: 5,
      rules: ['animal', 'bounding', 'not-orcs'],
      limitedBy: { kinds: ['goblin'], each: 1 },
    }),
    row('Troll', 200, '6 3 1 5 4 3 1 3 4', {
      max: 1,
      rules: [
        'PSY-1',
        'PSY-10',
        'LARGE-1',
        'natural-weapons',
        'no-experience',
        'regeneration',
        'vomit',
      ],
      upkeep: 15,
      eats: { kinds: ['goblin', 'cave-squig'], count: 2 },
    }),
  ],
);
