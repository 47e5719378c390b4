import type { Decision } from '../../../engine/decision.ts';
import { enemiesOf } from '../../../fantasy/battle/units.ts';
import { findUnit, holderOf, movementLeft } from '../../../fantasy/planning/index.ts';
import type { Battle, Unit } from '../../../fantasy/planning/index.ts';
import { cornersOf, distance, type Point } from '../../../table/geometry.ts';
import { refuse } from '../../common/refusal.ts';
import type { Game } from '../game.ts';
import { adviceOf } from './advice.tsx';
import { regimentChoice } from './choice.tsx';
import { CombatResult } from './CombatResult.tsx';
import { deploymentTool } from './deployment.tsx';
import { ordersTool } from './orders.ts';
import { Outcome } from './Outcome.tsx';
import { RegimentCard } from './RegimentCard.tsx';
import { rollCall } from './roll-call.tsx';
import { withdraw } from './running-total.ts';
import { Scoring } from './Scoring.tsx';
import { CLEARED, type Bench, type UnitDraft, type Tool } from './tool.ts';
import './regiments.css';

/** By the kind of decision. */
const TOOLS: Readonly<Record<string, (bench: Bench<never>) => Tool>> = {
  choice: regimentChoice,
  deployment: deploymentTool,
  orders: ordersTool,
};

function toolFor(bench: Bench<Decision>): Tool {
  const tool = TOOLS[bench.decision.kind]?.(bench as Bench<never>) ?? { actions: [] };
  const { width, depth } = bench.battle;
  // An inner picture cuts zones and ranges off at the table's edge.
  return {
    ...tool,
    marks: (
      <svg width={width} height={depth}>
        {tool.marks}
      </svg>
    ),
  };
}

/** An enemy this near to the selected unit is kept in view, in inches. */
const THREAT = 20;

function focusOf(battle: Battle, { view, selected = [], targets = [] }: Tool): Point[] {
  const around = selected
    .map((unit) => holderOf(battle, unit))
    .filter(({ place }) => place === 'table')
    .flatMap((unit) => [
      ...cornersOf(unit.at, Math.min(movementLeft(unit), 6)),
      ...enemiesOf(battle, unit).flatMap(({ at }) => (distance(at, unit.at) < THREAT ? at : [])),
    ]);
  return [...(view ?? around), ...targets.flatMap(({ at }) => cornersOf(at))];
}

export const regiments: Game<Battle, Unit, UnitDraft> = {
  words: { actor: 'Unit', side: 'Army', sides: 'Armies' },
  keys: [
    ['N', 'Next unit'],
    ['A, R, H', 'Advance; march; hold'],
    ['V, B', 'All advance; all march'],
    ['Z, X', 'Wheel left or right, or turn a unit that is deploying'],
    ['J, L, K', 'Turn left, right or about'],
    ['W, S, O', 'Wider; narrower; reform'],
    ['I, X, A', 'Skirmishers: model by model; next model; carry out the move'],
    [', and .', 'Shift a character along the front rank'],
  ],
  blank: { ...CLEARED, last: undefined },
  cleared: CLEARED,
  stageOf: ({ round, side, stage }) => (round === 0 ? stage : `${round} ${side} ${stage}`),
  find: findUnit,
  toolFor,
  advice: adviceOf,
  focusOf,
  card: (scene, battle, unit, actions) => (
    <RegimentCard scene={scene} battle={battle} unit={unit} actions={actions} />
  ),
  rollCall,
  score: (battle, game) => <Scoring battle={battle} game={game} />,
  notice: (frame) => <CombatResult frame={frame} />,
  ending: (battle, { setup }) => <Outcome battle={battle} setup={setup} />,
  reopened: (finished, { setup }) => void withdraw(setup, finished).catch(refuse),
};
