import { sum } from '../../engine/collections.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { fightOf } from '../battle/engagement.ts';
import { openingTally, scoresOf, type Score } from '../battle/result.ts';
import { hooks, type Sequel } from '../battle/special.ts';
import { awardsOf, pointsOf, winningLead, type Award } from '../battle/victory.ts';

/** Each side's bonuses in a unit's fight, before any wounds. A fought round's event has `scores`. */
export function previewResult(battle: Battle, unit: Unit): Score[] {
  const units = fightOf(battle, unit);
  return scoresOf(battle, units, openingTally(battle, units));
}

export interface Tally {
  readonly sides: readonly { readonly awards: readonly Award[]; readonly total: number }[];
  readonly winningLead: number;
}

/** Victory points as they would be if the game ended now. */
export function tallyOf(battle: Battle): Tally {
  const sides = [0, 1].map((side) => {
    const awards = awardsOf(battle, side);
    return { awards, total: sum(awards, ({ points }) => points) };
  });
  return { sides, winningLead: winningLead(battle) };
}

/** The battle that a finished game leads to, if it leads to one. */
export function sequelOf(battle: Battle): Sequel | undefined {
  return battle.result ? hooks(battle.sides[0]!.rules, 'sequel')[0]?.sequel(battle) : undefined;
}

/** What a finished game adds to a campaign's running total, and for which seat. */
export function campaignPointsOf(battle: Battle): { side: number; points: number } | undefined {
  const side = hooks(battle.sides[0]!.rules, 'campaigner')[0]?.campaigner(battle);
  return battle.result && side !== undefined ? { side, points: pointsOf(battle, side) } : undefined;
}
