import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { findWarrior } from '../../../mordheim/battle/warriors.ts';
import { Experience } from '../../ending/Experience.tsx';
import type { Game } from '../game.ts';
import { adviceOf } from './advice.tsx';
import { allocationTool } from './allocation.tsx';
import { deploymentTool, selectionTool } from './deployment.tsx';
import { BLANK, CLEARED, type WarriorDraft } from './draft.ts';
import { focusOf } from './focus.ts';
import { ordersTool, stageOf } from './orders.ts';
import { choiceOrPieceTool } from './pieces.tsx';
import { rollCall } from './roll-call.tsx';
import { sceneryTool } from './scenery.tsx';
import { siteTool } from './site.tsx';
import type { Bench, Tool } from './tool.ts';
import { WarriorCard } from './WarriorCard.tsx';

/** By the kind of decision. */
const TOOLS: Readonly<Record<string, (bench: Bench<never>) => Tool>> = {
  allocation: allocationTool,
  choice: choiceOrPieceTool,
  deployment: deploymentTool,
  orders: ordersTool,
  scenery: sceneryTool,
  selection: selectionTool,
  site: siteTool,
};

export const mordheim: Game<Battle, Warrior, WarriorDraft> = {
  words: { actor: 'Warrior', side: 'Warband', sides: 'Warbands' },
  keys: [
    ['N', 'Next warrior'],
    ['Shift+Enter', 'Set a waypoint'],
    ['A, S', 'Select all; select several'],
    ['PgUp, PgDn', 'View a higher or lower floor'],
  ],
  blank: BLANK,
  cleared: CLEARED,
  stageOf,
  find: findWarrior,
  // A kind with no tool can still be left to the computer.
  toolFor: (bench) => TOOLS[bench.decision.kind]?.(bench as Bench<never>) ?? { actions: [] },
  advice: adviceOf,
  focusOf,
  card: (scene, battle, warrior, actions) => (
    <WarriorCard scene={scene} battle={battle} warrior={warrior} actions={actions} />
  ),
  rollCall,
  ending: (state, { scene }) => <Experience state={state} scene={scene} />,
};
