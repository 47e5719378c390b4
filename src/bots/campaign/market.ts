import { Refusal } from '../../engine/decision.ts';
import type { Random } from '../../engine/random.ts';
import {
  belongingsOf,
  commonPrice,
  reviewDeal,
  type Camp,
  type Deal,
} from '../../mordheim/campaign/index.ts';
import { customOf } from '../../mordheim/roster/entries.ts';
import {
  allWares,
  heroesOf,
  maxSizeOf,
  problemsOf,
  sizeOf,
  typeOf,
  typesOf,
  unequip,
  type Member,
  type Roster,
  type Type,
} from '../../mordheim/roster/index.ts';
import { MAX_HEROES } from '../../mordheim/roster/size.ts';
import { takerOf } from './wants.ts';

/** Below this size, bodies come before saving up for a Hero. */
const TOO_FEW = 7;
/** With this much gold, luxuries come before the ranks are full. */
const RICH = 120;
const BOWS = ['bow', 'sling', 'short-bow', 'crossbow'];
const HERO_GEAR = ['sword', 'club', ...BOWS, 'helmet', 'light-armour'];

/** Deaths can leave a warband with too many of a kind, and gifts with too many in all. */
function* mend({ roster }: Camp): Generator<Deal> {
  const problems = problemsOf(roster);
  for (const member of roster.members.filter(({ id }) =>
    problems.some((each) => each.member === id),
  )) {
    for (const item of belongingsOf(roster, member)) {
      if (problemsOf(unequip(roster, member.id, item)).length < problems.length)
        yield { deal: 'take', member: member.id, item };
    }
    if (member.rank === 'henchman' && typeOf(roster, member).limitedBy)
      yield { deal: 'dismiss', member: member.id };
  }
  if (sizeOf(roster) <= maxSizeOf(roster)) return;
  const warriors = roster.members.filter(
    ({ id, rank }) => id !== roster.leader && rank !== 'hiredSword',
  );
  const worth = (member: Member): number =>
    typeOf(roster, member).cost + (member.rank === 'hero' ? 100 : 0);
  for (const { id } of warriors.sort((a, b) => worth(a) - worth(b)))
    yield { deal: 'dismiss', member: id };
}

function* clearStash(camp: Camp): Generator<Deal> {
  for (const item of new Set(camp.roster.stash)) {
    const taker = takerOf(camp, item);
    yield taker ? { deal: 'give', member: taker.id, item } : { deal: 'sell', item };
  }
}

function recruitOf({ kind, equipment: listed, gifts, profile }: Type): Deal {
  const melee = ['club', 'sword', 'flail', 'double-handed-weapon'].find((id) => id in listed);
  const marksman = profile.BS > profile.WS || 'long-bow' in listed || 'sling' in listed;
  const missile = marksman ? BOWS.find((id) => id in listed) : undefined;
  const gift = gifts?.min
    ? allWares().find(({ category, cost }) => category === gifts.category && cost <= 35)?.id
    : undefined;
  return {
    deal: 'recruit',
    kind,
    equipment: [melee, missile, gift].filter((id) => id !== undefined),
  };
}

function vacancies(roster: Roster): Type[] {
  if (heroesOf(roster).length >= MAX_HEROES) return [];
  return typesOf(roster).filter(
    ({ kind, rank, max }) =>
      (rank === 'hero' || (rank === 'leader' && customOf(roster, 'replacesLeader'))) &&
      roster.members.filter((member) => member.kind === kind).length < (max ?? 0),
  );
}

function* fillRanks({ roster }: Camp, random: Random): Generator<Deal> {
  if (sizeOf(roster) >= maxSizeOf(roster)) return;
  const groups = roster.members.filter(({ rank }) => rank === 'henchman');
  for (const { id } of random.shuffled(groups)) yield { deal: 'reinforce', member: id };
  const types = typesOf(roster).filter(({ rank }) => rank === 'henchman');
  for (const type of random.shuffled(types)) yield recruitOf(type);
}

function* indulge(camp: Camp, random: Random): Generator<Deal> {
  const { roster } = camp;
  for (const item of HERO_GEAR) {
    const affordable = (commonPrice(camp, item) ?? Infinity) <= roster.gold;
    if (affordable && takerOf(camp, item)) yield { deal: 'buy', item };
  }
  if (roster.gold < RICH || roster.members.some(({ rank }) => rank === 'hiredSword')) return;
  const swords = typesOf(roster).filter(({ rank }) => rank === 'hiredSword');
  for (const { kind } of random.shuffled(swords)) yield { deal: 'recruit', kind };
}

/** Most pressing first. Heroes come before Henchmen, since they are the ones who explore. */
function* wishes(camp: Camp, random: Random): Generator<Deal> {
  const { roster } = camp;
  yield* mend(camp);
  for (const kind of camp.found) yield { deal: 'recruit', kind };
  yield* clearStash(camp);
  const missing = sizeOf(roster) < maxSizeOf(roster) ? vacancies(roster) : [];
  yield* missing.map(recruitOf);
  if (missing.length > 0 && sizeOf(roster) >= TOO_FEW && roster.gold < RICH) return;
  yield* fillRanks(camp, random);
  if (roster.gold >= RICH || sizeOf(roster) >= maxSizeOf(roster)) yield* indulge(camp, random);
}

export function chooseDeal(camp: Camp, random: Random): Deal {
  for (const deal of wishes(camp, random))
    if (!(reviewDeal(camp, deal) instanceof Refusal)) return deal;
  return { deal: reviewDeal(camp, { deal: 'done' }) === 'done' ? 'done' : 'disband' };
}
