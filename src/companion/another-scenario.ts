// A Mordheim scenario that the app does not have. The players know its rules, and the referee keeps the books.
import type { ScenarioOption } from '../engine/scenario.ts';
import { listed } from '../engine/words.ts';
import type { Battle, Referee } from '../mordheim/battle/battle.ts';
import { endBattle } from '../mordheim/battle/ending.ts';
import { award, win } from '../mordheim/battle/experience.ts';
import { defineStep } from '../mordheim/battle/set-up.ts';
import { defineSpecialRule, type SpecialRule } from '../mordheim/battle/special.ts';
import { defineScenario } from '../mordheim/scenario.ts';
import { askNumber, askSide } from './asking.ts';
import { GROUPS, type Deed, type Guide } from './guide.ts';
import { askWhich } from './questions.ts';
import { warbandGuide } from './warbands/guide.ts';

export const LONGEST_TITLE = 200;

export const TITLE_OPTION: ScenarioOption = {
  key: 'scenarioName',
  name: 'Scenario',
  explanation: 'What the log and the campaign call it.',
  values: ['Another scenario'],
  whyNot: (title) =>
    title.trim() === '' || title.length > LONGEST_TITLE
      ? `Name it, in ${LONGEST_TITLE} characters at most.`
      : undefined,
};

const ROUTS: ScenarioOption = {
  key: 'routs',
  name: 'Rout tests',
  explanation: 'Whether the scenario has them.',
  values: ['on', 'off'],
};

const OBJECTIVE = 'Scenario objective';
const MOST_SHARDS = 12;
const MOST_TENS = 20;

function askForRewards(battle: Battle, ctx: Referee): void {
  const spoils = battle.sides.flatMap(({ name }, side) => [
    {
      id: `wyrdstone-${side}`,
      label: `Wyrdstone for ${name}`,
      give() {
        const count = askNumber(ctx, `${name}: how many shards?`, 1, MOST_SHARDS);
        win(battle, ctx, { side, kind: 'wyrdstone', name: 'Wyrdstone', count });
      },
    },
    {
      id: `gold-${side}`,
      label: `Gold for ${name}`,
      give() {
        const tens =
          10 * askNumber(ctx, `${name}: how many whole tens of gold crowns?`, 0, MOST_TENS);
        const count = tens + askNumber(ctx, `${tens} gold crowns, and how many more?`, 0, 9);
        win(battle, ctx, { side, kind: 'gold', name: 'Scenario', count });
      },
    },
  ]);
  const experience = {
    id: 'experience',
    label: 'More experience',
    give() {
      const query = { rule: ownRules, prompt: 'Who earns +1 experience?' };
      for (const who of askWhich(ctx, query, battle.warriors)) award(ctx, who, OBJECTIVE);
    },
  };
  const query = { rule: ownRules, prompt: 'Does the scenario give any of these?' };
  for (const { give } of askWhich(ctx, query, [...spoils, experience])) give();
}

const ownRules: SpecialRule = defineSpecialRule({
  id: 'real-table.own-rules',
  name: 'Your scenario’s rules',
  explanation:
    'You play them yourselves. Tap a warrior who earns experience by them, and say who wins under More. At the end the referee asks what each warband takes home.',
  reports: (who) => [
    {
      id: 'earn',
      label: 'Earns experience',
      hint: '+1',
      group: ownRules.name,
      perform: (ctx) => award(ctx, who, OBJECTIVE),
    },
  ],
  battleEnds: (_, battle, ctx) => askForRewards(battle, ctx),
});

const noRouts = defineSpecialRule({
  id: 'real-table.no-routs',
  name: 'No Rout tests',
  explanation: 'The players have said that their scenario has none.',
  noRouts: true,
});

const settingUp = defineStep({
  title: 'Set up, and say who starts',
  hint: 'Lay out the table and deploy as your scenario says. A warrior who comes on later can be put in reserve once the game has begun.',
  rules: [ownRules],
  play(battle, ctx) {
    battle.firstSide = askSide(ctx, 'Who takes the first turn?', battle.sides);
    if (battle.options[ROUTS.key] === 'off') battle.rules = [...battle.rules, noRouts.id];
    for (const warrior of battle.warriors) warrior.place = 'table';
    return true;
  },
});

export const anotherScenario = defineScenario({
  id: 'another-scenario',
  title: TITLE_OPTION.values[0]!,
  credit: 'Any Mordheim scenario that the app does not have',
  briefing: 'Play any scenario from its own printed rules.',
  howToWin:
    'As your scenario says. The referee keeps the turn, casualties, Rout tests and experience.',
  seats: { min: 1, max: 6 },
  rules: [],
  inForce: [ownRules],
  options: [TITLE_OPTION, ROUTS],
  setUp: [settingUp],
});

function declareResult(battle: Battle, ctx: Referee): void {
  const sides = battle.sides.flatMap(({ name, beaten }, seat) =>
    beaten ? [] : { id: `side-${seat}`, label: name, seat },
  );
  const winners = askWhich(ctx, { rule: ownRules, prompt: 'Who has won?' }, sides);
  const names = listed(winners.map(({ label }) => label));
  const seats = winners.map(({ seat }) => seat);
  endBattle(battle, ctx, seats, ownRules, names ? `Victory to ${names}.` : 'Nobody wins.');
}

const guide = warbandGuide(anotherScenario);

export const anotherGuide: Guide<Battle> = {
  ...guide,
  isNamed: true,
  deeds(battle, who, setup) {
    const declare: Deed<Battle> = {
      id: 'result',
      label: 'Say who has won',
      group: GROUPS.ending,
      perform: (ctx) => declareResult(battle, ctx),
    };
    const deeds = guide.deeds(battle, who, setup);
    return who === null && battle.round > 0 ? [declare, ...deeds] : deeds;
  },
};
