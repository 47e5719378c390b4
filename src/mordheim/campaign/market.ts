import { z } from 'zod';
import { sum } from '../../engine/collections.ts';
import { Refusal, type Decision, type Question } from '../../engine/decision.ts';
import { definePart, defineRule, type Rule } from '../../engine/rule.ts';
import { accepts, giftsOf, isGift } from '../roster/access.ts';
import {
  addToStash,
  equip,
  inStash,
  moveFromStash,
  moveToStash,
  newest,
  takeFromStash,
} from '../roster/edits.ts';
import { nameOf, perksOf, wareOf } from '../roster/entries.ts';
import { ROSTER_LIMITS, type Member, type Roster } from '../roster/roster.ts';
import { maxSizeOf, sizeOf } from '../roster/size.ts';
import { modelName } from '../roster/warband.ts';
import { takeInArrivals } from './arrivals.ts';
import { belongingsOf, discharge } from './belongings.ts';
import {
  about,
  activeMembers,
  findMember,
  perkFor,
  type Aftermath,
  type Camp,
  type Step,
  type CampContext,
} from './camp.ts';
import { disband } from './leader.ts';
import { commonPrice, halfPrice, resalePrice } from './prices.ts';
import { haggle, hagglerOf } from './rare-items.ts';
import { allowed, recruited, recruiting, reinforced, veteransFor } from './recruits.ts';

const trading = defineRule({
  id: 'TRADE-1',
  name: 'Trading',
  explanation:
    'Common items are always to be had, at a fixed price. Equipment sells for half the fixed part of its price, and moves freely between the warband’s warriors and its stash. Recruiting, buying and selling are done in any order.',
  ruling: 'Half a price is rounded down. Equipment is handed out at the same time.',
  says: '{side|buys|buy} {item} for {gold} gold crowns',
});

const selling = definePart(trading, 'sell', '{side|sells|sell} {item} for {gold} gold crowns');
const pawning = definePart(trading, 'pawn', '{who} talks up the price');
const giving = definePart(trading, 'give', '{who} takes {item} from the stash');
const taking = definePart(trading, 'take', '{who} puts {item} in the stash');
const mutating = definePart(trading, 'mutate', '{who} grows {item}, for {gold} gold crowns');

const dismissing = defineRule({
  id: 'BAND-7',
  name: 'Dismissal',
  explanation:
    'Any warrior may be dismissed, and a warband that is over its greatest size must shrink to it. A warband may disband after any game, losing everything.',
  ruling: 'A dismissed warrior leaves his equipment in the stash, as the game’s designer allows.',
  says: '{who} is dismissed',
});

const disbanding = definePart(dismissing, 'disband', '{side|disbands|disband}');

const id = z.string().max(ROSTER_LIMITS.name);
const equipment = z.array(id).max(ROSTER_LIMITS.perMember);

export const dealShape = z.discriminatedUnion('deal', [
  z.object({
    deal: z.literal('recruit'),
    kind: id,
    name: id.optional(),
    equipment: equipment.optional(),
  }),
  z.object({ deal: z.enum(['reinforce', 'dismiss']), member: id }),
  z.object({ deal: z.literal('buy'), item: id, haggle: z.boolean().optional() }),
  z.object({ deal: z.literal('sell'), item: id }),
  z.object({ deal: z.enum(['give', 'take', 'mutate']), member: id, item: id }),
  z.object({ deal: z.enum(['done', 'disband']) }),
]);

/**
 * `buy` and `sell` are one piece, to and from the stash. `give` and `take` are one for every model
 * of a member. `reinforce` and `dismiss` are one model. `mutate` is for the Mutant skill.
 */
export type Deal = z.infer<typeof dealShape>;

/** The answer is one deal. It is asked again until the deal is `done`. */
export interface Market extends Decision {
  readonly kind: 'market';
}

type DealEffect = (ctx: CampContext) => void;

function settle(
  camp: Camp,
  after: Roster | Refusal,
  rule: Rule,
  who?: Member,
  item?: string,
  ruled = false,
): DealEffect | Refusal {
  if (after instanceof Refusal) return after;
  return (ctx) => {
    const gold = Math.abs(after.gold - camp.roster.gold);
    camp.roster = after;
    ctx.note({ ...about(camp, rule, who, { item: item && nameOf(after, item), gold }), ruled });
  };
}

function buy(camp: Camp, item: string, haggles = false): DealEffect | Refusal {
  const price = commonPrice(camp, item);
  if (price === undefined)
    return new Refusal(`${nameOf(camp.roster, item)} is not a common item for this warband.`);
  if (haggles && !hagglerOf(camp)) return new Refusal('Nobody is left who can haggle.');
  const after = allowed(camp, addToStash(camp.roster, item), price);
  if (after instanceof Refusal || !haggles) return settle(camp, after, trading, undefined, item);
  return (ctx) => {
    const gold = haggle(camp, ctx, price);
    camp.roster = { ...after, gold: camp.roster.gold - gold };
    ctx.note(about(camp, trading, undefined, { item: nameOf(after, item), gold }));
  };
}

