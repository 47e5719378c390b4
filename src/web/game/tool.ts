import type { ReactNode } from 'react';
import type { Decision } from '../../engine/decision.ts';
import type { GameEvent } from '../../engine/event.ts';
import type { Point, Rect, Spot } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import type { Action } from '../common/Actions.tsx';
import type { Draft } from './draft.ts';

/** A warrior or a regiment, as its game knows it. */
export interface Actor {
  readonly id: string;
}

/** What a player is pointing at, by mouse, finger or key. `at` is on the viewed floor. */
export interface Aim<A> {
  readonly at: Spot;
  readonly model: A | undefined;
}

/** What would come of pressing there. */
export interface Preview {
  readonly title: string;
  readonly details?: ReactNode;
  /** SVG in inches, above the figures. */
  readonly marks?: ReactNode;
  /** SVG below the figures, in place of the tool's own. */
  readonly ground?: ReactNode;
  readonly refusal?: string | undefined;
  /** Absent if there is only something to see. */
  readonly commit?: Commit | undefined;
  /** Shown below the map, since the player has not seen the ground that a corner would hide. */
  readonly below?: boolean;
  /** Other ways of doing it. */
  readonly variants?: readonly Action[];
}

/** An answer that is suggested. `view` is the ground that it concerns. */
export type Advice = Pick<Preview, 'title' | 'details' | 'marks'> & Pick<Tool, 'view'>;

export interface Commit {
  readonly label: string;
  readonly run: () => void;
  /** Even a mouse must press twice. */
  readonly careful?: boolean;
  /** Even a finger need press only once, unless it is comparing previews. Little rides on it. */
  readonly light?: boolean;
}

/** What would come of letting go there. */
export type Drag = (to: Point) => Preview;

/** How the screen lets a person answer one decision. It is made afresh when the draft changes. */
export interface Tool<A = Actor> {
  /** In place of the decision's own, for a tool that does not answer it. */
  readonly prompt?: string;
  readonly hint?: string;
  /** The prompt's buttons, and those of the selected actor's card. */
  readonly actions: readonly Action[];
  readonly cardActions?: readonly Action[];
  /** Shown under the prompt. */
  readonly palette?: ReactNode;
  /** SVG in inches, below the figures and above them. A handle has a `data-grip` that names it. */
  readonly marks?: ReactNode;
  readonly handles?: ReactNode;
  /** Above the figures too, until a preview has something to say. */
  readonly labels?: ReactNode;
  /** An answer that a button has made ready, shown until it is confirmed or dropped. */
  readonly proposal?: Preview | undefined;
  readonly selected?: readonly A[];
  readonly waiting?: readonly A[];
  /** Whose card to show when nobody is selected. */
  readonly about?: A | undefined;
  /** The target that a touch screen previews unasked, which saves the first of two taps. */
  readonly likeliest?: A | undefined;
  /** Marked on the map. The arrow keys go round them, unless there is a `cursor`. */
  readonly targets?: readonly A[];
  /** Where the arrow keys start from. */
  readonly cursor?: Spot | undefined;
  /** The ground to keep in view, if not that round the selection. */
  readonly view?: readonly Point[];
  /** Ground that an answer may add to the table. */
  readonly annexes?: readonly Rect[];
  /** Selects an actor, or with `add` one more. False if it is not one to select. */
  pick?(actor: A, add: boolean): boolean;
  /** True if a press there only changes the draft, and has. */
  press?(aim: Aim<A>, shift: boolean): boolean;
  preview?(aim: Aim<A>): Preview | undefined;
  /** Takes hold of a handle or an actor. Undefined leaves the drag to pan the map. */
  grab?(aim: Aim<A>, grip: string | undefined): Drag | undefined;
}

/** All that a tool has to work with. */
export interface Bench<D extends Decision, State, Work extends Draft> {
  readonly decision: D;
  readonly battle: State;
  readonly scene: TableScene;
  readonly events: readonly GameEvent[];
  readonly draft: Work;
  readonly edit: (changes: Partial<Work>) => void;
  readonly give: (...answers: unknown[]) => void;
  /** Why the rules would refuse an answer. */
  readonly whyNot: (answer: unknown) => string | undefined;
}

export function idsOf(actors: readonly Actor[]): string[] {
  return actors.map(({ id }) => id);
}
