import { listOf } from '../../roster/entries.ts';
import { budgetOf, problemsOf } from '../../roster/problems.ts';
import type { Roster } from '../../roster/roster.ts';
import { totalOf } from '../../roster/total.ts';
import { bandsOf } from './battle.ts';
import { callOff } from './challenges.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Draft } from './draft.ts';
import { findBand, findPlayer } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Band, type Campaign } from './state.ts';

/** Why a warband needs the organiser's leave to join. */
export function faultsOnJoining({ settings }: Campaign, roster: Roster): string[] {
  const terms = { houseRules: settings.houseRules, starting: true };
  const left = budgetOf(roster) - totalOf(roster, terms).cost;
  const faults = problemsOf(roster, terms).map(({ message }) => message);
  const also = (isSo: boolean, fault: string): void => void (isSo && faults.push(fault));
  also(
    !!settings.lists && !settings.lists.includes(roster.list),
    `${listOf(roster).name} is not one of this campaign’s lists.`,
  );
  also(
    roster.gold > Math.max(0, left),
    `The treasury holds ${roster.gold} gold crowns, and a new warband like it has ${Math.max(0, left)} left.`,
  );
  also(roster.wyrdstone > 0, 'A new warband has no wyrdstone.');
  also(
    roster.customTypes.length + roster.customItems.length > 0,
    'It has warriors or items of its player’s own making.',
  );
  return faults;
}

export function ensureRoom({ bands }: Campaign): void {
  ensure(
    bands.filter(({ status }) => status === 'active').length < CAMPAIGN_LIMITS.bands,
    `A campaign holds at most ${CAMPAIGN_LIMITS.bands} warbands.`,
  );
}

function ensureOwner({ campaign }: Draft, owner: string | null): void {
  const role = findPlayer(campaign, owner)?.role;
  ensure(owner === null || (role && role !== 'applicant'), 'He is not a member of this campaign.');
}

export function newBand(id: string, roster: Roster, owner: string | null): Band {
  return {
    id,
    revision: 0,
    status: 'active',
    owner,
    origin: null,
    roster,
    fortunes: [],
    advances: [],
    lastBattle: null,
    edits: [],
    received: [],
    record: { won: 0, drawn: 0, lost: 0 },
    opponents: [],
    restarted: null,
  };
}

export function bringBand(draft: Draft, command: CommandOf<'bringBand'>): void {
  const { band: id, roster, owner = draft.by, origin = null } = command;
  const { campaign } = draft;
  const { bands } = campaign;
  if (owner !== draft.by) draft.ensureOrganiser('bring a rival, or another player’s warband');
  ensureOwner(draft, owner);
  const twin = bands.find(
    (band) =>
      origin !== null &&
      band.origin === origin &&
      band.owner === owner &&
      band.status !== 'retired',
  );
  ensure(!findBand(campaign, id) && !twin, `${roster.name} is in this campaign already.`);
  ensure(roster.members.length > 0, `${roster.name} has no warriors.`);
  ensureRoom(campaign);
  const { allBands, proposals } = CAMPAIGN_LIMITS;
  ensure(
    bands.length < allBands,
    `A campaign holds at most ${allBands} warbands, with the retired.`,
  );
  const details = faultsOnJoining(campaign, roster);
  const waits = details.length > 0 && !draft.isOrganiser;
  ensure(
    !waits ||
      bands.filter((band) => band.owner === owner && band.status === 'proposed').length < proposals,
    `You have ${proposals} warbands waiting to be admitted, which is the most.`,
  );
  const band: Band = {
    ...newBand(id, roster, owner),
    origin,
    status: waits ? 'proposed' : 'active',
  };
  draft.change({ bands: [...bands, band] });
  const what = waits
    ? 'waits to be admitted'
    : `joins the campaign${owner === null ? ' as a rival' : ''}`;
  draft.tell('warband', `${roster.name} ${what}.`, { details, bands: [id] });
}

export function freshBand(draft: Draft, command: { band: string; revision: number }): Band {
  const band = draft.ownBand(command.band);
  ensureFresh(band, command.revision, band.roster.name);
  return band;
}

export function admitBand(draft: Draft, command: CommandOf<'admitBand'>): void {
  draft.ensureOrganiser('admit a warband');
  const { id, status, roster, owner } = freshBand(draft, command);
  ensure(status !== 'active', `${roster.name} is taking part already.`);
  ensureRoom(draft.campaign);
  const isOrphan = owner !== null && !findPlayer(draft.campaign, owner);
  draft.changeBand(id, { status: 'active', ...(isOrphan && { owner: draft.by }) });
  const what = status === 'retired' ? 'comes back' : 'is admitted as it is';
  draft.tell('warband', `${roster.name} ${what}.`, { bands: [id] });
}

/** Its results stay. The bot finishes any sequence that it leaves, so that nobody waits for it. */
export function retire(draft: Draft, { id, status, roster }: Band): void {
  for (const battle of draft.campaign.battles)
    if (!battle.result && !battle.claim && !battle.cancelled && bandsOf(battle).includes(id))
      callOff(draft, battle);
  const { bands, corpses } = draft.campaign;
  draft.change({ corpses: corpses.filter(({ band }) => band !== id) });
  if (status === 'proposed') draft.change({ bands: bands.filter((band) => band.id !== id) });
  else draft.changeBand(id, { status: 'retired' });
  draft.tell('warband', `${roster.name} leaves the campaign.`, { bands: [id] });
}

export function retireBand(draft: Draft, command: CommandOf<'retireBand'>): void {
  const band = freshBand(draft, command);
  ensure(band.status !== 'retired', `${band.roster.name} has left already.`);
  retire(draft, band);
}

export function assignBand(draft: Draft, command: CommandOf<'assignBand'>): void {
  draft.ensureOrganiser('hand a warband to another');
  const { id, roster } = freshBand(draft, command);
  const { owner } = command;
  ensureOwner(draft, owner);
  draft.changeBand(id, { owner });
  const name = findPlayer(draft.campaign, owner)?.name ?? 'the computer';
  draft.tell('warband', `${roster.name} is now run by ${name}.`, { bands: [id] });
}
