import type { Pool } from '../../engine/dice.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Attack } from './attack.ts';
import type { Referee, Warrior } from './battle.ts';
import { itemOf } from './equipment.ts';
import { rulesOf } from './special.ts';
import type { Hits } from './stages.ts';

const parrying = defineRule({
  id: 'PAR-2',
  name: 'Parry',
  explanation:
    'Once a round, against the first enemy to hit him, a warrior with a sword or buckler cancels the best hit by rolling higher than it. With both he re-rolls. A 6 cannot be parried, nor a blow of twice his Strength.',
  ruling: 'The dice are compared unmodified, and automatic hits cannot be parried.',
  says: '{who} tries to parry {whom}',
  outcomes: { passed: 'parried', failed: 'not parried' },
});

const swordAndBuckler = defineRule({
  id: 'PAR-4',
  name: 'Sword and buckler',
  explanation: 'A warrior with both re-rolls a failed parry. Two swords do not.',
});

/** One weapon's attacks on one opponent, rolled to hit. */
export interface Thrust {
  readonly attack: Attack;
  readonly roll: Pool;
  /** Those that stand. */
  hits: Hits;
}

export interface Parry {
  /** How many he may try in a round. */
  count: number;
  /** Matching the roll to hit is enough. */
  onEqual: boolean;
  reroll: Rule | undefined;
}

function parryOf(who: Warrior): Parry {
  let blade = false;
  let buckler = false;
  for (const id of who.hands) {
    const means = itemOf(id).parry;
    blade ||= means === 'blade' || means === 'both';
    buckler ||= means === 'buckler' || means === 'both';
  }
  const parry = {
    count: Number(blade || buckler),
    onEqual: false,
    reroll: blade && buckler ? swordAndBuckler : undefined,
  };
  for (const rule of rulesOf(who).parries) rule.parries(parry, who);
  return parry;
}

function highestOf({ roll, hits }: Thrust): number {
  return hits.successes > 0 ? roll.highest : 0;
}

/** Takes whatever he parries out of one opponent's hits. */
export function parry(ctx: Referee, who: Warrior, thrusts: readonly Thrust[]): void {
  let hits = 0;
  for (const thrust of thrusts) hits += thrust.hits.successes;
  if (hits === 0 || who.posture !== 'standing') return;
  const { count, onEqual, reroll: rerollFailures } = parryOf(who);
  let tries = Math.min(hits, count - who.turn.hitsFaced);
  if (tries > 0) who.turn.hitsFaced += tries;
  for (; tries > 0; tries--) {
    let best: Thrust | undefined;
    let toBeat = 0;
    for (const thrust of thrusts) {
      const { canBeParried, strength } = thrust.attack;
      const highest = highestOf(thrust);
      const parriable = canBeParried && strength < 2 * who.card.profile.S;
      if (parriable && highest > (best ? highestOf(best) : 0)) best = thrust;
      toBeat = Math.max(toBeat, highest);
    }
    const needed = onEqual ? toBeat : toBeat + 1;
    if (!best || needed > 6) return;
    const test = { rule: parrying, who, whom: best.attack.attacker, rerollFailures };
    if (!ctx.dice.atLeast(needed, test)) continue;
    best.hits = { successes: best.hits.successes - 1, sixes: Math.max(0, best.hits.sixes - 1) };
  }
}
