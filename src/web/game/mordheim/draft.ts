import type { Spot } from '../../../table/geometry.ts';
import type { Draft as Shared } from '../draft.ts';

export interface WarriorDraft extends Shared {
  /** A press adds to the selection, as it does with Shift. */
  readonly several: boolean;
  readonly waypoints: readonly Spot[];
  /** The next press sets a waypoint. */
  readonly marking: boolean;
  readonly walk: boolean;
  readonly hide: boolean;
  readonly daring: boolean;
  /** A press on a way out means to stop short of it. */
  readonly stay: boolean;
  /** The order to leave by the nearest way out is waiting to be confirmed. */
  readonly leaving: boolean;
  /** The second target of a charge. */
  readonly also: string | undefined;
  /** The id of the weapon or spell to use. */
  readonly means: string | undefined;
  readonly twice: boolean;
  readonly split: boolean;
  /** The targets of the attacks shared out so far. */
  readonly blows: readonly string[];

  /** The order in which warriors come up in one stage, fixed once any of them has had an order. */
  readonly queue: { readonly stage: string; readonly ids: readonly string[] } | undefined;
  /** The piece of terrain in hand, which outlasts an answer. */
  readonly piece: { readonly kind: number; readonly variant: number; readonly turn: number };
}

/** What is dropped when the selection changes. */
export const UNPLANNED = {
  inspected: undefined,
  level: undefined,
  hint: undefined,
  waypoints: [],
  marking: false,
  walk: false,
  hide: false,
  daring: false,
  stay: false,
  leaving: false,
  also: undefined,
  means: undefined,
  twice: false,
  split: false,
  blows: [],
} as const satisfies Partial<WarriorDraft>;

export const CLEARED = { ...UNPLANNED, picked: [], several: false } as const;

export const BLANK: WarriorDraft = {
  ...CLEARED,
  last: undefined,
  queue: undefined,
  piece: { kind: 0, variant: 0, turn: 0 },
};
