import { choose } from '../../engine/context.ts';
import type { Decision, Option } from '../../engine/decision.ts';
import type { About } from '../../engine/event.ts';
import type { Random } from '../../engine/random.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Options } from '../../engine/scenario.ts';
import { CHARACTERISTICS, type Profile } from '../../warhammer/profile.ts';
import { editMember } from '../roster/edits.ts';
import { perksOf, type Perk } from '../roster/entries.ts';
import { convalescent } from '../roster/marks.ts';
import { memberOf, type Member, type Roster } from '../roster/roster.ts';
import type { Outcome, Report } from './outcome.ts';
import type { SequenceContext } from '../../engine/sequence.ts';
import type { Arrival, Sent } from './transfer.ts';

/** What the rules need to know of a warband in a campaign. */
export interface BandState {
  readonly id: string;
  readonly roster: Roster;
  readonly fortunes: readonly string[];
}

/** One warband on its way through the post-battle sequence. */
export interface Camp {
  readonly side: number;
  /** As it was before the battle. */
  readonly band: BandState;
  readonly report: Report;
  readonly houseRules: Options;
  roster: Roster;
  fortunes: readonly string[];
  /** The members who fought and were not put out of action. */
  active: readonly string[];
  /** A member's id for each advance that he has yet to roll. */
  advances: readonly string[];
  /** A member's id for each advance that he has rolled, and must earn again before he has another. */
  advancesAhead: readonly string[];
  /** A member's id for each of its models whose mount has been killed, until that is struck off. */
  unhorsed: readonly string[];
  /** The experience of the veterans still to be had. */
  veterans: number;
  /** The Heroes who could have looked for a rare item, and have not. */
  unoccupied: readonly string[];
  haggled: boolean;
  /** The exploration dice that deeds have let it change. */
  guidance: readonly ('reroll' | 'nudge')[];
  /** The members who ask no upkeep this time. */
  unpaid: readonly string[];
  /** The kinds of the Dramatis Personae who have been found. */
  found: readonly string[];
  disbanded: boolean;
}

/** The state of one warband's post-battle sequence. */
export interface Aftermath {
  readonly outcome: Outcome;
  readonly camp: Camp;
  /** The seats whose warbands are in the campaign. */
  readonly insiders: readonly number[];
  artefacts: readonly string[];
  /** Transfers to the warband that it has yet to take in. */
  arrivals: readonly Arrival[];
  /** Its transfers to other seats so far. */
  sent: readonly Sent[];
  /** Its Heroes who died of their wounds, each with the seat that is to blame. */
  dead: readonly { readonly hero: Member; readonly by: number }[];
}

/** Makes the choices of a warband that no person runs. */
export type Rival = (camp: Camp, decision: Decision, random: Random) => unknown;

export type CampContext = SequenceContext<Aftermath>;

/** A part of the sequence, for one warband. */
export type Step = (camp: Camp, ctx: CampContext, state: Aftermath) => void;

/** No table is in play, so a warrior's name stands for his id. */
export function about(
  { side }: Pick<Camp, 'side'>,
  rule: Rule,
  member?: Member,
  facts?: About['facts'],
): About {
  return { rule, side, ...(member && { who: { id: member.name, side } }), ...(facts && { facts }) };
}

/** An `idle` option changes nothing. It is taken unasked where the sequence has already gone past. */
export function pick<O extends Option & { readonly idle?: boolean }>(
  { side }: Pick<Camp, 'side'>,
  ctx: CampContext,
  rule: Rule,
  prompt: string,
  options: readonly O[],
): O {
  const idle = ctx.hasGonePast(rule, side) ? options.find((option) => option.idle) : undefined;
  return idle ?? choose(ctx, { side, rule, prompt }, options);
}

/** Bots say yes if it is `advised`. */
export function agrees(
  camp: Camp,
  ctx: CampContext,
  rule: Rule,
  prompt: string,
  [yes, no]: readonly [string, string],
  advised = true,
): boolean {
  const options = [
    { id: 'yes', label: yes, worth: advised ? 1 : -1 },
    { id: 'no', label: no, worth: 0 },
  ];
  return pick(camp, ctx, rule, prompt, options).id === 'yes';
}

