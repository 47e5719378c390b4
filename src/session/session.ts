import { Refusal, type Decision } from '../engine/decision.ts';
import { facesFrom, type FaceSource } from '../engine/dice.ts';
import type { GameEvent } from '../engine/event.ts';
import { overruling, type Correction } from '../engine/override.ts';
import { Random } from '../engine/random.ts';
import type { Progress, Result, Scenario } from '../engine/scenario.ts';
import { changesBetween, withChanges } from '../engine/scene.ts';
import type { TableScene } from '../table/scene.ts';
import { attemptStep, type Prompt } from './attempt.ts';
import { checkRecord } from './check.ts';
import { InputError } from '../engine/errors.ts';
import { Journal } from './journal.ts';
import { changeFor, correcting, overrideOf } from './override.ts';
import { keeping, solve, type Puzzle, type Solution } from './puzzle.ts';
import { HEADER, openingPosition, type GameRecord, type Mark, type Snapshot } from './record.ts';
import { stepRestarted } from './rules.ts';
import { NO_SCENE, sceneOf } from './scenes.ts';
import { findScenario, resolveSetup } from './setup.ts';
import type { BotName, Catalogue, Player, Setup, SetupRequest } from './setup.ts';

/** Each mark may hold a state of its own, and all of them are saved after every answer. */
export const UNDO_DEPTH = 30;

const GAME_OVER = new Refusal('The game is over.');

/** One game in progress. It always stands at a decision, a bot's too, or at the end. */
export class Session<State extends Progress = Progress> {
  readonly setup: Setup;
  readonly scenario: Scenario<State>;
  readonly #catalogue: Catalogue<State>;
  readonly #faces: FaceSource | undefined;
  #journal: Journal<State>;
  #step: Snapshot<State>;
  #dice: Random;
  #bots: Random;
  #plan: unknown;
  #trail: readonly Mark<State>[];
  #state: State;
  #prompt: Prompt | undefined;
  #events: readonly GameEvent[] = [];
  #scene = NO_SCENE;
  #sceneIsStale = true;

  /**
   * Throws an InputError if the request names something unknown. Dice come from the seed, unless
   * `faces` gives them.
   */
  static start<State extends Progress>(
    request: SetupRequest,
    catalogue: Catalogue<State>,
    faces?: FaceSource,
  ): Session<State> {
    const setup = resolveSetup(request, catalogue);
    const position = openingPosition(findScenario(setup.scenario, catalogue), setup);
    return new Session({ ...HEADER, setup, ...position, inputs: [], events: [] }, catalogue, faces);
  }

  /** Checks the record, wherever it was kept, and throws an InputError if it is unfit. */
  static resume<State extends Progress>(
    record: unknown,
    catalogue: Catalogue<State>,
    faces?: FaceSource,
  ): Session<State> {
    const checked = checkRecord(record, catalogue);
    try {
      return new Session(checked, catalogue, faces);
    } catch (cause) {
      throw new InputError('The saved game is damaged: play cannot go on from it.', { cause });
    }
  }

  private constructor(record: GameRecord<State>, catalogue: Catalogue<State>, faces?: FaceSource) {
    this.#faces = faces;
    this.setup = record.setup;
    this.scenario = findScenario(record.setup.scenario, catalogue);
    this.#catalogue = catalogue;
    this.#journal = new Journal(this.scenario, record.inputs, record.events);
    this.#step = record.step;
    this.#state = record.step.state;
    this.#dice = new Random(record.dice);
    this.#bots = new Random(record.bots);
    this.#plan = record.plan;
    this.#trail = record.trail ?? [];
    this.#run();
  }

  /** The state as the waiting step has left it. Only to be read. */
  get state(): State {
    return this.#state;
  }

