import type { FaceSource } from '../engine/dice.ts';
import { LIMITS, type Limits } from '../online/api.ts';
import type { Change, Head } from '../online/messages.ts';
import { patchBetween, patched } from '../online/patch.ts';
import { catalogue as builtIn } from '../session/catalogue.ts';
import {
  FORMAT,
  FORMAT_VERSION,
  RULES_VERSION,
  type Extent,
  type GameRecord,
} from '../session/record.ts';
import { Session } from '../session/session.ts';
import { findScenario, type Catalogue, type Setup } from '../session/setup.ts';
import { isReadyMade } from './forces.ts';
import { within } from './overtime.ts';
import { secretGenerator, secureFaces } from './secrets.ts';
import type { Store, StoredMove } from './store.ts';

/** A record must have generators for dice and bots, though an online game uses neither. */
const UNUSED = { dice: [1, 2, 3, 4], bots: [1, 2, 3, 4] };

/** A move that a person made by hand. `before` is how far the game had come. */
export interface Deed {
  readonly move: number;
  readonly seat: number;
  readonly before: Extent;
}

/** A record as somebody else has it: the disk, or the players. */
type Known = Pick<GameRecord, 'step' | 'inputs' | 'events'>;

function changeSince(known: Known, { step, inputs, events }: Known): Change {
  const keep = { inputs: known.inputs.length, events: known.events.length };
  return {
    keep,
    inputs: inputs.slice(keep.inputs),
    events: events.slice(keep.events),
    step: patchBetween(known.step, step),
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
    inputs: moves.flatMap(({ change }) => change.inputs),
    events: moves.flatMap(({ change }) => change.events),
  };
}

/** A session whose dice are secret and whose moves are stored, each as a change to its record. */
export class Game {
  #session!: Session;
  readonly #id: string;
  readonly #store: Store;
  readonly #catalogue: Catalogue;
  /** Undefined for what the soak has played thousands of times, since each watch costs a thread. */
  readonly #seconds: number | undefined;
  #stored: Known = { step: undefined as never, inputs: [], events: [] };
  #moves = 0;
  #bytes = 0;
  #deeds: Deed[] = [];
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
    const scenario = findScenario(setup.scenario, catalogue);
    const isProven =
      builtIn.scenarios.includes(scenario) &&
      setup.seats.every(({ force }) => isReadyMade(force, scenario));
    this.#seconds = isProven ? undefined : limits.moveSeconds;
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

  get deeds(): readonly Deed[] {
    return this.#deeds;
  }

  get lastDeed(): Head['lastDeed'] {
    const deed = this.#deeds.at(-1);
    if (!deed) return null;
    const since = this.#stored.inputs.slice(deed.before.inputs);
    return { seat: deed.seat, rolled: since.some(({ kind }) => kind === 'roll') };
  }

  get record(): GameRecord {
    return { ...this.#session.record(), ...UNUSED };
  }

  get isSaved(): boolean {
    const { inputs, events, step } = changeSince(this.#stored, this.record);
    return inputs.length + events.length === 0 && !step;
  }

  /**
   * Gives answers in turn, while the seat and the kind of decision stay the same. `reason` is why
   * one was refused, after `taken` others. If it throws, the game is as it was last saved.
   */
  answer(answers: readonly unknown[]): { taken: number; reason?: string } {
    const session = this.#session;
    const { side, kind } = session.decision!;
    try {
      return this.#playing(() => {
        for (const [taken, answer] of answers.entries()) {
          if (session.decision?.side !== side || session.decision.kind !== kind) return { taken };
          const refusal = session.answer(answer, secretGenerator());
          if (refusal) return { taken, reason: refusal.reason };
        }
        return { taken: answers.length };
      });
    } catch (error) {
      session.follow(this.#stored);
      throw error;
    } finally {
      session.forgetUndo();
    }
  }

  /** Stores all that has happened since it last did as one move, and gives its `Change` as JSON. */
  save(seat: number | null): string {
    const record = this.#session.record();
    const change = changeSince(this.#stored, record);
    const text = JSON.stringify(change);
    this.#store.addMove(this.#id, this.#moves, seat, text);
    if (seat !== null) this.#deeds.push({ move: this.#moves, seat, before: change.keep });
    this.#moves++;
    this.#bytes += text.length;
    this.#stored = record;
    return text;
  }

  /** Takes back a move and all since, and gives the `Change` as JSON. */
  goBack(move: number): string {
    const { step, setup } = this.record;
    this.#resume(this.#store.moves(this.#id).slice(0, move), setup);
    const change = changeSince({ ...this.#stored, step }, this.record);
    this.#store.dropMoves(this.#id, move);
    if (!this.isSaved) this.save(null);
    return JSON.stringify(change);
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
    this.#stored = record;
    this.#moves = moves.length;
    this.#bytes = moves.reduce((sum, { bytes }) => sum + bytes, 0);
    this.#deeds = moves.flatMap(({ seat, change }, move) =>
      seat === null ? [] : [{ move, seat, before: change.keep }],
    );
  }

  /** A rule that never stops, rolling or not, must not stop every other game. */
  #playing<T>(work: () => T): T {
    this.#diceLeft = LIMITS.diceInMove;
    return this.#seconds === undefined ? work() : within(this.#seconds, work);
  }

  readonly #faces: FaceSource = (count, sides, about) => {
    this.#diceLeft -= count;
    if (this.#diceLeft < 0) throw new Error(`One move threw over ${LIMITS.diceInMove} dice.`);
    return secureFaces(count, sides, about);
  };
}
