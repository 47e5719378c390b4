import { missileWeaponsOf } from '../../../mordheim/battle/aiming.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { isCasualty } from '../../../mordheim/battle/rout.ts';
import { NOBODY } from '../../../table/scene.ts';
import { isCramped } from '../../../table/terrain.ts';

/** So many marksmen would rather shoot than close in. */
const GUNLINE = 2;

/** How much he counts for in a fight. A plain human with two weapons is about 1. */
export function prowess({ profile: { WS, S, T, A }, wounds, hands }: Warrior): number {
  const attacks = A + (hands.length > 1 ? 1 : 0.5);
  return (attacks * (WS + 3) * S * T * (0.6 + 0.4 * Math.max(1, wounds))) / 108;
}

/** How much it is worth to put him out of action. */
export function prize(warrior: Warrior): number {
  // A creature's death brings no Rout test nearer.
  if (warrior.owner === NOBODY) return 0.6;
  return 1 + 0.2 * prowess(warrior) + (warrior.card.rank === 'leader' ? 0.4 : 0);
}

/** He does more good shooting from afar than closing in. */
export function isMarksman(warrior: Warrior): boolean {
  for (const { missile } of missileWeaponsOf(warrior)) if (missile.range >= 24) return true;
  return false;
}

/**
 * In a tunnel only those in front can shoot, and nobody gets past them. That wins a duel of bows, but
 * is no place for a marksman when the enemy means to charge.
 */
export function marksmenLead({ table, warriors }: Battle, side: number): boolean {
  if (!isCramped(table)) return false;
  const rivals = warriors.filter(
    (each) => each.side !== side && !isCasualty(each) && isMarksman(each),
  );
  return rivals.length >= GUNLINE;
}

/** Fighters, then a frail leader, on whom the Rout tests hang. The marksmen come before or after them. */
export function inOrderOfBattle(battle: Battle, warriors: readonly Warrior[]): Warrior[] {
  const marksmen = warriors[0] && marksmenLead(battle, warriors[0].side) ? 0 : 3;
  const ranks = warriors.map((warrior) => {
    if (isMarksman(warrior)) return marksmen;
    return warrior.profile.W === 1 && warrior.card.rank === 'leader' ? 2 : 1;
  });
  const ordered: Warrior[] = [];
  for (let rank = 0; rank <= 3; rank++) {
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
