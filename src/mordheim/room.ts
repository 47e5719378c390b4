import { rulesOf } from './battle/special.ts';
import type { Card } from './battle/warband.ts';

const MILLIMETRES = { man: 25, large: 40, inch: 25.4 };

function baseOf(card: Card): number {
  return card.base ?? (rulesOf(card).traits.has('large') ? MILLIMETRES.large : MILLIMETRES.man);
}

/** The floor that they take up, in man-sized bases. A Large one counts as three. */
export function roomTakenBy(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => {
    const across = baseOf(card) / MILLIMETRES.man;
    return sum + Math.ceil(across * across);
  }, 0);
}

/** Why there could be no contest for a prize, such as "the egg". */
export function whyNotCarry(cards: readonly Card[], prize: string): string | undefined {
  return cards.every((card) => rulesOf(card).traits.has('animal'))
    ? `Animals cannot carry ${prize}, so at least one warrior in the battle must be something else.`
    : undefined;
}

/** Why one of them could not get along a passage this many inches wide. */
export function whyNotPass(cards: readonly Card[], inches: number): string | undefined {
  const giant = cards.find((card) => baseOf(card) / MILLIMETRES.inch >= inches);
  return giant && `The base of ${giant.name} is too wide for passages of ${inches}".`;
}
