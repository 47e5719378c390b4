import { heroes, leader, prices, row, warbandList, without } from './entries.ts';

const MAN = '4 3 3 3 3 1 3 1 7';
const MAGISTER = '4 4 4 3 3 1 3 1 8';
const BOWS = { bow: 15, 'short-bow': 10 };
const CULT = {
  equipment: prices('dagger club axe sword 2H spear light heavy shield helmet', BOWS),
};
const DARKSOUL = { equipment: prices('dagger club axe sword 2H flail light heavy shield helmet') };

export const possessed = warbandList(
  'possessed',
  'Cult of the Possessed',
  { hiredSwords: ['pit-fighter', 'ogre-bodyguard', 'warlock'] },
  [
    row('Magister', 70, MAGISTER, {
      ...leader('C A Sp'),
      ...CULT,
      rules: ['chaos-rituals', 'touched-by-chaos'],
    }),
    row('Possessed', 90, '5 4 0 4 4 2 4 2 7', {
      ...heroes(2, 8, 'C St Sp'),
      ...without({}, 'melee', 'missile', 'armour'),
      race: 'possessed',
      rules: ['daemon-host', 'natural-weapons'],
      gifts: { category: 'mutation', min: 0 },
    }),
    row('Mutant', 25, MAN, {
      ...heroes(2, 0, 'C Sp'),
      ...CULT,
      rules: ['touched-by-chaos'],
      gifts: { category: 'mutation', min: 1 },
    }),
    row('Brethren', 25, MAN, CULT),
    row('Darksoul', 35, '4 2 2 4 3 1 3 1 6', {
      max: 5,
      ...DARKSOUL,
      rules: ['unbreakable', 'touched-by-chaos'],
    }),
    row('Beastman', 45, '4 4 3 3 4 2 3 1 7', { max: 3, ...DARKSOUL, race: 'cult-beastman' }),
  ],
);

const BEAST = {
  race: 'beastman',
  equipment: prices('dagger club axe sword halberd 2H light heavy shield helmet'),
} as const;

export const beastmen = warbandList('beastmen', 'Beastmen Raiders', { hiredSwords: [] }, [
  row('Chieftain', 65, '5 4 3 4 4 1 4 1 7', { ...leader('C St Sp beastmen'), ...BEAST }),
  row('Beastman Shaman', 45, '5 4 3 3 4 1 3 1 6', {
    ...heroes(1, 11, 'C Sp beastmen'),
    ...BEAST,
    ...without(BEAST.equipment, 'armour'),
    rules: ['chaos-rituals'],
  }),
  row('Bestigor', 45, '5 4 3 4 4 1 3 1 7', { ...heroes(2, 8, 'C St beastmen'), ...BEAST }),
  row('Centigor', 80, '8 4 3 4 4 1 2 1 7', {
    ...heroes(1, 8, 'C St beastmen'),
    ...BEAST,
    race: 'centigor',
    rules: ['trample', 'drunken', 'woodland-dweller'],
  }),
  row('Ungor', 25, '5 3 3 3 3 1 3 1 6', {
    race: 'ungor',
    equipment: prices('dagger club axe spear shield'),
    talent: 'reroll',
  }),
  row('Gor', 35, '5 4 3 3 4 1 3 1 6', { max: 5, ...BEAST }),
  row('Chaos Warhound', 15, '7 4 0 4 3 1 3 1 5', { max: 5, rules: ['animal'] }),
  row('Minotaur', 200, '6 4 3 4 4 3 4 3 8', {
    max: 1,
    ...BEAST,
    race: 'minotaur',
    rules: ['PSY-1', 'LARGE-1', 'bloodgreed'],
    talent: 'reroll',
  }),
]);

const CARNIVAL = prices(
  'dagger club axe sword morning-star 2H spear halberd pistol light heavy shield helmet',
  BOWS,
);
const DAEMON = ['daemon', 'unbreakable', 'cloud-of-flies'];

export const carnival = warbandList(
  'carnival',
  'Carnival of Chaos',
  { hiredSwords: [], exploresAs: 'possessed' },
  [
    row('Carnival Master', 70, MAGISTER, {
      ...leader('C Sh A St Sp'),
      equipment: { ...CARNIVAL, ...prices('plague-cart') },
      rules: ['nurgle-rituals'],
    }),
    row('Brute', 60, '4 4 0 4 4 1 2 2 7', {
      ...heroes(2, 8, 'C St Sp'),
      equipment: prices('2H', { flail: 10 }),
      skills: ['strongman'],
    }),
    row('Tainted One', 25, MAN, {
      ...heroes(2, 0, 'C Sp'),
      equipment: CARNIVAL,
      gifts: { category: 'blessing', min: 1 },
    }),
    row('Brethren', 25, MAN, { equipment: CARNIVAL }),
    row('Plague Bearer', 50, '4 4 3 4 4 1 4 2 10', {
      max: 2,
      rules: [...DAEMON, 'PSY-1', 'stream-of-corruption'],
    }),
    row('Nurgling', 15, '4 3 0 3 2 1 3 1 10', { rules: [...DAEMON, 'small'], anyGroupSize: true }),
  ],
);
