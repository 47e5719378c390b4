import { choose } from '../../engine/context.ts';
import type { Modifier } from '../../engine/event.ts';
import type { Rule } from '../../engine/rule.ts';
import { whyNot } from '../battle/actions.ts';
import type { Attack, Ward } from '../battle/attack.ts';
import { setCounter, type Battle, type Warrior } from '../battle/battle.ts';
import { woundsExpected } from '../battle/blows.ts';
import type { Item, Swing } from '../battle/equipment.ts';
import { mainWeaponOf } from '../battle/hands.ts';
import { has, type Hooks } from '../battle/special.ts';
import { swingsOf } from '../battle/swings.ts';
import { isStanding, opponentsOf } from '../battle/warriors.ts';
import { isLifeless } from './weapons.ts';

// What many rules do to an attack, or to a round's attacks.

export function changeHit(attack: Attack, name: string, value: number): void {
  attack.hitModifiers.push({ name, value });
}

/** Takes one of the usual modifiers off a roll to hit. */
export function ignoreModifier(attack: Attack, { name }: Modifier): void {
  attack.hitModifiers = attack.hitModifiers.filter((modifier) => modifier.name !== name);
}

export function changeInjury(attack: Attack, name: string, value: number): void {
  attack.injuryModifiers = [...attack.injuryModifiers, { name, value }];
}

/** A rule gives one roll, at the best score that anything has made it. */
function withWard(wards: readonly Ward[], rule: Rule, on: number): readonly Ward[] {
  if (wards.some((ward) => ward.rule === rule && ward.on <= on)) return wards;
  return [...wards.filter((ward) => ward.rule !== rule), { rule, on }];
}

export function addWard(attack: Attack, rule: Rule, on: number): void {
  attack.wards = withWard(attack.wards, rule, on);
}

export function addDodge(attack: Attack, rule: Rule, on: number): void {
  attack.dodges = withWard(attack.dodges, rule, on);
}

export function changeCritical(attack: Attack, name: string, value: number): void {
  attack.criticalModifiers = [...attack.criticalModifiers, { name, value }];
}

export function weaponOf({ source }: Attack): Partial<Item> {
  return source;
}

export function isFire(attack: Attack): boolean {
  return attack.alight || weaponOf(attack).fiery === true;
}

/** For a rule that makes his arm stronger in combat. */
export function strengthenBlow(attack: Attack, by: number): void {
  if (attack.kind === 'blow' && !weaponOf(attack).melee?.ownStrength) attack.strength += by;
}

/** A save in place of whatever he wears and carries. */
export function replaceSave(attack: Attack, save: number): void {
  attack.armour = save;
  attack.saveModifiers = attack.saveModifiers.filter(({ name }) => name !== 'shield');
}

export function addAttack(swings: Swing[], warrior: Warrior): void {
  swings.push({ weapon: mainWeaponOf(warrior) });
}

export function isLiving(warrior: Warrior): boolean {
  return !isLifeless(warrior) && !has(warrior, 'daemon');
}

/** The parts of a rule that he may choose to use as a round of combat begins. */
export function gambit(
  rule: () => Rule,
  worth: (warrior: Warrior, opponent: Warrior, battle: Battle) => number | undefined,
): Pick<Hooks, 'combatStarts'> {
  return {
    combatStarts(who, battle, ctx) {
      const opponent = opponentsOf(battle, who).find(isStanding);
      const advice =
        opponent && !whyNot(battle, who, 'attack') ? worth(who, opponent, battle) : undefined;
      if (advice === undefined) return;
      const prompt = `How does ${who.card.name} fight this round?`;
      const { id } = choose(ctx, { side: who.side, rule: rule(), prompt }, [
        { id: 'usual', label: 'As usual', worth: 0 },
        { id: 'use', label: rule().name, worth: advice },
      ]);
      if (id === 'use') setCounter(who, rule().id, battle.turn);
    },
  };
}

export function isUsing(rule: Rule, warrior: Warrior, battle: Battle): boolean {
  return warrior.counters[rule.id] === battle.turn;
}

/** How many more wounds he can expect by using a gambit. */
export function gainBy(rule: Rule, who: Warrior, whom: Warrior, battle: Battle): number {
  const using = { ...who, counters: { ...who.counters, [rule.id]: battle.turn } };
  const expected = (as: Warrior): number =>
    woundsExpected(battle, as, whom, swingsOf(battle, as, [whom]));
  return expected(using) - expected(who);
}

/** The same attack, which cannot be made at one warrior. */
export function sparing(swing: Swing, { id }: Warrior): Swing {
  return { ...swing, onlyAt: (other) => other.id !== id && (swing.onlyAt?.(other) ?? true) };
}