  /** Things that have not changed keep their identity from one decision to the next. */
  get scene(): TableScene {
    if (this.#sceneIsStale) {
      const changes = changesBetween(this.#scene, sceneOf(this.scenario, this.#state));
      this.#scene = withChanges(this.#scene, changes);
      this.#sceneIsStale = false;
    }
    return this.#scene;
  }

  /** A new array whenever the game has moved. Only undo takes events away. */
  get events(): readonly GameEvent[] {
    return this.#events;
  }

  get decision(): Decision | undefined {
    return this.#prompt?.decision;
  }

  /** Who has the decision. */
  get player(): Player | undefined {
    return this.decision && this.setup.seats[this.decision.side]!.player;
  }

  get result(): Result | null {
    return this.#prompt ? null : this.#state.result;
  }

  /** What an answer would lead to: its question's plan, or a Refusal. Changes nothing. */
  review(answer: unknown): unknown {
    const checked = this.#prompt?.check(answer) ?? GAME_OVER;
    return checked instanceof Refusal ? checked : checked.plan;
  }

  /**
   * Plays on to the next decision. A refused answer changes nothing. `scenery` is a new generator
   * for any that is yet to be made, so that no earlier copy of the record foretells it.
   */
  answer(answer: unknown, scenery?: readonly number[]): Refusal | undefined {
    return this.#commit(answer, this.#bots, this.#plan, scenery);
  }

  /** The decision, for `solve` to put to a bot in this thread or another. Only to be read. */
  puzzle(bot: BotName): Puzzle<State> {
    if (!this.decision) throw new Error(GAME_OVER.reason);
    const { state, scenery, inputs } = this.#step;
    return {
      scenario: this.scenario.id,
      bot,
      step: { state, scenery, inputs: this.#journal.inputs.slice(inputs) },
      state: this.#state,
      decision: this.decision,
      bots: this.#bots.state,
      plan: this.#plan,
    };
  }

  /** What a bot would answer now. Changes nothing. */
  suggest(bot: BotName = 'quick'): unknown {
    return solve(this.puzzle(bot), this.#catalogue).answer;
  }

  /** Lets the bot whose decision it is answer. */
  playBot(): void {
    const { player } = this;
    if (!player || player === 'person') throw new Error('No bot has a decision to make.');
    this.playSolved(solve(this.puzzle(player), this.#catalogue));
  }

  /** Gives a bot's answer to the present puzzle. */
  playSolved({ answer, bots, plan }: Solution): void {
    const refusal = this.#commit(answer, new Random(bots), plan);
    if (refusal) throw new Error(`Illegal answer ${JSON.stringify(answer)}: ${refusal.reason}`);
  }

  /** The referee's override: a step of its own, which is logged and can be undone. */
  overrule(correction: Correction): Refusal | undefined {
    const change = changeFor(overrideOf(this, correction.who), correction);
    if (change instanceof Refusal) return change;
    if (this.#journal.inputs.length > this.#step.inputs)
      return new Refusal('Finish what is under way first.');
    this.#playOn(() => {
      const journal = this.#journal;
      journal.addAnswer({ ...this.decision!, rule: overruling.id, kind: 'override' }, correction);
      const scenario = { ...this.scenario, step: correcting(this.scenario, correction) };
      const faces = this.#faces ?? facesFrom(this.#dice);
      const ending = attemptStep(scenario, { ...this.#step, ...journal.extent }, journal, faces);
      if (ending.kind !== 'finished') throw new Error('An override asked a question.');
      this.#step = ending.next;
    });
    return undefined;
  }

  get canUndo(): boolean {
    return this.#trail.length > 0;
  }

  /** Why there is no going back, or undefined if there is. */
  get whyNoUndo(): string | undefined {
    if (this.canUndo) return undefined;
    const { inputs } = this.#journal;
    const last = inputs.findLastIndex(
      (input) => input.kind === 'answer' && this.setup.seats[input.actor]?.player === 'person',
    );
    if (last < 0) return 'There is nothing to undo yet.';
    return inputs.slice(last).some((input) => input.kind === 'roll')
      ? 'Dice have been rolled since the last decision, and a roll stands.'
      : 'Undo goes no further back.';
  }

  /** Goes back to a person's previous prompt, over any answers of bots since. */
  undo(): Refusal | undefined {
    const mark = this.#trail.at(-1);
    if (!mark) return new Refusal(this.whyNoUndo!);
    this.#goBack(mark, this.#trail.slice(0, -1));
    return undefined;
  }

  /** Frees the states that undo keeps, for a caller that has its own way of going back. */
  forgetUndo(): void {
    this.#trail = [];
  }

  /** Resumes in place from another moment of the same game, which is trusted and not checked. */
  follow({ step, inputs, events }: Pick<GameRecord<State>, 'step' | 'inputs' | 'events'>): void {
    this.#journal = new Journal(this.scenario, inputs, events);
    this.#step = step;
    this.#trail = [];
    this.#run();
  }

  /** Later play does not change it. It shares data with the session, so it is only to be read. */
  record(): GameRecord<State> {
    return {
      ...HEADER,
      setup: this.setup,
      step: this.#step,
      dice: this.#dice.state,
      bots: this.#bots.state,
      ...keeping(this.#plan),
      inputs: [...this.#journal.inputs],
      events: this.#events,
      trail: this.#trail,
    };
  }

  #commit(
    answer: unknown,
    bots: Random,
    plan: unknown,
    scenery?: readonly number[],
  ): Refusal | undefined {
    if (!this.#prompt) return GAME_OVER;
    const checked = this.#prompt.check(answer);
    if (checked instanceof Refusal) return checked;
    this.#playOn(() => {
      this.#bots = bots;
      this.#plan = plan;
      this.#journal.addAnswer(this.#prompt!.decision, checked.answer, scenery);
    });
    return undefined;
  }

  /** Makes a move that can be undone, and runs to the next decision. */
  #playOn(move: () => void): void {
    const trail = this.#trail;
    const mark: Mark<State> = {
      step: this.#step,
      dice: this.#dice.state,
      bots: this.#bots.state,
      ...keeping(this.#plan),
      ...this.#journal.extent,
    };
    if (this.player === 'person') this.#trail = [...trail, mark].slice(-UNDO_DEPTH);
    try {
      move();
      this.#run();
    } catch (error) {
      // A fault in a rule must not cost the players their game.
      this.#goBack(mark, trail);
      throw error;
    }
  }

  #goBack(mark: Mark<State>, trail: readonly Mark<State>[]): void {
    this.#journal = this.#journal.upTo(mark);
    this.#step = mark.step;
    this.#dice = new Random(mark.dice);
    this.#bots = new Random(mark.bots);
    this.#plan = mark.plan;
    this.#trail = trail;
    this.#run();
  }

  #run(): void {
    const journal = this.#journal;
    const inputsBefore = journal.inputs.length;
    const faces = this.#faces ?? facesFrom(this.#dice);
    this.#prompt = undefined;
    while (!this.#prompt && !this.#step.state.result) {
      const ending = attemptStep(this.scenario, this.#step, journal, faces);
      if (ending.kind === 'astray') this.#restartStep();
      else if (ending.kind === 'finished') this.#step = ending.next;
      else [this.#state, this.#prompt] = [ending.state, ending.prompt];
    }
    if (!this.#prompt) this.#state = this.#step.state;
    // The only inputs that a run adds are rolls.
    if (journal.inputs.length > inputsBefore) this.#trail = [];
    this.#events = [...journal.events];
    this.#sceneIsStale = true;
  }

  /** What was shown stays in the log; the notice's scene changes put the table back. */
  #restartStep(): void {
    this.#journal.addEvent(this.#step.state, { rule: stepRestarted });
    this.#step = { ...this.#step, ...this.#journal.extent };
    this.#trail = [];
  }
}
