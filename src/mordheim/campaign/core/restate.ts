import { canonical } from '../../../engine/canonical.ts';
import { sum } from '../../../engine/collections.ts';
import { lessOne } from '../../roster/roster.ts';
import { awardsFor } from '../experience.ts';
import { isArtefact, itemNamed } from '../loot.ts';
import type { Outcome } from '../outcome.ts';
import type { Transfer } from '../transfer.ts';
import { releaseArtefacts } from './advance.ts';
import { bandsOf, resultsOf, seatOf, type BattleResult, type CampaignBattle } from './battle.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Draft } from './draft.ts';
import { NEW_SEQUENCE, progressOf } from './progress.ts';
import { sequencesOf } from './selectors.ts';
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
function takeBack(draft: Draft, id: string, seat: number): void {
  const side = draft.battle(id).sides[seat]!;
  const band = draft.band(side.band);
  const { arrivals, inputs, revision } = side.sequence!;
  const since = band.received.map((transfer) => ({ after: inputs.length, transfer }));
  draft.changeBand(band.id, {
    ...side.summary!.before!,
    ...(band.restarted === id && { restarted: null }),
  });
  draft.changeSide(id, seat, { summary: null });
  draft.changeSequence(id, seat, {
    revision: revision + 1,
    arrivals: [...arrivals, ...since].filter(({ transfer }) => transfer.corrects !== id),
  });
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

function countResults(draft: Draft, battle: CampaignBattle, by: 1 | -1): void {
  const outcome = countedOf(battle);
  if (!outcome) return;
  resultsOf(outcome).forEach((result, seat) => {
    const id = battle.sides[seat]!.band;
    if (id === null) return;
    const { record } = draft.band(id);
    draft.changeBand(id, { record: { ...record, [result]: record[result] + by } });
  });
}

/** The warband has moved on, so only the difference in loot and experience reaches it. */
function settleDifference(draft: Draft, was: CampaignBattle, seat: number, now?: Outcome): string {
  const { band, name } = was.sides[seat]!;
  const reason = `Game ${was.number}, ${now ? 'corrected' : 'struck out'}`;
  deliver(draft, band!, { reason, corrects: was.id, ...difference(seat, countedOf(was), now) });
  return `${name} has moved on: its loot and experience are put right, and its injuries, advances and finds stay`;
}

function beginSequences(draft: Draft, battle: CampaignBattle): void {
  const { games } = draft.campaign;
  ensure(games < CAMPAIGN_LIMITS.games, `A campaign holds at most ${CAMPAIGN_LIMITS.games} games.`);
  draft.change({ games: games + 1 });
  const sides = battle.sides.map((side) => ({
    ...side,
    sequence: side.band === null ? null : NEW_SEQUENCE,
  }));
  draft.changeBattle(battle.id, { number: games + 1, sides });
  for (const id of bandsOf(battle)) {
    const met = bandsOf(battle).filter((other) => other !== id);
    draft.changeBand(id, {
      opponents: [...draft.band(id).opponents, ...met].slice(-OPPONENTS_REMEMBERED),
    });
  }
}

function correctSide(draft: Draft, was: CampaignBattle, seat: number, now: Outcome): string[] {
  const { band: id, name, summary, sequence } = was.sides[seat]!;
  if (id === null) return [];
  if (!summary) {
    draft.changeSequence(was.id, seat, { revision: sequence!.revision + 1 });
    return [];
  }
  const partOf = (outcome?: Outcome): string =>
    canonical(outcome ? [outcome.reports[seat], awardsFor(outcome, seat)] : null);
  if (partOf(countedOf(was)) === partOf(now)) return [];
  const band = draft.band(id);
  const hasGoneOn = sequencesOf(draft.campaign, id).some(
    (later) => later.sides[seatOf(later, id)]!.sequence!.inputs.length > 0,
  );
  if (!canTakeBack(band, was, seat) || band.edits.length > 0 || hasGoneOn)
    return [settleDifference(draft, was, seat, now)];
  takeBack(draft, was.id, seat);
  return [`${name} goes through its sequence again, with the same rolls and answers`];
}

/** Makes a result the one that stands. It gives lines on what a correction did to the warbands. */
export function stand(draft: Draft, id: string, result: BattleResult): string[] {
  const was = draft.battle(id);
  countResults(draft, was, -1);
  draft.changeBattle(id, { result, claim: null, dispute: null, cancelled: false });
  countResults(draft, draft.battle(id), 1);
  if (was.result)
    return was.sides.flatMap((_, seat) => correctSide(draft, was, seat, result.outcome));
  beginSequences(draft, draft.battle(id));
  return [];
}

/** The battle no longer counts. It gives lines on what that did to the warbands. */
export function strikeOut(draft: Draft, id: string): string[] {
  const was = draft.battle(id);
  const seats = was.sides.flatMap(({ sequence }, seat) => (sequence ? seat : []));
  for (const band of bandsOf(was)) {
    const progress = progressOf(draft.campaign, band);
    if (progress?.battle.id === id)
      tellOfLostRolls(
        draft,
        progress,
        0,
        `${progress.camp.roster.name} leaves its sequence unfinished.`,
      );
  }
  countResults(draft, was, -1);
  draft.changeBattle(id, { cancelled: true, claim: null, dispute: null });
  const lines = seats.flatMap((seat) => {
    const band = draft.band(was.sides[seat]!.band);
    if (!was.sides[seat]!.summary) return [];
    if (!canTakeBack(band, was, seat)) return [settleDifference(draft, was, seat)];
    takeBack(draft, id, seat);
    return [`${band.roster.name} is as it was before the game`, ...lostEdits(band)];
  });
  const undone = seats.filter((seat) => !draft.battle(id).sides[seat]!.summary);
  for (const seat of undone) {
    const { band, sequence } = draft.battle(id).sides[seat]!;
    draft.changeSequence(id, seat, { arrivals: [] });
    releaseArtefacts(draft, id, band!);
    for (const { transfer } of sequence!.arrivals) deliver(draft, band!, transfer);
  }
  for (const seat of undone) unsend(draft, id, seat, []);
  return lines;
}

export function reopenSequence(draft: Draft, command: CommandOf<'reopenSequence'>): void {
  draft.ensureOrganiser('have a sequence done again');
  const [battle, band] = [draft.battle(command.battle), draft.band(command.band)];
  const seat = seatOf(battle, band.id);
  ensure(
    seat >= 0 && !battle.cancelled && canTakeBack(band, battle, seat),
    `Only the latest sequence that ${band.roster.name} finished can be done again.`,
  );
  ensureFresh(battle.sides[seat]!.sequence!, command.revision, 'The sequence');
  takeBack(draft, battle.id, seat);
  draft.tell(
    'correction',
    `${band.roster.name} is taken back to its sequence for game ${battle.number}.`,
    {
      details: lostEdits(band),
      bands: [band.id],
      battle: battle.id,
    },
  );
}
