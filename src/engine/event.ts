import type { Rule } from './rule.ts';
import type { SceneChanges } from './scene.ts';
import { signed } from './words.ts';

export interface Actor {
  readonly id: string;
  readonly side: number;
}

export interface Modifier {
  readonly name: string;
  readonly value: number;
}

export function modifierText({ name, value }: Modifier): string {
  return `${name} ${signed(value)}`;
}

/** Something that a roll's target or result rests on, such as "Weapon Skill 4 against 3". */
export interface Reason {
  /** The id of the rule whose doing it is, which the log names. */
  readonly rule?: string;
  /** It has the placeholders of a rule's `says`. */
  readonly text: string;
  /** It is told only of an event with this outcome. */
  readonly only?: string | undefined;
}

export function sumOf(modifiers: readonly Modifier[] | undefined): number {
  let sum = 0;
  if (modifiers) for (const { value } of modifiers) sum += value;
  return sum;
}

/** What took a model out of the game: a kind of attack, or else the rule that did it. */
export type Cause = 'blow' | 'shot' | 'spell' | 'prayer' | 'accident' | Rule;

/** What a roll or a ruling is about. */
export interface About {
  readonly rule: Rule;
  readonly who?: Actor | undefined;
  readonly whom?: Actor | undefined;
  /** The player concerned, when no model is. */
  readonly side?: number;
  readonly outcome?: string;
  /** Our ruling on this rule decided what happened here, so the log marks the line. */
  readonly ruled?: boolean | undefined;
  /** It tells of models that `who` has lost, for the lab to count. */
  readonly loss?: { readonly cause: Cause; readonly count: number } | undefined;
  /** Worth working out only where `dice.isWitnessed`. */
  readonly reasons?: readonly Reason[] | undefined;
  /** A D3 is thrown as a D6 and halved. `Dice` sets this, for whoever asks for or shows the die. */
  readonly die?: 'D3';
  /** More fields for the event, as plain data. */
  readonly facts?: Readonly<Record<string, unknown>>;
}

export interface Roll {
  /** The faces that count. */
  dice: number[];
  /** Faces that were thrown again, and the id of the rule that had them thrown. */
  rerolled?: number[];
  rerolledBy?: string;
  target?: number;
  /** `atLeast`: the sum plus the modifier must reach the target. `atMost`: it must not pass it. `each`: every die is its own `atLeast`. */
  needs?: 'atLeast' | 'atMost' | 'each';
  modifier?: number;
  /** The parts of `modifier`. */
  why?: readonly Modifier[];
  successes?: number;
  /** The value of a roll that has no target. */
  total?: number;
  outcome?: string;
}

export interface GameEvent extends Partial<Roll> {
  seq: number;
  rule: string;
  round: number;
  side?: number;
  who?: string;
  whom?: string;
  /** Our ruling on the rule decided it. */
  ruled?: true;
  reasons?: readonly Omit<Reason, 'only'>[];
  die?: 'D3';
  /** How the table has changed since the event before. */
  changes?: SceneChanges;
  [fact: string]: unknown;
}

/** Whoever keeps the events. A simulation has none. */
export type Witness = (about: About, roll?: Roll) => void;
