import { Refusal } from '../../../engine/decision.ts';
import { facesFrom } from '../../../engine/dice.ts';
import { InputError } from '../../../engine/errors.ts';
import { Random } from '../../../engine/random.ts';
import { editMember } from '../../roster/edits.ts';
import type { Roster } from '../../roster/roster.ts';
import { findMember, type Camp, type CampContext } from '../camp.ts';
import { editsBetween } from '../changes.ts';
import { findLeader } from '../leader.ts';
import { reviewDeal } from '../market.ts';
import { runSequence, type Happening } from '../../../engine/sequence.ts';
import { ensureRoom, freshBand } from './bands.ts';
import { faultsOnJoining } from './joining.ts';
import type { CommandOf, Edit } from './commands.ts';
import { clipped, ensure, orRefusal, type Transaction } from './transaction.ts';
import { aftermathOf, campBetweenBattles, eventsOf, stateOf } from './progress.ts';
import { whyBusy } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Band, type Campaign } from './state.ts';

function makeEdit(camp: Camp, ctx: CampContext, edit: Edit): void {
  if (edit.deal !== 'describe') {
    const deal = reviewDeal(camp, edit);
    if (deal instanceof Refusal) throw new InputError(deal.reason);
    if (deal !== 'done') deal(ctx);
    return;
  }
  const { member, name, names, notes } = edit;
  const words = { ...(name !== undefined && { name }), ...(notes !== undefined && { notes }) };
  if (member === undefined) camp.roster = { ...camp.roster, ...words };
  else {
    const found = findMember(camp, member);
    ensure(found, 'He is not in the warband.');
    camp.roster = editMember(camp.roster, member, {
      ...words,
      ...(names && { names: names.slice(0, found.count) }),
    });
  }
}

function edited(
  campaign: Campaign,
  band: Band,
  edits: readonly Edit[],
  random: Random,
): { camp: Camp; log: readonly Happening[] } {
  const camp = campBetweenBattles(campaign, band);
  const state = aftermathOf(camp);
  const faces = facesFrom(random);
  const { log } = runSequence(
    state,
    (_, ctx) => {
      for (const edit of edits) makeEdit(camp, ctx, edit);
      if (band.roster.leader !== null && !camp.disbanded) findLeader(camp, ctx, state);
    },
    [],
    (need) => (need.kind === 'roll' ? faces(need.count, need.sides, need.about) : undefined),
  );
  return { camp, log };
}

/** The roster that edits would leave, or why they cannot be made. */
export function reviewEdits(
  campaign: Campaign,
  band: Band,
  edits: readonly Edit[],
): Roster | Refusal {
  return orRefusal(() => edited(campaign, band, edits, Random.seeded(0, 0, 'dice')).camp.roster);
}

function noted({ edits, lastBattle }: Band, lines: readonly string[]): string[] {
  return lastBattle === null ? [] : clipped([...edits, ...lines], CAMPAIGN_LIMITS.changes);
}

/** Its line-up is fixed from when a game starts, or a result is given, until its sequence is over. */
function ensureAtRest({ campaign }: Transaction, band: Band): void {
  const reason = whyBusy(campaign, band);
  ensure(reason === undefined, reason!);
}

export function editBand(tx: Transaction, command: CommandOf<'editBand'>): void {
  const band = freshBand(tx, command);
  ensure(band.status !== 'retired', `${band.roster.name} has left the campaign.`);
  if (command.edits.some(({ deal }) => deal !== 'describe')) ensureAtRest(tx, band);
  const { camp, log } = edited(tx.campaign, band, command.edits, tx.circumstances.random);
  const details = editsBetween(band, stateOf(camp));
  if (details.length === 0) return;
  const { roster, fortunes } = camp;
  tx.changeBand(band.id, { roster, fortunes, edits: noted(band, details) });
  tx.tell('warband', `${roster.name} makes changes between battles.`, {
    details,
    events: eventsOf(log.filter(({ roll }) => roll)),
    names: [roster.name],
    bands: [band.id],
  });
}

export function setRoster(tx: Transaction, command: CommandOf<'setRoster'>): void {
  const band = freshBand(tx, command);
  const { roster, reason } = command;
  const lines = editsBetween(band, { ...band, roster });
  const more = { details: [...(reason ? [reason] : []), ...lines], bands: [band.id] };
  if (tx.isOrganiser) {
    tx.changeBand(band.id, {
      roster,
      edits: noted(band, lines.length > 0 ? lines : ['Corrected']),
    });
    return tx.tell('correction', `The roster of ${roster.name} is corrected.`, more);
  }
  ensure(
    band.lastBattle === null && band.status !== 'retired',
    'Once a warband has fought, only the organiser can edit it freely.',
  );
  ensureAtRest(tx, band);
  const [fault] = faultsOnJoining(tx.campaign, roster);
  ensure(fault === undefined || band.status === 'proposed', fault!);
  if (fault === undefined && band.status === 'proposed') ensureRoom(tx.campaign);
  tx.changeBand(band.id, { roster, ...(fault === undefined && { status: 'active' }) });
  tx.tell('warband', `${roster.name} is rebuilt before its first game.`, more);
}
