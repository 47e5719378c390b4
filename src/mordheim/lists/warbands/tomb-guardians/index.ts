import { isFire } from '../../attacks.ts';
import { abstinent } from '../../customs.ts';
import { special } from '../../define.ts';
import { animal, cannotRun, noExperience, unliving } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { race } from '../../races.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { ARMS } from './arms.ts';
import { CHARIOT, chariotSkills } from './chariot.ts';
import { scrolls } from './scrolls.ts';

const flammable = special('mummy-flammable', 'Flammable', 'Fire causes him twice the wounds.', {
  traits: ['tomb:mummy'],
  defending(attack) {
    if (isFire(attack) && attack.woundsEach !== 'D3') attack.woundsEach *= 2;
  },
});

const sting = special('scorpions-sting', 'Scorpion’s sting', 'A 6 to hit wounds with no roll.', {
  attacking: (attack) => (attack.poisoned = true),
});

const homeGround = special(
  'home-ground',
  'Home Ground',
  'The warband rolls one more die when it explores.',
  {
    between: { exploration: 'extraDie' },
  },
);

const MUMMY = race('tomb-lord', '4 6 6 5 5 5 5 4 9');
const LICHE = race('liche-priest', '4 6 6 4 4 3 6 4 9');
const UNDEAD = [unliving, cannotRun];
const SOLDIERS =
  'dagger club axe sword halberd spear morning-star 2H flail bow shield light skeleton-chariot';
const PRIESTS = 'dagger club staff axe sword morning-star skeleton-chariot';

export const tombGuardians = defineWarband({
  id: 'tomb-guardians',
  name: 'Tomb Guardians',
  source: 'Town Cryer 18',
  grade: '1b',
  aka: ['Tomb Kings', 'Khemri', 'Tomb Guardian'],
  tags: ['evil', 'undead'],
  rules: [homeGround, abstinent],
  items: [...ARMS, CHARIOT],
  skills: [chariotSkills],
  entries: [
    row('tomb-lord', 'Tomb Lord', 150, '4 4 3 4 5 3 3 2 8', {
      emblem: 'mummy-head',
      ...leader('C Sh St'),
      race: MUMMY,
      equipment: prices(`${SOLDIERS} asp-arrows nehekharan-javelins`),
      rules: [...UNDEAD, flammable],
    }),
    row('liche-priest', 'Liche Priest', 55, '4 2 2 3 3 1 3 1 7', {
      emblem: 'skull-staff',
      ...heroes(1, 8, 'A chariot'),
      race: LICHE,
      equipment: prices(`${PRIESTS} serpent-staff`),
      rules: [...UNDEAD, scrolls],
    }),
    row('tomb-acolyte', 'Acolyte', 20, '4 2 2 3 3 1 3 1 7', {
      emblem: 'egyptian-profile',
      ...heroes(2, 0, 'C A chariot'),
      race: LICHE,
      equipment: prices(PRIESTS),
      rules: UNDEAD,
    }),
    row('skeleton-warrior', 'Skeleton Warrior', 20, '4 2 2 3 3 1 2 1 5', {
      emblem: 'horned-skull',
      aka: ['Skeleton', 'Skeleton Soldier'],
      equipment: prices(SOLDIERS),
      rules: [...UNDEAD, noExperience],
    }),
    row('tomb-guard', 'Tomb Guard', 30, '4 3 2 4 3 1 3 1 5', {
      emblem: 'crowned-skull',
      aka: ['Tomb Guardian'],
      max: 2,
      race: MUMMY,
      promotedSkillLists: ['combat', 'shooting', 'academic', 'strength'],
      equipment: prices(SOLDIERS),
      rules: UNDEAD,
    }),
    row('tomb-scorpion', 'Tomb Scorpion', 15, '5 2 0 2 2 1 4 1 4', {
      emblem: 'scorpion',
      aka: ['Giant Scorpion'],
      max: 3,
      rules: [animal, sting],
    }),
  ],
  readyMade: {
    name: 'The Household of Ankhtef',
    about: 'A mummy, his priests and his bony guard, who never run and never tire.',
    units: [
      ['tomb-lord', 'Ankhtef', 'sword mace dagger'],
      ['liche-priest', 'Sethemhab', 'staff dagger'],
      ['tomb-acolyte', 'Merkare', 'mace dagger'],
      ['tomb-acolyte', 'Nefhotep', 'mace dagger'],
      ['tomb-guard', 'Tomb Guards', 'mace dagger', 'Left Hand, Right Hand'],
      [
        'skeleton-warrior',
        'Skeletons',
        'mace dagger',
        'First Spear, The Potter, The Scribe, The Oarsman, The Mason',
      ],
      ['tomb-scorpion', 'Scorpions', '', 'Amber, Jet'],
    ],
  },
});
