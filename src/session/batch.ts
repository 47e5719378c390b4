import type { Refusal } from '../engine/decision.ts';
import type { Session } from './session.ts';

export interface BatchResult {
  readonly taken: number;
  /** Why any was refused. */
  readonly reason?: string;
}

/**
 * Gives answers in turn, while the seat and the kind of decision stay the same. If the first is
 * refused, none is given. A later one is passed over, since dice may have spoiled that one alone.
 */
export function answerInTurn(
  session: Pick<Session, 'decision'>,
  answers: readonly unknown[],
  give: (answer: unknown) => Refusal | undefined,
): BatchResult {
  // To see the decision, a session at rest must run its step.
  const first = answers.length > 1 ? session.decision : undefined;
  let [taken, refused]: [number, Refusal?] = [0];
  for (const answer of answers) {
    const now = first && session.decision;
    if (now?.side !== first?.side || now?.kind !== first?.kind) break;
    const refusal = give(answer);
    if (!refusal) taken++;
    else if (taken === 0) return { taken, reason: refusal.reason };
    refused ??= refusal;
  }
  return refused
    ? { taken, reason: `Some could not go as shown, and still await orders. ${refused.reason}` }
    : { taken };
}
