import { useCallback, useState } from 'react';
import type { Decision } from '../../engine/decision.ts';
import type { Game } from './game.ts';

/** An answer in the making, and what the player is looking at meanwhile. Each game adds its own. */
export interface Draft {
  /** Empty until the player picks for himself. */
  readonly picked: readonly string[];
  /** The actor on the card, if not the selected one. */
  readonly inspected: string | undefined;
  /** The floor being viewed, if not the selected actor's. */
  readonly level: number | undefined;
  /** What the computer would answer, while that is on show. */
  readonly hint: { readonly answer: unknown; readonly reason: string | undefined } | undefined;
  /** The actor last given an order, which outlasts an answer. */
  readonly last: string | undefined;
}

/** A draft that starts afresh with each decision. */
export function useDraft(
  { blank, cleared }: Game,
  asking: Decision | undefined,
): [Draft, (changes: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(blank);
  const [draftFor, setDraftFor] = useState(asking);
  const edit = useCallback(
    (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes })),
    [],
  );
  if (draftFor === asking) return [draft, edit];
  const fresh = { ...draft, ...cleared };
  setDraftFor(asking);
  setDraft(fresh);
  return [fresh, edit];
}
