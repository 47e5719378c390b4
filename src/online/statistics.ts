import type { GameRecord } from '../session/record.ts';

export interface DiceTally {
  /** How often each face came up, from 1 to 6. */
  readonly faces: readonly number[];
  readonly count: number;
  /** Null if no die was thrown. */
  readonly mean: number | null;
  /** Fair dice are this uneven in one game of twenty. Null under 30 dice, too few to tell. */
  readonly unusual: boolean | null;
}

/** Chi-squared with five degrees of freedom passes this one time in twenty. */
const ONE_IN_TWENTY = 11.07;
const ENOUGH = 30;

function tallyOf(thrown: readonly number[]): DiceTally {
  const count = thrown.length;
  const faces = [1, 2, 3, 4, 5, 6].map((face) => thrown.filter((each) => each === face).length);
  const expected = count / 6;
  const spread = faces.reduce((sum, seen) => sum + (seen - expected) * (seen - expected), 0);
  return {
    faces,
    count,
    mean: count === 0 ? null : thrown.reduce((sum, face) => sum + face) / count,
    unusual: count < ENOUGH ? null : spread / expected > ONE_IN_TWENTY,
  };
}

/** Every six-sided die of a game, re-rolled ones too. `all` includes those that no seat threw. */
export function diceStatistics({
  setup,
  inputs,
  events,
}: Pick<GameRecord, 'setup' | 'inputs' | 'events'>): { all: DiceTally; seats: DiceTally[] } {
  const sideOf = new Map(events.map(({ who, side }) => [who, side]));
  const rolls = inputs.filter((input) => input.kind === 'roll').filter(({ sides }) => sides === 6);
  const thrownBy = (seat: number): number[] =>
    rolls
      .filter(({ actor }) => (typeof actor === 'string' ? sideOf.get(actor) : actor) === seat)
      .flatMap(({ faces }) => faces);
  return {
    all: tallyOf(rolls.flatMap(({ faces }) => faces)),
    seats: setup.seats.map((_, seat) => tallyOf(thrownBy(seat))),
  };
}
