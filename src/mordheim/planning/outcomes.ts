import type { Leg } from '../../table/legs.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { staysConcealed } from '../battle/hiding.ts';
import { prizesFor } from '../battle/markers.ts';
import { rulesOf } from '../battle/special.ts';
import { forecastOf, type Forecast } from '../battle/travel.ts';
import { imaginedAt, spotOf } from '../battle/warriors.ts';
import { forecastAt } from './ways-out.ts';

/** Something besides the move itself that comes of taking a route, or with `danger` may. */
export type Outcome = Pick<Forecast, 'text' | 'danger'>;

/** The dangers of setting out at all, which no choice of route changes. */
export function dangersOfMoving(battle: Battle, warrior: Warrior): Forecast[] {
  const { strays } = rulesOf(warrior);
  if (strays.length === 0) return [];
  return forecastAt(battle, warrior, spotOf(warrior)).filter(({ rule }) =>
    strays.some(({ id }) => id === rule.id),
  );
}

/** All but leaving the battle, which is an order of its own. */
export function outcomesOf(battle: Battle, warrior: Warrior, legs: readonly Leg[]): Outcome[] {
  if (legs.length === 0) return [];
  const prizes = prizesFor(battle, imaginedAt(warrior, legs.at(-1)!.to));
  return [
    ...forecastOf(battle, warrior, legs).filter(({ leaves }) => !leaves),
    ...prizes.map(({ name }) => ({ text: `Picks up: ${name}`, danger: 0 })),
  ];
}

export function outcomesOfMove(
  battle: Battle,
  warrior: Warrior,
  legs: readonly Leg[],
  runs: boolean,
): Outcome[] {
  const isSeen = warrior.hidden && (runs || !staysConcealed(battle, warrior, legs));
  const seen = isSeen ? [{ text: 'Comes out of hiding', danger: 1 }] : [];
  return [...outcomesOf(battle, warrior, legs), ...seen];
}