function sell(camp: Camp, item: string): DealEffect | Refusal {
  const { roster } = camp;
  if (inStash(roster, item) === 0)
    return new Refusal(`There is no ${nameOf(roster, item)} in the stash.`);
  const after = { ...takeFromStash(roster, item), gold: roster.gold + resalePrice(camp, item) };
  const ruled = !Number.isInteger(halfPrice(camp, item));
  const broker = activeMembers(camp).find((member) => perkFor(camp, member, 'pawns'));
  const most = 2 * halfPrice(camp, item) - resalePrice(camp, item);
  if (!broker || most < 1) return settle(camp, after, selling, undefined, item, ruled);
  return (ctx) => {
    const extra = Math.min(Math.floor(most), ctx.dice.total(2, about(camp, pawning, broker)));
    camp.roster = { ...after, gold: after.gold + extra };
    const facts = { item: nameOf(roster, item), gold: resalePrice(camp, item) + extra };
    ctx.note({ ...about(camp, selling, undefined, facts), ruled });
  };
}

function give(camp: Camp, member: Member, item: string): DealEffect | Refusal {
  const { roster } = camp;
  if (member.rank === 'hiredSword' && !accepts(roster, member, item))
    return new Refusal('Nothing can be added to a hired sword’s kit.');
  if (inStash(roster, item) < member.count)
    return new Refusal(
      `${member.name} would need ${member.count} × ${nameOf(roster, item)} from the stash.`,
    );
  return settle(camp, allowed(camp, moveFromStash(roster, member.id, item)), giving, member, item);
}

function take(camp: Camp, member: Member, item: string): DealEffect | Refusal {
  if (!belongingsOf(camp.roster, member).includes(item))
    return new Refusal(`${member.name} has no ${nameOf(camp.roster, item)} that can be handed on.`);
  return settle(camp, moveToStash(camp.roster, member.id, item), taking, member, item);
}

function mutate(camp: Camp, member: Member, item: string): DealEffect | Refusal {
  const ware = wareOf(item);
  if (
    !ware ||
    !isGift(ware) ||
    giftsOf(member).length >= sum(perksOf(camp.roster, member), ({ mutations = 0 }) => mutations)
  )
    return new Refusal('Mutations are bought on recruitment, or once with the Mutant skill.');
  return settle(
    camp,
    allowed(camp, equip(camp.roster, member.id, item), ware.cost),
    mutating,
    member,
    item,
  );
}

function reinforce(camp: Camp, group: Member): DealEffect | Refusal {
  const name = modelName({ ...group, count: group.count + 1 }, group.count);
  const effect = settle(camp, reinforced(camp, group), recruiting, { ...group, name });
  if (effect instanceof Refusal) return effect;
  return (ctx) => {
    camp.veterans -= veteransFor(camp.roster, group);
    effect(ctx);
  };
}

function whyNotLeave({ roster }: Camp): Refusal | undefined {
  const [size, most] = [sizeOf(roster), maxSizeOf(roster)];
  if (size > most)
    return new Refusal(`The warband has ${size} warriors, and must shrink to ${most}.`);
  if (roster.stash.length <= ROSTER_LIMITS.stash) return undefined;
  return new Refusal(`The stash holds at most ${ROSTER_LIMITS.stash} things: sell some.`);
}

/** What a deal would do, or why it cannot be made. Changes nothing. */
export function reviewDeal(camp: Camp, deal: Deal): DealEffect | 'done' | Refusal {
  if ('member' in deal) {
    const member = findMember(camp, deal.member);
    if (!member) return new Refusal('He is not in the warband.');
    if ('item' in deal) return { give, take, mutate }[deal.deal](camp, member, deal.item);
    if (deal.deal === 'reinforce') return reinforce(camp, member);
    const name = modelName(member, member.count - 1);
    const after = discharge(camp.roster, member);
    const leavesKit = after.stash.length > camp.roster.stash.length;
    return settle(camp, after, dismissing, { ...member, name }, undefined, leavesKit);
  }
  switch (deal.deal) {
    case 'recruit': {
      const after = recruited(camp, deal.kind, deal.name, deal.equipment);
      return after instanceof Refusal ? after : settle(camp, after, recruiting, newest(after));
    }
    case 'buy':
      return buy(camp, deal.item, deal.haggle);
    case 'sell':
      return sell(camp, deal.item);
    case 'disband':
      return (ctx) => {
        ctx.note(about(camp, disbanding));
        disband(camp);
      };
    case 'done':
      return whyNotLeave(camp) ?? 'done';
  }
}

const market: Question<Aftermath, Market, Deal, DealEffect | 'done'> = {
  shape: dealShape,
  review: ({ camp }, _, deal) => reviewDeal(camp, deal),
};

export const goToMarket: Step = (camp, ctx, state) => {
  while (camp.roster.members.length > 0) {
    takeInArrivals(camp, ctx, state);
    const prompt = `Recruit, trade and hand out equipment. You have ${camp.roster.gold} gold crowns.`;
    const effect = ctx.ask(market, { kind: 'market', side: camp.side, rule: trading.id, prompt });
    if (effect === 'done') return;
    effect(ctx);
  }
  disband(camp);
};

/** Warriors who arrive after the trading may be more than the warband has room for. */
export function isOverfull({ roster }: Camp): boolean {
  return sizeOf(roster) > maxSizeOf(roster);
}
