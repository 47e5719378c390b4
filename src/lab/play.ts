import { inlineContext, type Context, type Sources } from '../engine/context.ts';
import { facesFrom } from '../engine/dice.ts';
import type { Witness } from '../engine/event.ts';
import { Random } from '../engine/random.ts';
import { underRules } from '../engine/rule.ts';
import type { Progress, Result } from '../engine/scenario.ts';
import { InputError } from '../engine/errors.ts';
import { Journal } from '../session/journal.ts';
import { foresightOf, type StepSoFar } from '../session/puzzle.ts';
import { HEADER, openingPosition, type GameRecord } from '../session/record.ts';
import { sceneOf } from '../session/scenes.ts';
import { findScenario, type Catalogue, type Setup } from '../session/setup.ts';
import type { TableScene } from '../table/scene.ts';
import { observerOf, type Observations, type Observer } from './observer.ts';

/** A game that is still going after this many rounds is unfinished. */
export const MAX_ROUNDS = 60;

/** Far more than any game takes, so only rules that go round in circles reach it. */
const MAX_STEPS = 200_000;

export interface Played {
  /** Null if the game is unfinished. */
  readonly result: Result | null;
  readonly rounds: number;
  /** Only if it was observed. */
  readonly seen?: Observations | undefined;
}

function journaled<State extends Progress>(
  sources: Sources,
  state: State,
  journal: Journal<State>,
): Sources {
  return {
    scenery: sources.scenery,
    faces(count, sides, about) {
      const faces = sources.faces(count, sides, about);
      journal.addRoll(about, sides, faces);
      return faces;
    },
    answer(decision) {
      const answer = sources.answer(decision);
      journal.addAnswer(decision, answer);
      return answer;
    },
    witness: (about, roll) => journal.addEvent(state, about, roll),
  };
}

function remembered(sources: Sources, inputs: StepSoFar<unknown>['inputs'][number][]): Sources {
  return {
    ...sources,
    faces(count, sides, about) {
      const faces = sources.faces(count, sides, about);
      inputs.push({ faces: [...faces] });
      return faces;
    },
    answer(decision) {
      const answer = sources.answer(decision);
      inputs.push({ answer });
      return answer;
    },
  };
}

/** The dice get no witness, since telling of every roll is what makes events slow. */
function observed<State>(ctx: Context<State>, observer: Observer): Context<State> {
  return {
    ...ctx,
    note(about) {
      observer.note(about);
      ctx.note(about);
    },
  };
}

interface Manner<State extends Progress> {
  readonly journal?: Journal<State> | undefined;
  readonly witness?: Witness | undefined;
  readonly observing?: boolean;
  readonly lastRound?: number;
}

interface Ended<State> {
  readonly state: State;
  readonly scenery: Random;
  readonly dice: Random;
  readonly bots: Random;
  readonly seen: Observations | undefined;
}

function playOut<State extends Progress>(
  setup: Setup,
  catalogue: Catalogue<State>,
  { journal, witness, observing, lastRound = MAX_ROUNDS }: Manner<State>,
): Ended<State> {
  const scenario = findScenario(setup.scenario, catalogue);
  const players = setup.seats.map(({ player }) => {
    if (player === 'person') throw new InputError('A simulated game needs a bot in every seat.');
    return catalogue.bots[player];
  });
  const opening = openingPosition(scenario, setup);
  const { state } = opening.step;
  const scenery = new Random(opening.step.scenery);
  const dice = new Random(opening.dice);
  const bots = new Random(opening.bots);
  // Only a searching bot is worth a snapshot of every step.
  const searching = setup.seats.some(({ player }) => player === 'strong');
  const step = { ...opening.step, inputs: [] };
  const foresight = foresightOf(scenario, step);
  let sources: Sources = {
    faces: facesFrom(dice),
    scenery,
    witness,
    asksFreely: !journal && setup.seats.every(({ player }) => player === 'quick'),
    answer: (decision) => players[decision.side]!(state, decision, bots, foresight),
  };
  if (searching) sources = remembered(sources, step.inputs);
  const observer = observing ? observerOf(state) : undefined;
  const plain = inlineContext(state, journal ? journaled(sources, state, journal) : sources);
  const ctx = observer ? observed(plain, observer) : plain;
  for (let steps = 0; !state.result && state.round <= lastRound; steps++) {
    if (steps === MAX_STEPS) throw new Error(`Still in round ${state.round} after ${steps} steps.`);
    if (searching) {
      step.state = scenario.clone(state);
      step.scenery = scenery.state;
      step.inputs.length = 0;
    }
    const { round } = state;
    scenario.step(state, ctx);
    if (round > 0 && state.round > round) observer?.roundEnds();
  }
  return {
    state,
    scenery,
    dice,
    bots,
    seen: underRules(scenario.ownRules, () => observer?.gameEnds()),
  };
}

/** Plays a game between bots as fast as it can be played: no snapshots, and no events unless a witness wants them. */
export function playGame<State extends Progress>(
  setup: Setup,
  catalogue: Catalogue<State>,
  witness?: Witness,
): Played {
  const { result, round } = playOut(setup, catalogue, { witness }).state;
  return { result, rounds: round };
}

function recordOf<State extends Progress>(
  setup: Setup,
  { state, scenery, dice, bots }: Ended<State>,
  journal: Journal<State>,
): GameRecord<State> {
  return {
    ...HEADER,
    setup,
    step: { state, scenery: scenery.state, ...journal.extent },
    dice: dice.state,
    bots: bots.state,
    inputs: journal.inputs,
    events: journal.events,
  };
}

/** The same game, with its casualties and what was earned, and with its record if that is wanted. */
export function observeGame<State extends Progress>(
  setup: Setup,
  catalogue: Catalogue<State>,
  recording = false,
): Played & { readonly record: GameRecord<State> | undefined } {
  const journal = recording ? new Journal(findScenario(setup.scenario, catalogue)) : undefined;
  const ended = playOut(setup, catalogue, { journal, observing: true });
  const { state, seen } = ended;
  const record = journal && recordOf(setup, ended, journal);
  return { result: state.result, rounds: state.round, seen, record };
}

/** The same game, with the record that a Session would have kept. */
export function recordGame<State extends Progress>(
  setup: Setup,
  catalogue: Catalogue<State>,
): Played & { readonly record: GameRecord<State> } {
  const { result, rounds, record } = observeGame(setup, catalogue, true);
  return { result, rounds, record: record! };
}

/** The table as the first round begins. Quick bots set it up, since a strong one would take seconds. */
export function openingScene(setup: Setup, catalogue: Catalogue): TableScene {
  const seats = setup.seats.map(({ force }) => ({ force, player: 'quick' as const }));
  const { state } = playOut({ ...setup, seats }, catalogue, { lastRound: 0 });
  return sceneOf(findScenario(setup.scenario, catalogue), state);
}
