import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { bareCostOf } from '../lists/list.ts';
import { accepts, extrasOf, isGift } from '../roster/access.ts';
import { editMember, inStash, newest, recruit, takeFromStash } from '../roster/edits.ts';
import { listOf, nameOf, typeOf, typesOf, wareOf, type Type } from '../roster/entries.ts';
import { problemsOf } from '../roster/problems.ts';
import { rosterShape, type Member, type Roster } from '../roster/roster.ts';
import { countOfKind } from '../roster/size.ts';
import { accountOf, underHouseRules } from '../roster/total.ts';
import { belongingsOf } from './belongings.ts';
import { about, type Camp, type Step } from './camp.ts';
import { lacksLeader, whyNoNewLeader } from './leader.ts';
import { commonPrice } from './prices.ts';

export const recruiting = defineRule({
  id: 'VET-1',
  name: 'Recruits',
  explanation:
    'Recruits cost their list price, come with the free dagger, and may buy common items from their list, at its prices. Rare items reach them only from the stash.',
  says: '{who} joins, for {gold} gold crowns',
});

const veteransAbout = defineRule({
  id: 'VET-2',
  name: 'Veterans',
  explanation:
    '2D6 is the total experience of all the recruits who will join existing groups. Each costs 2 gold crowns more for each point, must be equipped like the group, and has its advances.',
  says: '{side|asks|ask} after veterans',
});

const GOLD_PER_POINT = 2;

export const rollForVeterans: Step = (camp, ctx) => {
  camp.veterans = ctx.dice.total(2, about(camp, veteransAbout));
};

/** The roster after paying for a change, if the warband can afford it and it breaks no rule that was kept. */
export function allowed({ roster }: Camp, after: Roster, cost = 0): Roster | Refusal {
  if (cost > Math.max(0, roster.gold))
    return new Refusal(`That costs ${cost} gold crowns, and you have ${roster.gold}.`);
  if (cost > 0 && lacksLeader(after))
    return new Refusal(
      `A new ${listOf(after).entries[0]!.title} must be hired before anything else is bought.`,
    );
  if (!rosterShape.safeParse(after).success) return new Refusal('The roster has no room for that.');
  const now = problemsOf(after);
  const before = now.length > 0 ? problemsOf(roster).map(({ message }) => message) : [];
  const fresh = now.find(({ message }) => !before.includes(message));
  return fresh
    ? new Refusal(`That would break a rule. ${fresh.message}`)
    : { ...after, gold: after.gold - cost };
}

/** How much of the veterans' experience one more for this group takes. */
export function veteransFor(roster: Roster, group: Member): number {
  return Math.ceil(group.experience * (typeOf(roster, group).veteranRate ?? 1));
}

function whyNotBefore(roster: Roster, kind: string): Refusal | undefined {
  const short = listOf(roster).entries.find(
    (each) => each.replacedFirst && countOfKind(roster, each.kind) < (each.min ?? 0),
  );
  return short && short.kind !== kind
    ? new Refusal(`The warband must first have ${short.min} of the kind ${short.title}.`)
    : undefined;
}

/** With a new Hero, group of one or hired sword. `equipment` is bought for him, or is a hired sword's kit. */
export function recruited(
  camp: Camp,
  kind: string,
  name?: string,
  equipment: readonly string[] = [],
): Roster | Refusal {
  const type = typesOf(camp.roster).find((each) => each.kind === kind);
  if (!type) return new Refusal('Nobody of that kind will join this warband.');
  if (type.pressed) return new Refusal(`A ${type.title} cannot be hired.`);
  const early = whyNotBefore(camp.roster, kind);
  if (early) return early;
  const noLeader = type.rank === 'leader' && whyNoNewLeader(camp, kind);
  if (noLeader) return new Refusal(noLeader);
  if (type.famous && !camp.found.includes(kind))
    return new Refusal(`${type.title} must be found first.`);
  const rare = equipment.find((id) => !isGift(wareOf(id)) && commonPrice(camp, id) === undefined);
  if (rare !== undefined && !type.kits)
    return new Refusal(
      `${nameOf(camp.roster, rare)} is not common, so a recruit can have it only from the stash.`,
    );
  let roster = recruit(camp.roster, kind, name);
  const { id, equipment: own } = newest(roster);
  if (equipment.length > 0)
    roster = editMember(roster, id, { equipment: type.kits ? equipment : [...equipment, ...own] });
  if (
    type.kits &&
    extrasOf(roster, newest(roster)).some((item) => accepts(roster, newest(roster), item))
  )
    return new Refusal('He comes with his own kit. Give him more from the stash.');
  return withFeePaid(camp, roster, type);
}

function withFeePaid(
  camp: Camp,
  roster: Roster,
  { title, shards = 0, hiredFor }: Type,
): Roster | Refusal {
  if (shards > roster.wyrdstone)
    return new Refusal(`${title} is paid in wyrdstone, and you have too little.`);
  if (hiredFor !== undefined && inStash(roster, hiredFor) > 0)
    return allowed(camp, takeFromStash(roster, hiredFor));
  const { cost } = accountOf(roster, newest(roster), camp);
  return allowed(camp, { ...roster, wyrdstone: roster.wyrdstone - shards }, cost);
}

/** What a recruit pays for a common item: the price on his list, unless that is only for a new warband. */
function kitPrice(camp: Camp, group: Member, item: string): number | undefined {
  const { equipment, atCreationOnly } = typeOf(camp.roster, group);
  const [listed, common] = [equipment[item], commonPrice(camp, item)];
  if (common === undefined || listed === undefined || atCreationOnly?.includes(item)) return common;
  return underHouseRules(item, listed, camp.houseRules);
}

/** With one more in a group, equipped from the stash where it can be. A `free` one costs only his equipment. */
export function reinforced(camp: Camp, group: Member, free = false): Roster | Refusal {
  if (group.rank !== 'henchman') return new Refusal('Only a group of Henchmen takes recruits.');
  const { pressed, title } = typeOf(camp.roster, group);
  if (pressed) return new Refusal(`A ${title} cannot be hired.`);
  const { experience, count, id } = group;
  const early = free ? undefined : whyNotBefore(camp.roster, group.kind);
  if (early) return early;
  const needed = veteransFor(camp.roster, group);
  const rare = needed > experience ? `, which counts as ${needed}` : '';
  if (!free && needed > camp.veterans)
    return new Refusal(
      `${group.name} have ${experience} experience${rare}, and the veterans to be had only ${camp.veterans}.`,
    );
  let roster = editMember(camp.roster, id, { count: count + 1 });
  let cost = free ? 0 : bareCostOf(typeOf(roster, group)) + GOLD_PER_POINT * experience;
  for (const item of belongingsOf(roster, group)) {
    const price = kitPrice(camp, group, item);
    if (inStash(roster, item) > 0) roster = takeFromStash(roster, item);
    else if (price !== undefined) cost += price;
    else
      return new Refusal(`He needs ${nameOf(roster, item)}, which is rare and not in the stash.`);
  }
  return allowed(camp, roster, cost);
}
