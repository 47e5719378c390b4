import { sum } from '../../engine/collections.ts';
import type { Modifier } from '../../engine/event.ts';
import { definePart, defineRule, ruleOf } from '../../engine/rule.ts';
import { characteristicTest } from '../../warhammer/tests.ts';
import { FELLED } from '../battle/experience.ts';
import { billingOf, rarityOf, type Ware } from '../lists/index.ts';
import { addToStash, inStash } from '../roster/edits.ts';
import {
  listOf,
  nameOf,
  ownRules,
  perksFrom,
  perksWithCustoms,
  someone,
  typesOf,
  wareOf,
  type Perk,
  type Type,
} from '../roster/entries.ts';
import type { Member, Roster } from '../roster/roster.ts';
import { braceSavingOf, underHouseRules } from '../roster/total.ts';
import {
  ableMembers,
  about,
  activeHeroes,
  addGold,
  findMember,
  including,
  perkFor,
  pick,
  type Aftermath,
  type Camp,
  type CampContext,
  type Step,
} from './camp.ts';
import { downtimeOf } from './deeds.ts';
import { commonPrice, priceText, rarityModifiers, stockFor, termsOf } from './prices.ts';
import { specialRule } from '../battle/special.ts';
import { lacksLeader } from './leader.ts';
import { rollSeriousInjury } from './serious-injuries.ts';

export const seeking = defineRule({
  id: 'TRADE-2',
  name: 'Rare items',
  explanation:
    'Each Hero who fought and was not put out of action may look for one rare item. If 2D6 reaches its rarity he may buy one, or a brace of pistols, for the stash. A Familiar is paid for first, even if the roll then fails.',
  says: '{who} looks for {item}',
  outcomes: { passed: 'finds one', failed: 'none to be had' },
});

export const pricing = definePart(seeking, 'price', 'The price of {the item} is {price}');
const buying = definePart(seeking, 'buy', '{side|buys|buy} {item} for {gold} gold crowns');
const staking = definePart(
  seeking,
  'stake',
  '{side|pays|pay} {gold} gold crowns in the hope of {item}',
);

const haggling = defineRule({
  id: 'TRADE-3',
  name: 'Haggling',
  explanation:
    'Once after each battle, a Hero who can haggle takes 2D6 gold crowns off one item, down to 1.',
  says: '{who} haggles',
});

const seekingFame = defineRule({
  id: 'TRADE-6',
  name: 'Dramatis Personae',
  explanation:
    'A Hero may look for a famous character instead of a rare item, and finds him by rolling under his own Initiative on a D6.',
  says: '{who} looks for {character}',
  outcomes: { passed: 'finds him', failed: 'no trace' },
});

export function hagglerOf(camp: Camp): Member | undefined {
  return camp.haggled
    ? undefined
    : ableMembers(camp).find((member) => perkFor(camp, member, 'haggles'));
}

export function haggle(camp: Camp, ctx: CampContext, price: number): number {
  const off = ctx.dice.total(2, about(camp, haggling, hagglerOf(camp)));
  camp.haggled = true;
  return Math.max(Math.min(1, price), price - off);
}

function rollPrice(camp: Camp, ctx: CampContext, ware: Ware): number {
  const { id, cost, dice } = termsOf(camp, ware);
  const facts = { item: id, price: priceText(camp, ware) };
  const rolled = dice
    ? dice.times * ctx.dice.total(dice.count, about(camp, pricing, undefined, facts))
    : 0;
  return underHouseRules(id, cost, camp.houseRules) + rolled;
}

const PURCHASE = { rule: buying, label: 'Buy it', warning: '' };
const STAKE = { rule: staking, label: 'Pay and roll', warning: ' You pay even if none is found.' };

