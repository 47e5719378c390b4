import type { ReactNode } from 'react';
import type { Decision } from '../../../engine/decision.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import type { Point, Spot } from '../../../table/geometry.ts';
import type { TableScene } from '../../../table/scene.ts';
import type { Action } from '../../common/Actions.tsx';
import type { Draft } from '../draft.ts';

/** What a player is pointing at, by mouse, finger or key. `at` is on the viewed floor. */
export interface Aim {
  readonly at: Spot;
  readonly model: Warrior | undefined;
}

/** What would come of pressing there. */
export interface Preview {
  readonly title: string;
  readonly details?: ReactNode;
  /** SVG in inches, above the figures. */
  readonly marks?: ReactNode;
  readonly refusal?: string | undefined;
  /** Absent if there is only something to see. */
  readonly commit?: Commit | undefined;
  /** Other ways of doing it. */
  readonly variants?: readonly Action[];
}

export interface Commit {
  readonly label: string;
  readonly run: () => void;
  /** Even a mouse must press twice. */
  readonly careful?: boolean;
}

/** How the screen lets a person answer one decision. It is made afresh when the draft changes. */
export interface Tool {
  readonly hint?: string;
  /** The prompt's buttons, and those of the selected warrior's card. */
  readonly actions: readonly Action[];
  readonly cardActions?: readonly Action[];
  /** Shown under the prompt. */
  readonly palette?: ReactNode;
  /** SVG in inches, below the figures. */
  readonly marks?: ReactNode;
  readonly selected?: readonly Warrior[];
  readonly waiting?: readonly Warrior[];
  /** Marked on the map. The arrow keys go round them, unless there is a `cursor`. */
  readonly targets?: readonly Warrior[];
  /** Where the arrow keys start from. */
  readonly cursor?: Spot | undefined;
  /** The ground to keep in view, if not that round the selected warriors. */
  readonly view?: readonly Point[];
  /** Selects a warrior, or with `add` one more. False if he is not one to select. */
  pick?(warrior: Warrior, add: boolean): boolean;
  /** True if a press there only changes the draft, and has. */
  press?(aim: Aim, shift: boolean): boolean;
  preview?(aim: Aim): Preview | undefined;
}

/** All that a tool has to work with. */
export interface Bench<D extends Decision> {
  readonly decision: D;
  readonly battle: Battle;
  readonly scene: TableScene;
  /** The height being viewed. */
  readonly levelFor: (warrior: Warrior | undefined) => number;
  readonly draft: Draft;
  readonly edit: (changes: Partial<Draft>) => void;
  readonly give: (...answers: unknown[]) => void;
  /** Why the rules would refuse an answer. */
  readonly whyNot: (answer: unknown) => string | undefined;
}

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

export function idsOf(warriors: readonly Warrior[]): string[] {
  return warriors.map(({ id }) => id);
}

export function warriorsNamed(battle: Battle, ids: readonly string[]): Warrior[] {
  return battle.warriors.filter(({ id }) => ids.includes(id));
}

type Switch = { [K in keyof Draft]-?: Draft[K] extends boolean ? K : never }[keyof Draft];

/** A button that turns one of the draft's switches on and off. */
export function switchFor(
  { draft, edit }: Bench<Decision>,
  name: Switch,
  action: Pick<Action, 'label' | 'key' | 'whyNot'>,
): Action {
  return { ...action, pressed: draft[name], run: () => edit({ [name]: !draft[name] }) };
}
