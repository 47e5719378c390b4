import { fear } from '../../../battle/psychology.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { defineWarband } from '../../pack.ts';
import { special } from '../../define.ts';
import { MORTAR } from '../../items/bombs.ts';
import { CATHAYAN_LONGSWORD } from '../../items/cathay.ts';
import { animal, large } from '../../natures.ts';
import { OGRE } from '../../races.ts';
import { heroes, leader, prices, row, type Row } from '../../rows.ts';
import { CLEAVER } from '../mootlanders.ts';
import { bullRush } from '../ostlanders/skills.ts';
import { GNOBLARS, OGRE_WARES } from './items.ts';
import { feralInstinct, GUIDE, ogreSkills, trained } from './rules.ts';

const gluttony = special(
  'gluttony',
  'Gluttony',
  'He counts as two warriors when wyrdstone is sold.',
  { between: { appetite: 1 } },
);

const cannibals = special(
  'ogre-cannibals',
  'Cannibals',
  'A straggler, prisoners and captives may be eaten, for experience.',
  {
    ruling: 'That is played as a sacrifice is.',
    between: { prisoners: 'sacrifice' },
  },
);

const fullBellies = special(
  'full-bellies',
  'Full bellies',
  'Each captive, comrade or beast that is eaten takes one off the warband’s size for the sale of wyrdstone, or two if Large. A Hero earns a point for each comrade or beast that he eats.',
  { playedAtTable: true },
);

const difficultCustomers = special(
  'ogre-difficult-customers',
  'Difficult customers',
  'Its Heroes have -1 on their rolls to find rare items, but for those that are made for Ogres.',
  { between: { bargain: ({ only }) => ({ rarity: only?.[0] === 'tag:ogre' ? 0 : -1 }) } },
);

const ranger = special(
  'mountain-ranger',
  'Ranger',
  'If he searches after a battle, he rolls two dice and keeps one.',
  { between: { exploration: 'bestOfTwo' } },
);

const loner = special(
  'ogre-loner',
  'Loner',
  'He takes no All Alone tests, keeps no Gnoblar, and never leads the warband.',
  {
    traits: ['neverAlone'],
    between: { refuses: ({ id }) => GNOBLARS.split(' ').includes(id) },
  },
);

const ARMS = 'ogre-club sword spear 2H helmet light';

function ogre(arms: string, ...rules: SpecialRule[]): Partial<Row> {
  const others = { cleaver: 5, ...(arms.includes(GNOBLARS) && { 'hand-held-mortar': 70 }) };
  return {
    race: OGRE,
    slowLearner: true,
    equipment: prices(arms, others),
    rules: [gluttony, ...rules],
  };
}

const MERCENARY = `${ARMS} morning-star iron-fist heavy ${GNOBLARS}`;
const VETERAN = '6 4 3 4 4 3 3 2 8';

export const maneaters = defineWarband({
  id: 'ogre-maneaters',
  name: 'Maneaters',
  source: 'Border Town Burning',
  grade: '1c',
  aka: ['Ogre Maneaters'],
  peoples: ['Ogre'],
  tags: ['ogre'],
  maxSize: 12,
  hires: { only: ['halfling-scout', 'ogre-bodyguard'] },
  rules: [cannibals, fullBellies, difficultCustomers],
  skills: [ogreSkills],
  items: [...OGRE_WARES, CLEAVER, CATHAYAN_LONGSWORD, MORTAR],
  entries: [
    row('maneater-captain', 'Captain', 145, VETERAN, {
      emblem: 'pirate-hat',
      ...leader('C St maneaters'),
      ...ogre(`${MERCENARY} cathayan-longsword`, fear, large),
    }),
    row(GUIDE, 'Mountain Guide', 145, VETERAN, {
      emblem: 'mountains',
      aka: ['Guide'],
      ...heroes(1, 8, 'C St maneaters'),
      ...ogre(`${ARMS} harpoon-crossbow`, fear, large, ranger, loner),
      neverLeader: true,
    }),
    row('ogre-youngblood', 'Youngblood', 45, '6 2 2 3 4 2 2 1 6', {
      emblem: 'gluttonous-smile',
      ...heroes(3, 0, 'C St maneaters'),
      ...ogre(MERCENARY),
    }),
    row('ogre-bull', 'Bull', 140, '6 3 2 4 4 3 2 3 7', {
      emblem: 'ogre',
      max: 2,
      ...ogre(MERCENARY, fear, large),
      skills: [bullRush],
    }),
    row('half-grown', 'Half-grown', 85, '6 3 2 4 4 2 2 2 7', {
      emblem: 'wood-club',
      ...ogre(MERCENARY, fear),
    }),
    row('sabretusk', 'Sabretusk', 125, '8 4 0 4 4 2 4 3 4', {
      emblem: 'saber-toothed-cat-head',
      max: 2,
      limitedBy: { kinds: [GUIDE], each: 2 },
      rules: [animal, fear, trained, feralInstinct],
    }),
  ],
  readyMade: {
    name: 'Hungry Company',
    about: 'A few Ogre mercenaries, each a match for several men.',
    units: [
      ['maneater-captain', 'Captain Gutplate', 'cleaver cleaver'],
      ['ogre-youngblood', 'Nibbler', 'cleaver cleaver'],
      ['ogre-youngblood', 'Suckling', 'cleaver cleaver'],
      ['ogre-youngblood', 'Crumb', 'cleaver cleaver'],
      ['half-grown', 'Half-growns', 'cleaver', 'Runt, Stub'],
    ],
  },
});
