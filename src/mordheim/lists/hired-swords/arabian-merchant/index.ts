import { definePart } from '../../../../engine/rule.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { skillList, special } from '../../define.ts';
import { defineHiredSword } from '../../pack.ts';
import { commonSkills, row, skillLists } from '../../rows.ts';
import { guardian } from './guardian.ts';
import { marketeer } from './markets.ts';
import { FOREIGN_WARES } from './wares.ts';

const pawnbroker = special(
  'pawnbroker',
  'Pawnbroker',
  'If he was not put out of action, each item that the warband sells fetches 2D6 gold crowns more, up to its full price.',
  { between: { pawns: true } },
);

const stoneCutter: SpecialRule = special(
  'stone-cutter',
  'Stone Cutter',
  'When the warband sells wyrdstone he may cut it first. On 1-2 it fetches 2D6 gold crowns less, on 3-5 2D6 more, and on 6 3D6 more.',
  {
    says: '{who} cuts the wyrdstone',
    between: {
      afterSale(time) {
        const { id } = time.choose(stoneCutter, `Does ${time.member.name} cut the wyrdstone?`, [
          { id: 'cut', label: 'Cut it', worth: 1 },
          { id: 'leave', label: 'Sell it as it is', worth: 0 },
        ]);
        if (id === 'leave') return;
        const face = time.dice.total(1, time.about(stoneCutter));
        const gold = time.dice.total(face === 6 ? 3 : 2, time.about(face > 2 ? gaining : losing));
        if (face > 2) time.findGold(gold);
        else time.lose('gold', gold);
      },
    },
  },
);

const gaining = definePart(stoneCutter, 'gain', '{who} rolls for the gold that he adds');
const losing = definePart(
  stoneCutter,
  'loss',
  '{who} spoils it, and rolls for the gold that is lost',
);

export const arabianMerchant = defineHiredSword({
  source: 'Town Cryer 22',
  grade: '1a',
  warrior: row('arabian-merchant', 'Arabian Merchant', 20, '4 2 2 3 3 1 4 1 7', {
    emblem: 'turban',
    aka: ['Merchant of Araby'],
    skillLists: skillLists('A arabian-merchant'),
    skills: commonSkills('haggle'),
    rules: [pawnbroker, marketeer],
  }),
  serves: { not: ['tag:evil'] },
  upkeep: 10,
  rating: 10,
  kits: ['sword'],
  items: FOREIGN_WARES,
  skills: [skillList('arabian-merchant', 'Arabian Merchant', [stoneCutter, guardian])],
});
