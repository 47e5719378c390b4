import { describeStep, type PlayStep } from '../../engine/set-up.ts';
import type { MappedStep } from '../../table/map.ts';
import type { Battle } from './battle.ts';

/** Plays one step of setting up, and is called again until it answers true. */
export type SetUpStep = PlayStep<Battle>;

/** A set-up step with the title, rules and map that the referee, the briefing and the sheet show. */
export function defineStep({
  play,
  ...about
}: MappedStep<Battle> & { readonly play: SetUpStep }): SetUpStep & MappedStep<Battle> {
  return describeStep(about, play);
}
