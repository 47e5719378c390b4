import type { Battle, Warrior } from '../battle/battle.ts';
import { defineHatred } from '../battle/psychology.ts';
import type { SpecialRule } from '../battle/special.ts';
import type { Enmity } from '../battle/warband.ts';
import { tagsOf } from './known.ts';

function listOf({ sides }: Battle, { owner }: Warrior): string {
  return sides[owner]?.list ?? '';
}

/** Hatred of everyone in the warbands that have a tag. */
export function hatredOf(id: string, tag: string, name: string, whom: string): SpecialRule {
  return defineHatred({ id, name, whom }, (enemy, battle) =>
    tagsOf(listOf(battle, enemy)).includes(tag),
  );
}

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
