import { choose } from '../../engine/context.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { isPlural } from '../../engine/words.ts';
import type { Battle, Referee } from './battle.ts';
import { takeOffTable } from './harm.ts';
import { reach, rulesOf } from './special.ts';

const theEnd = defineRule({
  id: 'ROUT-3',
  name: 'The end of the battle',
  explanation:
    'A warband that routs loses at once, and its survivors come to no harm. The last one left wins.',
  says: '{summary}',
});

export const conceding = defineRule({
  id: 'ALL-6',
  name: 'Conceding, and agreeing a draw',
  screenOnly: true,
  explanation:
    'The rulebook lets a warband leave only by routing, at the start of its turn, once a quarter of it is out of action.',
  ruling:
    'A player may give up at any moment. Where he could rout by choice, it is that rout. Otherwise it is a forfeit: his warband loses, earns no experience or spoils, and each of his warriors who is down, held or lost counts as out of action. All the players together may agree a draw.',
  outcomes: {
    declined: '{side} will not agree to a draw',
    agreed: 'A draw is offered, and taken',
    abandoned: '{who} is left behind, and counts as out of action',
  },
});

const withdrawing = defineRule({
  id: 'MULTI-9',
  name: 'A warband leaves',
  explanation:
    'With three or more players, a warband that routs is taken off unharmed and the rest play on.',
  says: '{summary}',
});

/** The log ends each line itself. */
function withoutStop(sentence: string): string {
  return sentence.replace(/\.$/, '');
}

function sidesInPlay(battle: Battle): number[] {
  return [...battle.sides.keys()].filter((side) => !battle.sides[side]!.beaten);
}

export function endBattle(
  battle: Battle,
  ctx: Referee,
  winners: number[],
  rule: Rule,
  summary: string,
): void {
  const roles = battle.sides.map(({ role }) => role);
  battle.result = {
    winners,
    rule: rule.id,
    summary,
    ...(roles.every((role) => role !== null) && { roles }),
  };
  ctx.note({ rule: theEnd, facts: { summary: withoutStop(summary), winners } });
  for (const each of rulesOf(battle).battleEnds) each.battleEnds(winners, battle, ctx);
  for (const warrior of battle.warriors) reach('afterBattle', warrior, battle, ctx);
}

function toldOf(name: string, how: string, plural: string): string {
  return `${name} ${isPlural(name) ? plural : how}.`;
}

/** A warband wins outright. `how` finishes a sentence that begins with its name. */
export function winBy(
  battle: Battle,
  ctx: Referee,
  side: number,
  rule: Rule,
  how: string,
  plural = how,
): void {
  const summary = toldOf(battle.sides[side]!.name, `${how}, and wins`, `${plural}, and win`);
  endBattle(battle, ctx, [side], rule, summary);
}

/** A warband is out of the battle. `how` finishes a sentence that begins with its name. */
export function beat(
  battle: Battle,
  ctx: Referee,
  side: number,
  rule: Rule,
  how: string,
  plural = how,
): void {
  const loser = battle.sides[side]!;
  loser.beaten = true;
  const summary = toldOf(loser.name, how, plural);
  const left = sidesInPlay(battle);
  if (left.length <= 1) {
    const verdict = left.map((winner) => ` Victory to ${battle.sides[winner]!.name}.`).join('');
    endBattle(battle, ctx, left, rule, summary + verdict);
    return;
  }
  for (const warrior of battle.warriors) {
    if (warrior.owner === side && (warrior.place === 'table' || warrior.place === 'reserve'))
      takeOffTable(battle, ctx, warrior, 'fled');
  }
  ctx.note({ rule: withdrawing, side, facts: { summary: withoutStop(summary) } });
}

export function offerDraw(battle: Battle, ctx: Referee): void {
  const prompt = toldOf(battle.sides[battle.side]!.name, 'offers a draw', 'offer a draw');
  for (const side of sidesInPlay(battle)) {
    if (side === battle.side) continue;
    const { id } = choose(ctx, { side, rule: conceding, prompt }, [
      { id: 'decline', label: 'Fight on' },
      { id: 'accept', label: 'Agree a draw', resigns: true },
    ]);
    if (id === 'accept') continue;
    ctx.note({ rule: conceding, side, outcome: 'declined' });
    return;
  }
  agreeDraw(battle, ctx);
}

export function agreeDraw(battle: Battle, ctx: Referee): void {
  ctx.note({ rule: conceding, outcome: 'agreed', ruled: true });
  endBattle(battle, ctx, [], conceding, 'The players agree a draw.');
}
