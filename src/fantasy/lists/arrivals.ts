import type { Rule } from '../../engine/rule.ts';
import type { Battle, Referee, Unit } from '../battle/battle.ts';
import { edgeGates } from '../battle/reserves.ts';
import { special } from '../battle/special.ts';

export const ARRIVAL = {
  says: '{who|rolls|roll} to arrive',
  outcomes: { passed: 'arriving', failed: 'not yet' },
} as const;

/** 4+ on turn 2, and a point easier on each turn after, down to `easiest`. */
export function rollToArrive(
  unit: Unit,
  { round }: Battle,
  ctx: Referee,
  rule: Rule,
  easiest: number,
): boolean {
  const needed = Math.max(easiest, 6 - round);
  return round > 1 && (needed === 1 || ctx.dice.atLeast(needed, { rule, who: unit }));
}

export const undergroundAdvance = special({
  id: 'FB-MINE-1',
  name: 'Underground Advance',
  explanation:
    'The unit arrives on 4+ in turn 2, 3+ in turn 3 and 2+ after, from any edge, and cannot charge that turn. If it never comes, the enemy scores nothing for it.',
  ...ARRIVAL,
  arrives: (unit, battle, ctx): boolean => rollToArrive(unit, battle, ctx, undergroundAdvance, 2),
  gates: (_, battle) => edgeGates(battle),
});
