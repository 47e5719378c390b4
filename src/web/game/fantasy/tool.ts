import type { Decision } from '../../../engine/decision.ts';
import type { Battle, Manoeuvre, Orders, Unit } from '../../../fantasy/planning/index.ts';
import type { Point } from '../../../table/geometry.ts';
import type { Draft as Shared } from '../draft.ts';
import type * as shared from '../tool.ts';

export interface UnitDraft extends Shared {
  /** A manoeuvre that a button has made ready. */
  readonly steps: readonly Manoeuvre[] | undefined;
  /** A move straight ahead for the whole army, made ready likewise. */
  readonly together: 'advance' | 'march' | undefined;
  /** A unit for the selected character to join, and its frontage with him, made ready likewise. */
  readonly joining: { readonly host: string; readonly files: number } | undefined;
  /** The next press gives the way to face after a reform. */
  readonly reforming: boolean;
  /** For a unit that is deploying or reforming, if not as many as it has. */
  readonly files: number | undefined;
  /** Radians to the right of the way that its zone faces. */
  readonly turned: number;
  /** The id of the weapon or spell to use. */
  readonly means: string | undefined;
  readonly single: boolean;
  readonly guess: number | undefined;
  /** What a wizard uses up to help. */
  readonly aids: readonly string[];
  /** The id of the skirmisher to place next, while his unit is moved model by model. */
  readonly inHand: string | undefined;
  /** The id of an option that is on show, and waits to be confirmed. */
  readonly option: string | undefined;
  /** A charge whose wheel is being adjusted. Without a facing, it makes the best wheel. */
  readonly charge: { readonly target: string; readonly facing?: Point | undefined } | undefined;
}

/** One order is made ready at a time. */
export const NO_PLAN = {
  steps: undefined,
  together: undefined,
  joining: undefined,
  reforming: false,
} as const;

export const CLEARED = {
  ...NO_PLAN,
  picked: [],
  inspected: undefined,
  level: undefined,
  hint: undefined,
  files: undefined,
  turned: 0,
  means: undefined,
  single: false,
  guess: undefined,
  aids: [],
  inHand: undefined,
  option: undefined,
  charge: undefined,
} as const satisfies Partial<UnitDraft>;

export type Tool = shared.Tool<Unit>;
export type Bench<D extends Decision> = shared.Bench<D, Battle, UnitDraft>;

/** What one stage of a turn does with the selected unit. */
export type StageTool = (bench: Bench<Orders>, unit: Unit) => Omit<Tool, 'actions'>;

/** What one press of a button wheels or turns by, in radians. */
export const A_TURN = Math.PI / 12;

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

export function inchesText(inches: number): string {
  return `${tenths(inches)}″`;
}

export function diceText(dice: number): string {
  return dice === 1 ? '1 die' : `${dice} dice`;
}
