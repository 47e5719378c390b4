import { whyNotFight } from '../pre-battle.ts';
import { bandsOf, isClosed, statusOf, titleOf, type CampaignBattle, type Side } from './battle.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Transaction } from './transaction.ts';
import { strikeOut } from './corrections.ts';
import { fightsIn, isSameSet, owns, whyBusy } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Entry } from './state.ts';

type Seat = CommandOf<'challenge'>['bands'][number];

export function concerning(battle: CampaignBattle): Partial<Entry> {
  return { bands: bandsOf(battle), battle: battle.id };
}

export function sidesFor(tx: Transaction, seats: readonly Seat[]): Side[] {
  const sides = seats.map((seat): Side => {
    const blank = { accepted: true, sequence: null, summary: null };
    if (typeof seat !== 'string') return { band: null, name: seat.name, ...blank };
    const { status, roster } = tx.band(seat);
    ensure(status === 'active', `${roster.name} is not taking part in the campaign.`);
    return { band: seat, name: roster.name, ...blank };
  });
  const bands = bandsOf({ sides });
  ensure(bands.length > 0, 'No warband of this campaign takes part in the game.');
  ensure(new Set(bands).size === bands.length, 'A warband cannot fight itself.');
  return sides;
}

/** The sender needs nobody's agreement for his own warbands, for rivals or for outsiders. */
export function speaksFor(tx: Transaction, { band }: Side): boolean {
  return band === null || [null, tx.by].includes(tx.band(band).owner);
}

export function ensureInvolved(tx: Transaction, battle: Pick<CampaignBattle, 'sides'>): void {
  ensure(
    tx.isTrusted || fightsIn(tx.campaign, tx.by, battle),
    'Only its players and the organiser can do that for a battle.',
  );
}

export function ensureAllowed(tx: Transaction, scenario: CampaignBattle['scenario'] = null): void {
  const allowed = tx.campaign.settings.scenarios;
  ensure(
    tx.isTrusted || !scenario?.id || !allowed || allowed.includes(scenario.id),
    `${scenario?.title} is not one of this campaign’s scenarios.`,
  );
}

export function newBattle(id: string): CampaignBattle {
  return {
    id,
    revision: 0,
    number: null,
    round: null,
    by: null,
    scenario: null,
    way: null,
    game: null,
    sides: [],
    claim: null,
    dispute: null,
    result: null,
    cancelled: false,
  };
}

export function createBattle(
  tx: Transaction,
  id: string,
  more: Partial<CampaignBattle>,
): CampaignBattle {
  ensure(!tx.findBattle(id), 'That battle is in the campaign already.');
  const open = tx.campaign.battles.filter((battle) => !isClosed(battle));
  const { openBattles, openBattlesEach } = CAMPAIGN_LIMITS;
  ensure(open.length < openBattles, `At most ${openBattles} battles can be open at once.`);
  ensure(
    tx.isTrusted ||
      open.filter(({ by, result }) => by === tx.by && !result).length < openBattlesEach,
    `You have ${openBattlesEach} battles waiting, which is the most. Call some off.`,
  );
  const battle = { ...newBattle(id), round: tx.campaign.round || null, by: tx.by, ...more };
  tx.putBattle(battle);
  return battle;
}

export function freshBattle(
  tx: Transaction,
  command: { battle: string; revision: number },
): CampaignBattle {
  const battle = tx.battle(command.battle);
  ensureFresh(battle, command.revision, 'The battle');
  return battle;
}

export function challenge(tx: Transaction, command: CommandOf<'challenge'>): void {
  const { scenario = null, way = null, agreed = false } = command;
  if (agreed) tx.ensureOrganiser('arrange a battle for others');
  ensureAllowed(tx, scenario);
  const sides = sidesFor(tx, command.bands).map((side) => ({
    ...side,
    accepted: agreed || speaksFor(tx, side),
  }));
  ensureInvolved(tx, { sides });
  const battle = createBattle(tx, command.battle, { sides, scenario, way });
  const what = statusOf(battle) === 'challenged' ? 'A challenge' : 'A battle is arranged';
  tx.tell('battle', `${what}: ${titleOf(battle)}.`, concerning(battle));
}

