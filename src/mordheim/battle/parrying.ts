import { defineRule, type Rule } from '../../engine/rule.ts';
import { Trace, type Terms } from '../../engine/trace.ts';
import type { Attack } from './attack.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { itemOf } from './equipment.ts';
import { heldBy } from './hands.ts';
import { rerollOf, withReroll, type Handful } from './rerolls.ts';
import { befall, rulesOf } from './special.ts';
import type { Hits } from './stages.ts';

export const parrying = defineRule({
  id: 'PAR-2',
  name: 'Parry',
  explanation:
    'Once a round, against the first enemy to hit him, a warrior with a sword or buckler cancels the best hit by rolling higher than its die. With both he re-rolls. A 6 cannot be parried, nor a blow of twice his Strength.',
  ruling:
    'Automatic hits cannot be parried. A weapon that cannot be parried, such as a steel whip, does not shield the one in the other hand, though its die may be the one to beat.',
  says: '{who} tries to parry {whom}[[ ({weapon})]]',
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
  readonly roll: Handful;
  /** Those that stand. */
  hits: Hits;
}

export interface Parry {
  /** How many he may try in a round. */
  count: number;
  /** Matching the roll to hit is enough. */
  onEqual: boolean;
  reroll: Rule | undefined;
  trace: Trace<Parry> | undefined;
}

const TERMS: Terms<Parry> = {
  count: { says: (count) => (count > 1 ? `${count} parries a round` : 'gives a parry') },
  onEqual: { says: () => 'matching it is enough' },
};

export function parryOf(who: Warrior, traced = false): Parry {
  let blade = false;
  let buckler = false;
  let pair: Rule | undefined;
  for (const id of heldBy(who)) {
    const means = itemOf(id).parry;
    blade ||= means === 'blade';
    buckler ||= means === 'buckler';
    if (means === 'both') pair = itemOf(id);
  }
  const parry: Parry = {
    count: Number(blade || buckler || pair !== undefined),
    onEqual: false,
    reroll: pair ?? (blade && buckler ? swordAndBuckler : undefined),
    trace: undefined,
  };
  if (traced) parry.trace = new Trace(parry, TERMS);
  for (const rule of rulesOf(who).parries) {
    rule.parries(parry, who);
    parry.trace?.credit(rule);
  }
  return parry;
}

/** The two highest dice of each weapon that has hit, highest first. */
function bestHitsOf(thrusts: readonly Thrust[]): { face: number; thrust: Thrust }[] {
  const hits: { face: number; thrust: Thrust }[] = [];
  for (const thrust of thrusts) {
    if (thrust.hits.successes === 0 || thrust.attack.kind !== 'blow') continue;
    const { highest, second } = thrust.roll;
    if (highest > 0) hits.push({ face: highest, thrust });
    if (second) hits.push({ face: second, thrust });
  }
  return hits.length > 1 ? hits.sort((a, b) => b.face - a.face) : hits;
}

/** Takes whatever he parries out of one opponent's hits. */
export function parry(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  thrusts: readonly Thrust[],
): void {
  let count = 0;
  for (const { attack, hits } of thrusts) if (attack.kind === 'blow') count += hits.successes;
  if (count === 0 || who.posture !== 'standing') return;
  const { count: most, onEqual, reroll, trace } = parryOf(who, ctx.dice.isWitnessed);
  const tries = Math.min(count, most - who.turn.hitsFaced);
  if (tries <= 0) return;
  who.turn.hitsFaced += tries;
  const hits = bestHitsOf(thrusts);
  const facts = trace && { weapon: heldBy(who).find((id) => itemOf(id).parry) };
  const parriable = hits.filter(
    ({ thrust: { attack } }) => attack.canBeParried && attack.strength < 2 * who.card.profile.S,
  );
  const ruled = thrusts.some(({ attack }) => attack.kind === 'blow' && !attack.canBeParried);
  for (let i = 0; i < tries && i < parriable.length; i++) {
    const needed = hits[i]!.face + (onEqual ? 0 : 1);
    if (needed > 6) return;
    const { face, thrust } = parriable[i]!;
    const whom = thrust.attack.attacker;
    const reasons = trace && [
      { text: `against a ${hits[i]!.face} to hit` },
      ...trace.reasons(['onEqual', 'count']),
    ];
    const roll = (rerollFailures?: Rule): boolean =>
      ctx.dice.atLeast(needed, {
        rule: parrying,
        who,
        whom,
        rerollFailures,
        ruled,
        reasons,
        facts,
      });
    if (!withReroll(ctx, rerollOf([who], parrying), roll, reroll)) continue;
    const { successes, sixes } = thrust.hits;
    thrust.hits = { successes: successes - 1, sixes: Math.max(0, sixes - Number(face === 6)) };
    befall({ kind: 'parries', attack: thrust.attack }, who, battle, ctx);
  }
}
