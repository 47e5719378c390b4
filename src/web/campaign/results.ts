// How a finished game finds its way into a campaign.
import { asFielded } from '../../companion/index.ts';
import { isCounted } from '../../companion/forces.ts';
import { InputError } from '../../engine/errors.ts';
import { digest } from '../../engine/random.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import { namesOf } from '../../mordheim/battle/muster.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import {
  findBand,
  sequencesOf,
  type Band,
  type Campaign,
  type CampaignBattle,
  type Command,
} from '../../mordheim/campaign/core/index.ts';
import type { Outcome, Report } from '../../mordheim/campaign/outcome.ts';
import { ROSTER_LIMITS, warbandOf, type Roster } from '../../mordheim/roster/index.ts';
import { newId } from '../storage/database.ts';
import { forceIdOf } from '../warbands/kind.tsx';
import { rosterIn, warbands } from '../warbands/stored.ts';
import { campaignIdOf, outcomeOfGame, today, type Finished } from './battles.ts';
import { findSource, type CampaignSource } from './source.ts';
import { PrivateCampaign } from './private.ts';
import { readableCampaigns } from './storage.ts';

export interface Played {
  /** Where it is saved. Release 0.1.0 knew a battle by this. */
  readonly id: string;
  readonly session: Finished;
  /** It was refereed at a real table, so it can be corrected after its end. */
  readonly atTable?: boolean;
}

/** A seat's warband, where it is not a campaign's. */
export interface Entrant {
  readonly seat: number;
  /** As the game called it, which tells it from a namesake. */
  readonly name: string;
  readonly roster: Roster;
  /** The same in every game that it plays, so that it joins a campaign once. */
  readonly origin: string;
}

export interface GameResult {
  readonly battle: string;
  readonly scenario: string;
  readonly forces: readonly Warband[];
  readonly outcome: Outcome;
  readonly entrants: readonly Entrant[];
}

/** The same after export and import, and not for a rematch, which has another seed. */
function battleIdOf({ session, atTable }: Played): string {
  const { scenario, seed, game, seats, campaign } = session.setup;
  if (campaign) return campaign.battle;
  // On a screen a seed can be typed in twice, and the end cannot be corrected.
  const end = atTable ? null : [session.state.round, outcomeOfGame('', session).reports];
  return digest(
    JSON.stringify([scenario, seed, game, seats.map(({ force }) => [force.id, force.name]), end]),
  );
}

async function resultOf(game: Played, campaigns: readonly Campaign[]): Promise<GameResult> {
  const { setup, state } = game.session;
  const battle = battleIdOf(game);
  const forces = setup.seats.map(({ force }) => force as Warband);
  const outcome = outcomeOfGame(battle, game.session);
  const saved = setup.campaign ? [] : await warbands.list();
  const entrants: Entrant[] = [];
  const reports = outcome.reports.map((played, seat): Report => {
    const force = forces[seat]!;
    const own = saved.find(({ id }) => forceIdOf(id) === force.id)?.value;
    const isEnrolled = setup.campaign ?? campaigns.some((campaign) => findBand(campaign, force.id));
    if (isEnrolled || !(own ?? game.atTable)) return played;
    const stored = own && rosterIn(own);
    const { roster, report } = game.atTable
      ? asFielded(force, state as Battle, seat, played, stored)
      : { roster: stored!, report: played };
    const name = namesOf(forces)[seat]!;
    const origin = own ? force.id : `${isCounted(force) ? 'counted' : force.id} ${digest(name)}`;
    entrants.push({ seat, name, roster, origin });
    return report;
  });
  return { battle, scenario: setup.scenario, forces, outcome: { ...outcome, reports }, entrants };
}

/** A campaign that a game belongs to, or could, and the id that it has there. */
export interface Home {
  readonly source: CampaignSource;
  readonly battle: string;
}

async function homeIn(campaign: Campaign, game: Played, result: GameResult): Promise<Home[]> {
  const source = new PrivateCampaign(campaign);
  const known = (await source.battle(result.battle)) ?? (await source.battle(game.id));
  const hasWarband = result.forces.some(({ id }) => findBand(campaign, id));
  return known || hasWarband ? [{ source, battle: known?.id ?? result.battle }] : [];
}

export interface Found {
  readonly result: GameResult;
  readonly homes: readonly Home[];
  /** The private ones, which can take a one-off game. */
  readonly campaigns: readonly Campaign[];
}

export async function findHomes(game: Played): Promise<Found> {
  const tag = game.session.setup.campaign;
  const campaigns = tag ? [] : await readableCampaigns();
  const result = await resultOf(game, campaigns);
  const source = tag && (await findSource(tag.id));
  const homes = source
    ? [{ source, battle: result.battle }]
    : (await Promise.all(campaigns.map((campaign) => homeIn(campaign, game, result)))).flat();
  return { result, homes, campaigns };
}

/** A game that was not set up as a battle of the campaign counts only for the warband that fought it. */
export function whyNotCount(campaign: Campaign, band: Band, fought: Warband): string | undefined {
  const now = warbandOf(band.roster);
  const models = ({ cards }: Warband): string => cards.map(({ ref }) => ref).join();
  const isSame = now.rating === fought.rating && models(now) === models(fought);
  if (isSame && sequencesOf(campaign, band.id).length === 0) return undefined;
  return `${band.roster.name} has moved on in ${campaign.name} since it took the field like this, so this game does not count there. Set its battles up from the campaign, or enter this result there by hand.`;
}

/** `bands` says by seat which warband of the campaign each force is. */
export function reportOf(
  { outcome, scenario }: GameResult,
  battle: string,
  bands: readonly (string | null)[],
  known?: CampaignBattle | null,
): Extract<Command, { type: 'reportGame' }> {
  const reports = outcome.reports.map((report, seat) => ({
    ...report,
    force: bands[seat] ?? report.force,
  }));
  const former = known?.claim ?? known?.result;
  return {
    type: 'reportGame',
    battle,
    revision: known?.revision,
    date: former?.date ?? today(),
    notes: former?.notes,
    scenario: campaignIdOf(scenario) ?? undefined,
    bands: [...bands],
    outcome: { ...outcome, game: battle, reports },
  };
}

/** The commands that take a one-off game into a campaign, with the chosen warbands and no others. */
export function enrolmentOf(
  campaign: Campaign,
  result: GameResult,
  chosen: readonly Entrant[],
): Command[] {
  const bands = result.forces.map((): string | null => null);
  const commands: Command[] = [];
  if (new Set(chosen.map(({ origin }) => origin)).size < chosen.length)
    throw new InputError('One warband played on both sides, and can join only once. Tick one.');
  for (const { seat, name, roster, origin } of chosen) {
    const there = campaign.bands.find((band) => band.origin === origin);
    const reason = there && whyNotCount(campaign, there, warbandOf(roster));
    if (reason) throw new InputError(reason);
    const band = (bands[seat] = there?.id ?? newId());
    const hasNamesake = chosen.some(
      (other) => other.seat < seat && other.roster.name === roster.name,
    );
    const named = hasNamesake ? { ...roster, name: name.slice(-ROSTER_LIMITS.name) } : roster;
    if (!there) commands.push({ type: 'bringBand', band, roster: named, origin });
  }
  return [...commands, reportOf(result, result.battle, bands)];
}
