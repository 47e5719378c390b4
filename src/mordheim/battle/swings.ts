import type { Battle, Warrior } from './battle.ts';
import { isWeapon, itemOf, type Priority, type Swing } from './equipment.ts';
import { fists, mainWeaponOf } from './hands.ts';
import { isFrenzied } from './psychology.ts';
import { rulesOf } from './special.ts';
import { isStanding } from './warriors.ts';

/** His attacks in this round against these opponents, one entry each. */
export function swingsOf(battle: Battle, warrior: Warrior, opponents: readonly Warrior[]): Swing[] {
  const weapon = mainWeaponOf(warrior);
  const attacks = warrior.profile.A * (isFrenzied(warrior) ? 2 : 1);
  const swings: Swing[] = [];
  if (attacks === 0) return swings;
  for (let i = weapon === fists ? 1 : attacks; i > 0; i--) swings.push({ weapon });
  if (weapon.melee.grip === 'pair') swings.push({ weapon });
  for (let i = 1; i < warrior.hands.length; i++) {
    const held = itemOf(warrior.hands[i]!);
    if (isWeapon(held)) swings.push({ weapon: held, offHand: true });
  }
  for (const rule of rulesOf(warrior).swings) rule.swings(swings, warrior, battle);
  for (const opponent of opponents) {
    if (!isStanding(opponent)) continue;
    for (const rule of rulesOf(opponent).opposingSwings) {
      rule.opposingSwings(swings, opponent, warrior, battle);
    }
  }
  return swings;
}

/** When in the round a swing comes. */
export function priorityOf(battle: Battle, warrior: Warrior, swing: Swing): Priority {
  if (warrior.turn.stoodUp) return 'stoodUp';
  const byWeapon = swing.priority ?? mainWeaponOf(warrior).melee.priority?.(warrior);
  let priority = byWeapon ?? (warrior.turn.charged && !warrior.turn.stumbled ? 'first' : 'normal');
  for (const rule of rulesOf(warrior).priority) priority = rule.priority(priority, warrior, battle);
  return priority;
}

export function initiativeOf(warrior: Warrior): number {
  return warrior.profile.I + (mainWeaponOf(warrior).melee.initiative ?? 0);
}