export function accept(tx: Transaction, command: CommandOf<'accept'>): void {
  const battle = freshBattle(tx, command);
  ensure(statusOf(battle) === 'challenged', 'This is no longer a challenge.');
  const waiting = battle.sides.filter(({ accepted }) => !accepted);
  const own = waiting.filter(({ band }) => owns(tx.campaign, tx.by, band));
  const accepting = own.length === 0 && tx.isOrganiser ? waiting : own;
  ensure(accepting.length > 0, 'This challenge does not wait for you.');
  const sides = battle.sides.map((side) =>
    accepting.includes(side) ? { ...side, accepted: true } : side,
  );
  tx.changeBattle(battle.id, { sides });
  tx.tell('battle', `The challenge is accepted: ${titleOf(battle)}.`, concerning(battle));
}

export function startBattle(tx: Transaction, command: CommandOf<'startBattle'>): void {
  const battle = freshBattle(tx, command);
  const { way, scenario = battle.scenario, game = null } = command;
  ensureInvolved(tx, battle);
  ensure(statusOf(battle) !== 'challenged', 'The challenge has not been accepted yet.');
  ensure(statusOf(battle) === 'underWay', 'This battle is over.');
  ensure(tx.isTrusted || !isOnline(battle), 'This battle is being played online.');
  ensureAllowed(tx, command.scenario);
  const sides = command.bands ? sidesFor(tx, command.bands) : battle.sides;
  ensure(isSameSet(bandsOf({ sides }), bandsOf(battle)), 'Those are not this battle’s warbands.');
  if (!tx.isTrusted) ensureAsRolled(tx, battle, { scenario, sides });
  for (const id of way === 'table' ? [] : bandsOf(battle)) {
    const band = tx.band(id);
    const reason = whyNotFight(band) ?? whyBusy(tx.campaign, band, battle.id);
    ensure(reason === undefined, reason!);
  }
  const settled = battle.roll && { roll: { ...battle.roll, isOpen: false } };
  tx.changeBattle(battle.id, { way, scenario, game, sides, ...settled });
  const text = `${titleOf({ sides })} begins${scenario ? `: ${scenario.title}` : ''}.`;
  tx.tell('battle', text, concerning(battle));
}

function ensureAsRolled(
  tx: Transaction,
  { roll, scenario, sides }: CampaignBattle,
  begun: Pick<CampaignBattle, 'scenario' | 'sides'>,
): void {
  if (!roll) return;
  ensure(!roll.isOpen, `The choice of ${tx.band(roll.band).roster.name} must come first.`);
  ensure(begun.scenario?.id === scenario?.id, `The roll has settled on ${scenario?.title}.`);
  ensure(begun.sides[0]?.band === sides[0]?.band, 'The roll has settled who takes which seat.');
}

function isOnline({ way, game }: CampaignBattle): boolean {
  return way === 'online' && game !== null;
}

export function forgetResult(tx: Transaction, id: string): void {
  tx.change({
    recentResults: tx.campaign.recentResults.filter(({ battle }) => battle !== id),
  });
}

export function callOff(tx: Transaction, battle: CampaignBattle, reason = ''): void {
  const lines = strikeOut(tx, battle.id);
  forgetResult(tx, battle.id);
  const more = { ...concerning(battle), details: [...(reason ? [reason] : []), ...lines] };
  if (battle.result)
    tx.tell('correction', `Game ${battle.number} is struck out: ${titleOf(battle)}.`, more);
  else tx.tell('battle', `${titleOf(battle)} is called off.`, more);
}

export function cancelBattle(tx: Transaction, command: CommandOf<'cancelBattle'>): void {
  const battle = freshBattle(tx, command);
  ensureInvolved(tx, battle);
  ensure(!battle.cancelled, 'This battle has been called off already.');
  if (battle.result) tx.ensureOrganiser('strike out a game');
  else if (!tx.isTrusted) {
    ensure(!battle.claim || battle.claim.by === tx.by, 'Dispute the result, if it is wrong.');
    if (isOnline(battle)) tx.ensureOrganiser('call off a game that is being played online');
  }
  callOff(tx, battle, command.reason);
}

export function startRound(tx: Transaction, { round, pairings }: CommandOf<'startRound'>): void {
  tx.ensureOrganiser('start a round');
  ensure(round === tx.campaign.round + 1, `The next round is round ${tx.campaign.round + 1}.`);
  const paired = pairings.flatMap(({ bands }) => bands);
  ensure(new Set(paired).size === paired.length, 'A warband is paired once in a round.');
  tx.change({ round });
  const details = pairings.map(({ battle, bands, scenario = null }) =>
    titleOf(createBattle(tx, battle, { sides: sidesFor(tx, bands), scenario })),
  );
  tx.tell('campaign', `Round ${round} begins.`, { details, bands: paired });
}
