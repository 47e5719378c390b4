import { headOf } from '../../../fantasy/planning/advance.ts';
import { awaitsOrders, embodied, findUnit, holderOf } from '../../../fantasy/planning/index.ts';
import type { Battle, Orders, OrderStage, Unit } from '../../../fantasy/planning/index.ts';
import type { Action } from '../../common/Actions.tsx';
import { chargesTool } from './charges.tsx';
import { glanceAt } from './details.tsx';
import { magicTool } from './magic.tsx';
import { movesTool } from './moves.tsx';
import { shootingTool } from './shooting.tsx';
import { CLEARED, type Bench, type StageTool, type Tool } from './tool.ts';

export const STAGES: Readonly<Record<OrderStage, { tool: StageTool; done: string }>> = {
  charges: { tool: chargesTool, done: 'End charges' },
  moves: { tool: movesTool, done: 'End movement' },
  magic: { tool: magicTool, done: 'End magic' },
  shooting: { tool: shootingTool, done: 'End shooting' },
};

/** The unit that a stage opens on. A character who would have to leave his regiment is never picked unasked. */
function firstOf(battle: Battle, waiting: readonly Unit[], stage: OrderStage): Unit | undefined {
  if (stage === 'moves') return headOf(battle, waiting);
  const [first] = waiting;
  if (stage !== 'charges' || !first) return first;
  return waiting.find(({ place }) => place === 'table') ?? holderOf(battle, first);
}

/** The picking of units, which all stages share. */
export function ordersTool(bench: Bench<Orders>): Tool {
  const { decision, battle, draft, edit, give } = bench;
  const { side, stage } = decision;
  const army = battle.units.filter((each) => each.side === side);
  const able = army.filter((each) => awaitsOrders(battle, each, stage));
  const waiting = able.filter(({ turn }) => stage !== 'moves' || !turn.held);
  const unit =
    findUnit(battle, draft.picked[0] ?? '') ??
    able.find(({ id }) => id === draft.last) ??
    army.find(({ id, place }) => id === draft.last && place === 'joined' && stage === 'moves') ??
    firstOf(battle, waiting, stage) ??
    able[0] ??
    army.find(({ place }) => place === 'table')!;
  const select = ({ id }: Unit): void => edit({ ...CLEARED, picked: [id] });

  function pick(other: Unit): boolean {
    if (other.side !== side || !['table', 'joined', 'arriving'].includes(other.place)) return false;
    select(other);
    return true;
  }

  const round = waiting.some((other) => other !== unit) ? waiting : able;
  const next = round.find((other) => army.indexOf(other) > army.indexOf(unit)) ?? round[0] ?? unit;
  const companions = army
    .filter((other) => other !== unit && holderOf(battle, other) === holderOf(battle, unit))
    .map((other): Action => ({
      label: `Select ${other.name}`,
      minor: true,
      run: () => select(other),
    }));
  const tool = STAGES[stage].tool(bench, embodied(battle, unit));
  return {
    ...tool,
    actions: [
      {
        label: 'Next',
        key: 'n',
        whyNot: next === unit ? 'No other unit is waiting for an order.' : undefined,
        run: () => select(next),
      },
      {
        label: STAGES[stage].done,
        key: 'e',
        primary: true,
        run: () => {
          edit({ last: undefined });
          give({ type: 'done' });
        },
      },
    ],
    cardActions: [...(tool.cardActions ?? []), ...companions],
    selected: [unit],
    waiting,
    pick,
    press(aim, shift) {
      const { model } = aim;
      if (tool.press?.(aim, shift)) return true;
      if (!model || tool.targets?.includes(model)) return false;
      // A press on a regiment means the wizard in it, since the regiment itself casts nothing.
      const inside =
        stage === 'magic' ? able.find((other) => holderOf(battle, other) === model) : undefined;
      return pick(able.includes(model) ? model : (inside ?? model));
    },
    preview: (aim) =>
      tool.preview?.(aim) ??
      (aim.model && (aim.model !== unit || unit.foes.length > 0)
        ? glanceAt(battle, aim.model)
        : undefined),
  };
}
