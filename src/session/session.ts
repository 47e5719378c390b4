import { Refusal, type Decision } from '../engine/decision.ts';
import { facesFrom, type FaceSource } from '../engine/dice.ts';
import type { GameEvent } from '../engine/event.ts';
import { overruling, type Correction } from '../engine/override.ts';
import { Random } from '../engine/random.ts';
import type { DecisionNeed } from '../engine/runner.ts';
import type { Progress, Result, Scenario } from '../engine/scenario.ts';
import { changesBetween, withChanges } from '../engine/scene.ts';
import type { TableScene } from '../table/scene.ts';
import { attemptStep, type Ending } from './attempt.ts';
import { checkRecord } from './check.ts';
import { concedable, concessionOf, isConceding } from './concession.ts';
import { InputError } from '../engine/errors.ts';
import { Journal, type History } from './journal.ts';
import { changeFor, correcting, overrideOf } from './override.ts';
import { keeping, solve, type Puzzle, type Solution } from './puzzle.ts';
import {
  HEADER,
  openingPosition,
  type Extent,
  type GameRecord,
  type Mark,
  type Snapshot,
} from './record.ts';
import { stepRestarted } from './rules.ts';
import { firstScene, sceneOf } from './scenes.ts';
import { findScenario, resolveSetup } from './setup.ts';
import type { BotName, Catalogue, Player, Setup, SetupRequest } from './setup.ts';
import { isByPerson, reveals, UNDO_DEPTH, whyTrailEnds } from './undo.ts';

const GAME_OVER = new Refusal('The game is over.');
const NOT_AN_ANSWER = new Refusal('A player gives up by conceding, and not with an answer.');

/** Where running the present step has led. All of it can be worked out again. */
interface Moment<State> {
  readonly state: State;
  readonly prompt: DecisionNeed | undefined;
  scene?: TableScene;
}

