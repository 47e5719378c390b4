import type { Rule } from '../../engine/rule.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { refresh } from '../battle/effects.ts';
import { waysToWield } from '../battle/hands.ts';
import { countOf } from '../battle/special.ts';

// What a battle takes from a warrior, and leaves with him.

/** Records that the battle has consumed one of his items. */
export function useUp(warrior: Warrior, { id }: Rule): void {
  warrior.usedUp = [...warrior.usedUp, id];
}

/** One of his items is gone, from now and for good. */
export function loseItem(battle: Battle, warrior: Warrior, item: Rule): void {
  useUp(warrior, item);
  dropItem(battle, warrior, item);
}

/** He is without one of his items for the rest of this battle. */
export function dropItem(battle: Battle, warrior: Warrior, item: Rule): void {
  warrior.equipment = warrior.equipment.toSpliced(warrior.equipment.indexOf(item.id), 1);
  refresh(battle, warrior);
  if (warrior.hands.includes(item.id)) warrior.hands = waysToWield(warrior)[0]!;
}

export function hasUsedUp({ usedUp, equipment }: Warrior, { id }: Rule): boolean {
  return countOf(id, usedUp) >= countOf(id, equipment);
}

/** Notes a rule for the campaign to apply to him afterwards. */
export function remember(warrior: Warrior, { id }: Rule): void {
  if (!warrior.aftermath.includes(id)) warrior.aftermath = [...warrior.aftermath, id];
}

/** His whole warband, himself included. Nobody, if he has turned out to be missing this battle. */
export function comradesOf({ warriors }: Battle, warrior: Warrior): Warrior[] {
  return warriors.includes(warrior) ? warriors.filter(({ owner }) => owner === warrior.owner) : [];
}

/** Whoever put an effect on him, if they are still on the table. */
export function sourceOf(battle: Battle, { effects }: Warrior, { id }: Rule): Warrior | undefined {
  const by = effects.find(({ rule }) => rule === id)?.by;
  return battle.warriors.find((warrior) => warrior.id === by && warrior.place === 'table');
}
