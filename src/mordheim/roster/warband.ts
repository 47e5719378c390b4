import { best } from '../../engine/collections.ts';
import { itemOf } from '../battle/equipment.ts';
import type { Card, Warband } from '../battle/warband.ts';
import { EXPLORATION_RULES, fromPacks, ITEMS, SPELL_LISTS, type Ware } from '../lists/index.ts';
import { customOf, listOf, nameOf, ownRules, perksOf, typeOf, wareOf } from './entries.ts';
import { MARKS } from './marks.ts';
import { ratingOf } from './rating.ts';
import { emptyRoster, ROSTER_LIMITS, withMember, type Member, type Roster } from './roster.ts';
import { totalOf } from './total.ts';

const knownSpells = fromPacks(
  () => new Set(Object.values(SPELL_LISTS).flatMap(({ spells }) => spells)),
);

export function modelName({ name, names, count }: Member, place: number): string {
  return names[place] || (count === 1 ? name : `${name} ${place + 1}`);
}

/** What a card's `ref` says: whose model it is, and its place in the group. */
export function readRef(ref: string): { member: string; place: number } {
  const at = ref.lastIndexOf('/');
  return { member: ref.slice(0, at), place: Number(ref.slice(at + 1)) };
}

/** Those who might lead, best first: by Leadership, then by experience (LDR-1). */
export function heirsAmong(roster: Roster, members: readonly Member[]): Member[] {
  const fit = members.filter(
    (member) => member.rank === 'hero' && !typeOf(roster, member).neverLeader,
  );
  const birthright = customOf(roster, 'firstHeirs')?.firstHeirs;
  const first = fit.filter((member) => birthright && ownRules(roster, member).includes(birthright));
  return (first.length > 0 ? first : fit).sort(
    (a, b) => b.profile.Ld - a.profile.Ld || b.experience - a.experience,
  );
}

/** Of two things worn in one place the dearer is the better, and one that no gold can buy is the best. */
function worthOf({ cost, notForSale }: Ware): number {
  return notForSale ? ROSTER_LIMITS.gold : cost;
}

/** The item that something on a roster is in battle, if any. */
function playedAs({ customItems }: Roster, id: string): string | undefined {
  const item =
    id in ITEMS ? id : (wareOf(id) ?? customItems.find((each) => each.id === id))?.countsAs;
  return item !== undefined && item in ITEMS ? item : undefined;
}

/** Nobody prefers his dagger, and still less what was never meant as a weapon. */
function reluctanceFor(id: string): number {
  return ITEMS[id]!.category === 'miscellaneous' && itemOf(id).melee ? 2 : Number(id === 'dagger');
}

/** He fights with the first things listed. Spare armour stays behind. */
function kitOf(roster: Roster, { equipment }: Member): string[] {
  const known = equipment.flatMap((id) => playedAs(roster, id) ?? []);
  const isSpare = (id: string, at: number): boolean => {
    const { worn } = ITEMS[id]!;
    const alike = known.filter((other) => worn && ITEMS[other]!.worn === worn);
    const kept = best(alike, (other) => worthOf(ITEMS[other]!));
    return kept !== undefined && known.indexOf(kept) !== at;
  };
  return known
    .filter((id, at) => !isSpare(id, at))
    .sort((a, b) => reluctanceFor(a) - reluctanceFor(b));
}

/** What he has paid for that `kit` does not show: spare armour, trinkets and things that we do not know. */
function baggageOf(roster: Roster, member: Member, kit: readonly string[]): string[] {
  const shown = [...kit];
  const others = member.equipment.filter((id) => {
    const at = shown.indexOf(playedAs(roster, id) ?? id);
    if (at >= 0) shown.splice(at, 1);
    return at < 0;
  });
  return [...others.map((id) => nameOf(roster, id)), ...member.unknown];
}

function cardsOf(roster: Roster, member: Member, leads: boolean, group?: string): Card[] {
  const { kind, profile, enmities, easier, inTunnels = member.count } = member;
  const { title, famous, experience } = typeOf(roster, member);
  const spells = member.spells.filter((id) => knownSpells().has(id));
  const rules = [
    ...ownRules(roster, member).filter((id) => !MARKS.includes(id)),
    ...(famous ? ['no-experience'] : []),
  ];
  const hasPurse = perksOf(roster, member).some(({ carriesPurse }) => carriesPurse);
  const equipment = kitOf(roster, member);
  const baggage = baggageOf(roster, member, equipment);
  return Array.from({ length: member.count }, (_, place) => ({
    name: modelName(member, place),
    ref: `${member.id}/${place}`,
    kind,
    title,
    rank: leads ? 'leader' : member.rank,
    ...(group !== undefined && { group }),
    profile,
    equipment,
    ...(baggage.length > 0 && { baggage }),
    rules: [...new Set(rules)].filter(
      (id) => id !== EXPLORATION_RULES.catacombs || place < inTunnels,
    ),
    ...(spells.length > 0 && { spells }),
    ...(member.experience !== experience && { experience: member.experience }),
    ...(hasPurse && { purse: Math.max(0, roster.gold) }),
    ...(easier && { easier }),
    ...(enmities && { enmities }),
  }));
}

/** The roster as a force for battle, whatever rules it breaks. If the leader is away, the next in line stands in. */
export function warbandOf(roster: Roster, id = roster.list): Warband {
  const present = roster.members.filter(({ gamesToMiss }) => gamesToMiss === 0);
  const leader =
    present.find((member) => member.id === roster.leader) ?? heirsAmong(roster, present)[0];
  const cards = present.flatMap((member, i) => {
    // A battle tells groups apart by name.
    const namesake = present.slice(0, i).some(({ name }) => name === member.name);
    const group = namesake || !member.name ? `${member.name} (${i + 1})` : member.name;
    return cardsOf(
      roster,
      member,
      member === leader,
      member.rank === 'henchman' ? group : undefined,
    );
  });
  const rating = ratingOf(roster);
  const description = `${listOf(roster).name}. ${cards.length} warriors, rating ${rating}.`;
  return { id, name: roster.name, description, list: roster.list, rating, cards };
}

/** The roster of a ready-made warband, with what it has not spent in the treasury. */
export function rosterOf({ id, list = id, name, cards }: Warband): Roster {
  let roster = emptyRoster(name, list);
  for (const card of cards) {
    const { kind, rank, group, profile, equipment, spells = [] } = card;
    const models = group === undefined ? [card] : cards.filter((other) => other.group === group);
    if (models[0] !== card) continue;
    roster = withMember(roster, {
      name: group ?? card.name,
      rank: rank === 'leader' ? 'hero' : rank,
      kind,
      count: models.length,
      names: group === undefined ? [] : models.map((model) => model.name),
      profile,
      experience: listOf(roster).entries.find((entry) => entry.kind === kind)?.experience ?? 0,
      equipment,
      spells,
    });
    if (rank === 'leader') roster = { ...roster, leader: roster.members.at(-1)!.id };
  }
  return { ...roster, gold: listOf(roster).gold - totalOf(roster).cost };
}
