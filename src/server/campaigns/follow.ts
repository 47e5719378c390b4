// Keeps online games in step with their campaign, and brings their results home.
import type { Battle } from '../../mordheim/battle/battle.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { findBattle } from '../../mordheim/campaign/core/index.ts';
import type {
  Applied,
  Campaign,
  CampaignBattle,
  Command,
} from '../../mordheim/campaign/core/index.ts';
import { outcomeOf } from '../../mordheim/campaign/outcome.ts';
import { titleOf } from '../forces.ts';
import { shutOut } from '../host.ts';
import { refusalOf } from '../refusal.ts';
import type { Room } from '../room.ts';
import { newSecret } from '../secrets.ts';
import { nameOf, type Sheet } from '../sheet.ts';
import { bandsIn, forcesOf, sheetOf } from './games.ts';
import { hashOfMember } from './links.ts';
import type { SharedCampaign } from './shared.ts';

const awaitsGame = ({ way, result }: CampaignBattle): boolean => way === 'online' && !result;

function reportOf({ id, revision }: CampaignBattle, { game, sheet }: Room): Command {
  const { state, scenario, setup } = game!.session;
  const ratings = setup.seats.map(({ force }) => (force as Warband).rating);
  const outcome = outcomeOf(
    state as Battle,
    { game: sheet.game, scenario: scenario.title },
    ratings,
  );
  const date = new Date(sheet.updated).toISOString().slice(0, 10);
  return { type: 'reportGame', battle: id, revision, date, outcome, scenario: scenario.id };
}

/** The battle then has a result, which is what keeps it from being brought twice. */
function bringResult(shared: SharedCampaign, battle: CampaignBattle, room: Room): void {
  let applied: Applied;
  try {
    applied = shared.review(reportOf(battle, room), null);
  } catch (error) {
    // A fault in a host's own scenario must not shut the campaign. The result can be entered by hand.
    return shared.services.report(error, room.sheet.game);
  }
  shared.commit(applied, null);
}

/** A seat goes with its warband, and with its member's link. */
function followMembers(shared: SharedCampaign, battle: CampaignBattle, sheet: Sheet): void {
  bandsIn(shared.campaign, battle).forEach(({ owner }, seat) => {
    const member = hashOfMember(shared.links, owner) ?? null;
    if (member === sheet.members![seat] || sheet.seats[seat]!.player !== 'person') return;
    const room = shared.services.rooms.open(sheet.game);
    room.sheet.members![seat] = member;
    shutOut(room, seat, newSecret(), newSecret());
    room.say(null, `The seat of ${nameOf(sheet, seat)} has a new link: open it from the campaign.`);
  });
}

/** Until a game begins, it has the warbands as they now stand. */
function followForces(shared: SharedCampaign, battle: CampaignBattle, { game }: Sheet): void {
  const { campaign, services } = shared;
  const forces = forcesOf(campaign, bandsIn(campaign, battle));
  if (JSON.stringify(forces) === JSON.stringify(services.store.forces(game))) return;
  const room = services.rooms.open(game);
  room.sheet.seats.forEach((seat, i) => {
    services.store.putForce(game, i, forces[i]!);
    Object.assign(seat, { force: titleOf(forces[i]!), ready: seat.player !== 'person' });
  });
  room.publish();
  room.say(null, 'A warband has changed in the campaign, so say again whether you are ready.');
}

function release(shared: SharedCampaign, { game }: Sheet): void {
  const room = shared.services.rooms.open(game);
  room.sheet.campaign = room.sheet.members = undefined;
  room.publish();
  room.say(
    null,
    'The campaign has settled this battle another way, so this game no longer counts.',
  );
}

/** After any change to a campaign or the end of one of its games, and when it is loaded. */
export function followGames(shared: SharedCampaign, before: Campaign = shared.campaign): void {
  const { campaign, services } = shared;
  const games = new Map(
    [...before.battles, ...campaign.battles].filter(awaitsGame).map((each) => [each.game, each]),
  );
  for (const known of games.values()) {
    try {
      const sheet = sheetOf(shared, known);
      const battle = findBattle(shared.campaign, known.id);
      if (!sheet) continue;
      if (battle?.game !== sheet.game || !awaitsGame(battle)) release(shared, sheet);
      else if (sheet.result) bringResult(shared, battle, services.rooms.open(sheet.game));
      else {
        followMembers(shared, battle, sheet);
        if (sheet.version === 0) followForces(shared, battle, sheet);
      }
    } catch (error) {
      // A game that cannot be opened must not stop its campaign. It is tried again next time.
      if (!refusalOf(error)) throw error;
      services.report(error, known.game ?? undefined);
    }
  }
}
