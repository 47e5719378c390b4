import type { GameEvent } from '../engine/event.ts';
import type { Scenario } from '../engine/scenario.ts';
import type { Input } from './record.ts';
import type { Setup } from './setup.ts';

/** Each mark may hold a state of its own, and all of them are saved after every answer. */
export const UNDO_DEPTH = 30;

export function isByPerson(input: Input | undefined, { seats }: Setup): boolean {
  return input?.kind === 'answer' && seats[input.actor]?.player === 'person';
}

/** Whether these events showed the players something that they were not to know beforehand. */
export function reveals(
  events: readonly GameEvent[],
  { scenario, setup }: { readonly scenario: Pick<Scenario, 'revealing'>; readonly setup: Setup },
): boolean {
  const rules = scenario.revealing?.(setup.options) ?? [];
  return rules.some(({ id }) => events.some(({ rule }) => rule === id));
}

/** Why there is no prompt to go back to. */
export function whyTrailEnds(inputs: readonly Input[], setup: Setup): string {
  const last = inputs.findLastIndex((input) => isByPerson(input, setup));
  if (last < 0) return 'There is nothing to undo yet.';
  return inputs.slice(last).some((input) => input.kind === 'roll')
    ? 'Dice have been rolled since the last decision, and a roll stands.'
    : 'Undo goes no further back: rolls and declared measurements stand.';
}
