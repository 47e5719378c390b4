import {
  addEffect,
  has,
  isSteady,
  type Battle,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';

/** The parts of a trap that keeps a warrior where he is. `state` finishes "He cannot move: ". */
export function holding(state: string): Pick<SpecialRule, 'traits' | 'forbids'> {
  return {
    traits: ['held'],
    forbids: (action) => (action === 'move' || action === 'hide' ? state : undefined),
  };
}

export function isAble(warrior: Warrior): boolean {
  return isSteady(warrior) && !has(warrior, 'held');
}

export function holdFast(battle: Battle, who: Warrior, trap: SpecialRule): void {
  who.fleeing = false;
  addEffect(battle, who, trap);
}
