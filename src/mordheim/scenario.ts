import { withOwnRules } from '../engine/own-rules.ts';
import { remindersOf, type HookPhases } from '../engine/reminders.ts';
import type { Rule } from '../engine/rule.ts';
import type { Options, Scenario, ScenarioOption } from '../engine/scenario.ts';
import { asDescribed, gatherRules } from '../engine/set-up.ts';
import { NOBODY } from '../table/scene.ts';
import type { Table } from '../table/terrain.ts';
import { mayMeasure } from '../warhammer/measuring.ts';
import { cloneBattle, type Battle } from './battle/battle.ts';
import { charging, failedCharge } from './battle/charging.ts';
import { concession } from './battle/conceding.ts';
import { conceding } from './battle/ending.ts';
import { earningExperience } from './battle/experience.ts';
import { bases, muster } from './battle/muster.ts';
import { BATTLE_OPTIONS, measuring } from './battle/options.ts';
import { sceneOf } from './battle/scene.ts';
import { defineStep, type SetUpStep } from './battle/set-up.ts';
import { battleShape } from './battle/shape.ts';
import { outOfRange } from './battle/shooting.ts';
import {
  defineSpecialRule,
  reach,
  reachPlayed,
  type Hooks,
  type SpecialRule,
} from './battle/special.ts';
import { beginTurn, playStep } from './battle/turn.ts';
import type { Warband } from './battle/warband.ts';
import { whyUnfit } from './battle/limits.ts';
import { LISTS, READY_MADE } from './lists/known.ts';
import { DEFAULT_FORCES } from './lists/starters.ts';
import { override } from './override.ts';

export interface MordheimScenario extends Pick<
  Scenario,
  'id' | 'title' | 'credit' | 'briefing' | 'howToWin' | 'roles'
> {
  /** Two, unless it says otherwise. */
  readonly seats?: Scenario['seats'];
  /** In inches. 48 by 48, unless it says otherwise. */
  readonly size?: Pick<Table, 'width' | 'depth'>;
  whyNot?(options: Options, warbands: readonly Warband[]): string | undefined;
  /** For the briefing and the sheet, in order. Those of `setUp` and `inForce` need not be repeated. */
  readonly rules: readonly Rule[];
  /** The rules whose hooks cover the whole table and every warrior on it. */
  readonly inForce?: readonly SpecialRule[];
  /** What bots should have each warrior do, where that is not simply to fight. Creatures ignore it. */
  readonly objective?: Hooks['objective'];
  /** With an objective: how well a side stands towards it, for bots that look ahead. */
  readonly prospects?: Hooks['prospects'];
  readonly options?: readonly ScenarioOption[];
  /** One of these must settle `firstSide`. */
  readonly setUp: readonly SetUpStep[];
}

export { MOST_WARRIORS } from './battle/limits.ts';

const COMMON_RULES: readonly Rule[] = [earningExperience, measuring, conceding, bases];
/** They settle whether something was in reach, and may roll no die. */
const MEASURED: readonly Rule[] = [charging, failedCharge, outOfRange];

const TURN_PHASES = ['Recovery', 'Movement', 'Shooting', 'Combat'];

const HOOK_PHASES: HookPhases<SpecialRule> = {
  sideTurnStarts: 'Recovery',
  turnStarts: 'Recovery',
  recoveryStarts: 'Recovery',
  movementStarts: 'Movement',
  compulsoryMoves: 'Movement',
  shootingStarts: 'Shooting',
  combatStarts: 'Combat',
  combatsAreOver: 'Combat',
  turnEnds: 'Combat',
  roundEnds: 'Combat',
};

const beforeSetUp = defineStep({
  title: 'Muster the warbands',
  rules: [],
  play(battle, ctx) {
    for (const warrior of battle.warriors) reach('beforeSetUp', warrior, battle, ctx);
    return true;
  },
});

const afterSetUp = defineStep({
  title: 'Begin the game',
  rules: [],
  play(battle, ctx) {
    for (const warrior of [...battle.warriors]) reachPlayed('afterSetUp', warrior, battle, ctx);
    battle.round = 1;
    beginTurn(battle, ctx, battle.firstSide);
    return true;
  },
});

export function defineScenario({
  setUp,
  rules,
  inForce = [],
  objective,
  prospects,
  options = [],
  size: { width, depth } = { width: 48, depth: 48 },
  ...about
}: MordheimScenario): Scenario<Battle, Warband> {
  const table: Table = { width, depth, setting: 'streets', pieces: [] };
  const steps = [beforeSetUp, ...setUp.map(asDescribed), afterSetUp];
  const own = gatherRules(steps, [...rules, ...inForce]);
  const aims =
    objective &&
    defineSpecialRule({
      id: `${about.id}.aims`,
      name: `${about.title}: how to win`,
      explanation: about.howToWin,
      objective: (warrior, battle) =>
        warrior.side === NOBODY ? undefined : objective(warrior, battle),
      ...(prospects && { prospects }),
    });
  const ruleIds = [...inForce, ...(aims ? [aims] : [])].map(({ id }) => id);
  return withOwnRules({
    seats: { min: 2, max: 2 },
    ...about,
    rules: [...own, ...COMMON_RULES],
    setUp: steps,
    reminders: remindersOf<SpecialRule>(own, TURN_PHASES, HOOK_PHASES),
    options: [...options, ...BATTLE_OPTIONS],
    forces: READY_MADE,
    isOfficial: ({ id }) => !['1b', '1c'].includes(LISTS[id]?.grade ?? ''),
    defaultForces: DEFAULT_FORCES,
    stateShape: battleShape,
    whyNot: (chosen, warbands) =>
      warbands.map(whyUnfit).find(Boolean) ?? about.whyNot?.(chosen, warbands),
    start: (warbands, chosen) => muster(warbands, table, ruleIds, chosen),
    step(battle, ctx) {
      if (battle.stage !== 'setUp') playStep(battle, ctx, battle.stage);
      else if (steps[battle.setUpSteps]!(battle, ctx)) battle.setUpSteps++;
    },
    clone: cloneBattle,
    scene: sceneOf,
    revealing: (chosen) => (mayMeasure({ options: chosen }) ? [] : MEASURED),
    override,
    concession,
  });
}
