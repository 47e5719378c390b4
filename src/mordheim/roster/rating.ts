import { sum } from '../../engine/collections.ts';
import { defineRule } from '../../engine/rule.ts';
import { hasTrait, perksOf, typeOf } from './entries.ts';
import type { Member, Roster } from './roster.ts';

export const warbandRating = defineRule({
  id: 'RATE-1',
  name: 'Warband rating',
  explanation:
    'Each warrior counts 5 plus his experience, even if he is missing a game. A large creature counts 20 instead of 5, a hired sword has his own value, a horse adds 3 and a warhorse 5.',
  says: '{side|has|have} a rating of {rating}',
});

/** For all the models of a member. */
export function ratingOfMember(roster: Roster, member: Member): number {
  const { rating, famous } = typeOf(roster, member);
  const base = rating ?? (hasTrait(roster, member, 'large') ? 20 : 5);
  const perks = rating === undefined ? perksOf(roster, member) : [];
  const mounts = sum(perks, (perk) => perk.rating ?? 0);
  return member.count * (base + mounts + (famous ? 0 : member.experience));
}

export function ratingOf(roster: Roster): number {
  return sum(roster.members, (member) => ratingOfMember(roster, member));
}