/** How many are paid for. `second` is what another costs, where they are sold as a brace. */
function charge(
  camp: Camp,
  ctx: CampContext,
  item: string,
  gold: number,
  terms: typeof PURCHASE,
  second = Infinity,
): number {
  const { rule, label, warning } = terms;
  const name = nameOf(camp.roster, item);
  const prompt = `${name} costs ${gold} gold crowns, and you have ${camp.roster.gold}.${warning}`;
  const both = gold + second;
  const { id } = pick(camp, ctx, rule, prompt, [
    ...(gold <= camp.roster.gold ? [{ id: 'buy', label, worth: 1 }] : []),
    ...(both <= camp.roster.gold
      ? [{ id: 'brace', label: `Buy a brace, for ${both}`, worth: 0.5 }]
      : []),
    // An option with the skill's own id would be shown as a skill to learn.
    ...(hagglerOf(camp) ? [{ id: 'bargain', label: 'Haggle', worth: 2 }] : []),
    { id: 'leave', label: 'Leave it', worth: 0, idle: true },
  ]);
  if (id === 'bargain') return charge(camp, ctx, item, haggle(camp, ctx, gold), terms, second);
  if (id === 'leave') return 0;
  const prices = id === 'brace' ? [gold, second] : [gold];
  for (const price of prices) {
    addGold(camp, -price);
    ctx.note(about(camp, rule, undefined, { item, gold: price }));
  }
  return prices.length;
}

/** It has been found. True if it is bought, and so in the stash. */
export function offer(camp: Camp, ctx: CampContext, ware: Ware, discount = 0): boolean {
  const gold = Math.max(0, rollPrice(camp, ctx, ware) - discount);
  const count = charge(
    camp,
    ctx,
    ware.id,
    gold,
    PURCHASE,
    ware.soldAsBrace ? gold - braceSavingOf(camp.roster, ware.id) : undefined,
  );
  camp.roster = addToStash(camp.roster, ware.id, count);
  return count > 0;
}

/** What rules make of this Hero's search for this item. */
function bargainsOf(
  { roster, report }: Camp,
  hero: Member,
  ware: Ware,
): (Modifier & { discount: number })[] {
  const felled = report.awards.filter(
    ({ member, reason }) => member === hero.id && reason === FELLED,
  );
  const seeker = {
    roster,
    kills: sum(felled, ({ points }) => points),
    experience: hero.experience,
    rules: ownRules(roster, hero),
  };
  return perksFrom([...listOf(roster).rules, ...seeker.rules, ware.id]).flatMap(
    ({ id, bargain }) => {
      const { rarity = 0, discount = 0 } = bargain?.(ware, seeker) ?? {};
      return rarity || discount ? { name: nameOf(roster, id), value: rarity, discount } : [];
    },
  );
}

function rarityFor({ roster }: Camp, hero: Member, ware: Ware): number {
  return rarityOf(ware, listOf(roster), someone(roster, hero)) ?? 0;
}

/** It takes the Hero's one roll. True if the item is to be had. */
export function finds(camp: Camp, ctx: CampContext, hero: Member, ware: Ware): boolean {
  if (ware.hunted)
    return characteristicTest(
      ctx.dice,
      hero.profile.S,
      about(camp, seeking, hero, { item: ware.id }),
    );
  const knack = perkFor(camp, hero, 'seeking');
  const test = {
    ...about(camp, seeking, hero, { item: ware.id }),
    spareDie: knack?.seeking === 'spareDie' ? specialRule(knack.id) : undefined,
    modifiers: [
      ...bargainsOf(camp, hero, ware).flatMap(({ name, value }) => (value ? { name, value } : [])),
      ...rarityModifiers(camp, hero),
      ...(ware.wild ? [{ name: 'Strength', value: hero.profile.S }] : []),
    ],
  };
  return ctx.dice.atLeast(rarityFor(camp, hero, ware), test, 2);
}

const taming = definePart(seeking, 'taming', '{who} tests Strength to tame {the item}');

function tame(state: Aftermath, ctx: CampContext, hero: Member, { id: item }: Ware): void {
  const { camp } = state;
  const fate = camp.report.fates.find(({ member }) => member === hero.id)!;
  if (!characteristicTest(ctx.dice, hero.profile.S, about(camp, taming, hero, { item })))
    rollSeriousInjury({ camp, ctx, state, hero, fate });
}

function seekItem(state: Aftermath, ctx: CampContext, hero: Member, ware: Ware): void {
  const { camp } = state;
  if (ware.paidFirst) {
    const paid = charge(camp, ctx, ware.id, rollPrice(camp, ctx, ware), STAKE) > 0;
    if (paid && finds(camp, ctx, hero, ware)) camp.roster = addToStash(camp.roster, ware.id);
  } else if (finds(camp, ctx, hero, ware)) {
    if (ware.wild) tame(state, ctx, hero, ware);
    offer(
      camp,
      ctx,
      ware,
      sum(bargainsOf(camp, hero, ware), ({ discount }) => discount),
    );
  }
}

