import type { Pool } from '../../engine/dice.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Attack } from './attack.ts';
import type { Referee, Warrior } from './battle.ts';
import { itemOf } from './equipment.ts';
import { rulesOf } from './special.ts';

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

/** One weapon's hits on one opponent. */
export interface Volley {
  readonly attack: Attack;
  hits: Pool;
}

export interface Parry {
  /** How many he may try in a round. */
  count: number;
  /** Matching the roll to hit is enough. */
  onEqual: boolean;
  reroll: Rule | undefined;
}

function parryOf(who: Warrior): Parry {
  const means = who.hands.map((id) => itemOf(id).parry);
  const rerolls = means.includes('both') || (means.includes('blade') && means.includes('buckler'));
  const parry = {
    count: Number(means.some(Boolean)),
    onEqual: false,
    reroll: rerolls ? swordAndBuckler : undefined,
  };
  for (const rule of rulesOf(who).parries) rule.parries(parry, who);
  return parry;
}

function bestParriable(who: Warrior, volleys: readonly Volley[]): Volley | undefined {
  let best: Volley | undefined;
  for (const volley of volleys) {
    const { attack, hits } = volley;
    const parriable = attack.canBeParried && attack.strength < 2 * who.card.profile.S;
    if (parriable && hits.highest > (best?.hits.highest ?? 0)) best = volley;
  }
  return best;
}

/** Takes whatever he parries out of one opponent's hits. */
export function parry(ctx: Referee, who: Warrior, volleys: readonly Volley[]): void {
  const hits = volleys.reduce((sum, volley) => sum + volley.hits.successes, 0);
  if (hits === 0) return;
  const earlier = who.turn.hitsFaced;
  who.turn.hitsFaced += hits;
  if (who.posture !== 'standing') return;
  const { count, onEqual, reroll: rerollFailures } = parryOf(who);
  for (let tries = Math.min(hits, count - earlier); tries > 0; tries--) {
    const best = bestParriable(who, volleys);
    const needed = Math.max(...volleys.map((volley) => volley.hits.highest)) + (onEqual ? 0 : 1);
    if (!best || needed > 6) return;
    const test = { rule: parrying, who, whom: best.attack.attacker, rerollFailures };
    if (!ctx.dice.atLeast(needed, test)) continue;
    const { successes, highest, sixes } = best.hits;
    best.hits = {
      ...best.hits,
      successes: successes - 1,
      highest: successes > 1 ? highest : 0,
      sixes: Math.max(0, sixes - 1),
    };
  }
}
