import { hasFreeDagger, isGift } from '../roster/access.ts';
import { removeModels } from '../roster/edits.ts';
import { perksOf, wareOf } from '../roster/entries.ts';
import { lessOne, type Member, type Roster } from '../roster/roster.ts';
import { heirloomOf } from '../roster/total.ts';

/** What can be taken from one model: not a mutation, a boon, the free dagger or a hired sword's kit. */
export function belongingsOf(roster: Roster, member: Member): string[] {
  if (member.rank === 'hiredSword') return [];
  const boon = perksOf(roster, member).some((perk) => perk.boon) && heirloomOf(roster, member);
  const loose = lessOne(member.equipment, boon || '').filter(
    (id) => !isGift(wareOf(id)) && !wareOf(id)?.bound,
  );
  return hasFreeDagger(roster, member) ? lessOne(loose, 'dagger') : loose;
}

/** The member's last model leaves alive, so his belongings stay in the stash. */
export function discharge(roster: Roster, member: Member): Roster {
  const stash = [...roster.stash, ...belongingsOf(roster, member)];
  return removeModels({ ...roster, stash }, member.id, [member.count - 1]);
}
