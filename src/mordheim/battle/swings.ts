import type { Battle, Warrior } from './battle.ts';
import { isWeapon, itemOf, type Priority, type Swing, type Weapon } from './equipment.ts';
import { fists, heldBy, mainWeaponOf } from './hands.ts';
import { isFrenzied } from './psychology.ts';
import { rulesOf } from './special.ts';
import { isStanding } from './warriors.ts';

/** Whatever multiplies his attacks, each pistol that he has drawn fires once. */
function dropSpareShots(swings: Swing[], drawn: number): void {
  let shots = 0;
  for (let i = swings.length - 1; i >= 0; i--)
    if (swings[i]!.weapon.melee.firedFrom && ++shots > drawn) swings.splice(i, 1);
}

/** His attacks in this round against these opponents, one entry each. */
export function swingsOf(battle: Battle, warrior: Warrior, opponents: readonly Warrior[]): Swing[] {
  const weapon = mainWeaponOf(warrior);
  const attacks = warrior.profile.A * (isFrenzied(warrior) ? 2 : 1);
  const swings: Swing[] = [];
  if (attacks === 0) return swings;
  const held = heldBy(warrior);
  for (let i = weapon === fists || weapon.melee.firedFrom ? 1 : attacks; i > 0; i--)
    swings.push({ weapon });
  if (weapon.melee.grip === 'pair') swings.push({ weapon });
  for (let i = 1; i < held.length; i++) {
    const other = itemOf(held[i]!);
    if (isWeapon(other)) swings.push({ weapon: other, offHand: !other.melee.firedFrom });
  }
  const { swings: rules, pistols } = rulesOf(warrior);
  for (const rule of rules) rule.swings(swings, warrior, battle);
  if (pistols.length > 0) dropSpareShots(swings, warrior.turn.shots);
  for (const opponent of opponents) {
    if (!isStanding(opponent)) continue;
    for (const rule of rulesOf(opponent).opposingSwings) {
      rule.opposingSwings(swings, opponent, warrior, battle);
    }
  }
  if (pistols.length > 0 && !warrior.locked && !weapon.melee.strappedOn) {
    const shot = pistols.map(({ pointBlank }) => pointBlank![0]!).find(({ melee }) => melee.isShot);
    if (shot) swings.push({ weapon: shot, priority: 'opening' });
  }
  return swings;
}

/** When in the round a swing at an opponent comes. */
export function priorityOf(
  battle: Battle,
  warrior: Warrior,
  swing: Swing,
  opponent: Warrior,
): Priority {
  if (warrior.turn.stoodUp) return 'stoodUp';
  if (swing.weapon.melee.struckBy)
    return swing.priority ?? (warrior.turn.charged ? 'first' : 'normal');
  const byWeapon = swing.priority ?? mainWeaponOf(warrior).melee.priority?.(warrior);
  let priority = byWeapon ?? (warrior.turn.charged && !warrior.turn.stumbled ? 'first' : 'normal');
  for (const rule of rulesOf(warrior).priority)
    priority = rule.priority(priority, warrior, battle, opponent);
  return priority;
}

/** A weapon's own Initiative counts only for the attacks made with it. */
export function initiativeOf(warrior: Warrior, weapon: Weapon = mainWeaponOf(warrior)): number {
  return (weapon.melee.struckBy ?? warrior.profile).I + (weapon.melee.initiative ?? 0);
}
