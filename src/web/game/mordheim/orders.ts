import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { itemOf } from '../../../mordheim/battle/equipment.ts';
import { featsOf } from '../../../mordheim/battle/feats.ts';
import { waysToWield } from '../../../mordheim/battle/hands.ts';
import type { Orders, OrderStage } from '../../../mordheim/battle/orders.ts';
import { enemiesOf, warriorsOf } from '../../../mordheim/battle/warriors.ts';
import { awaitingOrders, whyIdle } from '../../../mordheim/planning/waiting.ts';
import { distance } from '../../../table/geometry.ts';
import type { Action } from '../../common/Actions.tsx';
import type { Drag } from '../tool.ts';
import { UNPLANNED, type WarriorDraft } from './draft.ts';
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

/** Inches by which a drop may miss a base. */
const DROP_SLACK = 0.2;

export function stageOf({ turn, stage }: Battle): string {
  return `${turn} ${stage}`;
}

/** Those nearest the enemy move first, so that nobody is asked while his friends are in his way. */
function queueOf({ battle, decision, draft }: Bench<Orders>): NonNullable<WarriorDraft['queue']> {
  const stage = stageOf(battle);
  if (draft.queue?.stage === stage) return draft.queue;
  const gap = (warrior: Warrior): number =>
    Math.min(...enemiesOf(battle, warrior).map((enemy) => distance(warrior, enemy)));
  const warriors = warriorsOf(battle, decision.side);
  if (decision.stage !== 'moves') return { stage, ids: idsOf(warriors) };
  const gaps = new Map(warriors.map((warrior) => [warrior, gap(warrior)]));
  return { stage, ids: idsOf(warriors.toSorted((a, b) => gaps.get(a)! - gaps.get(b)!)) };
}

export function ordersTool(outer: Bench<Orders>): Tool {
  const { decision, battle, draft, edit } = outer;
  const { side, stage } = decision;
  const waiting = awaitingOrders(battle, side, stage);
  const { ids } = queueOf(outer);
  const placeOf = ({ id }: Warrior): number => ids.indexOf(id);
  const inTurn = waiting.toSorted((a, b) => placeOf(a) - placeOf(b));
  const firstFrom = (place: number): Warrior =>
    inTurn.find((other) => placeOf(other) >= place) ?? inTurn[0]!;
  const picked = warriorsNamed(battle, draft.picked);
  const reached = ids === draft.queue?.ids ? ids.indexOf(draft.last ?? '') : 0;
  const selected = picked.length > 0 ? picked : [firstFrom(reached)];
  const warrior = selected[0]!;

  const bench = benchFor(outer, warrior);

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
  const next = firstFrom(placeOf(warrior) + 1);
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
        run: () => outer.give({ type: 'done' }),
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
    grab({ model }) {
      if (!model || !waiting.includes(model)) return undefined;
      if (selected.includes(model)) return dragOf(bench, model, () => tool);
      const his = benchFor({ ...outer, draft: { ...draft, ...UNPLANNED } }, model);
      return dragOf(his, model, () => STAGES[stage].tool(his, model, [model]));
    },
  };
}

/** After an order to him, the selection moves on from him. */
function benchFor(bench: Bench<Orders>, { id }: Warrior): Bench<Orders> {
  return {
    ...bench,
    give(...answers) {
      bench.edit({ last: id, queue: queueOf(bench) });
      bench.give(...answers);
    },
  };
}

/** Dragging a warrior is selecting him and pressing where he is let go, in one gesture. */
function dragOf(
  { draft }: Bench<Orders>,
  warrior: Warrior,
  toolOf: () => ReturnType<StageTool>,
): Drag {
  // Made late, since most presses never become a drag.
  let tool: ReturnType<StageTool> | undefined;
  let hasLeft = false;
  return (to) => {
    tool ??= toolOf();
    const isOver = (each: Warrior): boolean => distance(each, to) < each.radius + DROP_SLACK;
    hasLeft ||= !isOver(warrior);
    // Coming back to his base calls it off. Never leaving it is a short step, or perhaps a slip.
    const model = [...(tool.targets ?? []), ...(hasLeft ? [warrior] : [])].find(isOver);
    const preview = tool.preview?.({ at: { ...to, z: draft.level ?? warrior.z }, model });
    const commit = preview?.commit && { ...preview.commit, ...(!hasLeft && { careful: true }) };
    return { title: warrior.card.name, ...preview, commit, ground: tool.marks };
  };
}

function feats({ battle, give }: Bench<Orders>, warrior: Warrior): Action[] {
  return featsOf(battle, warrior, battle.stage).map(({ id, label, worth }) => ({
    label,
    primary: worth > 0,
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
