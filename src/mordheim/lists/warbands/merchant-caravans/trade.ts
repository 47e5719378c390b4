import { defineRule } from '../../../../engine/rule.ts';
import { choose } from '../../../../engine/context.ts';
import { leadershipTest } from '../../../../warhammer/tests.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import { isHero } from '../../../battle/experience.ts';
import { lossOf, routMeter } from '../../../battle/rout.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { GOLD_SPENT } from '../../../battle/warband.ts';
import { isSteady, warriorsOf } from '../../../battle/warriors.ts';
import type { Downtime } from '../../../downtime.ts';
import { comradesOf } from '../../belongings.ts';
import { skillList, special } from '../../define.ts';
import { ITEMS } from '../../known.ts';
import { raritiesIn } from './wagon.ts';

const dealBreaker = special(
  'deal-breaker',
  'Deal Breaker',
  '+1 to his rolls for what an item would fetch.',
  { between: { skillList: 'merchant' } },
);

const wholesale = special(
  'wholesale',
  'Wholesale',
  'After a battle he looks for, or tries to sell, D3+1 rare items in place of one.',
  { says: '{who} does the rounds of the wholesalers', between: { wholesale: true } },
);

function sell(downtime: Downtime): void {
  const goods = raritiesIn(downtime.roster.stash).map((id) => {
    const { name, cost } = ITEMS[id]!;
    return {
      id: `sell/${id}`,
      label: `${name} (${cost} gold crowns)`,
      worth: cost,
      item: id,
      cost,
    };
  });
  if (goods.length === 0) return downtime.note({ ...downtime.about(trade), outcome: 'nothing' });
  const { item, cost } = downtime.choose(trade, 'What does he offer for sale?', goods);
  const modifiers = downtime.rules.includes(dealBreaker.id)
    ? [{ name: dealBreaker.name, value: 1 }]
    : [];
  const offer = downtime.dice.table(OFFERS, { ...downtime.about(offering, { item }), modifiers });
  const gold = Math.floor(cost * SHARES[offer]);
  const { id } = downtime.choose(trade, `He is offered ${gold} gold crowns.`, [
    { id: 'sell', label: 'Sell it', worth: gold - cost + 1 },
    { id: 'keep', label: 'Keep it', worth: 0 },
  ]);
  if (id === 'keep') return;
  downtime.takeFromStash(item);
  downtime.findGold(gold);
}

const SHARES = { half: 0.5, full: 1, more: 1.5 };
const OFFERS = [
  [2, 'half'],
  [4, 'full'],
  [6, 'more'],
] as const;

export const trade: SpecialRule = special(
  'caravan-trade',
  'Trade',
  'In place of looking for a rare item, the leader may offer one from the stash. On 1-2 he is bid half its basic price, on 3-4 all of it, and on 5-6 half as much again. He need not sell. He may learn the Merchant skills.',
  {
    outcomes: { nothing: '{who} has nothing rare to sell' },
    between: { errand: sell, skillList: 'merchant' },
  },
);

const offering = defineRule({
  id: 'caravan-trade.offer',
  name: trade.name,
  explanation: trade.explanation,
  says: '{who} asks what {the item} would fetch',
  outcomes: { half: 'half its price', full: 'its full price', more: 'half as much again' },
});

export const openForBusiness = special(
  'open-for-business',
  'Open for Business',
  'Another warband’s Hero may visit the Merchant in place of looking for a rare item, to buy or sell one thing at a price that the players agree.',
  { playedAtTable: true },
);

const BRIBE = 5;

const overlooked = special(
  'bribery.overlooked',
  'Bribery',
  'His loss does not count for Rout tests.',
  {
    routWeight: 0,
  },
);

/** True if he pays. */
function offersBribe(battle: Battle, ctx: Referee, who: Warrior): boolean {
  const { value, threshold = Infinity } = routMeter(battle, who.owner);
  const fallen = comradesOf(battle, who).find(
    (each) => each.place === 'outOfAction' && lossOf(each) > 0,
  );
  const hirelings = warriorsOf(battle, who.owner).filter((each) => !isHero(each) && !each.summoned);
  const gold = BRIBE * hirelings.length;
  const spent = who.counters[GOLD_SPENT] ?? 0;
  if (!fallen || value < threshold || gold === 0 || spent + gold > (who.card.purse ?? 0))
    return false;
  const prompt = `A Rout test is coming. For ${gold} gold crowns one casualty will not count.`;
  const { id } = choose(ctx, { side: who.side, rule: bribery, prompt }, [
    { id: 'pay', label: `Pay ${gold} gold crowns`, worth: value - 1 < threshold ? 1 : -1 },
    { id: 'refuse', label: 'Pay nothing', worth: 0 },
  ]);
  if (id === 'refuse') return false;
  setCounter(who, GOLD_SPENT, spent + gold);
  addEffect(battle, fallen, overlooked);
  ctx.note({ rule: bribery, who, facts: { gold } });
  return true;
}

const bribery: SpecialRule = special(
  'bribery',
  'Bribery',
  `Before a Rout test he may pay ${BRIBE} gold crowns for each Henchman and hired sword still fighting, and one casualty no longer counts. He may do so again, while the treasury lasts.`,
  {
    ruling: 'He is asked as the turn before his own ends, if he is on his feet.',
    says: '{who} hands out {gold} gold crowns',
    between: { carriesPurse: true },
    turnEnds(who, battle, ctx) {
      if (who.side !== battle.side && isSteady(who)) while (offersBribe(battle, ctx, who));
    },
  },
);

const dubiousIncome: SpecialRule = special(
  'dubious-income',
  'Dubious Income',
  'If he was not put out of action he may test Leadership before the warband trades. He makes a gold crown for each point of his experience, or if he fails loses as much.',
  {
    says: '{who} looks to his other business',
    between: {
      beforeTrading(downtime) {
        const { member, battle } = downtime;
        if (!battle || battle.isOutOfAction) return;
        const prompt = `${member.name} may stake ${member.experience} gold crowns on a Leadership test.`;
        const { id } = downtime.choose(dubiousIncome, prompt, [
          { id: 'stake', label: 'Risk it', worth: member.profile.Ld - 6 },
          { id: 'pass', label: 'Not this time', worth: 0 },
        ]);
        if (id === 'pass') return;
        if (leadershipTest(downtime.dice, member.profile.Ld, downtime.about(dubiousIncome)))
          downtime.findGold(member.experience);
        else downtime.lose('gold', member.experience);
      },
    },
  },
);

const connected = special(
  'connected',
  'Connected',
  'In place of a rare item he may seek a Dispel Scroll (rare 12, 50 + 4D6 gold crowns), a magical scroll (14, 100), a lesser artefact (16, 200 + D6 × 15) or a magical artefact (18, 350 + D6 × 25), on the tables of Border Town Burning.',
  { playedAtTable: true },
);

export const merchantSkills = skillList('merchant', 'Merchant', [
  bribery,
  dubiousIncome,
  wholesale,
  dealBreaker,
  connected,
]);
