import { whyNotFight } from '../pre-battle.ts';
import { bandsOf, isClosed, statusOf, titleOf, type CampaignBattle, type Side } from './battle.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Draft } from './draft.ts';
import { strikeOut } from './restate.ts';
import { fightsIn, isSameSet, owns, sequencesOf } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Entry } from './state.ts';

type Seat = CommandOf<'challenge'>['bands'][number];

export function concerning(battle: CampaignBattle): Partial<Entry> {
  return { bands: bandsOf(battle), battle: battle.id };
}

export function sidesFor(draft: Draft, seats: readonly Seat[]): Side[] {
  const sides = seats.map((seat): Side => {
    const blank = { accepted: true, sequence: null, summary: null };
    if (typeof seat !== 'string') return { band: null, name: seat.name, ...blank };
    const { status, roster } = draft.band(seat);
    ensure(status === 'active', `${roster.name} is not taking part in the campaign.`);
    return { band: seat, name: roster.name, ...blank };
  });
  const bands = bandsOf({ sides });
  ensure(bands.length > 0, 'No warband of this campaign takes part in the game.');
  ensure(new Set(bands).size === bands.length, 'A warband cannot fight itself.');
  return sides;
}

export function ensureInvolved(draft: Draft, battle: Pick<CampaignBattle, 'sides'>): void {
  ensure(
    draft.isTrusted || fightsIn(draft.campaign, draft.by, battle),
    'Only its players and the organiser can do that for a battle.',
  );
}

