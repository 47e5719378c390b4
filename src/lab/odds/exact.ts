import { fateOf, stepOn, type Link } from '../../engine/odds/chain.ts';
import type { Options } from '../../engine/scenario.ts';
import { ringFor, type Verdict } from './duel.ts';
import type { Fighter } from './fighter.ts';
import { turnsOf } from './turns.ts';

export type Chances = Readonly<Record<Verdict, number>>;

export interface DuelOdds extends Chances {
  /** The chance that it comes to a point from which nobody can ever be put out of action. */
  readonly endless: number;
  /** Rounds of combat, one in each player's turn. Null if it may never end. */
  readonly meanRounds: number | null;
  /** The chance of each result by the end of each of the first rounds. */
  readonly byRound: readonly Chances[];
  readonly exact: boolean;
}

export const ROUNDS_TOLD = 12;

/** The first fighter charges, and turns alternate until one is out of action. */
export function duelOdds(charger: Fighter, defender: Fighter, options: Options = {}): DuelOdds {
  const { start, endings } = turnsOf(ringFor(charger, defender, options));
  const chancesIn = (states: ReadonlyMap<Link, number>): Chances => ({
    charger: states.get(endings.charger) ?? 0,
    defender: states.get(endings.defender) ?? 0,
    neither: states.get(endings.neither) ?? 0,
  });
  const fate = fateOf(start);
  let states = new Map<Link, number>([[start, 1]]);
  return {
    ...chancesIn(fate.endings),
    endless: fate.endless,
    meanRounds: fate.endless > 0 ? null : fate.steps,
    byRound: Array.from({ length: ROUNDS_TOLD }, () => chancesIn((states = stepOn(states)))),
    exact: true,
  };
}
