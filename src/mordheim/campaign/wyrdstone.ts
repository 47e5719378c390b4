import { sum } from '../../engine/collections.ts';
import { defineRule } from '../../engine/rule.ts';
import { customOf, typeOf } from '../roster/entries.ts';
import { warriorsIn } from '../roster/size.ts';
import { about, perkFor, pick, type Step } from './camp.ts';
import { deedsOf } from './deeds.ts';

const selling = defineRule({
  id: 'SELL-1',
  name: 'Selling wyrdstone',
  explanation:
    'A warband makes one sale after each battle, and may keep the rest. Each further shard fetches less, and a larger warband eats more of the price. Hired swords do not count.',
  says: '{side|sells|sell} {shards|shard|shards} of wyrdstone for {gold} gold crowns',
});

/** A row for each number of shards, and a column for every three warriors. */
const PRICES = [
  [45, 40, 35, 30, 30, 25],
  [60, 55, 50, 45, 40, 35],
  [75, 70, 65, 60, 55, 50],
  [90, 80, 70, 65, 60, 55],
  [110, 100, 90, 80, 70, 65],
  [120, 110, 100, 90, 80, 70],
  [145, 130, 120, 110, 100, 90],
  [155, 140, 130, 120, 110, 100],
];

export function priceOfWyrdstone(shards: number, warriors: number): number {
  const row = PRICES[Math.min(shards, PRICES.length) - 1];
  return row?.[Math.min(Math.ceil(warriors / 3), row.length) - 1] ?? 0;
}

export const sellWyrdstone: Step = (camp, ctx, state) => {
  const { roster } = camp;
  const owed = sum(roster.members, (member) => typeOf(roster, member).shards ?? 0);
  const appetite = sum(
    roster.members,
    (member) => member.count * (perkFor(camp, member, 'appetite')?.appetite ?? 0),
  );
  const mouths = Math.max(1, warriorsIn(roster) + appetite - (customOf(roster, 'frugal') ? 3 : 0));
  // A ninth shard adds nothing to the price.
  const options = Array.from(
    { length: Math.min(roster.wyrdstone, PRICES.length) + 1 },
    (_, shards) => {
      const gold = priceOfWyrdstone(shards, mouths);
      const label = shards === 0 ? 'Keep it all' : `Sell ${shards} for ${gold} gold crowns`;
      return {
        id: String(shards),
        label,
        worth: shards > 0 && shards > roster.wyrdstone - owed ? -1 : gold,
        shards,
        gold,
      };
    },
  );
  const prompt = `Shards of wyrdstone: ${roster.wyrdstone}. How many do you sell?${owed > 0 ? ` Upkeep will take ${owed}.` : ''}`;
  const { shards, gold } = pick(camp, ctx, selling, prompt, options);
  if (shards === 0) return;
  camp.roster = { ...roster, gold: roster.gold + gold, wyrdstone: roster.wyrdstone - shards };
  ctx.note(about(camp, selling, undefined, { shards, gold }));
  deedsOf('afterSale')(camp, ctx, state);
};
