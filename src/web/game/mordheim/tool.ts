import type { Decision } from '../../../engine/decision.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import type { Action } from '../../common/Actions.tsx';
import type * as shared from '../tool.ts';
import type { WarriorDraft } from './draft.ts';

export { idsOf, type Commit, type Preview } from '../tool.ts';
export type Aim = shared.Aim<Warrior>;
export type Tool = shared.Tool<Warrior>;
export type Bench<D extends Decision> = shared.Bench<D, Battle, WarriorDraft>;

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

export function warriorsNamed(battle: Battle, ids: readonly string[]): Warrior[] {
  return battle.warriors.filter(({ id }) => ids.includes(id));
}

type Switch = {
  [K in keyof WarriorDraft]-?: WarriorDraft[K] extends boolean ? K : never;
}[keyof WarriorDraft];

/** A button that turns one of the draft's switches on and off. */
export function switchFor(
  { draft, edit }: Bench<Decision>,
  name: Switch,
  action: Pick<Action, 'label' | 'key' | 'whyNot'>,
): Action {
  return { ...action, pressed: draft[name], run: () => edit({ [name]: !draft[name] }) };
}
