import type { Decision } from '../../../engine/decision.ts';
import { allocationTool } from './allocation.tsx';
import { choiceTool } from './choice.tsx';
import { deploymentTool, selectionTool } from './deployment.tsx';
import { ordersTool } from './orders.ts';
import { sceneryTool } from './scenery.tsx';
import { siteTool } from './site.tsx';
import type { Bench, Tool } from './tool.ts';

/** By the kind of decision. */
const TOOLS: Readonly<Record<string, (bench: Bench<never>) => Tool>> = {
  allocation: allocationTool,
  choice: choiceTool,
  deployment: deploymentTool,
  orders: ordersTool,
  scenery: sceneryTool,
  selection: selectionTool,
  site: siteTool,
};

/** A kind with no tool can still be left to the computer. */
export function toolFor(bench: Bench<Decision>): Tool {
  return TOOLS[bench.decision.kind]?.(bench as Bench<never>) ?? { actions: [] };
}
