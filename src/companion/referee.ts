import type { Context } from '../engine/context.ts';
import { Refusal, type Choice } from '../engine/decision.ts';
import { facesFrom } from '../engine/dice.ts';
import type { GameEvent } from '../engine/event.ts';
import { Random } from '../engine/random.ts';
import { whyNotMeet, type Need } from '../engine/runner.ts';
import { runSequence, type Input, type Supply } from '../engine/sequence.ts';
import { isSameEvent } from '../session/attempt.ts';
import { eventOf } from '../session/journal.ts';
import { stepRestarted } from '../session/rules.ts';
import type { TableScene } from '../table/scene.ts';
import { findGuide } from './games.ts';
import type { Deed, TableState } from './guide.ts';
import { MOST_ENTRIES, type Entry, type Ledger, type UnderWay } from './ledger.ts';
import { patchBetween, patched } from '../session/patch.ts';
import { BY_APP, drawingLots } from './questions.ts';

/** A deed, played as far as its inputs take it. */
export interface PlayedDeed {
  /** As the deed has left it so far. */
  readonly state: TableState;
  readonly inputs: readonly Input[];
  readonly events: readonly GameEvent[];
  /** Null once it is finished. */
  readonly need: Need | null;
}

export function deedsOf({ setup, state }: Ledger, who: string | null): Deed<TableState>[] {
  return state.result ? [] : findGuide(setup.scenario).deeds(state, who, setup);
}

export function sceneOf({ setup, state }: Ledger, at = state): TableScene {
  return findGuide(setup.scenario).scenario.scene(at) as TableScene;
}

/** Undefined if there is no such deed to be done. */
function play(ledger: Ledger, underWay: UnderWay, supply?: Supply): PlayedDeed | undefined {
  const guide = findGuide(ledger.setup.scenario);
  const state = guide.scenario.clone(ledger.state);
  const deed = deedsOf({ ...ledger, state }, underWay.who).find(({ id }) => id === underWay.deed);
  if (!deed) return undefined;
  const rules = (_: TableState, ctx: Context<TableState>): void => guide.play(state, deed, ctx);
  const { inputs, log, need } = runSequence(state, rules, underWay.inputs, supply);
  const events = log.map(({ about, roll }, seq) => eventOf(seq, state.round, about, roll));
  return { state, inputs, events, need };
}

/** The deed that is under way, if one is. */
export function progressOf(ledger: Ledger): PlayedDeed | undefined {
  return ledger.underWay ? play(ledger, ledger.underWay) : undefined;
}

/** The event that the waiting roll will make, but for its faces: it has the score that is needed. */
export function previewOf(ledger: Ledger, { events, need }: PlayedDeed): GameEvent | undefined {
  if (need?.kind !== 'roll') return undefined;
  // A re-roll makes two throws of one event.
  let throws = 0;
  const ones: Supply = (next) =>
    next.kind === 'roll' && throws++ < 2 ? Array<number>(next.count).fill(1) : undefined;
  const next = play(ledger, ledger.underWay!, ones)!.events[events.length];
  return next?.rule === need.rule ? next : undefined;
}

function appFaces(
  { setup }: Ledger,
  roll: number,
  need: Extract<Need, { kind: 'roll' }>,
): number[] {
  return facesFrom(Random.seeded(setup.seed, roll, 'dice'))(need.count, need.sides, need.about);
}

/** The kinds of decision that can be answered without positions. */
const QUESTIONS = ['choice', 'selection', 'some'];

/** Plays a deed on until it needs the players, and enters it in the books if it finishes. */
function advance(ledger: Ledger, underWay: UnderWay): Ledger {
  let { rolls } = ledger;
  const { state, inputs, events, need } = play(ledger, underWay, (wanted) => {
    if (wanted.kind === 'decision') {
      const { options = [] } = wanted.decision as Partial<Choice>;
      return ledger.appRolls && options.some(({ id }) => id === BY_APP) ? BY_APP : undefined;
    }
    const isDie = wanted.sides === 6 && wanted.rule !== drawingLots.id;
    return isDie && !ledger.appRolls ? undefined : appFaces(ledger, rolls++, wanted);
  })!;
  if (need?.kind === 'decision' && !QUESTIONS.includes(need.decision.kind))
    throw new Error(`It needs positions, to answer: ${need.decision.prompt}`);
  if (need)
    return { ...ledger, rolls, underWay: { ...underWay, inputs, events, faces: [], tapped: [] } };
  const entry = { title: underWay.title, events, back: patchBetween(state, ledger.state) ?? {} };
  return { ...ledger, rolls, state, entries: [...ledger.entries, entry], underWay: null };
}

/** Room for the last deed's own entries. */
const SPARE_ENTRIES = 100;

const NOT_WAITING = new Refusal('Nothing is waiting for that.');

export function begin(ledger: Ledger, id: string, who: string | null = null): Ledger | Refusal {
  if (ledger.underWay) return new Refusal(`First finish or undo: ${ledger.underWay.title}.`);
  if (ledger.entries.length >= MOST_ENTRIES - SPARE_ENTRIES)
    return new Refusal(`The log is full: a game holds ${MOST_ENTRIES} entries.`);
  const deed = deedsOf(ledger, who).find((each) => each.id === id);
  if (!deed) return new Refusal('That cannot be done now.');
  const { figures, regiments } = sceneOf(ledger);
  const model = who === null ? undefined : (figures[who] ?? regiments[who]);
  const title = [model?.name, deed.title ?? deed.label].filter(Boolean).join(' · ');
  return advance(ledger, { deed: id, who, title, inputs: [], events: [], faces: [], tapped: [] });
}

