import type { Warrior } from '../../../mordheim/battle/battle.ts';
import { itemOf } from '../../../mordheim/battle/equipment.ts';
import { featsOf } from '../../../mordheim/battle/feats.ts';
import { waysToWield } from '../../../mordheim/battle/hands.ts';
import type { Orders, OrderStage } from '../../../mordheim/battle/orders.ts';
import { awaitingOrders, whyIdle } from '../../../mordheim/planning/waiting.ts';
import type { Action } from '../../common/Actions.tsx';
import { UNPLANNED } from './draft.ts';
import { chargesTool } from './charges.tsx';
import { movesTool } from './moves.tsx';
import { shootingTool } from './shooting.tsx';
import { idsOf, switchFor, toggled, warriorsNamed, type Bench, type Tool } from './tool.ts';

/** What one stage adds to the picking of warriors that all stages share. */
export type StageTool = (
  bench: Bench<Orders>,
  warrior: Warrior,
  selected: readonly Warrior[],
) => Omit<Tool, 'actions'>;

export const STAGES: Readonly<Record<OrderStage, { tool: StageTool; done: string }>> = {
  charges: { tool: chargesTool, done: 'End charges' },
  moves: { tool: movesTool, done: 'End movement' },
  shooting: { tool: shootingTool, done: 'End shooting' },
};

export function ordersTool(outer: Bench<Orders>): Tool {
  const { decision, battle, draft, edit } = outer;
  const { side, stage } = decision;
  const waiting = awaitingOrders(battle, side, stage);
  const firstFrom = (index: number): Warrior =>
    waiting.find((other) => battle.warriors.indexOf(other) >= index) ?? waiting[0]!;
  const picked = warriorsNamed(battle, draft.picked);
  const selected =
    picked.length > 0
      ? picked
      : [firstFrom(battle.warriors.findIndex(({ id }) => id === draft.last))];
  const warrior = selected[0]!;

  const bench: Bench<Orders> = {
    ...outer,
    give(...answers) {
      edit({ last: warrior.id });
      outer.give(...answers);
    },
  };

  function pick(model: Warrior, add: boolean): boolean {
    if (model.side !== side || model.place !== 'table') return false;
    const several = stage === 'moves' && (add || draft.several);
    edit({ ...UNPLANNED, picked: several ? toggled(idsOf(selected), model.id) : [model.id] });
    return true;
  }

  const tool = STAGES[stage].tool(bench, warrior, selected);
  const idle = selected.length === 1 && whyIdle(battle, warrior, stage);
  const together: Action[] = [
    { label: 'Select all', key: 'a', run: () => edit({ ...UNPLANNED, picked: idsOf(waiting) }) },
    switchFor(bench, 'several', { label: 'Select several', key: 's' }),
  ];
  const next = firstFrom(battle.warriors.indexOf(warrior) + 1);
  return {
    ...tool,
    hint: idle ? `${warrior.card.name} has nothing to do now: ${idle}.` : tool.hint,
    actions: [
      {
        label: 'Next',
        key: 'n',
        whyNot: next === warrior ? 'Nobody else is waiting for an order.' : undefined,
        run: () => edit({ ...UNPLANNED, picked: [next.id] }),
      },

      {
        label: STAGES[stage].done,
        key: 'e',
        primary: true,
        run: () => {
          edit({ last: undefined });
          outer.give({ type: 'done' });
        },
      },
    ],
    cardActions: [
      ...(selected.length === 1 ? feats(bench, warrior) : []),
      ...(tool.cardActions ?? []),
      ...(stage === 'moves' ? together : []),
      ...(selected.length === 1 ? rearming(bench, warrior) : []),
    ],
    selected,
    waiting,
    pick,
    press(aim, shift) {
      const { model } = aim;
      if (!model) return tool.press?.(aim, shift) ?? false;
      return !tool.targets?.includes(model) && pick(model, shift);
    },
  };
}

function feats({ battle, give }: Bench<Orders>, warrior: Warrior): Action[] {
  return featsOf(battle, warrior, battle.stage).map(({ id, label }) => ({
    label,
    primary: true,
    run: () => give({ type: 'feat', who: warrior.id, feat: id }),
  }));
}

/** A button for each other way that he could fill his hands. */
function rearming({ give, whyNot }: Bench<Orders>, warrior: Warrior): Action[] {
  return waysToWield(warrior)
    .filter((hands) => hands.join() !== warrior.hands.join())
    .map((hands) => {
      const order = { type: 'wield', who: warrior.id, hands };
      const label = `Wield ${hands.map((id) => itemOf(id).name.toLowerCase()).join(' + ')}`;
      return { label, minor: true, whyNot: whyNot(order), run: () => give(order) };
    });
}
