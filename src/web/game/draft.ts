import { useCallback, useState } from 'react';
import type { Decision } from '../../engine/decision.ts';
import type { Spot } from '../../table/geometry.ts';

/** An answer in the making, and what the player is looking at meanwhile. */
export interface Draft {
  /** Empty until the player picks for himself. */
  readonly picked: readonly string[];
  /** A press adds to the selection, as it does with Shift. */
  readonly several: boolean;
  /** The warrior on the card, if not the selected one. */
  readonly inspected: string | undefined;
  /** The floor being viewed, if not the selected warrior's. */
  readonly level: number | undefined;

  readonly waypoints: readonly Spot[];
  /** The next press sets a waypoint. */
  readonly marking: boolean;
  readonly walk: boolean;
  readonly hide: boolean;
  readonly daring: boolean;
  /** The second target of a charge. */
  readonly also: string | undefined;
  /** The id of the weapon or spell to use. */
  readonly means: string | undefined;
  readonly twice: boolean;
  readonly split: boolean;
  /** The targets of the attacks shared out so far. */
  readonly blows: readonly string[];

  /** These outlast an answer: the warrior last given an order, and the piece of terrain in hand. */
  readonly last: string | undefined;
  readonly piece: { readonly kind: number; readonly variant: number; readonly turn: number };
}

/** What is dropped when the selection changes. */
export const UNPLANNED = {
  inspected: undefined,
  level: undefined,
  waypoints: [],
  marking: false,
  walk: false,
  hide: false,
  daring: false,
  also: undefined,
  means: undefined,
  twice: false,
  split: false,
  blows: [],
} as const satisfies Partial<Draft>;

export const CLEARED = { ...UNPLANNED, picked: [], several: false } as const;

const BLANK: Draft = { ...CLEARED, last: undefined, piece: { kind: 0, variant: 0, turn: 0 } };

/** A draft that starts afresh with each decision. */
export function useDraft(asking: Decision | undefined): [Draft, (changes: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(BLANK);
  const [draftFor, setDraftFor] = useState(asking);
  const edit = useCallback(
    (changes: Partial<Draft>) => setDraft((old) => ({ ...old, ...changes })),
    [],
  );
  if (draftFor === asking) return [draft, edit];
  const fresh = { ...draft, ...CLEARED };
  setDraftFor(asking);
  setDraft(fresh);
  return [fresh, edit];
}
