import type { Context } from './context.ts';
import type { Rule } from './rule.ts';

/** Plays part of a set-up, and is called again until it answers true. */
export type PlayStep<State> = (state: State, ctx: Context<State>) => boolean;

/** What a checklist, a briefing or a printed sheet says of a set-up step. */
export interface StepDescription {
  /** An order to the players: "Place the shards". */
  readonly title: string;
  /** How to go about it, where its rules do not say. */
  readonly hint?: string;
  readonly rules: readonly Rule[];
}

export type DescribedStep<State> = PlayStep<State> & StepDescription;

/** It is still a function, so that one step can call another. */
export function describeStep<State, About extends StepDescription>(
  about: About,
  play: PlayStep<State>,
): PlayStep<State> & About {
  return Object.assign((state: State, ctx: Context<State>) => play(state, ctx), about);
}

export const UNDESCRIBED: StepDescription = { title: 'Go on setting up', rules: [] };

/** A bare function is a step too. */
export function asDescribed<State>(step: PlayStep<State>): DescribedStep<State> {
  return 'title' in step ? (step as DescribedStep<State>) : describeStep(UNDESCRIBED, step);
}

/** All of a scenario's own rules, each once: those of its steps, the rest, and any that they need. */
export function gatherRules(steps: readonly StepDescription[], rules: readonly Rule[]): Rule[] {
  const all = new Set([...steps.flatMap((step) => step.rules), ...rules]);
  for (const { needs = [] } of all) for (const rule of needs) all.add(rule);
  return [...all];
}
