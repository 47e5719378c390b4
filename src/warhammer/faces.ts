import type { Dice } from '../engine/dice.ts';
import type { About } from '../engine/event.ts';

const D6 = [1, 2, 3, 4, 5, 6];

/**
 * For a rule that must read the faces before it can word its event. Nothing is logged, so that
 * event must carry them as `dice`.
 */
export function rollFaces(dice: Dice, count: number, about: About): number[] {
  return Array.from({ length: count }, () => dice.draw(D6, 1, about)[0]!);
}
