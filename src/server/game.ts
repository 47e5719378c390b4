import type { FaceSource } from '../engine/dice.ts';
import { LIMITS, type Limits } from '../online/api.ts';
import type { Change, Head } from '../online/messages.ts';
import { answerInTurn, type BatchResult } from '../session/batch.ts';
import { patchBetween, patched } from '../session/patch.ts';
import type { History } from '../session/journal.ts';
import {
  FORMAT,
  FORMAT_VERSION,
  RULES_VERSION,
  type Extent,
  type GameRecord,
  type Input,
} from '../session/record.ts';
import { Session } from '../session/session.ts';
import type { Catalogue, Setup } from '../session/setup.ts';
import { isByPerson, reveals } from '../session/undo.ts';
import { withTimeLimit } from './time-limit.ts';
import { secretGenerator, secureFaces } from './secrets.ts';
import type { Store, StoredMove } from './store.ts';

/** A record must have generators for dice and bots, though an online game uses neither. */
const UNUSED = { dice: [1, 2, 3, 4], bots: [1, 2, 3, 4] };

/** A move that a person made by hand. `before` is how far the game had come. */
export interface PlayerMove {
  readonly move: number;
  readonly seat: number;
  readonly before: Extent;
}

/** How far somebody else has a record: the disk, or the players. */
type Known = Extent & Pick<GameRecord, 'step'>;

function historyOf(moves: readonly StoredMove[]): History {
  return {
    inputs: moves.flatMap(({ change }) => change.inputs),
    events: moves.flatMap(({ change }) => change.events),
  };
}

/** No rule is run, so old moves mean the same under any later rules. */
function recordAfter(moves: readonly StoredMove[], setup: Setup): GameRecord {
  const { format, rules } = moves.at(-1)!;
  return {
    ...{ format: FORMAT, formatVersion: format, rulesVersion: rules, setup, ...UNUSED },
    step: moves.reduce<GameRecord['step']>(
      (step, { change }) => patched(step, change.step),
      undefined as never,
    ),
    ...historyOf(moves),
  };
}

/** A session whose dice are secret and whose moves are stored, each as a change to its record. */
export class Game {
  #session!: Session;
  readonly #id: string;
  readonly #store: Store;
  readonly #catalogue: Catalogue;
  readonly #seconds: number;
  #stored: Known = { step: undefined as never, inputs: 0, events: 0 };
  /** The index of the last stored input that is a roll. */
  #lastRoll = -1;
  /** The number of the last move that brought out any other fact. */
  #lastReveal = -1;
  #moves = 0;
  #bytes = 0;
  #playerMoves: PlayerMove[] = [];
  #diceLeft: number = LIMITS.diceInMove;

  /** Even a stored game may have something to `save`, if the rules have changed. */
  constructor(
    id: string,
    setup: Setup,
    { store, catalogue, limits }: { store: Store; catalogue: Catalogue; limits: Limits },
    kind: 'new' | 'stored',
  ) {
    this.#id = id;
    this.#store = store;
    this.#catalogue = catalogue;
    this.#seconds = limits.moveSeconds;
    if (kind === 'stored') this.#resume(store.moves(id), setup);
    else this.#session = this.#playing(() => Session.start(setup, catalogue, this.#faces));
  }

  /** Only to be read. */
  get session(): Session {
    return this.#session;
  }

  get moves(): number {
    return this.#moves;
  }

  /** Of the stored moves. */
  get bytes(): number {
    return this.#bytes;
  }

  get playerMoves(): readonly PlayerMove[] {
    return this.#playerMoves;
  }

