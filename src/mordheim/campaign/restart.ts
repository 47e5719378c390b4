import { READY_MADE } from '../lists/index.ts';
import { rosterOf } from '../roster/warband.ts';
import type { BandState } from './camp.ts';
import { whyNotFight } from './pre-battle.ts';

/** A rival that can no longer take the field starts again. `line` is for the history. */
export function restartOf(
  band: BandState,
): { readonly band: BandState; readonly line: string } | undefined {
  const fresh = READY_MADE.find(({ id }) => id === band.roster.list);
  const reason = whyNotFight(band);
  if (!fresh || !reason) return undefined;
  return {
    band: { ...band, roster: { ...rosterOf(fresh), name: band.roster.name }, fortunes: [] },
    line: `${reason} It starts again as its list’s ready-made warband, and keeps only its name and results`,
  };
}
