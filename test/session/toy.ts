import { z } from 'zod';
import { choose, type Context } from '../../src/engine/context.ts';
import { Refusal, type Choice, type Decision, type Question } from '../../src/engine/decision.ts';
import { defineRule } from '../../src/engine/rule.ts';
import type { Bot, Scenario } from '../../src/engine/scenario.ts';
import type { Catalogue, SetupRequest } from '../../src/session/index.ts';
import type { Figure, TableScene } from '../../src/table/scene.ts';
import { boxAt } from '../../src/table/areas.ts';
import { EMPTY_LAYERS } from '../../src/table/scene.ts';

// A foot race: walking needs no dice, and a dash is a roll between two decisions of one step.

const stateShape = z.object({
  round: z.int(),
  result: z.object({ winners: z.array(z.int()), rule: z.string(), summary: z.string() }).nullable(),
  turn: z.int(),
  goal: z.int(),
  wind: z.int(),
  runners: z.array(
    z.object({
      id: z.string(),
      side: z.int(),
      name: z.string(),
      x: z.int(),
      marks: z.array(z.string()),
    }),
  ),
});
export type Race = z.infer<typeof stateShape>;

const explanation = 'A rule of the toy race.';
const start = defineRule({ id: 'TOY-1', name: 'The start', explanation });
export const walk = defineRule({
  id: 'TOY-2',
  name: 'Walking',
  explanation,
  says: '{who} walks {inches}" with a wind of {wind}',
});
export const dash = defineRule({
  id: 'TOY-3',
  name: 'Dashing',
  explanation,
  ruling: 'The wind helps.',
  says: '{who} dashes.',
  outcomes: { passed: 'away he goes', failed: '{who} trips' },
});
const finish = defineRule({
  id: 'TOY-4',
  name: 'The finish',
  explanation,
  outcomes: { won: '{side} wins by {how}' },
});

const stride: Question<Race, Decision, number, { inches: number }> = {
  shape: z.int(),
  review: (_state, _decision, inches) =>
    inches >= 1 && inches <= 3 ? { inches } : new Refusal('Walk 1 to 3 inches.'),
};

function step(state: Race, ctx: Context<Race>): void {
  if (state.round === 0) {
    ctx.note({ rule: start });
    state.round = 1;
    return;
  }
  const who = state.runners[state.turn]!;
  const { side } = who;
  const wind = (state.wind = ctx.scenery.int(0, 1));
  const gait = choose(ctx, { side, rule: walk, prompt: 'Walk or dash?' }, [
    { id: 'walk', label: 'Walk' },
    { id: 'dash', label: 'Dash' },
  ]);
  if (gait.id === 'dash') {
    who.marks.push(dash.id);
    const modifiers = [{ name: 'wind', value: wind }];
    if (ctx.dice.atLeast(4, { rule: dash, who, modifiers })) who.x += 2;
  }
  const { inches } = ctx.ask(stride, { kind: 'stride', side, rule: walk.id, prompt: 'How far?' });
  who.x += inches;
  who.marks.length = 0;
  ctx.note({ rule: walk, who, facts: { inches, wind } });
  if (who.x >= state.goal) {
    state.result = { winners: [side], rule: finish.id, summary: `${who.name} wins.` };
    ctx.note({ rule: finish, side, outcome: 'won', facts: { how: walk.id } });
    return;
  }
  state.turn = 1 - side;
  state.round += side;
}

function scene({ runners, round, turn }: Race): TableScene {
  const figures = runners.map(({ id, name, side, x, marks }): Figure => ({
    ...{ id, name, side, marks: [...marks], at: { x, y: side, z: 0 }, kind: 'runner', radius: 0.5 },
    ...{ rank: 'hero', place: 'table', posture: 'standing', wounds: 1, maxWounds: 1 },
  }));
  return {
    ...EMPTY_LAYERS,
    game: {
      size: { width: 48, depth: 2 },
      clock: { round, side: turn, phase: 'race' },
      backdrop: { setting: 'streets', view: boxAt({ x: 24, y: 1 }, 24, 1), visibility: null },
    },

    figures: Object.fromEntries(figures.map((figure) => [figure.id, figure])),
    standings: Object.fromEntries(
      runners.map(({ side, name }) => [
        side,
        { name: `Team ${name}`, force: name, role: null, meters: [] },
      ]),
    ),
  };
}

export const race: Scenario<Race> = {
  setUp: [],
  reminders: [],
  id: 'race',
  title: 'The Race',
  credit: 'A test fixture.',
  briefing: 'Two runners take turns.',
  howToWin: 'Reach the goal first.',
  rules: [start, walk, dash, finish],
  options: [{ key: 'goal', name: 'Goal', explanation: 'In inches.', values: ['20', '1000'] }],
  seats: { min: 2, max: 2 },
  forces: [
    { id: 'hare', name: 'Hare', description: 'Fast.' },
    { id: 'tortoise', name: 'Tortoise', description: 'Steady.' },
  ],
  defaultForces: ['hare', 'tortoise'],
  stateShape,
  start: (forces, options) => ({
    round: 0,
    result: null,
    turn: 0,
    goal: Number(options['goal']),
    wind: 0,
    runners: forces.map(({ name }, side) => ({ id: `r${side}`, side, name, x: 0, marks: [] })),
  }),
  step,
  clone: (state) => structuredClone(state),
  scene,
};

const quick: Bot<Race> = (_state, { kind }) => (kind === 'choice' ? 'walk' : 3);
const random: Bot<Race> = (_state, decision, chance) =>
  decision.kind === 'choice' ? chance.pick((decision as Choice).options).id : chance.int(1, 3);

export const toys: Catalogue<Race> = { scenarios: [race], bots: { quick, random } };

export function raceBetween(
  first: string,
  second: string,
  more: Partial<SetupRequest> = {},
): SetupRequest {
  const seats = [
    { force: 'hare', player: first },
    { force: 'tortoise', player: second },
  ];
  return { scenario: 'race', seed: 1, seats, ...more };
}
