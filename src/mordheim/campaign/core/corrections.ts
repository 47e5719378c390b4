import { canonical } from '../../../engine/canonical.ts';
import { sum } from '../../../engine/collections.ts';
import { lessOne } from '../../roster/roster.ts';
import { awardsFor } from '../experience.ts';
import { isArtefact, itemNamed } from '../loot.ts';
import type { Outcome } from '../outcome.ts';
import type { Transfer } from '../transfer.ts';
import { releaseArtefacts } from './play-on.ts';
import { bandsOf, resultsOf, seatOf, type BattleResult, type CampaignBattle } from './battle.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Transaction } from './transaction.ts';
import { NEW_SEQUENCE, progressOf } from './progress.ts';
import { isInBattle, sequencesOf } from './selectors.ts';
import { tellOfLostRolls } from './sequences.ts';
import { CAMPAIGN_LIMITS, type Band } from './state.ts';
import { deliver, unsend } from './transfers.ts';

// What a result does to its warbands when it comes to stand, is corrected or is struck out.

const OPPONENTS_REMEMBERED = 8;

/** The outcome that counts, if one does. */
function countedOf({ result, cancelled }: CampaignBattle): Outcome | undefined {
  return cancelled ? undefined : result?.outcome;
}

function canTakeBack(band: Band, { id, sides }: CampaignBattle, seat: number): boolean {
  return band.lastBattle === id && !!sides[seat]!.summary?.before;
}

/** Back to before its sequence, which keeps its inputs. What other warbands sent since is kept too. */
function takeBack(tx: Transaction, id: string, seat: number): void {
  const side = tx.battle(id).sides[seat]!;
  const band = tx.band(side.band);
  const { arrivals, inputs, revision } = side.sequence!;
  const since = band.received.map((transfer) => ({ after: inputs.length, transfer }));
  tx.changeBand(band.id, {
    ...side.summary!.before!,
    ...(band.restarted === id && { restarted: null }),
  });
  tx.changeSide(id, seat, { summary: null });
  tx.changeSequence(id, seat, { revision: revision + 1, arrivals: [...arrivals, ...since] });
  // The sequence reads the result as it now stands, so what stood in for a correction goes.
  for (const battle of sequencesOf(tx.campaign, band.id)) {
    const at = seatOf(battle, band.id);
    const all = battle.sides[at]!.sequence!.arrivals;
    tx.changeSequence(battle.id, at, {
      arrivals: all.filter(({ transfer }) => transfer.corrects !== id),
    });
  }
}

function lostEdits({ roster, edits }: Band): string[] {
  return edits.map((edit) => `${roster.name} loses this edit: ${edit}`);
}

/** The loot and experience that one outcome gives a seat and another did not. */
function difference(seat: number, before?: Outcome, after?: Outcome): Omit<Transfer, 'reason'> {
  const [had, has] = [before, after].map((outcome) => {
    const spoils = outcome?.reports[seat]!.spoils ?? [];
    const total = (kind: string): number =>
      sum(spoils, (each) => (each.kind === kind ? each.count : 0));
    const items = spoils
      .filter(({ kind }) => kind === 'item' || kind === 'artefact')
      .flatMap(({ name, count }) => Array<string>(count).fill(itemNamed(name)))
      // Each is found once, and the sequence may have rolled for another in its place.
      .filter((item) => !isArtefact(item));
    const awards = outcome ? awardsFor(outcome, seat) : [];
    const earned = (id: string): number =>
      sum(awards, (each) => (each.member === id ? each.points : 0));
    return { gold: total('gold'), wyrdstone: total('wyrdstone'), items, awards, earned };
  });
  const members = new Set([...had!.awards, ...has!.awards].map(({ member }) => member));
  return {
    gold: has!.gold - had!.gold,
    wyrdstone: has!.wyrdstone - had!.wyrdstone,
    gained: had!.items.reduce(lessOne, has!.items),
    lost: has!.items.reduce(lessOne, had!.items),
    experience: [...members]
      .map((member) => ({ member, points: has!.earned(member) - had!.earned(member) }))
      .filter(({ points }) => points !== 0),
  };
}

function countResults(tx: Transaction, battle: CampaignBattle, by: 1 | -1): void {
  const outcome = countedOf(battle);
  if (!outcome) return;
  resultsOf(outcome).forEach((result, seat) => {
    const id = battle.sides[seat]!.band;
    if (id === null) return;
    const { record } = tx.band(id);
    tx.changeBand(id, { record: { ...record, [result]: record[result] + by } });
  });
}

/** The warband has moved on, so only the difference in loot and experience reaches it. */
function settleDifference(
  tx: Transaction,
  was: CampaignBattle,
  seat: number,
  now?: Outcome,
): string {
  const { band, name } = was.sides[seat]!;
  const reason = `Game ${was.number}, ${now ? 'corrected' : 'struck out'}`;
  deliver(tx, band!, { reason, corrects: was.id, ...difference(seat, countedOf(was), now) });
  return `${name} has moved on: its loot and experience are put right, and its injuries, advances and finds stay`;
}

