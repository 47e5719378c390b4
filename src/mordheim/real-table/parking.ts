import type { Rule } from '../../engine/rule.ts';
import type { Spot } from '../../table/geometry.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';
import { leadershipOf, passesLeadership } from '../battle/leadership.ts';
import { onTable } from '../battle/warriors.ts';
import { askWhether } from './asking.ts';
import { isReal } from './telling.ts';

/** Farther than any rule reaches. */
const APART = 40;
const PER_ROW = 24;

/** A place off the table and out of everything's range, for the model with this index. */
export function parkingSpot(index: number): Spot {
  return {
    x: -APART * (1 + (index % PER_ROW)),
    y: -APART * (1 + Math.floor(index / PER_ROW)),
    z: 0,
  };
}

/** Stands everyone where nobody is near anything, so that no rule finds more than it is told. */
export function park(battle: Battle): void {
  battle.warriors.forEach((warrior, index) => Object.assign(warrior, parkingSpot(index)));
}

export function standApart(who: Warrior, other: Warrior, inches: number): void {
  Object.assign(other, { x: who.x + who.radius + inches + other.radius, y: who.y, z: who.z });
}

const FARTHEST = 30;

/**
 * Asks about each model whose being near a warrior would change what a rule `reads` of him, and
 * stands those that are near beside him. The rule itself shows who matters, and from how far.
 */
export function takeStock(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  reads: () => unknown,
): void {
  if (!isReal(battle)) return;
  park(battle);
  let askedOfEnemies = false;
  for (const other of onTable(battle)) {
    const isFriend = other.side === who.side;
    if (other === who || (!isFriend && askedOfEnemies)) continue;
    const before = reads();
    let reach = 0;
    do standApart(who, other, ++reach);
    while (reach <= FARTHEST && reads() !== before);
    const prompt = `Is ${isFriend ? other.card.name : 'any enemy'} within ${reach - 1}" of ${who.card.name}?`;
    if (reach > 1 && askWhether(ctx, { rule, prompt })) standApart(who, other, 1);
    else Object.assign(other, parkingSpot(battle.warriors.indexOf(other)));
    askedOfEnemies ||= !isFriend && reach > 1;
  }
}

/** A Leadership test, with his leader's help if that is near. */
export function keepsNerve(battle: Battle, ctx: Referee, who: Warrior, rule: Rule): boolean {
  takeStock(battle, ctx, who, rule, () => leadershipOf(battle, who));
  return passesLeadership(battle, ctx, who, rule);
}
