import { Refusal } from '../../engine/decision.ts';
import { definePart } from '../../engine/rule.ts';
import type { Concession } from '../../engine/scenario.ts';
import { setCounter, type Battle, type Referee, type Warrior } from './battle.ts';
import { beat, conceding } from './ending.ts';
import { forfeitOf } from './forfeit.ts';
import { takeOffTable } from './harm.ts';
import { drop } from './markers.ts';
import { mayRoutByChoice, routByChoice } from './rout.ts';
import { has } from './special.ts';
import { onTable } from './warriors.ts';

const forfeiting = definePart(
  conceding,
  'forfeit',
  '{side|forfeits|forfeit} the battle, with all experience and spoils',
);

const ROUT_TERMS = 'This is a voluntary rout. The warband loses, and comes to no more harm.';
const FORFEIT_TERMS =
  'The warband cannot rout now, so this is a forfeit. It loses, and earns no experience or spoils.';

function isHelpless(warrior: Warrior): boolean {
  return warrior.posture !== 'standing' || has(warrior, 'held') || has(warrior, 'lost');
}

function bandOf(battle: Battle, side: number): Warrior[] {
  return onTable(battle).filter(({ owner }) => owner === side);
}

export function forfeit(battle: Battle, ctx: Referee, side: number): void {
  setCounter(battle, forfeitOf(side), 1);
  battle.spoils = battle.spoils.filter((spoil) => spoil.side !== side);
  ctx.note({ rule: forfeiting, side, ruled: true });
  const band = bandOf(battle, side);
  // Taking one off may end an effect on another, so they are picked out first.
  for (const who of band.filter(isHelpless)) {
    takeOffTable(battle, ctx, who, 'outOfAction');
    who.fellOnTurn = battle.turn;
    const loss = { cause: conceding, count: 1 };
    ctx.note({ rule: conceding, who, outcome: 'abandoned', ruled: true, loss });
  }
  for (const who of band) drop(battle, ctx, who);
  beat(battle, ctx, side, conceding, 'concedes', 'concede');
}

function forfeitTerms(battle: Battle, side: number): string {
  const names = bandOf(battle, side)
    .filter(isHelpless)
    .map(({ card }) => card.name);
  return names.length > 0
    ? `${FORFEIT_TERMS} These count as out of action: ${names.join(', ')}.`
    : FORFEIT_TERMS;
}

export function concession(battle: Battle, side: number): Concession<Battle> | Refusal {
  if (battle.sides[side]?.beaten !== false) return new Refusal('That warband has left the battle.');
  const routs = mayRoutByChoice(battle, side);
  return {
    terms: routs ? ROUT_TERMS : forfeitTerms(battle, side),
    endsStep: side === battle.side && battle.stage !== 'setUp',
    make: (ctx) => (routs ? routByChoice : forfeit)(battle, ctx, side),
  };
}
