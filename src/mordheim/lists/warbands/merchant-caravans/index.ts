import { item } from '../../define.ts';
import { DRAGON_SWORDS } from '../../items/cathay.ts';
import { warhorse } from '../../mounts/bestiary.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row, skillLists } from '../../rows.ts';
import { strongman } from '../../skills/fighting.ts';
import { lightningReflexes } from '../../skills/speed.ts';
import { lesserMagic } from '../../spells/lesser.ts';
import { inEveryMetal, rare } from '../../wares.ts';
import { RAPIERS } from '../rapier.ts';
import { merchantSkills, openForBusiness, trade } from './trade.ts';
import { reputation, storage, TRADE_WAGON } from './wagon.ts';

const pike = item(
  'caravan-pike',
  'Caravan pike',
  10,
  'In the first round it strikes first, with +1 Initiative. Takes both hands.',
  {
    melee: {
      grip: 'twoHands',
      priority: ({ locked }) => (locked ? undefined : 'first'),
      firstInitiative: 1,
    },
  },
);

const PROMOTED = skillLists('C Sh A St Sp');
const ARMOUR = 'light heavy shield helmet trade-wagon';
const HEROES = prices(`dagger club sword rapier pistol ${ARMOUR}`, {
  'duelling-pistol': 30,
  'cathayan-silk-clothes': 40,
});
const GUARDS = `dagger club axe sword crossbow ${ARMOUR}`;
const CATHAYAN = prices(`dagger club sword 2H dragon-sword ${ARMOUR}`);

export const merchantCaravans = defineWarband({
  id: 'merchant-caravans',
  name: 'Merchant Caravans',
  source: 'Border Town Burning',
  grade: '1c',
  aka: ['Merchant Caravan', 'Merchants'],
  tags: ['human', 'mercenary', 'merchant'],
  gold: 600,
  maxSize: 12,
  rules: [trade, storage, reputation, openForBusiness],
  items: [
    TRADE_WAGON,
    ...RAPIERS,
    ...DRAGON_SWORDS,
    ...inEveryMetal(pike, { ...rare(8), only: ['tag:merchant'] }),
  ],
  skills: [merchantSkills],
  entries: [
    row('caravan-merchant', 'Merchant', 50, '4 2 3 3 3 1 3 1 8', {
      emblem: 'two-coins',
      ...leader('Sh A merchant'),
      equipment: HEROES,
    }),
    row('caravan-apprentice', 'Apprentice', 15, '4 2 2 3 3 1 3 1 6', {
      emblem: 'old-wagon',
      ...heroes(1, 0, 'C Sh A Sp'),
      equipment: HEROES,
    }),
    row('knight-vanguard', 'Knight Vanguard', 45, '4 4 3 3 3 1 4 1 7', {
      emblem: 'katana',
      aka: ['Knights Vanguard'],
      ...heroes(2, 8, 'C St Sp'),
      neverLeader: true,
      equipment: { ...HEROES, ...CATHAYAN, warhorse: 40 },
      skills: [lightningReflexes, warhorse.ride],
    }),
    row('caravan-magician', 'Magician', 40, '4 2 2 3 3 1 4 1 8', {
      emblem: 'pointy-hat',
      ...heroes(1, 8, 'A Sp'),
      neverLeader: true,
      equipment: HEROES,
      rules: [lesserMagic],
    }),
    row('sell-sword', 'Sell-sword', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'crossed-swords',
      promotedSkillLists: PROMOTED,
      equipment: prices(`${GUARDS} caravan-pike halberd`),
    }),
    row('caravan-marksman', 'Marksman', 30, '4 3 4 3 3 1 3 1 7', {
      emblem: 'crossbow',
      aka: ['Marksmen'],
      max: 5,
      promotedSkillLists: PROMOTED,
      equipment: prices(GUARDS),
    }),
    row('blackguard', 'Blackguard', 35, '4 3 3 3 3 1 3 1 7', {
      emblem: 'iron-mask',
      max: 3,
      talent: 'reroll',
      equipment: CATHAYAN,
      rules: [strongman],
    }),
  ],
  readyMade: {
    name: 'The Ivory Road Company',
    about: 'A merchant, his wagon, and the swords that he pays to guard it.',
    units: [
      ['caravan-merchant', 'Master Oudekerk', 'hammer dagger'],
      ['caravan-apprentice', 'Pim', 'dagger trade-wagon'],
      ['knight-vanguard', 'Dame Isaura', 'hammer dagger'],
      ['knight-vanguard', 'Ronin Takeda', 'hammer dagger'],
      ['sell-sword', 'Sell-swords', 'hammer hammer dagger', 'Bruno, Jorg, Marek, Tancred, Ulla'],
      ['sell-sword', 'Outwalkers', 'hammer hammer dagger', 'Dario, Wei, Nils'],
    ],
  },
});
