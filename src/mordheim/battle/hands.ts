import { NO_ARMOUR } from '../../warhammer/charts.ts';
import type { Warrior } from './battle.ts';
import { defineItem, isWeapon, itemOf, type Item, type Melee, type Weapon } from './equipment.ts';
import { has, rulesOf } from './special.ts';

export const fists: Weapon = defineItem({
  id: 'CC-12',
  name: 'Fists',
  explanation: `A warrior with no weapon makes one attack at -1 Strength, and his victim saves 1 better (on ${NO_ARMOUR - 1} with no armour).`,
  cost: 0,
  melee: {
    grip: 'oneHand',
    adjust(attack) {
      attack.strength -= 1;
      attack.saveModifiers.push({ name: 'fists', value: 1 });
    },
  },
});

export const toothAndClaw: Weapon = defineItem({
  id: 'tooth-and-claw',
  name: 'Tooth and claw',
  explanation: 'A creature that fights unarmed by nature does so with no penalty.',
  cost: 0,
  melee: { grip: 'oneHand' },
});

export function bareHandsOf(warrior: Warrior): Weapon {
  return has(warrior, 'naturalWeapons') ? toothAndClaw : fists;
}

/** What is in his hands now, main weapon first: his `hands`, unless he has drawn pistols for this round. */
export function heldBy(warrior: Warrior): readonly string[] {
  const { shotWith } = warrior.turn;
  if (shotWith === null) return warrior.hands;
  const drawn = itemOf(shotWith);
  return drawn.melee?.firedFrom ? withPistols(warrior, drawn, warrior.turn.shots) : warrior.hands;
}

/** He keeps what he still has arms for. */
function withPistols(warrior: Warrior, pistol: Item, count: number): string[] {
  let free = rulesOf(warrior).arms - count;
  const kept: Item[] = [];
  let inOtherLimb: Item[] = [];
  for (const item of warrior.hands.map(itemOf)) {
    if (armsFor(item) <= free && (item.guard ?? goesWith(warrior, item, pistol))) {
      kept.push(item);
      free -= armsFor(item);
    } else if (fitsOtherLimb(warrior, item)) inOtherLimb = [item];
  }
  const pistols = new Array<Item>(count).fill(pistol);
  const held = kept[0]?.melee ? [...kept, ...pistols] : [...pistols, ...kept];
  return [...held, ...inOtherLimb].map(({ id }) => id);
}

export function mainWeaponOf(warrior: Warrior): Weapon {
  const id = heldBy(warrior)[0];
  const held = id === undefined ? undefined : itemOf(id);
  return held && isWeapon(held) ? held : bareHandsOf(warrior);
}

function fitsOtherLimb(warrior: Warrior, item: Item): boolean {
  return rulesOf(warrior).holds.some((rule) => rule.holds(item));
}

export function armsFor(item: Item): number {
  return item.melee?.grip === 'twoHands' || item.melee?.grip === 'pair' ? 2 : 1;
}

/** To a master of arms, no weapon of one hand is difficult to use. */
function gripOf(warrior: Warrior, { melee }: Item): Melee['grip'] | undefined {
  return melee?.grip === 'shieldOnly' && has(warrior, 'armsMaster') ? 'oneHand' : melee?.grip;
}

function goesWith(warrior: Warrior, main: Item, other: Item): boolean {
  const grip = gripOf(warrior, main) ?? 'shieldOrBuckler';
  if (other.guard)
    return main.melee !== undefined && (grip !== 'shieldOnly' || other.guard === 'shield');
  return (
    gripOf(warrior, other) === 'oneHand' && grip !== 'shieldOnly' && grip !== 'shieldOrBuckler'
  );
}

function* filled(warrior: Warrior, held: Item[], spare: Item[], arms: number): Generator<Item[]> {
  const fits = (item: Item): boolean =>
    goesWith(warrior, held[0]!, item) && !(item.guard && held.some((other) => other.guard));
  if (arms === 0 || !spare.some(fits)) yield held;
  if (arms === 0) return;
  for (const [i, item] of spare.entries()) {
    if (fits(item)) yield* filled(warrior, [...held, item], spare.toSpliced(i, 1), arms - 1);
  }
}

/** Each way to add to what is in his hands one spare thing, held in some other limb. */
function withOtherLimb(warrior: Warrior, held: Item[], usable: readonly Item[]): Item[][] {
  const count = (items: readonly Item[], item: Item): number =>
    items.filter((each) => each === item).length;
  const extras = usable.filter(
    (item) =>
      count(held, item) < (item.guard ? 1 : count(usable, item)) && fitsOtherLimb(warrior, item),
  );
  return extras.length > 0 ? extras.map((item) => [...held, item]) : [held];
}

/** Every way that he can fill his hands for combat, the roster's preference first. */
export function waysToWield(warrior: Warrior): string[][] {
  const { arms } = rulesOf(warrior);
  // A skill may be a way of fighting in itself.
  const usable = [...warrior.equipment, ...warrior.card.rules]
    .map(itemOf)
    .filter(({ guard, melee }) => guard ?? (melee && (!melee.needs || has(warrior, melee.needs))))
    .filter((item) => armsFor(item) <= arms);
  const strappedOn = usable.find(({ melee }) => melee?.strappedOn);
  if (strappedOn) {
    const ways = withOtherLimb(warrior, [strappedOn], [...new Set(usable)]);
    return ways.map((held) => held.map(({ id }) => id));
  }
  const mains = usable.some(isWeapon) ? usable.filter(isWeapon) : usable;
  const ways = new Map<string, string[]>();
  for (const main of mains) {
    const spare = usable.toSpliced(usable.indexOf(main), 1);
    const fullestFirst = [...filled(warrior, [main], spare, arms - armsFor(main))]
      .flatMap((held) => withOtherLimb(warrior, held, usable))
      .sort((a, b) => b.length - a.length);
    for (const held of fullestFirst) {
      const ids = held.map((item) => item.id);
      ways.set(ids.join(), ids);
    }
  }
  return ways.size > 0 ? [...ways.values()] : [[]];
}
