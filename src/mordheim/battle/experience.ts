import { defineRule } from '../../engine/rule.ts';
import type { Battle, Warrior } from './battle.ts';
import { has } from './special.ts';

export const earningExperience = defineRule({
  id: 'ALL-1',
  name: 'Experience',
  explanation:
    '+1 to each Hero and group of Henchmen that survives, +1 to the winning leader, and +1 to a Hero for each enemy that he puts out of action. The injury rolls after the battle settle who survives.',
});

export interface Award {
  readonly reason: string;
  readonly points: number;
  /** It is earned only if an injury roll is survived. */
  readonly pending?: boolean;
}

/** What a Hero, or a whole group of Henchmen, has earned. */
export interface Earnings {
  readonly name: string;
  readonly side: number;
  readonly warriors: readonly Warrior[];
  /** Empty for creatures that never gain experience. */
  readonly awards: readonly Award[];
}

function awardsOf(battle: Battle, warriors: readonly Warrior[]): Award[] {
  const first = warriors[0]!;
  if (has(first, 'noExperience')) return [];
  const fell = warriors.every(({ place }) => place === 'outOfAction');
  const awards: Award[] = [
    fell
      ? { reason: 'Survives, if the injury roll allows', points: 1, pending: true }
      : { reason: 'Survives', points: 1 },
  ];
  const { rank } = first.card;
  if (rank === 'leader' && battle.result?.winners.includes(first.owner)) {
    awards.push({ reason: 'Winning leader', points: 1 });
  }
  if ((rank === 'leader' || rank === 'hero') && first.kills > 0) {
    awards.push({ reason: 'Enemies put out of action', points: first.kills });
  }
  return awards;
}

export function experienceOf(battle: Battle): Earnings[] {
  const units = new Map<string, Warrior[]>();
  for (const warrior of battle.warriors) {
    if (warrior.summoned) continue;
    const key = warrior.card.group ? `${warrior.owner}/${warrior.card.group}` : warrior.id;
    units.set(key, [...(units.get(key) ?? []), warrior]);
  }
  return [...units.values()].map((warriors) => {
    const { card, owner } = warriors[0]!;
    return {
      name: card.group ?? card.name,
      side: owner,
      warriors,
      awards: awardsOf(battle, warriors),
    };
  });
}
