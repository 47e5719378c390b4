import { whyNotMeet, type Need } from '../../../engine/runner.ts';
import { spareAfter, type Input } from '../../../engine/sequence.ts';
import { playOn, finish, TOO_LONG } from './play-on.ts';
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

function open(tx: Transaction, { battle: id, band, revision }: Address): Progress {
  const { name } = tx.band(band).roster;
  const waiting = sequencesOf(tx.campaign, band);
  const battle = waiting.find((each) => each.id === id);
  ensure(battle, `${name} has no post-battle sequence to do for that battle.`);
  ensure(battle === waiting[0], `${name} must first finish its sequence for an earlier game.`);
  const seat = seatOf(battle, band);
  ensureFresh(battle.sides[seat]!.sequence!, revision, 'The sequence');
  return replay(tx.campaign, battle, seat);
}

function isFor(tx: Transaction, { sides }: CampaignBattle, need: Need): boolean {
  return mayRun(tx.campaign, tx.by, sides[need.side]!.band);
}

/** What waits, which must be for the sender. */
function ownNeed(tx: Transaction, { battle, need }: Progress): Need {
  ensure(need, 'Nothing is waiting for a roll or an answer.');
  ensure(isFor(tx, battle, need), `That is for ${battle.sides[need.side]!.name} to do.`);
  return need;
}

function setInputs(tx: Transaction, { battle, seat }: Progress, inputs: readonly Input[]): void {
  const { revision, arrivals } = tx.battle(battle.id).sides[seat]!.sequence!;
  const used = inputs.filter(({ spare }) => !spare).length;
  tx.changeSequence(battle.id, seat, {
    inputs,
    revision: revision + 1,
    arrivals: arrivals.map(({ after, transfer }) => ({ after: Math.min(after, used), transfer })),
  });
}

export function answer(tx: Transaction, command: CommandOf<'answer'>): void {
  let progress = open(tx, command);
  for (const value of command.values) {
    const need = ownNeed(tx, progress);
    const { battle, seat, spare } = progress;
    ensure(need.kind !== 'roll' || tx.campaign.settings.typedDice, NOT_TYPED);
    const reason = whyNotMeet(need, value);
    ensure(reason === undefined, reason!);
    ensure(JSON.stringify(value).length <= 4 * CAMPAIGN_LIMITS.line, 'That answer is too long.');
    ensure(progress.inputs.length < CAMPAIGN_LIMITS.inputs, TOO_LONG);
    const input = { rule: need.rule, side: need.side, value, automatic: false };
    setInputs(tx, progress, [...progress.inputs, input, ...spareAfter(spare, need)]);
    progress = playOn(tx, battle, seat);
  }
}

export function roll(tx: Transaction, command: CommandOf<'roll'>): void {
  const progress = open(tx, command);
  ensure(ownNeed(tx, progress).kind === 'roll', 'No dice are waiting to be rolled.');
  const { battle, seat } = progress;
  let rolls = command.all ? Infinity : 1;
  playOn(
    tx,
    battle,
    seat,
    (need) => need.kind === 'roll' && isFor(tx, battle, need) && rolls-- > 0,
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
  playOn(tx, battle, seat, ({ side }) => side === seat);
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
  setInputs(tx, progress, inputsBeforeLast(progress)!);
  const { log, camp } = playOn(tx, progress.battle, progress.seat);
  const kept = log.filter(({ roll }) => roll).length;
  tellOfLostRolls(tx, progress, kept, `${camp.roster.name} goes back past a roll.`);
}

export function finishSequence(tx: Transaction, command: CommandOf<'finishSequence'>): void {
  tx.ownBand(command.band);
  const { battle, seat } = open(tx, command);
  const progress = playOn(tx, battle, seat);
  ensure(!progress.need, 'The post-battle sequence is not finished.');
  finish(tx, progress);
}
