import type { Battle, Warrior } from '../battle/battle.ts';
import { defineHatred } from '../battle/psychology.ts';
import type { SpecialRule } from '../battle/special.ts';
import type { Enmity } from '../battle/warband.ts';
import { tagsOf } from './known.ts';

function listOf({ sides }: Battle, { owner }: Warrior): string {
  return sides[owner]?.list ?? '';
}

/** Whether his warband has a tag. */
export function isTagged(battle: Battle, warrior: Warrior, tag: string): boolean {
  return tagsOf(listOf(battle, warrior)).includes(tag);
}

/** Whether any other warband in the battle has it. */
export function faces({ sides }: Battle, { owner }: Warrior, tag: string): boolean {
  return sides.some(({ list }, seat) => seat !== owner && tagsOf(list).includes(tag));
}

/** Hatred of everyone in the warbands that have a tag. */
export function hatredOf(id: string, tag: string, name: string, whom: string): SpecialRule {
  return defineHatred({ id, name, whom }, (enemy, battle) => isTagged(battle, enemy, tag));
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
