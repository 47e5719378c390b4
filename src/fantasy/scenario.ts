import { sum } from '../engine/collections.ts';
import { withOwnRules } from '../engine/own-rules.ts';
import { remindersOf } from '../engine/reminders.ts';
import { defineRule, type Rule } from '../engine/rule.ts';
import type { Options, Scenario, ScenarioOption } from '../engine/scenario.ts';
import { asDescribed, gatherRules } from '../engine/set-up.ts';
import type { Setting } from '../table/terrain.ts';
import { mayMeasure, MEASURING } from '../warhammer/measuring.ts';
import { shooting } from './battle/aiming.ts';
import { NO_MAGIC, NONE, type Battle, type Referee, type Side } from './battle/battle.ts';
import { chargeDistance } from './battle/charge-plan.ts';
import { chargingOn, failedCharge } from './battle/charging.ts';
import { cloneBattle } from './battle/copies.ts';
import { muster } from './battle/muster.ts';
import { sceneOf } from './battle/scene.ts';
import { defineStep, type SetUpStep } from './battle/set-up.ts';
import { battleShape } from './battle/shape.ts';
import { hooks, type SpecialRule } from './battle/special.ts';
import { beginTurn, playStep } from './battle/turn.ts';
import { unitsOf } from './battle/units.ts';
import { concede, conceding, margins, scoringRules } from './battle/victory.ts';
import { armyShape, buildArmy, type Army } from './lists/army.ts';
import { LISTS } from './lists/lists.ts';
import { READY_MADE } from './lists/ready-made.ts';
import { override } from './override.ts';
import { parseScoring, scoringOption, type Scoring } from './scoring.ts';

export interface FantasyScenario extends Pick<
  Scenario,
  'id' | 'title' | 'credit' | 'briefing' | 'howToWin' | 'defaultForces'
> {
  readonly table: { readonly width: number; readonly depth: number; readonly setting: Setting };
  /** Their hooks work for both sides. */
  readonly rules: readonly SpecialRule[];
  readonly options?: readonly ScenarioOption[];
  readonly scoring: Scoring;
  readonly aboutScoring: string;
  /** One of these must settle `firstSide`. */
  readonly setUp: readonly SetUpStep[];
  /** Asked only about armies that can be fielded. */
  whyNot(options: Options, armies: readonly Army[]): string | undefined;
}

const measuring = defineRule({
  id: 'FB-BASE-4',
  name: 'Measuring',
  screenOnly: true,
  explanation: 'The rulebook has charges and shots declared before they are measured.',
  ruling: 'Players may measure first, unless the measuring option is set to "declared".',
});

const playingAnyway = defineRule({
  id: 'fb-irregular-army',
  name: 'Irregular armies',
  explanation: 'Armies should keep to their lists and be chosen to equal points.',
  ruling:
    'One that does not still plays, with a notice. The larger army sets the size of the game.',
  says: '{side|plays|play} with an irregular army. {notice}',
});

const COMMON_RULES: readonly Rule[] = [margins, measuring, conceding];
/** They settle whether something was in reach, and may roll no die. */
const MEASURED: readonly Rule[] = [chargeDistance, chargingOn, failedCharge, shooting];

const TURN_PHASES = ['Movement', 'Magic', 'Shooting', 'Combat'];

function afterDeployment(battle: Battle, ctx: Referee): boolean {
  battle.sides.forEach(({ rules }, side) => {
    const ids = new Set([...rules, ...unitsOf(battle, side).flatMap((unit) => unit.rules)]);
    for (const rule of hooks([...ids], 'afterDeployment')) rule.afterDeployment(side, battle, ctx);
  });
  battle.round = 1;
  beginTurn(battle, ctx, battle.firstSide);
  return true;
}

function sizeOfGame(armies: readonly Army[]): number {
  return Math.max(...armies.map(({ points }) => points));
}