/** The answer to the question that is waiting, or all the faces of the roll. */
export function answer(ledger: Ledger, value: unknown): Ledger | Refusal {
  const need = progressOf(ledger)?.need;
  if (!need) return NOT_WAITING;
  const reason = whyNotMeet(need, value);
  if (reason) return new Refusal(reason);
  const input = { rule: need.rule, side: need.side, value, automatic: false };
  return advance(ledger, { ...ledger.underWay!, inputs: [...ledger.underWay!.inputs, input] });
}

/** One die of the roll that is waiting. */
export function enterDie(ledger: Ledger, face: number): Ledger | Refusal {
  const need = progressOf(ledger)?.need;
  if (need?.kind !== 'roll') return NOT_WAITING;
  const faces = [...ledger.underWay!.faces, face];
  if (faces.length >= need.count) return answer(ledger, faces);
  const reason = whyNotMeet(need, Array<number>(need.count).fill(face));
  return reason ? new Refusal(reason) : { ...ledger, underWay: { ...ledger.underWay!, faces } };
}

/** Ticks or unticks one thing of the question that is waiting. */
export function tick(ledger: Ledger, id: string): Ledger | Refusal {
  const { underWay } = ledger;
  if (!underWay) return NOT_WAITING;
  const others = underWay.tapped.filter((other) => other !== id);
  const tapped = underWay.tapped.includes(id) ? others : [...others, id];
  return { ...ledger, underWay: { ...underWay, tapped } };
}

/** Has the app throw whichever dice of the waiting roll are not yet entered. */
export function rollForMe(ledger: Ledger): Ledger | Refusal {
  const need = progressOf(ledger)?.need;
  if (need?.kind !== 'roll') return NOT_WAITING;
  const { faces } = ledger.underWay!;
  const rest = appFaces(ledger, ledger.rolls, need).slice(faces.length);
  return answer({ ...ledger, rolls: ledger.rolls + 1 }, [...faces, ...rest]);
}

/** The log keeps any dice that were thrown, struck out. */
function withStruckOut(ledger: Ledger, title: string, events: readonly GameEvent[]): Ledger {
  if (!events.some(({ dice }) => dice)) return ledger;
  return { ...ledger, entries: [...ledger.entries, { title, events, back: null }] };
}

/** Gives up the deed that is under way. */
export function cancel(ledger: Ledger): Ledger {
  const { underWay } = ledger;
  if (!underWay) return ledger;
  return { ...withStruckOut(ledger, underWay.title, underWay.events), underWay: null };
}

function stepBack(ledger: Ledger, underWay: UnderWay): Ledger {
  const { faces, inputs, events, title } = underWay;
  if (faces.length > 0) return { ...ledger, underWay: { ...underWay, faces: faces.slice(0, -1) } };
  const last = inputs.findLastIndex(({ automatic }) => !automatic);
  if (last < 0) return cancel(ledger);
  const earlier = { ...underWay, inputs: inputs.slice(0, last), tapped: [] };
  const kept = play(ledger, earlier)!.events;
  const struck = withStruckOut(ledger, title, events.slice(kept.length));
  return { ...struck, underWay: { ...earlier, events: kept } };
}

/** The latest deed that still stands. */
export function lastEntryOf({ entries }: Ledger): Entry | undefined {
  return entries.findLast(({ back }) => back);
}

/** Takes back the last tap of a deed that is under way, or else the whole of the last deed. */
export function undo(ledger: Ledger): Ledger | Refusal {
  if (ledger.underWay) return stepBack(ledger, ledger.underWay);
  const last = lastEntryOf(ledger);
  if (!last) return new Refusal('There is nothing to undo.');
  const state = patched(ledger.state, last.back!);
  if (!findGuide(ledger.setup.scenario).scenario.stateShape.safeParse(state).success)
    return new Refusal('The saved game is damaged before this point, so undo goes no further.');
  const entries = ledger.entries.map((entry) => (entry === last ? { ...last, back: null } : entry));
  return { ...ledger, state, entries };
}

/** A stored ledger, ready for play. If the rules no longer agree with its half-done deed, that is dropped. */
export function resume(ledger: Ledger): Ledger {
  const { underWay, entries, state } = ledger;
  if (!underWay) return ledger;
  const { need, inputs = [], events = [] } = play(ledger, underWay) ?? {};
  const agrees =
    inputs.length === underWay.inputs.length &&
    events.length === underWay.events.length &&
    events.every((event, i) => isSameEvent(event, underWay.events[i]!));
  if (need && agrees) return ledger;
  const struck = { title: underWay.title, events: underWay.events, back: null };
  const notice = {
    ...struck,
    events: [eventOf(0, state.round, { rule: stepRestarted })],
    back: {},
  };
  return { ...ledger, entries: [...entries, struck, notice], underWay: null };
}
