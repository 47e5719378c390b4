import { defineRule } from '../../engine/rule.ts';
import { hasTrait, typeOf } from '../roster/entries.ts';
import { heroesOf, lessOne, type Member, type Roster } from '../roster/roster.ts';
import {
  about,
  change,
  findMember,
  pickMember,
  type Camp,
  type Step,
  type CampContext,
} from './camp.ts';
import type { Outcome, Report } from './outcome.ts';

const earning = defineRule({
  id: 'XP-1',
  name: 'Earning experience',
  explanation:
    'The scenario’s awards go to those who fought and still live, even if they were put out of action. Heroes advance at 2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83 and 90; Henchmen and hired swords at 2, 5, 9 and 14.',
  says: '{who} earns {points} experience: {reason}',
});

const underdog = defineRule({
  id: 'XP-7',
  name: 'Underdog',
  explanation:
    'The warband with the lower rating earns extra experience: +1 for a difference of 51, +2 for 76, +3 for 101, +4 for 151 and +5 for 301. With more than two, only the lowest earns it, against the next lowest.',
  ruling: 'The ratings are those from before the battle. A warband that forfeits earns none.',
  says: '{side|is|are} the underdog by {difference}',
});

const HERO_TRACK = [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90];
const HENCHMAN_TRACK = [2, 5, 9, 14];
const UNDERDOG_STEPS = [51, 76, 101, 151, 301];

/** The experience at which he advances. Empty if he never learns. */
export function trackOf(roster: Roster, member: Member): number[] {
  const { slowLearner, famous } = typeOf(roster, member);
  if (famous || hasTrait(roster, member, 'noExperience')) return [];
  const track = member.rank === 'hero' ? HERO_TRACK : HENCHMAN_TRACK;
  return track.map((mark) => (slowLearner ? 2 * mark : mark));
}

function marksBetween(track: readonly number[], low: number, high: number): number {
  return track.filter((mark) => mark > low && mark <= high).length;
}

/** An advance that he has rolled stays, and is not given again when he earns the points back. */
export function takeBackExperience(camp: Camp, member: Member, points: number): void {
  const { id, experience: before } = member;
  const track = trackOf(camp.roster, member);
  if (track.length === 0) return;
  const experience = Math.max(0, before - points);
  change(camp, id, () => ({ experience }));
  for (let left = marksBetween(track, experience, before); left > 0; left--) {
    if (!camp.advances.includes(id)) camp.advancesAhead = [...camp.advancesAhead, id];
    camp.advances = lessOne(camp.advances, id);
  }
}

/** Any advances that it brings wait in the camp. */
export function earn(
  camp: Camp,
  ctx: CampContext,
  id: string | null,
  points: number,
  reason: string,
): void {
  const member = findMember(camp, id);
  if (!member) return;
  const track = trackOf(camp.roster, member);
  const before = member.experience;
  const experience = Math.min(before + points, track.at(-1) ?? 0);
  if (experience <= before) return;
  change(camp, member.id, () => ({ experience }));
  for (let left = marksBetween(track, before, experience); left > 0; left--) {
    if (!camp.advancesAhead.includes(member.id)) camp.advances = [...camp.advances, member.id];
    camp.advancesAhead = lessOne(camp.advancesAhead, member.id);
  }
  ctx.note(
    about(camp, earning, member, { points: experience - before, reason: reason.toLowerCase() }),
  );
}

export function shareAmongHeroes(
  camp: Camp,
  ctx: CampContext,
  points: number,
  reason: string,
): void {
  const toNextAdvance = (hero: Member): number =>
    (trackOf(camp.roster, hero).find((mark) => mark > hero.experience) ?? 999) - hero.experience;
  for (let left = points; left > 0; left--) {
    const prompt = `Who earns a point of experience? ${left} to share.`;
    const among = heroesOf(camp.roster);
    const hero = pickMember(camp, ctx, earning, prompt, {
      among,
      worth: (each) => -toNextAdvance(each),
    });
    earn(camp, ctx, hero?.id ?? null, 1, reason);
  }
}

export function underdogBonus(difference: number): number {
  return UNDERDOG_STEPS.filter((step) => difference >= step).length;
}

/** By how much a seat's rating was below that of every other. */
function handicapOf({ reports }: Outcome, seat: number): number {
  const others = reports.filter((_, other) => other !== seat).map(({ rating }) => rating);
  return others.length > 0 ? Math.min(...others) - reports[seat]!.rating : 0;
}

function underdogAwards(outcome: Outcome, seat: number): Report['awards'] {
  const points = underdogBonus(handicapOf(outcome, seat));
  const fought = new Set(outcome.reports[seat]!.fates.map(({ member }) => member));
  return points === 0
    ? []
    : [...fought].map((member) => ({ member, points, reason: underdog.name }));
}

/** All the experience that a battle gives a seat's survivors. */
export function awardsFor(outcome: Outcome, seat: number): Report['awards'] {
  const { awards, forfeited } = outcome.reports[seat]!;
  return forfeited ? [] : [...awards, ...underdogAwards(outcome, seat)];
}

export const awardExperience: Step = (camp, ctx, { outcome }) => {
  const { awards, forfeited } = camp.report;
  if (forfeited) return;
  for (const { member, points, reason } of awards) earn(camp, ctx, member, points, reason);
  const difference = handicapOf(outcome, camp.side);
  if (underdogBonus(difference) > 0) ctx.note(about(camp, underdog, undefined, { difference }));
  for (const { member, points, reason } of underdogAwards(outcome, camp.side))
    earn(camp, ctx, member, points, reason);
};
