import { anotherScenario } from '../../companion/index.ts';
import type { Options, Scenario } from '../../engine/scenario.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import { HOUSE_RULES } from '../../mordheim/battle/house-rules.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import {
  activeBands,
  gamesPlayedBy,
  whyBusy,
  type Band,
  type Campaign,
} from '../../mordheim/campaign/core/index.ts';
import { outcomeOf, type Outcome } from '../../mordheim/campaign/outcome.ts';
import { whyNotFight } from '../../mordheim/campaign/pre-battle.ts';
import { warbandToBring } from '../../online/forces.ts';
import { catalogue } from '../../session/catalogue.ts';
import type { Session } from '../../session/index.ts';
import type { Offer } from '../home/forces.ts';
import { warbandKind } from '../warbands/kind.tsx';

/** With the host's own, which join the catalogue after this module has loaded. */
export function warbandScenarios(): Scenario[] {
  return catalogue.scenarios.filter(({ forces }) => forces.every(warbandKind.fits));
}

/** Those that a campaign allows, perhaps for so many sides. */
export function scenariosOf({ settings }: Campaign, sides?: number): Scenario[] {
  return warbandScenarios().filter(
    ({ id, seats }) =>
      (settings.scenarios?.includes(id) ?? true) &&
      (sides === undefined || (seats.min <= sides && sides <= seats.max)),
  );
}

/** A campaign knows only the title of a scenario that the players have named. */
export function campaignIdOf(scenario: string): string | null {
  return scenario === anotherScenario.id ? null : scenario;
}

/** A value for each house rule that the scenario has. They are the campaign's, and not the players' to choose. */
export function houseRulesFor({ settings }: Campaign, { options }: Scenario): Options {
  const keys = HOUSE_RULES.map(({ option }) => option.key).filter((key) =>
    options.some((option) => option.key === key),
  );
  return Object.fromEntries(keys.map((key) => [key, settings.houseRules[key] ?? 'off']));
}

export function whyNotReady(campaign: Campaign, band: Band, battle?: string): string | undefined {
  return whyBusy(campaign, band, battle) ?? whyNotFight(band);
}

/** Those that can take the field, starting with whoever has played least. */
export function fitBands(campaign: Campaign): Band[] {
  return activeBands(campaign)
    .filter((band) => !whyNotReady(campaign, band))
    .sort((a, b) => gamesPlayedBy(a) - gamesPlayedBy(b));
}

export function offerOf({ settings }: Campaign, band: Band): Offer {
  const force = warbandToBring(band.roster, band.id, settings);
  const { problems = [] } = force;
  return { key: band.id, force, problems, player: band.owner === null ? 'quick' : 'person' };
}

export type Finished = Pick<Session, 'state' | 'scenario' | 'setup'>;

export function outcomeOfGame(game: string, { state, scenario, setup }: Finished): Outcome {
  const ratings = setup.seats.map(({ force }) => (force as Warband).rating);
  return outcomeOf(state as Battle, { game, scenario: scenario.title }, ratings);
}

/** By this device's calendar, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