function beginSequences(tx: Transaction, battle: CampaignBattle): void {
  const { games } = tx.campaign;
  ensure(games < CAMPAIGN_LIMITS.games, `A campaign holds at most ${CAMPAIGN_LIMITS.games} games.`);
  tx.change({ games: games + 1 });
  const sides = battle.sides.map((side) => ({
    ...side,
    accepted: true,
    sequence: side.band === null ? null : NEW_SEQUENCE,
  }));
  tx.changeBattle(battle.id, { number: games + 1, sides });
  for (const id of bandsOf(battle)) {
    const met = bandsOf(battle).filter((other) => other !== id);
    tx.changeBand(id, {
      opponents: [...tx.band(id).opponents, ...met].slice(-OPPONENTS_REMEMBERED),
    });
  }
}

function correctSide(tx: Transaction, was: CampaignBattle, seat: number, now: Outcome): string[] {
  const { band: id, name, summary, sequence } = was.sides[seat]!;
  if (id === null) return [];
  if (!summary) {
    tx.changeSequence(was.id, seat, { revision: sequence!.revision + 1 });
    return [];
  }
  const partOf = (outcome?: Outcome): string =>
    canonical(outcome ? [outcome.reports[seat], awardsFor(outcome, seat)] : null);
  if (partOf(countedOf(was)) === partOf(now)) return [];
  const band = tx.band(id);
  const hasGoneOn =
    isInBattle(tx.campaign, id) ||
    sequencesOf(tx.campaign, id).some(
      (later) => later.sides[seatOf(later, id)]!.sequence!.inputs.length > 0,
    );
  if (!canTakeBack(band, was, seat) || band.edits.length > 0 || hasGoneOn)
    return [settleDifference(tx, was, seat, now)];
  takeBack(tx, was.id, seat);
  return [`${name} goes through its sequence again, with the same rolls and answers`];
}

/** Makes a result the one that stands. It gives lines on what a correction did to the warbands. */
export function stand(tx: Transaction, id: string, result: BattleResult): string[] {
  const was = tx.battle(id);
  countResults(tx, was, -1);
  tx.changeBattle(id, { result, claim: null, dispute: null, cancelled: false });
  countResults(tx, tx.battle(id), 1);
  if (was.result) return was.sides.flatMap((_, seat) => correctSide(tx, was, seat, result.outcome));
  beginSequences(tx, tx.battle(id));
  return [];
}

/** The battle no longer counts. It gives lines on what that did to the warbands. */
export function strikeOut(tx: Transaction, id: string): string[] {
  const was = tx.battle(id);
  const seats = was.sides.flatMap(({ sequence }, seat) => (sequence ? seat : []));
  for (const band of bandsOf(was)) {
    const progress = progressOf(tx.campaign, band);
    if (progress?.battle.id === id)
      tellOfLostRolls(
        tx,
        progress,
        0,
        `${progress.camp.roster.name} leaves its sequence unfinished.`,
      );
  }
  countResults(tx, was, -1);
  tx.changeBattle(id, { cancelled: true, claim: null, dispute: null });
  const lines = seats.flatMap((seat) => {
    const band = tx.band(was.sides[seat]!.band);
    if (!was.sides[seat]!.summary) return [];
    if (!canTakeBack(band, was, seat)) return [settleDifference(tx, was, seat)];
    takeBack(tx, id, seat);
    return [`${band.roster.name} is as it was before the game`, ...lostEdits(band)];
  });
  const undone = seats.filter((seat) => !tx.battle(id).sides[seat]!.summary);
  for (const seat of undone) {
    const { band, sequence } = tx.battle(id).sides[seat]!;
    tx.changeSequence(id, seat, { arrivals: [] });
    releaseArtefacts(tx, id, band!);
    for (const { transfer } of sequence!.arrivals)
      if (transfer.corrects !== id) deliver(tx, band!, transfer);
  }
  for (const seat of undone) unsend(tx, id, seat, []);
  return lines;
}

export function reopenSequence(tx: Transaction, command: CommandOf<'reopenSequence'>): void {
  tx.ensureOrganiser('have a sequence done again');
  const [battle, band] = [tx.battle(command.battle), tx.band(command.band)];
  const seat = seatOf(battle, band.id);
  ensure(
    seat >= 0 && !battle.cancelled && canTakeBack(band, battle, seat),
    `Only the latest sequence that ${band.roster.name} finished can be done again.`,
  );
  ensureFresh(battle.sides[seat]!.sequence!, command.revision, 'The sequence');
  takeBack(tx, battle.id, seat);
  tx.tell(
    'correction',
    `${band.roster.name} is taken back to its sequence for game ${battle.number}.`,
    {
      details: lostEdits(band),
      bands: [band.id],
      battle: battle.id,
    },
  );
}