function noticesOf(army: Army, size: number): string[] {
  const notices = buildArmy(army).problems.map(({ message }) => message);
  const short = `It is chosen to ${army.points} points, and its enemy to ${size}.`;
  return army.points < size ? [...notices, short] : notices;
}

const giveNotices = defineStep({
  title: 'Muster the armies',
  rules: [],
  play(battle, ctx) {
    battle.sides.forEach(({ notices }, side) => {
      for (const notice of notices)
        ctx.note({ rule: playingAnyway, side, ruled: true, facts: { notice } });
    });
    return true;
  },
});

function sidesOf(armies: readonly Army[], rules: readonly SpecialRule[]): Side[] {
  const twins = armies[0]!.name === armies[1]!.name;
  return armies.map((army, seat) => {
    const { id, name, list } = army;
    const own = LISTS[list].rules.filter((rule) => !rules.some((r) => r.replaces === rule.id));
    const ids = [...rules, ...own].map((rule) => rule.id);
    return {
      name: twins ? `${name} ${seat + 1}` : name,
      force: id,
      list,
      rules: ids,
      notices: noticesOf(army, sizeOfGame(armies)),
    };
  });
}

const MOST_MODELS = 800;

function whyNotArmy(army: Army): string | undefined {
  if (!armyShape.safeParse(army).success) return `${army.name} is not an army for this game.`;
  if (sum(army.entries, ({ size = 1 }) => size) > MOST_MODELS)
    return `${army.name} has too many models: a battle takes at most ${MOST_MODELS} a side.`;
  return buildArmy(army).regiments.length === 0 ? `${army.name} has nobody to fight.` : undefined;
}

export function defineScenario(scenario: FantasyScenario): Scenario<Battle, Army> {
  const { table, rules, options = [], scoring, aboutScoring, setUp, whyNot, ...about } = scenario;
  const begin = defineStep({
    title: 'Begin the game',
    rules: rules.filter((rule) => rule.afterDeployment),
    play: afterDeployment,
  });
  const steps = [giveNotices, ...setUp.map(asDescribed), begin];
  const own = gatherRules(steps, rules);
  return withOwnRules({
    ...about,
    rules: [...own, ...scoringRules(scoring), ...COMMON_RULES],
    setUp: steps,
    reminders: remindersOf(own, TURN_PHASES, {}),
    options: [...options, scoringOption(scoring, aboutScoring), MEASURING],
    seats: { min: 2, max: 2 },
    forces: READY_MADE,
    whyNot: (chosen, armies) => armies.map(whyNotArmy).find(Boolean) ?? whyNot(chosen, armies),
    stateShape: battleShape,
    start: (armies, chosen) => ({
      game: 'fantasy',
      round: 0,
      result: null,
      width: table.width,
      depth: table.depth,
      points: sizeOfGame(armies),
      options: chosen,
      scoring: parseScoring(chosen['scoring'] ?? '', scoring) as Scoring,
      sides: sidesOf(armies, rules),
      units: muster(armies.map((army) => buildArmy(army).regiments)),
      features: NONE,
      zones: NONE,
      stage: 'setUp',
      setUpSteps: 0,
      side: 0,
      firstSide: 0,
      charges: NONE,
      chargesMade: 0,
      magic: NO_MAGIC,
      captives: NONE,
      counters: {},
    }),
    step(battle, ctx) {
      if (battle.stage !== 'setUp') playStep(battle, ctx, battle.stage);
      else if (steps[battle.setUpSteps]!(battle, ctx)) battle.setUpSteps++;
    },
    concession: (battle, side) => ({
      terms: 'The army leaves the field, and loses.',
      endsStep: true,
      make: (ctx) => concede(battle, ctx, side),
    }),
    clone: cloneBattle,
    revealing: (chosen) => (mayMeasure({ options: chosen }) ? [] : MEASURED),
    override,
    scene: (battle) => sceneOf(battle, table.setting),
  });
}
