import { remembering } from '../../engine/memory.ts';
import type { Scenario } from '../../engine/scenario.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import { battleShape } from '../../mordheim/battle/shape.ts';
import { catalogue } from '../../session/catalogue.ts';
import type { Guide } from '../guide.ts';
import { warbandGuide } from '../warbands/guide.ts';
import { depthsGuide } from './depths.ts';

const guidesOf = remembering((scenario: Scenario): Guide[] => {
  if (scenario.stateShape === battleShape) return [warbandGuide(scenario as Scenario<Battle>)];
  return scenario === depthsGuide.scenario ? [depthsGuide] : [];
});

/** For every scenario that can be refereed, with any that the host has added. */
export function allGuides(): Guide[] {
  return catalogue.scenarios.flatMap((scenario) => guidesOf(scenario));
}
