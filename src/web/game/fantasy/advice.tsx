import { Refusal, type Choice, type Decision } from '../../../engine/decision.ts';
import { findRule } from '../../../engine/rule.ts';
import type { Placement } from '../../../fantasy/battle/deployment.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { embodied, holderOf, planEntry, poseOf, unitOf } from '../../../fantasy/planning/index.ts';
import type { Battle, Orders, Unit } from '../../../fantasy/planning/index.ts';
import { SightMark } from '../../board/marks.tsx';
import { choiceAdvice } from '../choice.tsx';
import type { Advice } from '../tool.ts';
import { chargesTool } from './charges.tsx';
import { Ghost } from './marks.tsx';
import { previewOf } from './move-preview.tsx';
import { STAGES } from './orders.ts';
import { diceText, type Bench } from './tool.ts';

function aimed(battle: Battle, title: string, pair: [Unit, Unit], view: 'clear' | 'spell'): Advice {
  const [from, to] = pair.map((unit) => holderOf(battle, unit).at);
  return { title, marks: <SightMark from={from!} to={to!} view={view} />, view: [to!] };
}

function orderAdvice(bench: Bench<Orders>, order: Order): Advice {
  const { battle, decision } = bench;
  if (order.type === 'dispel') {
    const { name, at } = unitOf(battle, order.target);
    return { title: `End the spell on ${name}, with ${diceText(order.dice)}`, view: [at] };
  }
  if (!('who' in order)) return { title: STAGES[decision.stage].done };
  const unit = embodied(battle, unitOf(battle, order.who));
  const target = 'target' in order ? unitOf(battle, order.target) : unit;
  const saying = (deed: string): string => `${unit.name}: ${deed}`;
  switch (order.type) {
    case 'move': {
      if (order.steps.length === 0) return { title: saying('hold') };
      const { title, marks, details } = previewOf(bench, unit, order.steps);
      return { title: saying(title.toLowerCase()), marks, details };
    }
    case 'charge': {
      const aim = { at: { ...target.at, z: 0 }, model: target };
      const { marks, details } = chargesTool(bench, unit).preview!(aim)!;
      return { title: saying(`charge ${target.name}`), marks, details, view: [target.at] };
    }
    case 'enter': {
      const pose = planEntry(battle, unit, order.at);
      const marks = !(pose instanceof Refusal) && <Ghost unit={unit} at={pose} />;
      return { title: saying('come on here'), marks, view: [order.at] };
    }
    case 'shift':
      return { title: saying('change places in the front rank') };
    case 'join':
      return aimed(battle, saying(`join ${target.name}`), [unit, target], 'clear');
    case 'shoot':
      return aimed(battle, saying(`shoot at ${target.name}`), [unit, target], 'clear');
    case 'cast': {
      const deed = `cast ${findRule(order.spell)?.name} on ${target.name}, with ${diceText(order.dice)}`;
      return aimed(battle, saying(deed), [unit, target], 'spell');
    }
  }
}

function placementAdvice(battle: Battle, placement: Placement): Advice {
  const unit = unitOf(battle, placement.who);
  if ('joins' in placement)
    return { title: `${unit.name} joins ${unitOf(battle, placement.joins).name}` };
  const { at, facing, files } = placement;
  return {
    title: `Place ${unit.name} here`,
    marks: <Ghost unit={unit} at={poseOf(unit, at, facing, files)} files={files} />,
  };
}

export function adviceOf(bench: Bench<Decision>, answer: unknown): Advice {
  const { decision, battle, scene } = bench;
  if (decision.kind === 'orders') return orderAdvice(bench as Bench<Orders>, answer as Order);
  if (decision.kind === 'deployment') return placementAdvice(battle, answer as Placement);
  return choiceAdvice(decision as Choice, scene, answer as string);
}
