import { Refusal, type Decision } from '../../engine/decision.ts';
import { facesFrom } from '../../engine/dice.ts';
import { Random } from '../../engine/random.ts';
import { EMPTY_LAYERS, type TableScene } from '../../table/scene.ts';
import { ratingOf } from '../roster/rating.ts';
import type { Aftermath, Camp } from './camp.ts';
import {
  CAMPAIGN_LIMITS,
  campaignShape,
  findBand,
  withBands,
  type Band,
  type Campaign,
  type Showing,
} from './campaign.ts';
import { changesBetween } from './changes.ts';
import type { Outcome } from './outcome.ts';
import { restartOf } from './restart.ts';
import {
  isSameAsker,
  runSequence,
  spareAfter,
  type Input,
  type Need,
  type Run,
  type Supply,
} from './sequence.ts';
import { pitchCamps, playSequence } from './steps.ts';

/** A post-battle sequence as far as its inputs take it. */
export interface PostBattle extends Run {
  /** The warbands as they stand now. */
  readonly state: Aftermath;
  /** By seat: what applying it would write in the history. */
  readonly preview: readonly Showing[];
}

function bandOf({ band, roster, fortunes }: Camp): Band {
  return { ...band, roster, fortunes };
}

function previewOf({ outcome: { reports }, camps }: Aftermath, finished: boolean): Showing[] {
  const drawn = reports.length > 1 && !reports.some(({ won }) => won);
  return reports.map(({ name, rating, won }, seat) => {
    const result = won ? 'won' : drawn ? 'drawn' : 'lost';
    const camp = camps.find(({ side }) => side === seat);
    if (!camp) return { band: null, name, result, rating, changes: [] };
    const changes = changesBetween(camp.band, bandOf(camp));
    const restart = finished ? restartOf(bandOf(camp)) : undefined;
    return {
      band: camp.band.id,
      name,
      result,
      rating: ratingOf((restart?.band ?? camp).roster),
      changes,
      ...(restart && { changes: [restart.line, ...changes], restarted: true }),
    };
  });
}

/** Pure: it runs from the start each time, until it finishes or needs an input that it does not have. */
export function postBattle(
  campaign: Campaign,
  outcome: Outcome,
  inputs: readonly Input[],
  supply?: (need: Need, earlier: readonly Input[], state: Aftermath) => ReturnType<Supply>,
): PostBattle {
  const state = pitchCamps(campaign, outcome);
  const run = runSequence(
    state,
    playSequence,
    inputs,
    supply && ((need, earlier) => supply(need, earlier, state)),
  );
  return { ...run, state, preview: previewOf(state, !run.need) };
}

/** The sequence that is under way, if one is. */
export function progressOf(campaign: Campaign): PostBattle | undefined {
  const { underWay } = campaign;
  return underWay ? postBattle(campaign, underWay.outcome, underWay.inputs) : undefined;
}

/** What the narration needs in order to name the seats. */
export function castOf({ reports }: Outcome): TableScene {
  const standings = Object.fromEntries(reports.map(({ name }, seat) => [seat, { name }]));
  return { ...EMPTY_LAYERS, standings } as TableScene;
}

export function isApplied({ games }: Campaign, game: string): boolean {
  return games.some(({ id }) => id === game);
}

function whyNotBegin(campaign: Campaign, { game, reports }: Outcome): string | undefined {
  const ours = reports.map(({ force }) => force).filter((force) => findBand(campaign, force));
  if (isApplied(campaign, game)) return 'This game has already been applied to the campaign.';
  if (ours.length === 0) return 'No warband of this campaign took part in the game.';
  if (new Set(ours).size < ours.length) return 'A warband cannot gain from fighting itself.';
  return undefined;
}

export const ONE_AT_A_TIME = 'Finish or abandon the post-battle sequence that is under way first.';

/** Beginning the one that is already under way changes nothing. */
export function beginPostBattle(campaign: Campaign, outcome: Outcome): Campaign | Refusal {
  if (campaign.underWay?.outcome.game === outcome.game) return campaign;
  const reason = campaign.underWay ? ONE_AT_A_TIME : whyNotBegin(campaign, outcome);
  return reason ? new Refusal(reason) : { ...campaign, underWay: { outcome, inputs: [] } };
}

export function abandonPostBattle(campaign: Campaign): Campaign {
  return { ...campaign, underWay: null };
}

function withInputs(campaign: Campaign, inputs: readonly Input[]): Campaign {
  return { ...campaign, underWay: campaign.underWay && { ...campaign.underWay, inputs } };
}