/** One game in progress. It always stands at a decision, a bot's too, or at the end. */
export class Session<State extends Progress = Progress> {
  readonly setup: Setup;
  readonly scenario: Scenario<State>;
  readonly #played: Scenario<State>;
  readonly #catalogue: Catalogue<State>;
  readonly #faces: FaceSource | undefined;
  #journal: Journal<State>;
  #step: Snapshot<State>;
  #dice: Random;
  #bots: Random;
  #plan: unknown;
  #trail: readonly Mark<State>[];
  #moment: Moment<State> | undefined;
  #events: readonly GameEvent[] | undefined;
  #lastScene: TableScene;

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
    this.#lastScene = firstScene(this.scenario);
    this.#played = concedable(this.scenario);
    this.#catalogue = catalogue;
    this.#journal = new Journal(this.scenario, record.inputs, record.events);
    this.#step = record.step;
    this.#dice = new Random(record.dice);
    this.#bots = new Random(record.bots);
    this.#plan = record.plan;
    this.#trail = record.trail ?? [];
    this.#run();
  }

  /** The state as the waiting step has left it. Only to be read. */
  get state(): State {
    return this.#now.state;
  }

  /** Things that have not changed keep their identity from one decision to the next. */
  get scene(): TableScene {
    const [now, last] = [this.#now, this.#lastScene];
    now.scene ??= withChanges(last, changesBetween(last, sceneOf(this.scenario, now.state)));
    return (this.#lastScene = now.scene);
  }

  /** A new array whenever the game has moved. Only undo takes events away. */
  get events(): readonly GameEvent[] {
    return (this.#events ??= [...this.#journal.events]);
  }

  get decision(): Decision | undefined {
    return this.#now.prompt?.decision;
  }

  /** Who has the decision. */
  get player(): Player | undefined {
    return this.decision && this.setup.seats[this.decision.side]!.player;
  }

  get result(): Result | null {
    return this.#now.prompt ? null : this.#now.state.result;
  }

  /** What an answer would lead to: its question's plan, or a Refusal. Changes nothing. */
  review(answer: unknown): unknown {
    if (isConceding(answer)) return NOT_AN_ANSWER;
    const checked = this.#now.prompt?.check(answer) ?? GAME_OVER;
    return checked instanceof Refusal ? checked : checked.plan;
  }

  /**
   * Plays on to the next decision. A refused answer changes nothing. `scenery` is a new generator
   * for any that is yet to be made, so that no earlier copy of the record foretells it.
   */
  answer(answer: unknown, scenery?: readonly number[]): Refusal | undefined {
    if (isConceding(answer)) return NOT_AN_ANSWER;
    return this.#commit(answer, this.#bots, this.#plan, scenery);
  }

  /** A seat gives up, whoever has the decision. All that has been rolled so far stands. */
  concede(side: number): Refusal | undefined {
    if (!this.setup.seats[side]) return new Refusal('There is no such seat.');
    const concession = concessionOf(this, side);
    if (concession instanceof Refusal) return concession;
    return this.#commit({ concedes: side }, this.#bots, this.#plan);
  }

  /** The decision, for `solve` to put to a bot in this thread or another. Only to be read. */
  puzzle(bot: BotName): Puzzle<State> {
    if (!this.decision) throw new Error(GAME_OVER.reason);
    const { state, scenery } = this.#step;
    return {
      scenario: this.scenario.id,
      bot,
      step: { state, scenery, inputs: this.#journal.since(this.#step).inputs },
      state: this.#now.state,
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
    if (this.extent.inputs > this.#step.inputs)
      return new Refusal('Finish what is under way first.');
    return this.#playOn(() => {
      const journal = this.#journal;
      journal.addAnswer({ ...this.decision!, rule: overruling.id, kind: 'override' }, correction);
      const scenario = { ...this.scenario, step: correcting(this.scenario, correction) };
      const step = { ...this.#step, ...journal.extent };
      const ending = attemptStep(scenario, step, journal, this.#freshFaces);
      if (ending.kind !== 'finished') throw new Error('An override asked a question.');
      return ending;
    });
  }

  get canUndo(): boolean {
    return this.#trail.length > 0;
  }

  /** Why there is no going back, or undefined if there is. */
  get whyNoUndo(): string | undefined {
    return this.canUndo ? undefined : whyTrailEnds(this.#journal.inputs, this.setup);
  }

  /** Goes back to a person's previous prompt, over any answers of bots since. */
  undo(): Refusal | undefined {
    const mark = this.#trail.at(-1);
    if (!mark) return new Refusal(this.whyNoUndo!);
    this.#goBack(mark, this.#trail.slice(0, -1));
    return undefined;
  }

  /**
   * Lets go of undo, and of all that can be worked out or recalled, for a server with hundreds of
   * games waiting. `step` equals the present one, but may share more with what is in memory anyway.
   */
  rest(step: Snapshot<State>, recall: () => History): void {
    this.#journal.shelve(step, recall);
    this.#step = step;
    this.#trail = [];
    this.#moment = this.#events = undefined;
  }

  /** Resumes in place from another moment of the same game, which is trusted and not checked. */
  follow({ step, inputs, events }: Pick<GameRecord<State>, 'step' | 'inputs' | 'events'>): void {
    this.#journal = new Journal(this.scenario, inputs, events);
    this.#step = step;
    this.#trail = [];
    this.#run();
  }

  get extent(): Extent {
    return this.#journal.extent;
  }

  /** What has been added since an earlier moment, and the step that it has led to. */
  since(moment: Extent): History & Pick<GameRecord<State>, 'step'> {
    return { ...this.#journal.since(moment), step: this.#step };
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
      events: this.events,
      trail: this.#trail,
    };
  }

  #commit(
    answer: unknown,
    bots: Random,
    plan: unknown,
    scenery?: readonly number[],
  ): Refusal | undefined {
    if (this.#step.state.result) return GAME_OVER;
    const refusal = this.#playOn(() =>
      attemptStep(this.#played, this.#step, this.#journal, this.#freshFaces, { answer, scenery }),
    );
    if (!refusal) [this.#bots, this.#plan] = [bots, plan];
    return refusal;
  }

  /** Makes a move that can be undone, and runs to the next decision. Its first input is an answer. */
  #playOn(move: () => Ending<State>): Refusal | undefined {
    const trail = this.#trail;
    const mark: Mark<State> = {
      step: this.#step,
      dice: this.#dice.state,
      bots: this.#bots.state,
      ...keeping(this.#plan),
      ...this.#journal.extent,
    };
    try {
      const ending = move();
      if (ending.kind === 'refused') return ending.refusal;
      const [answer, ...rolls] = this.#journal.since(mark).inputs;
      if (rolls.length > 0) this.#trail = [];
      else if (isByPerson(answer, this.setup)) this.#trail = [...trail, mark].slice(-UNDO_DEPTH);
      this.#run(ending);
      if (reveals(this.#journal.since(mark).events, this)) this.#trail = [];
      return undefined;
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

  get #now(): Moment<State> {
    return this.#moment ?? this.#run();
  }

  get #freshFaces(): FaceSource {
    return this.#faces ?? facesFrom(this.#dice);
  }

  /** `first` is how the present step has ended, if it has just been run. */
  #run(first?: Ending<State>): Moment<State> {
    const journal = this.#journal;
    const inputsBefore = journal.extent.inputs;
    this.#events = undefined;
    let waiting = first && this.#take(first);
    while (!waiting && !this.#step.state.result)
      waiting = this.#take(attemptStep(this.#played, this.#step, journal, this.#freshFaces));
    // The only inputs that a run adds are rolls.
    if (journal.extent.inputs > inputsBefore) this.#trail = [];
    return (this.#moment = waiting ?? { state: this.#step.state, prompt: undefined });
  }

  /** Gives the moment, if the step is waiting. */
  #take(ending: Ending<State>): Moment<State> | undefined {
    if (ending.kind === 'suspended') return ending;
    if (ending.kind === 'finished') this.#step = ending.next;
    else this.#restartStep();
    return undefined;
  }

  /** What was shown stays in the log; the notice's scene changes put the table back. */
  #restartStep(): void {
    this.#journal.addEvent(this.#step.state, { rule: stepRestarted });
    this.#step = { ...this.#step, ...this.#journal.extent };
    this.#trail = [];
  }
}
