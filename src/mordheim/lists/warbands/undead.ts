import { ZOMBIE } from '../creatures.ts';
import { heroes, leader, prices, row, warbandList } from './entries.ts';

const equipment = prices(
  'dagger club axe sword 2H spear halberd bow short-bow light heavy shield helmet',
);

export const undead = warbandList(
  'undead',
  'Undead',
  { hiredSwords: ['ogre-bodyguard', 'warlock'] },
  [
    row('Vampire', 110, '6 4 4 4 4 2 5 2 8', {
      ...leader('C A St Sp'),
      race: 'vampire',
      equipment,
      rules: ['undead'],
    }),
    row('Necromancer', 35, '4 3 3 3 3 1 3 1 7', {
      ...heroes(1, 8, 'A Sp'),
      equipment,
      rules: ['necromancy'],
    }),
    row('Dreg', 20, '4 2 2 3 3 1 3 1 7', { ...heroes(3, 0, 'C St'), equipment }),
    row(ZOMBIE.title, ZOMBIE.cost, ZOMBIE.profile, { rules: ZOMBIE.rules }),
    row('Ghoul', 40, '4 2 2 3 4 1 3 2 5', {
      race: 'ghoul',
      rules: ['PSY-1', 'natural-weapons'],
      never: ['melee', 'missile', 'armour', 'miscellaneous', 'mount', 'artefact'],
    }),
    row('Dire Wolf', 50, '9 3 0 4 3 1 2 1 4', {
      max: 5,
      rules: ['undead', 'cannot-run', 'pounce', 'animal'],
    }),
  ],
);
