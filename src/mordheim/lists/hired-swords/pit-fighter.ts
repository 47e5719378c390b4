import type { Item } from '../../battle/equipment.ts';
import { asBuckler } from '../armour.ts';
import { blowsOf, item } from '../define.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { row, skillLists } from '../rows.ts';
import { ware } from '../wares.ts';

const gauntlet: Item = item(
  'spiked-gauntlet',
  'Spiked gauntlet',
  15,
  'It fills one hand, and is both a second weapon and a buckler, even beside a morning star.',
  {
    arms: -1,
    swings: (swings) => swings.push({ weapon: SPIKES, offHand: true }),
    parries: asBuckler(() => gauntlet),
  },
);

const SPIKES = blowsOf(gauntlet, {});

export const SPIKED_GAUNTLET = ware(gauntlet, { category: 'melee', only: ['list:pit-fighters'] });

export const pitFighter = defineHiredSword({
  ...RULEBOOK,
  place: 1,
  warrior: row('pit-fighter', 'Pit Fighter', 30, '4 4 3 4 4 1 4 2 7', {
    emblem: 'spartan-helmet',
    skillLists: skillLists('C St Sp'),
  }),
  serves: { not: ['tag:undead', 'tag:skaven'] },
  upkeep: 15,
  rating: 22,
  kits: ['morning-star spiked-gauntlet helmet'],
  items: [SPIKED_GAUNTLET],
});
