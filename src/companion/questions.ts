// The referee cannot see the miniatures: it asks the players about them, and tells them what to do.
import { z } from 'zod';
import { choose, type Context } from '../engine/context.ts';
import { Refusal, type Decision, type Option, type Question } from '../engine/decision.ts';
import { definePart, defineRule, type Rule } from '../engine/rule.ts';
import { NOBODY } from '../table/scene.ts';
import type { Query, Space } from '../warhammer/space.ts';

export const realTable = defineRule({
  id: 'real-table',
  name: 'On the real table',
  explanation:
    'The referee cannot see the miniatures. It asks the players what it needs to know, and tells them what to move.',
  says: '{what}',
});

/** Tells the players what to do with their models. */
export function tell<State>(ctx: Context<State>, what: string): void {
  ctx.note({ rule: realTable, facts: { what: what.replace(/\.$/, '') } });
}

/** Its draws are not a die's, so the app always makes them. */
export const drawingLots = definePart(realTable, 'lots');

/** The id of the option that leaves a draw to the app. */
export const BY_APP = 'by-app';

/** Something to tick. With no label it is a model or a marker. */
export interface Tick {
  readonly id: string;
  readonly label?: string | undefined;
  /** It starts ticked. */
  readonly ticked?: boolean | undefined;
}

/** The answer is the ids of any number of them. */
export interface Some extends Decision {
  readonly kind: 'some';
  readonly among: readonly Tick[];
}

const some: Question<unknown, Some, string[]> = {
  shape: z.array(z.string()).max(1000),
  review: (_, { among }, ids) =>
    ids.every((id) => among.some((each) => each.id === id))
      ? ids
      : new Refusal('Choose from those shown.'),
};

export function askWhich<State, T extends Tick>(
  ctx: Context<State>,
  { rule, prompt }: Query,
  among: readonly T[],
): T[] {
  if (among.length === 0) return [];
  const asked: Some = {
    kind: 'some',
    side: NOBODY,
    rule: rule.id,
    prompt,
    among: among.map(({ id, label, ticked }) => ({ id, label, ticked })),
  };
  const ids = ctx.ask(some, asked);
  return among.filter(({ id }) => ids.includes(id));
}

/** A question of fact, for whoever holds the phone. */
export function askOne<State, O extends Option>(
  ctx: Context<State>,
  prompt: string,
  options: readonly O[],
  rule: Rule = realTable,
): O {
  return choose(ctx, { side: NOBODY, rule, prompt }, options);
}

export function askWhether<State>(ctx: Context<State>, query: Query): boolean {
  const options = [
    { id: 'yes', label: 'Yes' },
    { id: 'no', label: 'No' },
  ];
  return askOne(ctx, query.prompt, options, query.rule).id === 'yes';
}

/** Space among miniatures. Whatever it is not told to play is left to the players. */
export function askedSpace<State>(ctx: Context<State>): Space {
  return {
    which: (query, among) => askWhich(ctx, query, among),
    whether: (query) => askWhether(ctx, query),
    oneOf: ({ rule, prompt }, answers) => askOne(ctx, prompt, answers, rule).value,
    move: (instruction) => tell(ctx, instruction),
    tell: (instruction) => tell(ctx, instruction),
    plays: () => false,
  };
}
