import type { Battle } from '../../mordheim/battle/battle.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import {
  battleOptionsOf,
  forcesFor,
  outcomeOf,
  standingsOf,
  whyNotFight,
  type Band,
  type Campaign,
  type Outcome,
} from '../../mordheim/campaign/index.ts';
import { problemsOf } from '../../mordheim/roster/index.ts';
import { catalogue } from '../../session/catalogue.ts';
import type { Session } from '../../session/index.ts';
import type { Offer } from '../home/forces.ts';
import { newId } from '../storage/database.ts';
import { newSession } from '../storage/games.ts';
import { warbandKind } from '../warbands/kind.tsx';
import { unlessRefused } from './shelf.ts';
import { applied, begun } from './steward.ts';

export const SCENARIOS = catalogue.scenarios.filter(({ forces }) => forces.every(warbandKind.fits));

/** Those that can take the field, starting with whoever has played least. */
export function fitBands(campaign: Campaign): Band[] {
  return standingsOf(campaign)
    .sort((a, b) => a.played - b.played)
    .map(({ band }) => band)
    .filter((band) => !whyNotFight(band));
}

export function offerOf(campaign: Campaign, band: Band): Offer {
  const problems = problemsOf(band.roster, campaign).map(({ message }) => message);
  const force: Warband = { ...forcesFor([band])[0]!, problems };
  return {
    key: band.id,
    force,
    problems,
    player: band.rival ? 'quick' : 'person',
  };
}

export function outcomeOfGame(
  game: string,
  { state, scenario, setup }: Pick<Session, 'state' | 'scenario' | 'setup'>,
): Outcome {
  const ratings = setup.seats.map(({ force }) => (force as Warband).rating);
  return outcomeOf(state as Battle, { game, scenario: scenario.title }, ratings);
}

/** The page gets a turn this often, in milliseconds. */
const SLICE = 30;

/** Plays a game between two rivals unseen, and its post-battle sequence. The scenarios take turns. */
export async function afterRivalsFight(
  campaign: Campaign,
  bands: readonly Band[],
  signal: AbortSignal,
): Promise<Campaign> {
  const fitting = SCENARIOS.filter(({ seats }) => seats.min <= 2 && seats.max >= 2);
  const session = newSession({
    scenario: fitting[campaign.games.length % fitting.length]!.id,
    options: battleOptionsOf(campaign),
    seats: forcesFor(bands).map((force) => ({ force, player: 'quick' })),
  });
  while (!session.result) {
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const until = performance.now() + SLICE;
    while (!session.result && performance.now() < until) session.playBot();
  }
  return unlessRefused(applied(begun(campaign, outcomeOfGame(newId(), session))));
}