/** A person's answer to the decision that is waiting, or the faces of the roll. */
export function giveInput(campaign: Campaign, value: unknown): Campaign | Refusal {
  const { need, inputs = [], spare = [] } = progressOf(campaign) ?? {};
  if (!need) return new Refusal('Nothing is waiting for a roll or an answer.');
  const reason = need.whyNot(value);
  if (reason) return new Refusal(reason);
  return withInputs(campaign, [
    ...inputs,
    { rule: need.rule, side: need.side, value, automatic: false },
    ...spareAfter(spare, need),
  ]);
}

/** Every input has a generator of its own, so going back does not bring fresh dice. */
function randomFor({ seed, games }: Campaign, position: number, stream: 'dice' | 'bots'): Random {
  return Random.seeded(seed, games.length * CAMPAIGN_LIMITS.inputs + position, stream);
}

function rolled(campaign: Campaign, need: Need, earlier: readonly Input[]): number[] | undefined {
  if (need.kind !== 'roll') return undefined;
  return facesFrom(randomFor(campaign, earlier.length, 'dice'))(need.count, need.sides, need.about);
}

/** Rolls the dice that are waiting, as a person's input. */
export function rollDice(campaign: Campaign): Campaign | Refusal {
  const { need, inputs = [] } = progressOf(campaign) ?? {};
  const faces = need && rolled(campaign, need, inputs);
  return faces ? giveInput(campaign, faces) : new Refusal('No dice are waiting to be rolled.');
}

/** Makes the choices of a warband that no person runs. */
export type Rival = (camp: Camp, decision: Decision, random: Random) => unknown;

/** Plays on until a person is needed. Rivals always roll their own dice, and with `rollAll` so does everyone. */
export function playOn(campaign: Campaign, rival: Rival, rollAll = false): Campaign {
  if (!campaign.underWay) return campaign;
  const { outcome, inputs } = campaign.underWay;
  const played = postBattle(campaign, outcome, inputs, (need, earlier, { camps }) => {
    const camp = camps.find(({ side }) => side === need.side)!;
    if (need.kind === 'roll')
      return rollAll || camp.band.rival ? rolled(campaign, need, earlier) : undefined;
    return camp.band.rival
      ? rival(camp, need.decision, randomFor(campaign, earlier.length, 'bots'))
      : undefined;
  });
  return withInputs(campaign, [...played.inputs, ...played.spare]);
}

export function canStepBack({ underWay }: Campaign): boolean {
  return underWay?.inputs.some(({ automatic, spare }) => !automatic && !spare) ?? false;
}

/** Takes back the last thing that a person gave, and whatever followed from it. */
export function stepBack(campaign: Campaign): Campaign {
  const { inputs = [], spare = [] } = progressOf(campaign) ?? {};
  const last = inputs.findLastIndex(({ automatic }) => !automatic);
  if (last < 0) return campaign;
  // A spare input would at once answer what he wants to be asked again.
  const undone = inputs.slice(last);
  const waiting = spare.filter((each) => !undone.some((input) => isSameAsker(input, each)));
  return withInputs(campaign, [...inputs.slice(0, last), ...waiting]);
}

/** Makes every change of a finished sequence at once. */
export function applyPostBattle(campaign: Campaign): Campaign | Refusal {
  const progress = progressOf(campaign);
  if (!progress) return new Refusal('No post-battle sequence is under way.');
  if (progress.need) return new Refusal('The post-battle sequence is not finished.');
  const { outcome, camps, artefacts } = progress.state;
  const reason = whyNotBegin(campaign, outcome);
  if (reason) return new Refusal(reason);
  const sides = progress.preview.map((side) => ({
    ...side,
    changes: side.changes
      .slice(0, CAMPAIGN_LIMITS.changes)
      .map((line) => line.slice(0, CAMPAIGN_LIMITS.line)),
  }));
  const left = camps.map(bandOf).map((band) => restartOf(band)?.band ?? band);
  const checkpoint = {
    outcome,
    bands: camps.map(({ band }) => band),
    artefacts: campaign.artefacts,
    left,
  };
  const applied: Campaign = {
    ...withBands(campaign, left),
    artefacts,
    games: [...campaign.games, { id: outcome.game, scenario: outcome.scenario, sides }],
    checkpoints: [...campaign.checkpoints, checkpoint].slice(-CAMPAIGN_LIMITS.undo),
    underWay: null,
  };
  // What could not be read back must never be saved.
  const issue = campaignShape.safeParse(applied).error?.issues[0];
  return issue
    ? new Refusal(`The campaign would pass a limit at ${issue.path.join('.')}: ${issue.message}.`)
    : applied;
}
