import type { Roster } from '../../roster/roster.ts';
import { bandsOf } from './battle.ts';
import { callOff } from './challenges.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Transaction } from './transaction.ts';
import { faultsOnJoining } from './joining.ts';
import { findBand, findPlayer } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Band, type Campaign } from './state.ts';

export function ensureRoom({ bands }: Campaign): void {
  ensure(
    bands.filter(({ status }) => status === 'active').length < CAMPAIGN_LIMITS.bands,
    `A campaign holds at most ${CAMPAIGN_LIMITS.bands} warbands.`,
  );
}

function ensureOwner({ campaign }: Transaction, owner: string | null): void {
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

export function bringBand(tx: Transaction, command: CommandOf<'bringBand'>): void {
  const { band: id, roster, owner = tx.by, origin = null } = command;
  const { campaign } = tx;
  const { bands } = campaign;
  if (owner !== tx.by) tx.ensureOrganiser('bring a rival, or another player’s warband');
  ensureOwner(tx, owner);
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
  const { allBands, bandsEach } = CAMPAIGN_LIMITS;
  ensure(
    bands.length < allBands,
    `A campaign holds at most ${allBands} warbands, with the retired.`,
  );
  ensure(
    tx.isOrganiser || bands.filter((band) => band.owner === owner).length < bandsEach,
    `You have brought ${bandsEach} warbands, which is the most. The organiser can bring you another.`,
  );
  const details = faultsOnJoining(campaign, roster);
  const waits = details.length > 0 && !tx.isOrganiser;
  const band: Band = {
    ...newBand(id, roster, owner),
    origin,
    status: waits ? 'proposed' : 'active',
  };
  tx.change({ bands: [...bands, band] });
  const what = waits
    ? 'waits to be admitted'
    : `joins the campaign${owner === null ? ' as a rival' : ''}`;
  tx.tell('warband', `${roster.name} ${what}.`, { details, bands: [id] });
}

export function freshBand(tx: Transaction, command: { band: string; revision: number }): Band {
  const band = tx.ownBand(command.band);
  ensureFresh(band, command.revision, band.roster.name);
  return band;
}

export function admitBand(tx: Transaction, command: CommandOf<'admitBand'>): void {
  tx.ensureOrganiser('admit a warband');
  const { id, status, roster, owner } = freshBand(tx, command);
  ensure(status !== 'active', `${roster.name} is taking part already.`);
  ensureRoom(tx.campaign);
  const isOrphan = owner !== null && !findPlayer(tx.campaign, owner);
  tx.changeBand(id, { status: 'active', ...(isOrphan && { owner: tx.by }) });
  const what = status === 'retired' ? 'comes back' : 'is admitted as it is';
  tx.tell('warband', `${roster.name} ${what}.`, { bands: [id] });
}

/** Its results stay. The bot finishes any sequence that it leaves, so that nobody waits for it. */
export function retire(tx: Transaction, { id, status, roster }: Band): void {
  for (const battle of tx.campaign.battles)
    if (!battle.result && !battle.claim && !battle.cancelled && bandsOf(battle).includes(id))
      callOff(tx, battle);
  const { bands, corpses } = tx.campaign;
  tx.change({ corpses: corpses.filter(({ band }) => band !== id) });
  if (status === 'proposed') tx.change({ bands: bands.filter((band) => band.id !== id) });
  else tx.changeBand(id, { status: 'retired' });
  tx.tell('warband', `${roster.name} leaves the campaign.`, { bands: [id] });
}

export function retireBand(tx: Transaction, command: CommandOf<'retireBand'>): void {
  const band = freshBand(tx, command);
  ensure(band.status !== 'retired', `${band.roster.name} has left already.`);
  retire(tx, band);
}

export function assignBand(tx: Transaction, command: CommandOf<'assignBand'>): void {
  tx.ensureOrganiser('hand a warband to another');
  const { id, roster } = freshBand(tx, command);
  const { owner } = command;
  ensureOwner(tx, owner);
  tx.changeBand(id, { owner });
  const name = findPlayer(tx.campaign, owner)?.name ?? 'the computer';
  tx.tell('warband', `${roster.name} is now run by ${name}.`, { bands: [id] });
}
