import type { Battle, Warrior } from '../battle/battle.ts';
import { defineHatred } from '../battle/psychology.ts';
import { has, type SpecialRule } from '../battle/special.ts';
import type { Enmity } from '../battle/warband.ts';
import { idFrom } from './list.ts';
import { tagsOf, type Tag } from './tags.ts';

function listOf({ sides }: Battle, { owner }: Warrior): string {
  return sides[owner]?.list ?? '';
}

/** Hatred of everyone in the warbands that have a tag. */
export function hatredOf(tag: Tag, name: string, whom: string): SpecialRule {
  return defineHatred({ id: idFrom(name), name, whom }, (enemy, battle) =>
    tagsOf(listOf(battle, enemy)).includes(tag),
  );
}

hatredOf('chaos', 'Hates Chaos', 'the Possessed, Beastmen, the Carnival and Skaven');

defineHatred(
  { id: 'burn-the-witch', name: 'Hates wizards', whom: 'anyone who casts spells' },
  (enemy) => has(enemy, 'wizard'),
);

defineHatred(
  { id: 'hates-greenskins', name: 'Hates greenskins', whom: 'Orcs and Goblins' },
  (enemy) => has(enemy, 'greenskin'),
);

function isHated(
  { warband, list, warrior, leader }: Enmity,
  enemy: Warrior,
  battle: Battle,
): boolean {
  const { ref, name, rank } = enemy.card;
  return (
    (warband === undefined || warband === battle.sides[enemy.owner]?.force) &&
    (list === undefined || list === listOf(battle, enemy)) &&
    (warrior === undefined || warrior === ref || warrior === name) &&
    (!leader || rank === 'leader')
  );
}

defineHatred(
  { id: 'bitter-enmity', name: 'Bitter enmity', whom: 'those he blames for an old injury' },
  (enemy, battle, { card }) =>
    card.enmities?.some((enmity) => isHated(enmity, enemy, battle)) ?? false,
);
