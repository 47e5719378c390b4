import { GIANT_RAT } from '../creatures.ts';
import { heroes, leader, prices, row, warbandList } from './entries.ts';

const HERO = {
  race: 'skaven',
  equipment: prices(
    'dagger sword flail spear halberd weeping-blades fighting-claws sling throwing-stars blowpipe warplock-pistol light buckler helmet',
  ),
} as const;
const HENCHMAN = {
  race: 'skaven',
  equipment: prices('dagger club sword spear sling light shield helmet'),
} as const;

export const RAT_OGRE = row('Rat Ogre', 210, '6 3 3 5 5 3 4 3 4', {
  max: 1,
  rules: ['PSY-1', 'LARGE-1', 'PSY-10', 'needs-a-handler', 'natural-weapons', 'no-experience'],
});

export const skaven = warbandList('skaven', 'Skaven', { maxSize: 20, hiredSwords: ['warlock'] }, [
  row('Assassin Adept', 60, '6 4 4 4 3 1 5 1 7', {
    ...leader('C Sh A St Sp skaven'),
    ...HERO,
    rules: ['perfect-killer'],
  }),
  row('Eshin Sorcerer', 45, '5 3 3 3 3 1 4 1 6', {
    ...heroes(1, 8, 'A Sp skaven'),
    ...HERO,
    rules: ['magic-of-the-horned-rat'],
  }),
  row('Black Skaven', 40, '6 4 3 4 3 1 5 1 6', { ...heroes(2, 8, 'C Sh St Sp skaven'), ...HERO }),
  row('Night Runner', 20, '6 2 3 3 3 1 4 1 4', { ...heroes(2, 0, 'C Sh skaven'), ...HENCHMAN }),
  row('Verminkin', 20, '5 3 3 3 3 1 4 1 5', HENCHMAN),
  row(GIANT_RAT.title, GIANT_RAT.cost, GIANT_RAT.profile, {
    rules: GIANT_RAT.rules,
    anyGroupSize: true,
  }),
  RAT_OGRE,
]);
