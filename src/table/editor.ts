import type { Rect } from './geometry.ts';
import type { Piece } from './terrain.ts';

/** What a player has in hand while he edits, such as a tool and a selection. */
export type Held = Readonly<Record<string, string>>;

/** A button or a square, and what pressing it makes of the option's value and of what is held. */
export interface Press {
  readonly label: string;
  readonly value?: string;
  readonly held?: Held;
  readonly pressed?: boolean;
  readonly whyNot?: string | undefined;
}

export interface Square extends Press {
  readonly area: Rect;
  /** Without one, the square is drawn as a place to add something. */
  readonly piece?: Piece;
  readonly isWrong?: boolean;
}

/** The `editor` of an option that is laid out by pressing squares on a plan. */
export interface PlanEditor {
  show(value: string, held: Held): { tools: Press[]; squares: Square[]; actions: Press[] };
  /** The pieces that a real table needs, to print at true size. */
  cutOuts(): { name: string; piece: Piece }[];
}

export function planEditorOf({ editor }: { editor?: string | object }): PlanEditor | undefined {
  return typeof editor === 'object' ? (editor as PlanEditor) : undefined;
}