/** Undefined if there is none, or if the player takes the option labelled `nobody`. */
export function pickMember(
  camp: Camp,
  ctx: CampContext,
  rule: Rule,
  prompt: string,
  {
    among = ableHeroes(camp),
    worth = () => 1,
    nobody,
  }: {
    among?: readonly Member[];
    worth?: (member: Member) => number;
    nobody?: string;
  } = {},
): Member | undefined {
  if (among.length === 0) return undefined;
  const options = among.map((member) => ({
    id: member.id,
    label: member.name,
    worth: worth(member),
  }));
  const none = nobody === undefined ? [] : [{ id: 'nobody', label: nobody, worth: 0 }];
  const { id } = pick(camp, ctx, rule, prompt, [...options, ...none]);
  return among.find((member) => member.id === id);
}

/** Undefined once he has left the roster. */
export function findMember({ roster }: Camp, id: string | null): Member | undefined {
  return roster.members.find((member) => member.id === id);
}

export function change(camp: Camp, id: string, how: (member: Member) => Partial<Member>): void {
  camp.roster = editMember(camp.roster, id, how(memberOf(camp.roster, id)));
}

/** A loss never takes a characteristic below 0. */
export function changeProfile(camp: Camp, id: string, by: Partial<Profile>): void {
  change(camp, id, (member) => {
    const profile = { ...member.profile };
    for (const key of CHARACTERISTICS) profile[key] = Math.max(0, profile[key] + (by[key] ?? 0));
    return { profile };
  });
}

export function including(ids: readonly string[] = [], id: string): readonly string[] {
  return ids.includes(id) ? ids : [...ids, id];
}

function excluding(ids: readonly string[] = [], id: string): string[] {
  return ids.filter((other) => other !== id);
}

export function addInjury(camp: Camp, id: string, rule: string): void {
  change(camp, id, ({ injuries }) => ({ injuries: including(injuries, rule) }));
}

export function addGain(camp: Camp, id: string, rule: string): void {
  change(camp, id, ({ gains }) => ({ gains: including(gains, rule) }));
}

export function removeGain(camp: Camp, { id, gains }: Member, rule: string): void {
  if (gains?.includes(rule)) change(camp, id, (now) => ({ gains: excluding(now.gains, rule) }));
}

export function missGames(camp: Camp, id: string, games: number): void {
  change(camp, id, ({ gamesToMiss }) => ({ gamesToMiss: gamesToMiss + games }));
}

export function addGold(camp: Camp, gold: number): void {
  camp.roster = { ...camp.roster, gold: camp.roster.gold + gold };
}

export function activeMembers({ roster, active }: Camp): Member[] {
  return roster.members.filter(({ id }) => active.includes(id));
}

export function activeHeroes(camp: Camp): Member[] {
  return activeMembers(camp).filter(({ rank }) => rank === 'hero');
}

/** All but those with a deep wound, who can do nothing at all. */
export function ableMembers({ roster }: Camp): Member[] {
  return roster.members.filter(
    ({ gains, gamesToMiss }) => gamesToMiss === 0 || !gains?.includes(convalescent.id),
  );
}

export function ableHeroes(camp: Camp): Member[] {
  return ableMembers(camp).filter(({ rank }) => rank === 'hero');
}

/** The first of his rules and items that says something about `key`. */
export function perkFor(camp: Camp, member: Member, key: keyof Perk): Perk | undefined {
  return perksOf(camp.roster, member).find((perk) => perk[key] !== undefined);
}

/** Uses up one of the warband's fortunes. False if it has none. */
export function spend(camp: Camp, { id }: Rule): boolean {
  const had = camp.fortunes.includes(id);
  camp.fortunes = excluding(camp.fortunes, id);
  return had;
}

export function foretell(camp: Camp, { id }: Rule): void {
  camp.fortunes = including(camp.fortunes, id);
}
