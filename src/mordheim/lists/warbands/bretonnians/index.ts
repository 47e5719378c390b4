import { skillList, special } from '../../define.ts';
import { horse, warhorse } from '../../mounts/bestiary.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { ladysBlessing } from './blessing.ts';
import { BARDING, ridesAfter, squiresPlace, VIRTUES } from './chivalry.ts';

const knightsVirtue = special('knights-virtue', 'Knight’s Virtue', 'He takes no All Alone tests.', {
  ruling: 'The list is older than the Ride skill, so its Knights and Squires are given it.',
  traits: ['neverAlone', 'bretonnia:knight'],
});

const errantsPlace = special(
  'errants-place',
  'An Errant’s place',
  'He may have a warhorse only if the Questing Knight has one.',
  { between: ridesAfter(warhorse.id, ['questing-knight']) },
);

const KNIGHTS = prices(
  'dagger club axe sword 2H morning-star light heavy shield helmet bretonnian-barding warhorse',
  { lance: 20 },
);

export const bretonnians = defineWarband({
  id: 'bretonnians',
  name: 'Bretonnian Knights',
  source: 'Town Cryer 8, by Tom Merrigan',
  grade: '1b',
  aka: ['Bretonnians', 'Bretonnian', 'Bretonnia', 'Questing Knights'],
  peoples: ['Bretonnian'],
  tags: ['human', 'bretonnian'],
  maxSize: 12,
  items: [BARDING],
  skills: [skillList('virtue', 'Virtue', VIRTUES)],
  entries: [
    row('questing-knight', 'Questing Knight', 80, '4 4 3 4 3 1 4 1 8', {
      emblem: 'holy-grail',
      ...leader('C St Sp virtue'),
      equipment: KNIGHTS,
      rules: [knightsVirtue, ladysBlessing],
      skills: [warhorse.ride],
    }),
    row('knight-errant', 'Knight Errant', 50, '4 3 3 3 3 1 3 1 7', {
      emblem: 'visored-helm',
      aka: ['Knights Errant'],
      ...heroes(2, 8, 'C Sp virtue'),
      equipment: KNIGHTS,
      rules: [knightsVirtue, ladysBlessing, errantsPlace],
      skills: [warhorse.ride],
    }),
    row('squire', 'Squire', 15, '4 2 2 3 3 1 3 1 6', {
      emblem: 'hunting-horn',
      ...heroes(3, 0, 'C St'),
      limitedBy: { kinds: ['questing-knight', 'knight-errant'], each: 1 },
      equipment: prices(
        'dagger club axe sword spear bow long-bow shield buckler helmet light horse',
      ),
      rules: [ladysBlessing, squiresPlace],
      skills: [horse.ride],
    }),
    row('man-at-arms', 'Man-at-Arms', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'halberd',
      aka: ['Men-at-Arms'],
      max: 8,
      promotedSkillLists: ['combat', 'strength', 'speed'],
      equipment: prices('dagger club axe sword spear halberd 2H shield helmet light'),
    }),
    row('bowman', 'Bowman', 20, '4 3 3 3 3 1 3 1 6', {
      emblem: 'bow-arrow',
      aka: ['Bowmen'],
      promotedSkillLists: ['combat', 'strength', 'speed'],
      equipment: prices('dagger axe sword bow long-bow helmet light'),
    }),
  ],
  readyMade: {
    name: 'The Quest of Sir Aymeric',
    about: 'A knight on his warhorse, and the retinue that follows his quest.',
    units: [
      ['questing-knight', 'Sir Aymeric', 'mace shield dagger warhorse bretonnian-barding'],
      ['knight-errant', 'Thibault', 'mace dagger'],
      ['squire', 'Odo', 'hammer dagger'],
      ['squire', 'Perrin', 'hammer dagger'],
      ['man-at-arms', 'Men-at-Arms', 'hammer hammer dagger', 'Gros Luc, Bertin, Foulques'],
      ['bowman', 'Bowmen', 'dagger bow', 'Colin, Maur, Petit Jacques, Jehan'],
    ],
  },
});
