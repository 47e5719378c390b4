import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { hasRouts, isCasualty, membersOf } from '../../../mordheim/battle/rout.ts';
import { has, rulesOf } from '../../../mordheim/battle/special.ts';
import { isEngaged } from '../../../mordheim/battle/warriors.ts';
import { chanceOf2D6AtMost } from '../../../warhammer/tests.ts';
import { squashed } from '../../strong/commander.ts';
import { prowess } from '../quick/judgement.ts';

/** The lead, in warriors, that makes a win very likely. */
const DECISIVE = 4;
/** What a Rout test that is sure to fail costs, in warriors. */
const ROUT = 6;

/** How much of him is still of use. */
function fitnessOf(battle: Battle, warrior: Warrior): number {
  if (isCasualty(warrior)) return 0;
  if (warrior.place !== 'table') return 1;
  const hurt = 0.6 + (0.4 * Math.max(1, warrior.wounds)) / Math.max(1, warrior.profile.W);
  const down =
    warrior.posture === 'standing'
      ? 0
      : (warrior.posture === 'stunned' ? 0.7 : 0.3) * (isEngaged(battle, warrior) ? 1 : 0.3);
  return hurt * (1 - down) * (warrior.fleeing || has(warrior, 'held') ? 0.6 : 1);
}

/** A side's losses in warriors, with the Rout tests that they bring nearer. */
function troubleOf(battle: Battle, side: number): number {
  const members = membersOf(battle, side);
  let [losses, bodies, leadership] = [0, 0, 0];
  for (const member of members) {
    const fitness = fitnessOf(battle, member);
    losses += (1 - fitness) * (0.75 + 0.25 * prowess(member));
    bodies += 1 - fitness;
    if (fitness > 0) leadership = Math.max(leadership, member.profile.Ld);
  }
  if (!hasRouts(battle)) return losses;
  const nearness = Math.min(1, bodies / Math.ceil(members.length / 4));
  return losses + ROUT * nearness * nearness * (1 - chanceOf2D6AtMost(leadership));
}

/** What the scenario says of a side's chances, in warriors. */
export function prospectsOf(battle: Battle, side: number): number {
  return rulesOf(battle).prospects.reduce((sum, rule) => sum + rule.prospects(side, battle), 0);
}

export function appraise(battle: Battle, side: number): number {
  const { result, sides } = battle;
  if (result)
    return result.winners.includes(side)
      ? 1
      : result.winners.length > 0 || sides.length === 1
        ? -1
        : 0;
  if (sides[side]!.beaten) return -1;
  let lead = -troubleOf(battle, side);
  for (const other of sides.keys())
    if (other !== side) lead += troubleOf(battle, other) / (sides.length - 1);
  // Where nobody routs, losses matter mostly through the scenario's own reckoning.
  return squashed((lead * (hasRouts(battle) ? 1 : 0.4) + prospectsOf(battle, side)) / DECISIVE);
}
