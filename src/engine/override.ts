import type { Context } from './context.ts';
import type { Option, Refusal } from './decision.ts';
import { defineRule } from './rule.ts';

export const overruling = defineRule({
  id: 'REFEREE-1',
  name: 'The referee’s override',
  explanation:
    'On one screen, players may move a model or set its state by hand, to mend a slip or play a house rule. No test is taken, and the log shows it.',
  says: 'Referee’s override for {who}: {change}',
});

/** A model or a regiment is put somewhere, or has one of the changes on offer made to it. */
export type Correction =
  | {
      readonly who: string;
      readonly to: { readonly x: number; readonly y: number; readonly z: number };
    }
  | { readonly who: string; readonly change: string };

/** A correction that may be made. It asks nobody anything. */
export interface Change<State> extends Option {
  make(ctx: Context<State>): void;
}

/** What a referee may do to one model or regiment. Each change is for the state that was given. */
export interface Override<State> {
  readonly who: { readonly id: string; readonly side: number };
  readonly changes: readonly Change<State>[];
  moveTo(spot: { x: number; y: number; z: number }): Change<State> | Refusal;
}
