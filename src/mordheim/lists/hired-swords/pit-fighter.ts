import type { Item } from '../../battle/equipment.ts';
import { blowsOf, item } from '../define.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { row, skillLists } from '../rows.ts';
import { ware } from '../wares.ts';

const gauntlet: Item = item(
  'spiked-gauntlet',
  'Spiked gauntlet',
  0,
  'Whatever else he holds, it is both a second weapon and a buckler.',
  {
    swings: (swings) => swings.push({ weapon: SPIKES, offHand: true }),
    parries: (parry) => (parry.count = Math.max(1, parry.count)),
  },
);

const SPIKES = blowsOf(gauntlet, {});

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
  items: [ware(gauntlet, { category: 'melee', notForSale: true })],
});
