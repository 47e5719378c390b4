import { definePart, defineRule } from '../../engine/rule.ts';
import type { Award, Battle, Referee, Spoil, Warrior } from './battle.ts';
import { hasForfeited } from './forfeit.ts';
import { has } from './special.ts';

export const earningExperience = defineRule({
  id: 'ALL-1',
  name: 'Experience',
  explanation:
    '+1 to each Hero and group of Henchmen that survives, +1 to the winning leader, and +1 to a Hero for each enemy that he puts out of action. The injury rolls after the battle settle who survives.',
});

export interface Credit extends Award {
  /** It is earned only if an injury roll is survived. */
  readonly pending?: boolean;
}

const earning = definePart(earningExperience, 'award', '{who} earns {points} experience: {reason}');

const winning = defineRule({
  id: 'spoils',
  name: 'Spoils',
  explanation: 'What a warband takes home from the battle.',
  outcomes: {
    gold: '{side|gains|gain} {count|gold crown|gold crowns} for {the name}',
    wyrdstone: '{side|gains|gain} {count|shard|shards} of wyrdstone',
    item: '{side|takes|take} home {the name}',
    artefact: '{side|takes|take} home {the name}',
  },
});

export const FELLED = 'Enemies put out of action';

export function isHero({ card }: Warrior): boolean {
  return card.rank === 'leader' || card.rank === 'hero';
}

export function award(ctx: Referee, who: Warrior, reason: string, points = 1): void {
  const earlier = who.awards.find((each) => each.reason === reason);
  who.awards = [
    ...who.awards.filter((each) => each !== earlier),
    { reason, points: points + (earlier?.points ?? 0) },
  ];
  ctx.note({ rule: earning, who, facts: { reason: reason.toLowerCase(), points } });
}

export function win(battle: Battle, ctx: Referee, spoil: Spoil): void {
  const { side, kind, name, count } = spoil;
  if (hasForfeited(battle, side)) return;
  battle.spoils = [...battle.spoils, spoil];
  ctx.note({ rule: winning, side, outcome: kind, facts: { name, count } });
}

/** What a Hero, or a whole group of Henchmen, has earned. */
export interface Earnings {
  readonly name: string;
  readonly side: number;
  readonly warriors: readonly Warrior[];
  /** Empty for creatures that never gain experience. */
  readonly awards: readonly Credit[];
}

function awardsOf(battle: Battle, warriors: readonly Warrior[]): Credit[] {
  const first = warriors[0]!;
  if (hasForfeited(battle, first.owner)) return [];
  if (has(first, 'noExperience') || warriors.every(({ place }) => place === 'lost')) return [];
  const fell = warriors.every(({ place }) => place === 'outOfAction' || place === 'lost');
  const awards: Credit[] = [
    fell
      ? { reason: 'Survives, if the injury roll allows', points: 1, pending: true }
      : { reason: 'Survives', points: 1 },
  ];
  const { rank } = first.card;
  if (rank === 'leader' && battle.result?.winners.includes(first.owner)) {
    awards.push({ reason: 'Winning leader', points: 1 });
  }
  if (isHero(first) && first.kills > 0) {
    awards.push({ reason: FELLED, points: first.kills });
  }
  // A group earns an award once, however many of its members did.
  const shared = new Map(
    warriors.flatMap((warrior) => warrior.awards).map((each) => [each.reason, each]),
  );
  return [...awards, ...shared.values()];
}

/** Each Hero alone, and each group of Henchmen together. */
export function groupsOf(warriors: readonly Warrior[]): Warrior[][] {
  const groups = new Map<string, Warrior[]>();
  for (const warrior of warriors) {
    const key = warrior.card.group ? `${warrior.owner}/${warrior.card.group}` : warrior.id;
    groups.set(key, [...(groups.get(key) ?? []), warrior]);
  }
  return [...groups.values()];
}

export function experienceOf(battle: Battle): Earnings[] {
  return groupsOf(battle.warriors.filter(({ summoned }) => !summoned)).map((warriors) => {
    const { card, owner } = warriors[0]!;
    return {
      name: card.group ?? card.name,
      side: owner,
      warriors,
      awards: awardsOf(battle, warriors),
    };
  });
}
