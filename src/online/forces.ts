// A warband goes online with its roster, from which the server works out all the rest.
import { z } from 'zod';
import type { Warband } from '../mordheim/battle/warband.ts';
import { problemsOf } from '../mordheim/roster/problems.ts';
import { ROSTER_LIMITS, rosterShape, type Roster } from '../mordheim/roster/roster.ts';
import type { Terms } from '../mordheim/roster/total.ts';
import { warbandOf } from '../mordheim/roster/warband.ts';
import { options } from './protocol.ts';

export const sourceShape = z.object({
  roster: rosterShape,
  terms: z.object({
    houseRules: options.optional(),
    starting: z.boolean().optional(),
    oneOff: z.int().min(0).max(ROSTER_LIMITS.gold).optional(),
  }),
});
export type Source = z.infer<typeof sourceShape>;

/** With its rating, and the rules that it breaks. */
export function judgedWarband(roster: Roster, id: string, terms: Terms): Warband {
  const problems = problemsOf(roster, terms).map(({ message }) => message);
  return { ...warbandOf(roster, id), problems };
}

/** The same, fit to be sent. The player's notes stay behind. */
export function warbandToBring(
  roster: Roster,
  id: string,
  { houseRules, starting, oneOff }: Terms = {},
): Warband & { readonly source: Source } {
  const terms = { houseRules, starting, oneOff };
  const bare = {
    ...roster,
    notes: '',
    members: roster.members.map((member) => ({ ...member, notes: '' })),
    customItems: roster.customItems.map((item) => ({ ...item, notes: '' })),
  };
  return { ...judgedWarband(roster, id, terms), source: { roster: bare, terms } };
}
