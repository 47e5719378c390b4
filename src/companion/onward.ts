// The referee has no turn loop of its own. It takes the game's steps until the players are needed.
import type { Context } from '../engine/context.ts';
import { remembering } from '../engine/memory.ts';
import type { Scenario } from '../engine/scenario.ts';
import { catalogue } from '../session/catalogue.ts';
import type { MappedStep } from '../table/map.ts';
import { GROUPS, NEXT, type Deed, type TableState } from './guide.ts';
import { stepsOf } from './sheet.ts';

const described = remembering((scenario: Scenario) => stepsOf(scenario, catalogue));

/** Its set-up, with a description of each step that has none. */
export function setUpOf<State extends TableState>(
  scenario: Scenario<State>,
): readonly MappedStep<State>[] {
  return described(scenario);
}

/** Takes the game's own steps until it is over, or `hasArrived`. */
export function playUntil<State extends TableState>(
  scenario: Scenario<State>,
  state: State,
  ctx: Context<State>,
  hasArrived: () => boolean,
): void {
  while (!state.result && !hasArrived()) scenario.step(state, ctx);
}

/** The button that plays on until `hasArrived`. */
export function onwardDeed<State extends TableState>(
  scenario: Scenario<State>,
  state: State,
  label: string,
  hasArrived: () => boolean,
): Deed<State> {
  const perform = (ctx: Context<State>): void => playUntil(scenario, state, ctx, hasArrived);
  return { id: NEXT, label, group: GROUPS.onward, perform };
}

/** Ticks off a line of the checklist, by playing its step. */
export function setUpDeed<State extends TableState>(
  scenario: Scenario<State>,
  state: State,
  step: number,
): Deed<State> {
  const { title } = setUpOf(scenario)[step]!;
  return onwardDeed(scenario, state, title, () => state.setUpSteps > step);
}
