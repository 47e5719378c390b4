import type { FaceSource } from '../engine/dice.ts';
import { LIMITS } from '../online/api.ts';
import type { Change, Head } from '../online/messages.ts';
import { patchBetween, patched } from '../online/patch.ts';
import {
  FORMAT,
  FORMAT_VERSION,
  RULES_VERSION,
  type Extent,
  type GameRecord,
} from '../session/record.ts';
import { Session } from '../session/session.ts';
import type { Catalogue, Setup } from '../session/setup.ts';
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

/** A record as far as somebody else has it: the disk, or the players. */
interface Known extends Extent {
  readonly step: unknown;
}

function changeSince(known: Known, { step, inputs, events }: GameRecord): Change {
  return {
    keep: { inputs: known.inputs, events: known.events },
    inputs: inputs.slice(known.inputs),
    events: events.slice(known.events),
    step: patchBetween(known.step, step),
  };
}

function knownOf({ step, inputs, events }: Pick<GameRecord, 'step' | 'inputs' | 'events'>): Known {
  return { step, inputs: inputs.length, events: events.length };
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
  #stored: Known = { step: undefined, inputs: 0, events: 0 };
  #moves = 0;
  #deeds: Deed[] = [];
  #diceLeft: number = LIMITS.diceInMove;

  /** Even a stored game may have something to `save`, if the rules have changed. */
  constructor(
    id: string,
    setup: Setup,
    { store, catalogue }: { store: Store; catalogue: Catalogue },
    kind: 'new' | 'stored',
  ) {
    this.#id = id;
    this.#store = store;
    this.#catalogue = catalogue;
    if (kind === 'stored') this.#resume(store.moves(id), setup);
    else this.#session = Session.start(setup, catalogue, this.#faces);
  }

  /** Only to be read. */
  get session(): Session {
    return this.#session;
  }

  get moves(): number {
    return this.#moves;
  }

  get deeds(): readonly Deed[] {
    return this.#deeds;
  }

  get lastDeed(): Head['lastDeed'] {
    const deed = this.#deeds.at(-1);
    if (!deed) return null;
    const since = this.record.inputs.slice(deed.before.inputs);
    return { seat: deed.seat, rolled: since.some(({ kind }) => kind === 'roll') };
  }

  get record(): GameRecord {
    return { ...this.#session.record(), ...UNUSED };
  }

  get isSaved(): boolean {
    const { inputs, events, step } = changeSince(this.#stored, this.record);
    return inputs.length + events.length === 0 && !step;
  }

  /** Why the answer is refused, if it is. */
  answer(answer: unknown): string | undefined {
    this.#diceLeft = LIMITS.diceInMove;
    const refusal = this.#session.answer(answer, secretGenerator());
    this.#session.forgetUndo();
    return refusal?.reason;
  }

  /** Stores all that has happened since it last did as one move, and gives its `Change` as JSON. */
  save(seat: number | null): string {
    const { record } = this;
    const change = changeSince(this.#stored, record);
    const text = JSON.stringify(change);
    this.#store.addMove(this.#id, this.#moves, seat, text);
    if (seat !== null) this.#deeds.push({ move: this.#moves, seat, before: change.keep });
    this.#moves++;
    this.#stored = knownOf(record);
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
    if (this.#session && isCurrent) this.#session.follow(record);
    else this.#session = Session.resume(record, this.#catalogue, this.#faces);
    this.#stored = knownOf(record);
    this.#moves = moves.length;
    this.#deeds = moves.flatMap(({ seat, change }, move) =>
      seat === null ? [] : [{ move, seat, before: change.keep }],
    );
  }

  /** A rule that never stops rolling must not stop every other game. */
  readonly #faces: FaceSource = (count, sides, about) => {
    this.#diceLeft -= count;
    if (this.#diceLeft < 0) throw new Error(`One move threw over ${LIMITS.diceInMove} dice.`);
    return secureFaces(count, sides, about);
  };
}
