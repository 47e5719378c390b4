import type { Battle } from '../../../mordheim/battle/battle.ts';
import { blowOf, postureTo } from '../../../mordheim/battle/blows.ts';
import type { Allocation } from '../../../mordheim/battle/combat.ts';
import { mainWeaponOf } from '../../../mordheim/battle/hands.ts';
import { chanceToHurt } from '../../../mordheim/battle/stages.ts';
import { findWarrior } from '../../../mordheim/battle/warriors.ts';
import { bestBy, prize } from './judgement.ts';

/** Everything at the likeliest kill, except that one blow is enough for someone stunned. */
export function allocate(battle: Battle, { who, attacks }: Allocation): string[] {
  const attacker = findWarrior(battle, who)!;
  const finished = new Set<string>();
  const worth = (id: string): number => {
    const victim = findWarrior(battle, id)!;
    if (postureTo(attacker, victim) === 'stunned') return finished.has(id) ? 0 : prize(victim);
    const chance = chanceToHurt(blowOf(battle, attacker, victim, mainWeaponOf(attacker)));
    return (chance * prize(victim)) / Math.max(1, victim.wounds);
  };
  return attacks.map(({ targets }) => {
    const target = bestBy(targets, worth)!;
    finished.add(target);
    return target;
  });
}
