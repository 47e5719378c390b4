import { named } from '../engine/errors.ts';
import { remembering } from '../engine/memory.ts';
import type { Scenario } from '../engine/scenario.ts';
import type { Battle as ArmyBattle } from '../fantasy/battle/battle.ts';
import type { Battle } from '../mordheim/battle/battle.ts';
import { battleShape } from '../mordheim/battle/shape.ts';
import { catalogue } from '../session/catalogue.ts';
import type { Setup } from '../session/index.ts';
import { anotherGuide, TITLE_OPTION } from './another-scenario.ts';
import { armyGuide } from './armies/guide.ts';
import type { Guide } from './guide.ts';
import { warbandGuide } from './warbands/guide.ts';

const guideOf = remembering((scenario: Scenario): Guide =>
  scenario.stateShape === battleShape
    ? warbandGuide(scenario as Scenario<Battle>)
    : armyGuide(scenario as Scenario<ArmyBattle>),
);

/** For every scenario, with any that the host has added, and last for one that the players name. */
export function allGuides(): Guide[] {
  return [...catalogue.scenarios.map((scenario) => guideOf(scenario)), anotherGuide];
}

export function findGuide(scenario: string): Guide {
  return named('scenario for a real table', scenario, allGuides(), (guide) => guide.scenario.id);
}

/** A game's scenario, under the title that its players know it by. */
export function scenarioOf({ scenario: id, options }: Setup): Scenario {
  const { scenario, isNamed } = findGuide(id);
  return isNamed ? { ...scenario, title: options[TITLE_OPTION.key]! } : scenario;
}
