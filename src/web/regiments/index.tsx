import type { Choice } from '../../engine/decision.ts';
import { enemiesOf } from '../../fantasy/battle/units.ts';
import { findUnit, holderOf, movementLeft } from '../../fantasy/planning/index.ts';
import type { Battle, Unit } from '../../fantasy/planning/index.ts';
import { cornersOf, distance, type Point } from '../../table/geometry.ts';
import { choiceTool } from '../game/choice.tsx';
import type { Game } from '../game/game.ts';
import { CombatResult } from './CombatResult.tsx';
import { deploymentTool } from './deployment.tsx';
import { withDispelOdds } from './magic.tsx';
import { ordersTool } from './orders.ts';
import { Outcome } from './Outcome.tsx';
import { RegimentCard } from './RegimentCard.tsx';
import { rollCall } from './roll-call.tsx';
import { Scoring } from './Scoring.tsx';
import { CLEARED, type Bench, type Draft, type Tool } from './tool.ts';
import './regiments.css';

function choice(bench: Bench<Choice>): Tool {
  const { battle, give } = bench;
  const onTable = battle.units.filter(({ place }) => place === 'table');
  const tool = choiceTool(withDispelOdds(bench), onTable, give);
  // Where every option is about one unit, a press on that unit must not pick the first of them.
  const subjects = new Set(bench.decision.options.map(({ who }) => who));
  return subjects.size > 1 ? tool : { ...tool, preview: undefined };
}

/** By the kind of decision. */
const TOOLS: Readonly<Record<string, (bench: Bench<never>) => Tool>> = {
  choice,
  deployment: deploymentTool,
  orders: ordersTool,
};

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

export const regiments: Game<Battle, Unit, Draft> = {
  words: { actor: 'Unit', side: 'Army', sides: 'Armies' },
  keys: [
    ['N', 'Next unit'],
    ['A, R, H', 'Advance; march; hold'],
    ['Z, X', 'Wheel left or right, or turn a unit that is deploying'],
    ['J, L, K', 'Turn left, right or about'],
    ['W, S, O', 'Wider; narrower; reform'],
  ],
  blank: { ...CLEARED, last: undefined },
  cleared: CLEARED,
  stageOf: ({ round, side, stage }) => (round === 0 ? stage : `${round} ${side} ${stage}`),
  find: findUnit,
  toolFor: (bench) => TOOLS[bench.decision.kind]?.(bench as Bench<never>) ?? { actions: [] },
  focusOf,
  card: (scene, battle, unit, actions) => (
    <RegimentCard scene={scene} battle={battle} unit={unit} actions={actions} />
  ),
  rollCall,
  score: (battle, game) => <Scoring battle={battle} game={game} />,
  notice: (frame) => <CombatResult frame={frame} />,
  ending: (battle, { session }) => <Outcome battle={battle} setup={session.setup} />,
};
