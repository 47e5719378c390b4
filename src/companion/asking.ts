import type { Context } from '../engine/context.ts';
import { defineRule } from '../engine/rule.ts';
import { GROUPS, type Deed } from './guide.ts';
import { askOne } from './questions.ts';

export const correcting = defineRule({
  id: 'real-table.correction',
  name: 'A correction',
  explanation: 'The players may put anything right in the referee’s books. The log keeps a note.',
  says: 'Corrected: {what}',
});

export function askNumber<State>(
  ctx: Context<State>,
  prompt: string,
  least: number,
  most: number,
): number {
  const numbers = Array.from({ length: most - least + 1 }, (_, i) => String(least + i));
  const options = numbers.map((id) => ({ id, label: id }));
  return Number(askOne(ctx, prompt, options).id);
}

export function askSide<State>(
  ctx: Context<State>,
  prompt: string,
  sides: readonly { readonly name: string; readonly beaten?: boolean }[],
): number {
  const options = sides.flatMap(({ name, beaten }, seat) =>
    beaten ? [] : { id: String(seat), label: name },
  );
  return Number(askOne(ctx, prompt, options).id);
}

/** `change` gives the words for what is now so. */
export function correction<State>(
  id: string,
  label: string,
  change: (ctx: Context<State>) => string,
): Deed<State> {
  return {
    id: `correct-${id}`,
    label,
    group: GROUPS.corrections,
    perform: (ctx) => ctx.note({ rule: correcting, facts: { what: change(ctx) } }),
  };
}

interface Clocked {
  round: number;
  side: number;
  readonly sides: readonly { readonly name: string }[];
}

export function correctClock<State extends Clocked>(state: State, lastRound: number): Deed<State> {
  return correction('turn', 'The round and the turn', (ctx) => {
    state.round = askNumber(ctx, 'Which round is it?', 1, lastRound);
    state.side = askSide(ctx, 'Whose turn is it?', state.sides);
    return `it is round ${state.round}, and the turn of ${state.sides[state.side]!.name}`;
  });
}
