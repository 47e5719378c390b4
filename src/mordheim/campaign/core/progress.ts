import { eventOf } from '../../../engine/event-of.ts';
import type { GameEvent } from '../../../engine/event.ts';
import { EMPTY_LAYERS, type TableScene } from '../../../table/scene.ts';
import type { Aftermath, BandState, Camp } from '../camp.ts';
import { changesBetween } from '../changes.ts';
import type { Outcome, Report } from '../outcome.ts';
import type { Need } from '../../../engine/runner.ts';
import {
  isSameAsker,
  runSequence,
  type Happening,
  type Input,
  type Run,
} from '../../../engine/sequence.ts';
import { campOf, playSequence } from '../steps.ts';
import { seatOf, type CampaignBattle, type Sequence } from './battle.ts';
import { findBand, isOrganiser, mayRun, sequencesOf } from './selectors.ts';
import type { Band, Campaign } from './state.ts';

/** A warband's post-battle sequence, as far as its inputs take it. */
export interface Progress extends Run {
  readonly battle: CampaignBattle;
  readonly seat: number;
  readonly sequence: Sequence;
  readonly state: Aftermath;
  /** The warband as it stands now. */
  readonly camp: Camp;
  /** What finishing would write in the history. */
  readonly changes: readonly string[];
}

export const NEW_SEQUENCE: Sequence = {
  revision: 0,
  inputs: [],
  dice: {},
  arrivals: [],
  sent: [],
  waitsFor: null,
};

/** Meets a need without a person, or gives undefined. */
export type Supplier = (need: Need, earlier: readonly Input[], camp: Camp) => unknown;

export function stateOf({ band, roster, fortunes }: Camp): BandState {
  return { id: band.id, roster, fortunes };
}

/** It runs from the start each time, until it finishes or needs an input that it does not have. */
export function replay(
  campaign: Campaign,
  battle: CampaignBattle,
  seat: number,
  { inputs, supplier }: { inputs?: readonly Input[]; supplier?: Supplier } = {},
): Progress {
  const side = battle.sides[seat]!;
  const [band, sequence] = [findBand(campaign, side.band)!, side.sequence!];
  const { outcome } = battle.result!;
  const camp = campOf(band, campaign.settings.houseRules, outcome.reports[seat]!, seat);
  const state: Aftermath = {
    outcome,
    camp,
    insiders: battle.sides.flatMap((each, at) => (each.band === null ? [] : at)),
    artefacts: campaign.artefacts
      .filter((found) => found.battle !== battle.id || found.band !== band.id)
      .map(({ id }) => id),
    arrivals: sequence.arrivals,
    sent: [],
    dead: [],
  };
  const supply =
    supplier && ((need: Need, earlier: readonly Input[]) => supplier(need, earlier, camp));
  const run = runSequence(state, playSequence, inputs ?? sequence.inputs, supply);
  return {
    ...run,
    battle,
    seat,
    sequence,
    state,
    camp,
    changes: changesBetween(band, stateOf(camp)),
  };
}

/** The sequence that a warband is at, if it has one to do. */
export function progressOf(campaign: Campaign, band: string): Progress | undefined {
  const [battle] = sequencesOf(campaign, band);
  return battle && replay(campaign, battle, seatOf(battle, band));
}

/** The inputs without the last that a person gave and whatever followed from it. */
export function inputsBeforeLast({ inputs, spare }: Progress): Input[] | undefined {
  const last = inputs.findLastIndex(({ automatic }) => !automatic);
  if (last < 0) return undefined;
  // A spare input would at once answer what he wants to be asked again.
  const undone = inputs.slice(last);
  const waiting = spare.filter((each) => !undone.some((input) => isSameAsker(input, each)));
  return [...inputs.slice(0, last), ...waiting];
}

export function whyNotStepBack(
  campaign: Campaign,
  player: string | null,
  progress: Progress,
): string | undefined {
  const { battle, seat, camp, inputs, state } = progress;
  const kept = inputsBeforeLast(progress);
  if (!mayRun(campaign, player, camp.band.id)) return 'This is another player’s sequence.';
  if (!kept) return 'There is nothing to take back.';
  if (isOrganiser(campaign, player)) return undefined;
  const undone = inputs.slice(inputs.findLastIndex(({ automatic }) => !automatic));
  if (!campaign.settings.typedDice && undone.some(({ value }) => Array.isArray(value)))
    return 'Only the organiser can go back past a roll of the dice.';
  const unsends =
    state.sent.length > 0 &&
    replay(campaign, battle, seat, { inputs: kept }).state.sent.length < state.sent.length;
  return unsends || undone.some(({ side }) => side !== seat)
    ? 'Only the organiser can go back past what was settled with a captor.'
    : undefined;
}

/** A warband with no battle behind it, for the market and for transfers. */
export function campBetweenBattles({ settings }: Campaign, band: Band): Camp {
  const { name, list } = band.roster;
  const nothing = { rating: 0, won: false, fates: [], awards: [], spoils: [] };
  const report: Report = { force: band.id, name, list, ...nothing };
  // Haggling is once after each battle, and veterans are found only then.
  return { ...campOf(band, settings.houseRules, report, 0), haggled: true };
}

export function aftermathOf(camp: Camp): Aftermath {
  const outcome = { game: '', scenario: '', reports: [camp.report] };
  return { outcome, camp, insiders: [], artefacts: [], arrivals: [], sent: [], dead: [] };
}

export function eventsOf(log: readonly Happening[]): GameEvent[] {
  return log.map(({ about, roll }, seq) => eventOf(seq, 0, about, roll));
}

export function namesOf({ reports }: Outcome): string[] {
  return reports.map(({ name }) => name);
}

/** What the narration needs in order to name the seats. */
export function castOf(seats: Outcome | readonly string[]): TableScene {
  const names = 'reports' in seats ? namesOf(seats) : seats;
  const standings = Object.fromEntries(names.map((name, seat) => [seat, { name }]));
  return { ...EMPTY_LAYERS, standings } as TableScene;
}
