import { z } from 'zod';
import { fromLaterRelease, InputError } from '../engine/errors.ts';
import type { GameEvent } from '../engine/event.ts';
import type { Input } from '../engine/sequence.ts';
import { catalogue } from '../session/catalogue.ts';
import { conform } from '../session/check.ts';
import { parseFile } from '../engine/file.ts';
import { resolveSetup, type Setup, type SetupRequest } from '../session/index.ts';
import * as shapes from '../session/shapes.ts';
import { findGuide, scenarioOf } from './games.ts';
import type { TableState } from './guide.ts';
import { patchShape, type Patch } from '../session/patch.ts';

export const LEDGER_FORMAT = 'wyrdtable-real-table';
const LEDGER_VERSION = 1;

/** A long game has a few hundred. */
export const MOST_ENTRIES = 20_000;

/** One deed in the log. */
export interface Entry {
  readonly title: string;
  readonly events: readonly GameEvent[];
  /** What takes the state back to before it. Null once it has been undone. */
  readonly back: Patch | null;
}

/** A deed that waits for a roll or an answer. */
export interface UnderWay {
  readonly deed: string;
  readonly who: string | null;
  readonly title: string;
  readonly inputs: readonly Input[];
  /** Those shown so far, to which any later release is held. */
  readonly events: readonly GameEvent[];
  /** The dice of the waiting roll that are already entered. */
  readonly faces: readonly number[];
  /** Those of the waiting question's things that have been ticked or unticked. */
  readonly tapped: readonly string[];
}

/** The books of one game at a real table, as plain data. Only the deed under way is ever run again. */
export interface Ledger<State extends TableState = TableState> {
  readonly format: typeof LEDGER_FORMAT;
  readonly version: number;
  readonly name: string;
  readonly setup: Setup;
  /** The app rolls every die without asking. */
  readonly appRolls: boolean;
  /** How many rolls the app has made. Each has a generator of its own. */
  readonly rolls: number;
  /** After the last deed that was finished. */
  readonly state: State;
  readonly entries: readonly Entry[];
  readonly underWay: UnderWay | null;
}

type TableRequest = Omit<SetupRequest, 'seats' | 'game'> & {
  readonly forces: readonly SetupRequest['seats'][number]['force'][];
};

function resolved(request: SetupRequest): Setup {
  return resolveSetup(request, { ...catalogue, scenarios: [findGuide(request.scenario).scenario] });
}

/** Throws an InputError if the game cannot be played. */
export function openLedger({ forces, ...request }: TableRequest, appRolls = false): Ledger {
  const seats = forces.map((force) => ({ force, player: 'person' }));
  const setup = resolved({ ...request, seats });
  return {
    format: LEDGER_FORMAT,
    version: LEDGER_VERSION,
    name: scenarioOf(setup).title,
    setup,
    appRolls,
    rolls: 0,
    state: findGuide(setup.scenario).start(setup),
    entries: [],
    underWay: null,
  };
}

const count = z.int().min(0);
const text = z.string().max(500);
const events = z.array(shapes.event);
const input = z.object({ rule: text, side: z.int(), value: z.unknown(), automatic: z.boolean() });

const ledgerShape = z.object({
  version: z.int().positive(),
  name: text,
  setup: shapes.setup,
  appRolls: z.boolean(),
  rolls: count,
  entries: z
    .array(z.object({ title: text, events, back: patchShape.nullable() }))
    .max(MOST_ENTRIES),
  underWay: z
    .object({
      deed: text,
      who: text.nullable(),
      title: text,
      inputs: z.array(input),
      events,
      faces: z.array(z.int().min(1).max(6)),
      tapped: z.array(text),
    })
    .nullable(),
});

/** Throws an InputError that names the cause unless the data is a ledger fit to use. */
export function checkLedger(data: unknown): Ledger {
  const ledger = (data ?? {}) as Ledger;
  if (ledger.format !== LEDGER_FORMAT)
    throw new InputError('This is not a Wyrdtable game from a real table.');
  if (ledger.version > LEDGER_VERSION) {
    throw new InputError(fromLaterRelease('This game', ledger.version, LEDGER_VERSION));
  }
  conform(ledgerShape, ledger);
  conform(findGuide(ledger.setup.scenario).scenario.stateShape, ledger.state, 'state');
  return { ...ledger, setup: resolved(ledger.setup) };
}

export function readLedger(file: string): Ledger {
  return checkLedger(parseFile(file, LEDGER_FORMAT, 'saved game'));
}
