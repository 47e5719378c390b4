import { ratingOf } from '../../roster/rating.ts';
import { changesBetween } from '../changes.ts';
import { restartOf } from '../restart.ts';
import type { Need } from '../../../engine/runner.ts';
import type { Input } from '../../../engine/sequence.ts';
import { seatOf, type CampaignBattle, type Sequence } from './battle.ts';
import { clipped, ensure, type Transaction } from './transaction.ts';
import { eventsOf, namesOf, replay, stateOf, type Progress, type Supplier } from './progress.ts';
import { isRunByBot, sequencesOf } from './selectors.ts';
import { CAMPAIGN_LIMITS, type Band, type Holdings } from './state.ts';
import { corpsesOf, send, unsend } from './transfers.ts';

/** A roll is known by who made it for which rule, and how often he had before. */
export function rollKey(
  { rule, side }: Pick<Input, 'rule' | 'side'>,
  earlier: readonly Input[],
): string {
  const made = earlier.filter(
    (input) => input.rule === rule && input.side === side && Array.isArray(input.value),
  );
  return `${rule}/${side}/${made.length}`;
}

export function holdingsOf(band: Band): Holdings {
  const { roster, fortunes, advances, advancesAhead = [], lastBattle, edits, received } = band;
  return { roster, fortunes, advances, advancesAhead, lastBattle, edits, received };
}

function claimArtefacts(
  tx: Transaction,
  battle: string,
  band: string,
  known: readonly string[],
): void {
  const others = tx.campaign.artefacts.filter(
    (found) => found.battle !== battle || found.band !== band,
  );
  const own = known.filter((id) => !others.some((found) => found.id === id));
  tx.change({ artefacts: [...others, ...own.map((id) => ({ id, band, battle }))] });
}

export function releaseArtefacts(tx: Transaction, battle: string, band: string): void {
  claimArtefacts(tx, battle, band, []);
}

/** Stands for a person's answer where he leaves it to the app. */
export const AS_THE_BOT_WOULD = Symbol();

/**
 * Plays a sequence on until a person is needed, and stores it. The bot rolls and answers for its
 * own warbands. `person` meets any other need, or gives undefined.
 */
export function playOn(
  tx: Transaction,
  { id }: CampaignBattle,
  seat: number,
  person: (need: Need) => unknown = () => undefined,
): Progress {
  const { random, rival } = tx.circumstances;
  const old = tx.battle(id).sides[seat]!.sequence!;
  const position = old.inputs.filter(({ spare }) => !spare).length;
  // If inputs have been set aside, what arrived after them need not wait so long.
  const arrivals = old.arrivals.map((each) => ({
    ...each,
    after: Math.min(each.after, position + 1),
  }));
  tx.changeSequence(id, seat, { arrivals });
  const battle = tx.battle(id);
  const dice: Record<string, readonly number[]> = { ...old.dice };
  const asked: number[] = [];
  const supplier: Supplier = (need, earlier, camp) => {
    const isBots = isRunByBot(tx.band(battle.sides[need.side]!.band));
    const given = isBots ? AS_THE_BOT_WOULD : person(need);
    if (given === undefined) return undefined;
    ensure(
      earlier.length < CAMPAIGN_LIMITS.inputs,
      `A sequence takes at most ${CAMPAIGN_LIMITS.inputs} rolls and answers.`,
    );
    const isStep = given !== AS_THE_BOT_WOULD || asked.length === 0 || need.kind === 'decision';
    if (isStep && !isBots) asked.push(earlier.length);
    if (given !== AS_THE_BOT_WOULD) return given;
    if (need.kind === 'decision') return rival(camp, need.decision, random);
    const key = rollKey(need, earlier);
    const faces = (dice[key] ?? []).filter((face) => face <= need.sides);
    while (faces.length < need.count) faces.push(random.int(1, need.sides));
    dice[key] = faces;
    return faces.slice(0, need.count);
  };
  const progress = replay(tx.campaign, battle, seat, { supplier });
  // What a person asked for counts as his, so that he can take it back a step at a time.
  const used = progress.inputs.map((input, at) =>
    asked.includes(at) ? { ...input, automatic: false } : input,
  );
  const inputs = [...used, ...progress.spare];
  const changes: Partial<Sequence> = {
    inputs,
    dice,
    waitsFor: progress.need?.side ?? null,
    revision: old.revision + Number(used.length !== position || asked.length > 0),
  };
  tx.changeSequence(id, seat, changes);
  claimArtefacts(tx, id, progress.camp.band.id, progress.state.artefacts);
  send(tx, id, seat, progress.state.sent);
  return progress;
}

/** Makes every change of a sequence that needs nothing more. */
export function finish(tx: Transaction, progress: Progress): void {
  const { battle, seat, camp, state, log } = progress;
  const band = tx.band(camp.band.id);
  const sent = [...state.sent, ...corpsesOf(tx, progress)];
  unsend(tx, battle.id, seat, sent);
  send(tx, battle.id, seat, sent);
  const restart = band.owner === null ? restartOf(stateOf(camp)) : undefined;
  const { roster, fortunes } = restart?.band ?? camp;
  const lines = [...(restart ? [restart.line] : []), ...changesBetween(band, stateOf(camp))];
  const changes = clipped(lines, CAMPAIGN_LIMITS.changes);
  const summary = {
    rating: ratingOf(roster),
    changes,
    restarted: !!restart,
    before: holdingsOf(band),
  };
  tx.changeSide(battle.id, seat, { summary });
  tx.changeBand(band.id, {
    roster,
    fortunes,
    advances: restart ? [] : camp.advances,
    advancesAhead: restart ? [] : camp.advancesAhead,
    lastBattle: battle.id,
    edits: [],
    received: [],
    ...(restart && { restarted: battle.id }),
  });
  tx.tell(
    'sequence',
    `${roster.name} finishes its post-battle sequence for game ${battle.number}.`,
    {
      details: lines,
      events: eventsOf(log),
      names: namesOf(state.outcome),
      bands: [band.id],
      battle: battle.id,
      ...(isRunByBot(band) && { by: null }),
    },
  );
}

function waitsForBot(tx: Transaction, band: Band): boolean {
  const [battle] = sequencesOf(tx.campaign, band.id);
  if (!battle) return false;
  const seat = seatOf(battle, band.id);
  const { waitsFor } = battle.sides[seat]!.sequence!;
  return isRunByBot(tx.band(battle.sides[waitsFor ?? seat]!.band));
}

/** Brings up to date every sequence that the command has touched, and lets the bot do all it can. */
export function settleSequences(tx: Transaction): void {
  for (const band of tx.campaign.bands) if (waitsForBot(tx, band)) tx.unsettled.add(band.id);
  // A set's iterator comes to whatever is added on the way.
  for (const id of tx.unsettled) {
    tx.unsettled.delete(id);
    const [battle] = sequencesOf(tx.campaign, id);
    if (!battle) continue;
    const progress = playOn(tx, battle, seatOf(battle, id));
    if (!progress.need && isRunByBot(tx.band(id))) finish(tx, progress);
  }
}
