import { missileWeaponsOf } from '../../../mordheim/battle/aiming.ts';
import type { Warrior } from '../../../mordheim/battle/battle.ts';

/** How much he counts for in a fight. A plain human with two weapons is about 1. */
export function prowess({ profile: { WS, S, T, A }, wounds, hands }: Warrior): number {
  const attacks = A + (hands.length > 1 ? 1 : 0.5);
  return (attacks * (WS + 3) * S * T * (0.6 + 0.4 * Math.max(1, wounds))) / 108;
}

/** How much it is worth to put him out of action. */
export function prize(warrior: Warrior): number {
  return 1 + 0.2 * prowess(warrior) + (warrior.card.rank === 'leader' ? 0.4 : 0);
}

/** He does more good shooting from afar than closing in. */
export function isMarksman(warrior: Warrior): boolean {
  return missileWeaponsOf(warrior).some(({ missile }) => missile.range >= 24);
}

/** Fighters in front; then a frail leader, on whom the Rout tests hang; then the marksmen. */
export function inOrderOfBattle(warriors: readonly Warrior[]): Warrior[] {
  const ranks: Warrior[][] = [[], [], []];
  for (const warrior of warriors) {
    const isFrailLeader = warrior.card.rank === 'leader' && warrior.profile.W === 1;
    ranks[isMarksman(warrior) ? 2 : Number(isFrailLeader)]!.push(warrior);
  }
  return ranks[0]!.concat(ranks[1]!, ranks[2]!);
}

export function bestBy<T>(
  items: Iterable<T>,
  worth: (item: T) => number,
  atLeast = -Infinity,
): T | undefined {
  let best: T | undefined;
  let most = atLeast;
  for (const item of items) {
    const value = worth(item);
    if (value > most) {
      best = item;
      most = value;
    }
  }
  return best;
}
