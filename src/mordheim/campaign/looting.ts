import { specialRule } from '../battle/special.ts';
import { addToStash } from '../roster/edits.ts';
import { perksFrom, perksOf, wareOf, type Perk } from '../roster/entries.ts';
import type { Member } from '../roster/roster.ts';
import { belongingsOf } from './belongings.ts';
import { about, type Aftermath, type CampContext } from './camp.ts';

/** A perk for each of a seat's models that may rob the dead. Of another warband we know only its result. */
function lootersOf({ camp, outcome }: Aftermath, side: number): Perk[] {
  const { roster } = camp.band;
  return outcome.reports[side]!.fates.flatMap(({ member, end, aftermath }) => {
    const own = side === camp.side && roster.members.find(({ id }) => id === member);
    const perks = own ? perksOf(roster, own) : perksFrom(aftermath);
    return end === 'unharmed' ? perks.filter(({ loots }) => loots) : [];
  });
}

/** One model has died of his injuries. `place` is his in the group. */
export function lootTheDead(ctx: CampContext, state: Aftermath, dead: Member, place = 0): void {
  const { camp, insiders } = state;
  // A custom item's id means nothing on another roster.
  const gained = belongingsOf(camp.roster, dead).filter((id) => wareOf(id));
  if (gained.length === 0) return;
  const robs = (side: number): boolean =>
    lootersOf(state, side).some(({ id, loots }) =>
      ctx.dice.atLeast(loots!, about({ side }, specialRule(id), undefined, { name: dead.name })),
    );
  const to = [camp.side, ...insiders.filter((side) => side !== camp.side)].find(robs);
  if (to === camp.side)
    camp.roster = gained.reduce((sofar, id) => addToStash(sofar, id), camp.roster);
  else if (to !== undefined) {
    const transfer = { reason: `The belongings of ${dead.name}`, gained };
    state.sent = [...state.sent, { key: `${dead.id}/${place}/${to}/looted`, to, transfer }];
  }
}
