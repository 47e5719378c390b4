import { rival } from '../../src/bots/campaign/index.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { playGame } from '../../src/lab/play.ts';
import type { Battle } from '../../src/mordheim/battle/battle.ts';
import type { Warband } from '../../src/mordheim/battle/warband.ts';
import * as campaigns from '../../src/mordheim/campaign/index.ts';
import type { Campaign, Outcome } from '../../src/mordheim/campaign/index.ts';
import { READY_MADE } from '../../src/mordheim/lists/ready-made.ts';
import { rosterOf, type Roster } from '../../src/mordheim/roster/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { findScenario, resolveSetup } from '../../src/session/setup.ts';

export function sure<T>(value: T | Refusal): T {
  if (value instanceof Refusal) throw new Error(value.reason);
  return value;
}

export function readyMade(list: string): Roster {
  const warband = READY_MADE.find(({ id }) => id === list);
  if (!warband) throw new Error(`No warband of the list ${list} is ready-made.`);
  return rosterOf(warband);
}

export function campaignOf(rosters: readonly Roster[], rivals: boolean, seed = 1): Campaign {
  return rosters.reduce(
    (campaign, roster) => sure(campaigns.addBand(campaign, roster, rivals)),
    campaigns.newCampaign('League', seed),
  );
}

/** The last state of a real game between quick bots. */
export function fight(id: string, forces: readonly Warband[], seed: number, game: number): Battle {
  const seats = forces.map((force) => ({ force, player: 'quick' }));
  const setup = resolveSetup({ scenario: id, seed, game, seats }, catalogue);
  const scenario = findScenario(id, catalogue);
  let battle: unknown;
  const step: typeof scenario.step = (state, ctx) => scenario.step((battle = state), ctx);
  playGame(setup, { ...catalogue, scenarios: [{ ...scenario, step }] });
  return battle as Battle;
}

export function nextOutcome(campaign: Campaign, scenario = 'skirmish'): Outcome {
  const number = campaign.games.length + 1;
  const battle = fight(scenario, campaigns.forcesFor(campaign.bands), campaign.seed, number);
  return campaigns.outcomeOf(battle, { game: `game-${number}`, scenario });
}

/** Takes a campaign of rivals through a whole post-battle sequence. */
export function settle(campaign: Campaign, outcome: Outcome): Campaign {
  const begun = sure(campaigns.beginPostBattle(campaign, outcome));
  return sure(campaigns.applyPostBattle(campaigns.playOn(begun, rival)));
}

export function playRound(campaign: Campaign, scenario?: string): Campaign {
  return settle(campaign, nextOutcome(campaign, scenario));
}