  get lastPlayerMove(): Head['lastPlayerMove'] {
    const made = this.#playerMoves.at(-1);
    if (!made) return null;
    const rolled = this.#lastRoll >= made.before.inputs;
    return { seat: made.seat, rolled, revealed: this.#lastReveal >= made.move };
  }

  get record(): GameRecord {
    return { ...this.#session.record(), ...UNUSED };
  }

  get isSaved(): boolean {
    const { inputs, events, step } = this.#changeSince(this.#stored);
    return inputs.length + events.length === 0 && !step;
  }

  /** The caller sets the time limit, and gives up this object if it throws or is stopped. */
  play(answers: readonly unknown[]): BatchResult {
    const session = this.#session;
    this.#diceLeft = LIMITS.diceInMove;
    return answerInTurn(session, answers, (answer) => session.answer(answer, secretGenerator()));
  }

  /** Gives the reason if the answer is refused. If it throws, the game is as it was last saved. */
  tryAnswer(answer: unknown): string | undefined {
    return this.#attempt(() => this.play([answer]).reason);
  }

  /** The same, for a seat that gives up. */
  concede(seat: number): string | undefined {
    return this.#attempt(() => this.#session.concede(seat)?.reason);
  }

  /** Stores all that has happened since it last did as one move, and gives its `Change` as JSON. */
  save(seat: number | null): string {
    const change = this.#changeSince(this.#stored);
    const text = JSON.stringify(change);
    this.#store.addMove(this.#id, this.#moves, seat, text);
    this.#count({ seat, change, bytes: text.length });
    // Patched, so that whatever the move left alone is not a new copy for the collector to move.
    this.#stored = { step: patched(this.#stored.step, change.step), ...this.#session.extent };
    return text;
  }

  /** For when all is saved, and the next move may be long in coming. */
  rest(): void {
    this.#session.rest(this.#stored.step, () => historyOf(this.#store.moves(this.#id)));
  }

  /** Takes back a move and all since, and gives the `Change` as JSON. */
  goBack(move: number): string {
    const { step } = this.#stored;
    this.#resume(this.#store.moves(this.#id).slice(0, move), this.#session.setup);
    const change = this.#changeSince({ ...this.#stored, step });
    this.#store.dropMoves(this.#id, move);
    if (!this.isSaved) this.save(null);
    return JSON.stringify(change);
  }

  #attempt<T>(move: () => T): T {
    try {
      return this.#playing(move);
    } catch (error) {
      this.#resume(this.#store.moves(this.#id), this.#session.setup);
      throw error;
    }
  }

  #resume(moves: readonly StoredMove[], setup: Setup): void {
    const record = recordAfter(moves, setup);
    const isCurrent =
      record.formatVersion === FORMAT_VERSION && record.rulesVersion === RULES_VERSION;
    // Undo is common, and checking a record takes far longer than a move.
    this.#playing(() => {
      if (this.#session && isCurrent) this.#session.follow(record);
      else this.#session = Session.resume(record, this.#catalogue, this.#faces);
    });
    const { step, inputs, events } = record;
    this.#stored = { step, inputs: inputs.length, events: events.length };
    [this.#moves, this.#bytes, this.#playerMoves] = [0, 0, []];
    this.#lastRoll = this.#lastReveal = -1;
    for (const move of moves) this.#count(move);
  }

  #count({ seat, change, bytes }: Pick<StoredMove, 'seat' | 'change' | 'bytes'>): void {
    if (seat !== null) this.#playerMoves.push({ move: this.#moves, seat, before: change.keep });
    const rolled = change.inputs.findLastIndex(({ kind }) => kind === 'roll');
    if (rolled >= 0) this.#lastRoll = change.keep.inputs + rolled;
    // A standing choice gives away how its player answers.
    const isAnothers = (input: Input): boolean =>
      isByPerson(input, this.#session.setup) && input.actor !== this.#playerMoves.at(-1)?.seat;
    if (change.inputs.some(isAnothers) || reveals(change.events, this.#session))
      this.#lastReveal = this.#moves;
    this.#moves++;
    this.#bytes += bytes;
  }

  #changeSince({ step, ...keep }: Known): Change {
    const news = this.#session.since(keep);
    return { keep, ...news, step: patchBetween(step, news.step) };
  }

  /** A rule that never stops, rolling or not, must not stop every other game. */
  #playing<T>(work: () => T): T {
    this.#diceLeft = LIMITS.diceInMove;
    return withTimeLimit(this.#seconds, work);
  }

  readonly #faces: FaceSource = (count, sides, about) => {
    this.#diceLeft -= count;
    if (this.#diceLeft < 0) throw new Error(`One move threw over ${LIMITS.diceInMove} dice.`);
    return secureFaces(count, sides, about);
  };
}