export function ensureAllowed(draft: Draft, scenario: CampaignBattle['scenario'] = null): void {
  const allowed = draft.campaign.settings.scenarios;
  ensure(
    draft.isTrusted || !scenario?.id || !allowed || allowed.includes(scenario.id),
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
  draft: Draft,
  id: string,
  more: Partial<CampaignBattle>,
): CampaignBattle {
  ensure(!draft.findBattle(id), 'That battle is in the campaign already.');
  const open = draft.campaign.battles.filter((battle) => !isClosed(battle));
  const { openBattles, openBattlesEach } = CAMPAIGN_LIMITS;
  ensure(open.length < openBattles, `At most ${openBattles} battles can be open at once.`);
  ensure(
    draft.isTrusted ||
      open.filter(({ by, result }) => by === draft.by && !result).length < openBattlesEach,
    `You have ${openBattlesEach} battles waiting, which is the most. Call some off.`,
  );
  const battle = { ...newBattle(id), round: draft.campaign.round || null, by: draft.by, ...more };
  draft.putBattle(battle);
  return battle;
}

export function freshBattle(
  draft: Draft,
  command: { battle: string; revision: number },
): CampaignBattle {
  const battle = draft.battle(command.battle);
  ensureFresh(battle, command.revision, 'The battle');
  return battle;
}

export function challenge(draft: Draft, command: CommandOf<'challenge'>): void {
  const { scenario = null, way = null, agreed = false } = command;
  if (agreed) draft.ensureOrganiser('arrange a battle for others');
  ensureAllowed(draft, scenario);
  const sides = sidesFor(draft, command.bands).map((side) => {
    const owner = side.band === null ? null : draft.band(side.band).owner;
    return { ...side, accepted: agreed || owner === null || owner === draft.by };
  });
  ensureInvolved(draft, { sides });
  const battle = createBattle(draft, command.battle, { sides, scenario, way });
  const what = statusOf(battle) === 'challenged' ? 'A challenge' : 'A battle is arranged';
  draft.tell('battle', `${what}: ${titleOf(battle)}.`, concerning(battle));
}

export function accept(draft: Draft, command: CommandOf<'accept'>): void {
  const battle = freshBattle(draft, command);
  ensure(statusOf(battle) === 'challenged', 'This is no longer a challenge.');
  const waiting = battle.sides.filter(({ accepted }) => !accepted);
  const own = waiting.filter(({ band }) => owns(draft.campaign, draft.by, band));
  const accepting = own.length === 0 && draft.isOrganiser ? waiting : own;
  ensure(accepting.length > 0, 'This challenge does not wait for you.');
  const sides = battle.sides.map((side) =>
    accepting.includes(side) ? { ...side, accepted: true } : side,
  );
  draft.changeBattle(battle.id, { sides });
  draft.tell('battle', `The challenge is accepted: ${titleOf(battle)}.`, concerning(battle));
}

export function startBattle(draft: Draft, command: CommandOf<'startBattle'>): void {
  const battle = freshBattle(draft, command);
  const { way, scenario = battle.scenario, game = null } = command;
  ensureInvolved(draft, battle);
  ensure(statusOf(battle) !== 'challenged', 'The challenge has not been accepted yet.');
  ensure(statusOf(battle) === 'underWay', 'This battle is over.');
  ensure(draft.isTrusted || !isOnline(battle), 'This battle is being played online.');
  ensureAllowed(draft, command.scenario);
  const sides = command.bands ? sidesFor(draft, command.bands) : battle.sides;
  ensure(isSameSet(bandsOf({ sides }), bandsOf(battle)), 'Those are not this battle’s warbands.');
  for (const id of way === 'table' ? [] : bandsOf(battle)) {
    const band = draft.band(id);
    const reason = whyNotFight(band);
    ensure(reason === undefined, reason!);
    ensure(
      sequencesOf(draft.campaign, id).length === 0,
      `${band.roster.name} must finish its post-battle sequence first.`,
    );
  }
  draft.changeBattle(battle.id, { way, scenario, game, sides });
  const text = `${titleOf({ sides })} begins${scenario ? `: ${scenario.title}` : ''}.`;
  draft.tell('battle', text, concerning(battle));
}

function isOnline({ way, game }: CampaignBattle): boolean {
  return way === 'online' && game !== null;
}

export function forgetResult(draft: Draft, id: string): void {
  draft.change({
    recentResults: draft.campaign.recentResults.filter(({ battle }) => battle !== id),
  });
}

export function callOff(draft: Draft, battle: CampaignBattle, reason = ''): void {
  const lines = strikeOut(draft, battle.id);
  forgetResult(draft, battle.id);
  const more = { ...concerning(battle), details: [...(reason ? [reason] : []), ...lines] };
  if (battle.result)
    draft.tell('correction', `Game ${battle.number} is struck out: ${titleOf(battle)}.`, more);
  else draft.tell('battle', `${titleOf(battle)} is called off.`, more);
}

export function cancelBattle(draft: Draft, command: CommandOf<'cancelBattle'>): void {
  const battle = freshBattle(draft, command);
  ensureInvolved(draft, battle);
  ensure(!battle.cancelled, 'This battle has been called off already.');
  if (battle.result) draft.ensureOrganiser('strike out a game');
  else if (!draft.isTrusted) {
    ensure(!battle.claim || battle.claim.by === draft.by, 'Dispute the result, if it is wrong.');
    if (isOnline(battle)) draft.ensureOrganiser('call off a game that is being played online');
  }
  callOff(draft, battle, command.reason);
}

export function startRound(draft: Draft, { round, pairings }: CommandOf<'startRound'>): void {
  draft.ensureOrganiser('start a round');
  ensure(
    round === draft.campaign.round + 1,
    `The next round is round ${draft.campaign.round + 1}.`,
  );
  const paired = pairings.flatMap(({ bands }) => bands);
  ensure(new Set(paired).size === paired.length, 'A warband is paired once in a round.');
  draft.change({ round });
  const details = pairings.map(({ battle, bands, scenario = null }) =>
    titleOf(createBattle(draft, battle, { sides: sidesFor(draft, bands), scenario })),
  );
  draft.tell('campaign', `Round ${round} begins.`, { details, bands: paired });
}
