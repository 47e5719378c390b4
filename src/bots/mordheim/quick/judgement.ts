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
  for (const { missile } of missileWeaponsOf(warrior)) if (missile.range >= 24) return true;
  return false;
}

function rankOf(warrior: Warrior): number {
  if (isMarksman(warrior)) return 2;
  return Number(warrior.card.rank === 'leader' && warrior.profile.W === 1);
}

/** Fighters in front; then a frail leader, on whom the Rout tests hang; then the marksmen. */
export function inOrderOfBattle(warriors: readonly Warrior[]): Warrior[] {
  const ranks = warriors.map(rankOf);
  const ordered: Warrior[] = [];
  for (let rank = 0; rank <= 2; rank++) {
    for (let i = 0; i < ranks.length; i++) if (ranks[i] === rank) ordered.push(warriors[i]!);
  }
  return ordered;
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
