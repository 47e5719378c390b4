// The online games that are played for a campaign's battles.
import type { Warband } from '../../mordheim/battle/warband.ts';
import { bandsOf, findBand, findBattle, findPlayer } from '../../mordheim/campaign/core/index.ts';
import type { Band, Campaign, CampaignBattle } from '../../mordheim/campaign/core/index.ts';
import {
  battleOptionsOf,
  CAMPAIGN_HOUSE_RULES,
  forcesFor,
} from '../../mordheim/campaign/pre-battle.ts';
import { problemsOf } from '../../mordheim/roster/problems.ts';
import { LIMITS } from '../../online/api.ts';
import type { Access } from '../../online/campaigns/messages.ts';
import type { OnlineBattle } from '../../online/campaigns/protocol.ts';
import type { Link } from '../../online/protocol.ts';
import { ASK_ME } from '../../online/standing.ts';
import { findScenario } from '../../session/setup.ts';
import { firstSetup, openLobby } from '../lobby.ts';
import { Denial } from '../refusal.ts';
import { deriveSecret, hashOf, newGameId, newSecret } from '../secrets.ts';
import type { Sheet } from '../sheet.ts';
import { hashOfMember } from './links.ts';
import type { SharedCampaign } from './shared.ts';

export function bandsIn(campaign: Campaign, battle: CampaignBattle): Band[] {
  return bandsOf(battle).map((band) => findBand(campaign, band)!);
}

export function forcesOf(campaign: Campaign, bands: readonly Band[]): Warband[] {
  return forcesFor(bands).map((force, seat) => {
    const problems = problemsOf(bands[seat]!.roster, campaign.settings);
    return { ...force, problems: problems.map(({ message }) => message) };
  });
}

/** Anyone can name a game in a command, so only one that the server made for this battle counts. */
export function sheetOf(
  { campaign, services }: SharedCampaign,
  { id, game }: CampaignBattle,
): Sheet | undefined {
  const sheet = game === null ? undefined : services.rooms.sheet(game);
  const isOurs = sheet?.members && sheet.campaign?.id === campaign.id;
  return isOurs && sheet.campaign?.battle === id ? sheet : undefined;
}

/** Makes a battle's game. Its links open for nobody until each member asks for his seat. */
export function play(
  shared: SharedCampaign,
  player: string,
  { battle, revision, bands: seating, ...plan }: OnlineBattle,
  client: string,
): void {
  const { services, links } = shared;
  const { id, title, options: known } = findScenario(plan.scenario, services.catalogue);
  const game = newGameId();
  const started = shared.review(
    {
      type: 'startBattle',
      battle,
      revision,
      way: 'online',
      scenario: { id, title },
      game,
      bands: seating,
    },
    player,
  );
  const { campaign } = started;
  const begun = findBattle(campaign, battle)!;
  const bands = bandsIn(campaign, begun);
  if (bands.length < begun.sides.length)
    throw new Denial('illegal', 'Online, every warband must be one of this campaign.');
  if (bands.every(({ owner }) => owner === null))
    throw new Denial('illegal', 'An online game needs at least one seat for a person.');

  // House rules are the organiser's alone, even those that he has left as they come.
  const chosen = Object.entries(plan.options ?? {}).filter(([key]) => !isHouseRule(key));
  const house = Object.entries(battleOptionsOf(campaign.settings));
  const options = Object.fromEntries([
    ...chosen,
    ...house.filter(([key]) => known.some((option) => option.key === key)),
  ]);
  const seats = forcesOf(campaign, bands).map((force, seat) => ({
    force,
    player: bands[seat]!.owner === null ? 'quick' : 'person',
  }));
  const tag = { id: campaign.id, battle };
  const setup = firstSetup({ scenario: id, options, campaign: tag }, [seats], services.catalogue);
  const holders = bands.map(({ owner }) => ({
    name: findPlayer(campaign, owner)?.name.slice(0, LIMITS.nameLength) ?? null,
    hash: owner && hashOf(newSecret()),
    standing: ASK_ME,
  }));
  const members = bands.map(({ owner }) => hashOfMember(links, owner) ?? null);
  const spectator = { secret: newSecret(), issue: 0 };
  openLobby(
    setup,
    holders,
    { game, host: hashOf(newSecret()), spectator, members },
    client,
    services,
  );
  shared.commit(started, player);

  // The others are sent a notice as it is saved.
  const room = services.rooms.open(game);
  room.sheet.seats.forEach(
    (seat, i) => void (bands[i]!.owner === player && (seat.notice = 'settled')),
  );
  room.save();
}

function isHouseRule(name: string): boolean {
  return CAMPAIGN_HOUSE_RULES.some(({ key }) => key.toLowerCase() === name.trim().toLowerCase());
}

/** A seat's secret follows from the member's, so it is the same on all his devices and is not stored. */
export function seatLink(
  shared: SharedCampaign,
  { secret, player }: Access,
  battle: CampaignBattle | null,
  band: string | undefined,
): Link {
  const sheet = battle && sheetOf(shared, battle);
  if (!sheet) throw new Denial('illegal', 'That battle has no online game on this server.');
  const { game, members, seats, spectator } = sheet;
  const seat = seats.findIndex(
    ({ hash, force }, i) =>
      player && hash && members![i] === hashOf(secret) && (band ?? force.id) === force.id,
  );
  if (seat < 0) return { game, secret: spectator.secret };
  const derived = deriveSecret(secret, `${game} ${seat}`);
  if (seats[seat]!.hash !== hashOf(derived)) {
    const room = shared.services.rooms.open(game);
    room.sheet.seats[seat]!.hash = hashOf(derived);
    room.save();
  }
  return { game, secret: derived };
}
