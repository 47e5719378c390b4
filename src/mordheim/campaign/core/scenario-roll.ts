import { ratingOf } from '../../roster/rating.ts';
import { whoChooses } from '../pre-battle.ts';
import { canRollScenario, choosingScenario, rollScenario } from '../scenario-table.ts';
import { bandsOf, seatOf, statusOf, type CampaignBattle } from './battle.ts';
import { concerning, ensureAllowed, ensureInvolved, freshBattle } from './challenges.ts';
import type { CommandOf } from './commands.ts';
import { findBand } from './selectors.ts';
import type { Campaign } from './state.ts';
import { ensure, type Transaction } from './transaction.ts';

export function whyNotRollScenario(campaign: Campaign, battle: CampaignBattle): string | undefined {
  if (statusOf(battle) === 'challenged') return 'The challenge has not been accepted yet.';
  if (statusOf(battle) !== 'underWay' || battle.game !== null) return 'This battle has begun.';
  if (battle.roll) return 'The scenario has been rolled for already.';
  if (battle.scenario) return `${battle.scenario.title} has been agreed.`;
  const bands = bandsOf(battle).flatMap((band) => findBand(campaign, band) ?? []);
  if (battle.sides.length !== 2 || bands.length !== 2)
    return 'The table of scenarios is for two warbands of the campaign.';
  const { band, rule = choosingScenario } = whoChooses(bands) ?? {};
  if (band && rule !== choosingScenario) return `A map lets ${band.roster.name} pick the scenario.`;
  if (!canRollScenario(campaign.settings.scenarios))
    return 'This campaign allows none of the table’s scenarios.';
  return undefined;
}

/** Either player may ask for it, since the dice are the app's. */
export function rollForScenario(tx: Transaction, command: CommandOf<'rollScenario'>): void {
  const battle = freshBattle(tx, command);
  ensureInvolved(tx, battle);
  const reason = whyNotRollScenario(tx.campaign, battle);
  ensure(reason === undefined, reason!);
  const bands = bandsOf(battle).map((band) => tx.band(band));
  const { roller, scenario, isOpen, swaps, text } = rollScenario(
    bands.map(({ roster, owner }) => ({
      name: roster.name,
      rating: ratingOf(roster),
      isBot: owner === null,
    })),
    tx.campaign.settings.scenarios,
    tx.circumstances.random,
  );
  const sides = swaps ? battle.sides.toReversed() : battle.sides;
  tx.changeBattle(battle.id, { scenario, sides, roll: { band: bands[roller]!.id, isOpen } });
  tx.tell('battle', text, concerning(battle));
}

export function chooseScenario(tx: Transaction, command: CommandOf<'chooseScenario'>): void {
  const battle = freshBattle(tx, command);
  const { roll } = battle;
  ensure(roll?.isOpen && statusOf(battle) === 'underWay', 'There is nothing left to choose.');
  const { id: band, roster } = tx.ownBand(roll.band);
  const { scenario, attacks } = command;
  ensure(
    !battle.scenario || battle.scenario.id === scenario.id,
    `The roll gave ${battle.scenario?.title}.`,
  );
  ensureAllowed(tx, scenario);
  const swaps = attacks !== undefined && attacks !== (seatOf(battle, band) === 0);
  const sides = swaps ? battle.sides.toReversed() : battle.sides;
  tx.changeBattle(battle.id, { scenario, sides, roll: { band, isOpen: false } });
  const part = attacks === undefined ? '' : `, as the ${attacks ? 'attacker' : 'defender'}`;
  tx.tell('battle', `The choice of ${roster.name}: ${scenario.title}${part}.`, concerning(battle));
}
