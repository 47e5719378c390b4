import { spareAfter, type Input, type Need } from '../sequence.ts';
import { advance, finish, TOO_LONG } from './advance.ts';
import { seatOf, type CampaignBattle } from './battle.ts';
import type { CommandOf } from './commands.ts';
import { ensure, ensureFresh, type Draft } from './draft.ts';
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

function open(draft: Draft, { battle: id, band, revision }: Address): Progress {
  const { name } = draft.band(band).roster;
  const waiting = sequencesOf(draft.campaign, band);
  const battle = waiting.find((each) => each.id === id);
  ensure(battle, `${name} has no post-battle sequence to do for that battle.`);
  ensure(battle === waiting[0], `${name} must first finish its sequence for an earlier game.`);
  const seat = seatOf(battle, band);
  ensureFresh(battle.sides[seat]!.sequence!, revision, 'The sequence');
  return replay(draft.campaign, battle, seat);
}

function isFor(draft: Draft, { sides }: CampaignBattle, need: Need): boolean {
  return mayRun(draft.campaign, draft.by, sides[need.side]!.band);
}

/** What waits, which must be for the sender. */
function ownNeed(draft: Draft, { battle, need }: Progress): Need {
  ensure(need, 'Nothing is waiting for a roll or an answer.');
  ensure(isFor(draft, battle, need), `That is for ${battle.sides[need.side]!.name} to do.`);
  return need;
}

function setInputs(draft: Draft, { battle, seat }: Progress, inputs: readonly Input[]): void {
  const { revision, arrivals } = draft.battle(battle.id).sides[seat]!.sequence!;
  const used = inputs.filter(({ spare }) => !spare).length;
  draft.changeSequence(battle.id, seat, {
    inputs,
    revision: revision + 1,
    arrivals: arrivals.map(({ after, transfer }) => ({ after: Math.min(after, used), transfer })),
  });
}

export function answer(draft: Draft, command: CommandOf<'answer'>): void {
  let progress = open(draft, command);
  for (const value of command.values) {
    const need = ownNeed(draft, progress);
    const { battle, seat, spare } = progress;
    ensure(need.kind !== 'roll' || draft.campaign.settings.typedDice, NOT_TYPED);
    const reason = need.whyNot(value);
    ensure(reason === undefined, reason!);
    ensure(JSON.stringify(value).length <= 4 * CAMPAIGN_LIMITS.line, 'That answer is too long.');
    ensure(progress.inputs.length < CAMPAIGN_LIMITS.inputs, TOO_LONG);
    const input = { rule: need.rule, side: need.side, value, automatic: false };
    setInputs(draft, progress, [...progress.inputs, input, ...spareAfter(spare, need)]);
    progress = advance(draft, battle, seat);
  }
}

export function roll(draft: Draft, command: CommandOf<'roll'>): void {
  const progress = open(draft, command);
  ensure(ownNeed(draft, progress).kind === 'roll', 'No dice are waiting to be rolled.');
  const { battle, seat } = progress;
  let rolls = command.all ? Infinity : 1;
  advance(
    draft,
    battle,
    seat,
    (need) => need.kind === 'roll' && isFor(draft, battle, need) && rolls-- > 0,
  );
}

export function doTheRest(draft: Draft, command: CommandOf<'doTheRest'>): void {
  const progress = open(draft, command);
  const { battle, seat } = progress;
  ensure(owns(draft.campaign, draft.by, command.band), 'That is only for a warband of your own.');
  ensure(progress.need, 'Nothing is left to do but finish.');
  ensure(
    progress.need.side === seat,
    `That is for ${battle.sides[progress.need.side]!.name} to do.`,
  );
  advance(draft, battle, seat, ({ side }) => side === seat);
}

/** So that the chronicle has every roll, even one that no longer counts. */
export function tellOfLostRolls(draft: Draft, from: Progress, kept: number, text: string): void {
  const lost = from.log.filter(({ roll }) => roll).slice(kept);
  if (lost.length === 0) return;
  draft.tell('sequence', text, {
    events: eventsOf(lost),
    names: namesOf(from.state.outcome),
    bands: [from.camp.band.id],
    battle: from.battle.id,
  });
}

export function stepBack(draft: Draft, command: CommandOf<'stepBack'>): void {
  const progress = open(draft, command);
  const reason = whyNotStepBack(draft.campaign, draft.by, progress);
  ensure(reason === undefined, reason!);
  setInputs(draft, progress, inputsBeforeLast(progress)!);
  const { log, camp } = advance(draft, progress.battle, progress.seat);
  const kept = log.filter(({ roll }) => roll).length;
  tellOfLostRolls(draft, progress, kept, `${camp.roster.name} goes back past a roll.`);
}

export function finishSequence(draft: Draft, command: CommandOf<'finishSequence'>): void {
  draft.ownBand(command.band);
  const { battle, seat } = open(draft, command);
  const progress = advance(draft, battle, seat);
  ensure(!progress.need, 'The post-battle sequence is not finished.');
  finish(draft, progress);
}