/** What he must have before the next battle, and does not carry. */
export function cravingOf(camp: Camp, member: Member): Ware | undefined {
  const ware = wareOf(perkFor(camp, member, 'craves')?.craves ?? '');
  return ware && member.gamesToMiss === 0 && !member.equipment.includes(ware.id) ? ware : undefined;
}

function warningOf(camp: Camp): string {
  const wanted = camp.roster.members.flatMap((member) => cravingOf(camp, member) ?? []);
  const short = wanted.find(({ id }) => inStash(camp.roster, id) < wanted.length);
  return short
    ? ` An addict needs ${short.name}: Heroes who look for nothing else will try for it.`
    : '';
}

function mayBeSought({ roster, band, fortunes }: Camp, { kind, rules }: Type): boolean {
  const isIn = ({ members }: Roster): boolean => members.some((member) => member.kind === kind);
  const staysAway = ({ departs, spurned }: Perk): boolean =>
    (departs === 'wanders' && isIn(band.roster)) ||
    (spurned !== undefined && fortunes.includes(spurned));
  return !isIn(roster) && !perksFrom(rules).some(staysAway);
}

function feeOf({ cost, shards }: Type): string {
  return shards ? 'paid in wyrdstone' : cost > 0 ? `${cost} gold crowns` : 'no fee';
}

function seekCharacter(camp: Camp, ctx: CampContext, hero: Member, { kind, title }: Type): void {
  if (ctx.dice.atMost(hero.profile.I - 1, about(camp, seekingFame, hero, { character: title })))
    camp.found = including(camp.found, kind);
}

export const seekRarities: Step = (camp, ctx, state) => {
  const { roster } = camp;
  const rare = stockFor(roster).filter(({ id }) => commonPrice(camp, id) === undefined);
  const famous = typesOf(roster).filter((type) => type.famous && mayBeSought(camp, type));
  for (const hero of activeHeroes(camp)) {
    if (perkFor(camp, hero, 'seeking')?.seeking === 'never' || lacksLeader(roster)) continue;
    const items = rare.map((ware) => {
      const test = ware.hunted ? 'a Strength test' : `rare ${rarityFor(camp, hero, ware)}`;
      const label = `${ware.name} (${test}, ${priceText(camp, ware)} gold crowns)`;
      return { id: ware.id, label, seek: () => seekItem(state, ctx, hero, ware) };
    });
    const characters = famous
      .filter(({ kind }) => !camp.found.includes(kind))
      .map((type) => ({
        id: type.kind,
        label: `${billingOf(type)} (a roll under Initiative, ${feeOf(type)})`,
        seek: () => seekCharacter(camp, ctx, hero, type),
      }));
    const errands = perksWithCustoms(roster, hero).flatMap(({ id, errand }) => {
      const seek = (): void => errand?.(downtimeOf(ctx, state, hero));
      // An option with the skill's own id would be shown as a skill to learn.
      return errand ? { id: `${id}/errand`, label: nameOf(roster, id), worth: 2, seek } : [];
    });
    const rest = (): void => void (camp.unoccupied = [...camp.unoccupied, hero.id]);
    const nothing = { id: 'nothing', label: 'Nothing', worth: 1, seek: rest };
    const prompt = `What does ${hero.name} look for? You have ${camp.roster.gold} gold crowns.${warningOf(camp)}`;
    const { seek } = pick(camp, ctx, seeking, prompt, [
      nothing,
      ...errands,
      ...characters,
      ...items,
    ]);
    seek();
    if (seek === rest) continue;
    const dealer = perkFor(camp, hero, 'wholesale');
    const again = [{ ...nothing, seek: () => undefined }, ...errands, ...items];
    let more = dealer ? ctx.dice.d3(about(camp, ruleOf(dealer.id), hero)) : 0;
    for (; more > 0 && findMember(camp, hero.id); more--)
      pick(camp, ctx, seeking, `What else does ${hero.name} look for?`, again).seek();
  }
};
