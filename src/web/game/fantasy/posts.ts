import { fileOf } from '../../../fantasy/battle/characters-posts.ts';
import type { Orders, Unit } from '../../../fantasy/planning/index.ts';
import type { Action } from '../../common/Actions.tsx';
import type { Bench } from './tool.ts';

/** Buttons that take a character along the front rank of his unit. */
export function shiftActions({ battle, edit, give, whyNot }: Bench<Orders>, unit: Unit): Action[] {
  const file = fileOf(battle, unit);
  const shift = (label: string, key: string, to: number): Action => {
    const order = { type: 'shift', who: unit.id, file: to };
    return {
      label,
      key,
      whyNot: to < 0 ? 'There is no other place there.' : whyNot(order),
      run() {
        edit({ last: unit.id });
        give(order);
      },
    };
  };
  const actions = [shift('Shift left', ',', file - 1), shift('Shift right', '.', file + 1)];
  return actions.some((action) => !action.whyNot) ? actions : [];
}
