import { whyNotMeet, type Need } from '../../../engine/runner.ts';
import { AS_THE_BOT_WOULD, finish, playOn } from './play-on.ts';
import { seatOf, type CampaignBattle } from './battle.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Transaction } from './transaction.ts';
import {
  eventsOf,
  inputsBeforeLast,
  namesOf,
  replay,
  whyNotStepBack,
  type Progress,
} from './progress.ts';
import { mayRun, owns, sequencesOf } from './selectors.ts';
import { CAMPAIGN_LIMITS } from './state.ts';

type Address = Omit<CommandOf<'stepBack'>, 'type'>;

const NOT_TYPED = 'In this campaign the app rolls the dice.';
const NOTHING_WAITS = 'Nothing is waiting for a roll or an answer.';

function locate(
  tx: Transaction,
  { battle: id, band, revision }: Address,
): [battle: CampaignBattle, seat: number] {
  const { name } = tx.band(band).roster;
  const waiting = sequencesOf(tx.campaign, band);
  const battle = waiting.find((each) => each.id === id);
  ensure(battle, `${name} has no post-battle sequence to do for that battle.`);
  ensure(battle === waiting[0], `${name} must first finish its sequence for an earlier game.`);
  const seat = seatOf(battle, band);
  ensureFresh(battle.sides[seat]!.sequence!, revision, 'The sequence');
  return [battle, seat];
}

function open(tx: Transaction, address: Address): Progress {
  return replay(tx.campaign, ...locate(tx, address));
}

function isFor(tx: Transaction, { sides }: CampaignBattle, need: Need): boolean {
  return mayRun(tx.campaign, tx.by, sides[need.side]!.band);
}

function ensureFor(tx: Transaction, battle: CampaignBattle, need: Need): void {
  ensure(isFor(tx, battle, need), `That is for ${battle.sides[need.side]!.name} to do.`);
}

export function answer(tx: Transaction, command: CommandOf<'answer'>): void {
  const [battle, seat] = locate(tx, command);
  const values = [...command.values];
  playOn(tx, battle, seat, (need) => {
    const value = values.shift();
    if (value === undefined) return undefined;
    ensureFor(tx, battle, need);
    ensure(need.kind !== 'roll' || tx.campaign.settings.typedDice, NOT_TYPED);
    ensure(JSON.stringify(value).length <= 4 * CAMPAIGN_LIMITS.line, 'That answer is too long.');
    const reason = whyNotMeet(need, value);
    ensure(reason === undefined, reason!);
    return value;
  });
  ensure(values.length === 0, NOTHING_WAITS);
}

export function roll(tx: Transaction, command: CommandOf<'roll'>): void {
  const { battle, seat, need: first } = open(tx, command);
  ensure(first, NOTHING_WAITS);
  ensureFor(tx, battle, first);
  ensure(first.kind === 'roll', 'No dice are waiting to be rolled.');
  let rolls = command.all ? Infinity : 1;
  playOn(tx, battle, seat, (need) =>
    need.kind === 'roll' && isFor(tx, battle, need) && rolls-- > 0 ? AS_THE_BOT_WOULD : undefined,
  );
}

export function doTheRest(tx: Transaction, command: CommandOf<'doTheRest'>): void {
  const progress = open(tx, command);
  const { battle, seat } = progress;
  ensure(owns(tx.campaign, tx.by, command.band), 'That is only for a warband of your own.');
  ensure(progress.need, 'Nothing is left to do but finish.');
  ensure(
    progress.need.side === seat,
    `That is for ${battle.sides[progress.need.side]!.name} to do.`,
  );
  playOn(tx, battle, seat, ({ side }) => (side === seat ? AS_THE_BOT_WOULD : undefined));
}

/** So that the chronicle has every roll, even one that no longer counts. */
export function tellOfLostRolls(tx: Transaction, from: Progress, kept: number, text: string): void {
  const lost = from.log.filter(({ roll }) => roll).slice(kept);
  if (lost.length === 0) return;
  tx.tell('sequence', text, {
    events: eventsOf(lost),
    names: namesOf(from.state.outcome),
    bands: [from.camp.band.id],
    battle: from.battle.id,
  });
}

export function stepBack(tx: Transaction, command: CommandOf<'stepBack'>): void {
  const progress = open(tx, command);
  const reason = whyNotStepBack(tx.campaign, tx.by, progress);
  ensure(reason === undefined, reason!);
  const { battle, seat, sequence } = progress;
  const inputs = inputsBeforeLast(progress)!;
  const position = inputs.filter(({ spare }) => !spare).length;
  tx.changeSequence(battle.id, seat, {
    inputs,
    revision: sequence.revision + 1,
    arrivals: sequence.arrivals.map((each) => ({ ...each, after: Math.min(each.after, position) })),
  });
  const { log, camp } = playOn(tx, battle, seat);
  const kept = log.filter(({ roll }) => roll).length;
  tellOfLostRolls(tx, progress, kept, `${camp.roster.name} goes back past a roll.`);
}

export function finishSequence(tx: Transaction, command: CommandOf<'finishSequence'>): void {
  tx.ownBand(command.band);
  const progress = playOn(tx, ...locate(tx, command));
  ensure(!progress.need, 'The post-battle sequence is not finished.');
  finish(tx, progress);
}
