import type { Reason } from '../../engine/event.ts';
import type { Battle, Warrior } from './battle.ts';
import { isWeapon, itemOf, type Priority, type Swing, type Weapon } from './equipment.ts';
import { fists, heldBy, mainWeaponOf } from './hands.ts';
import { frenzy, isFrenzied } from './psychology.ts';
import { changeOf, profileReasons } from './reasons.ts';
import { rulesOf } from './special.ts';
import { isStanding } from './warriors.ts';

/** Whatever multiplies his attacks, each pistol that he has drawn fires once. */
function dropSpareShots(swings: Swing[], drawn: number): void {
  let shots = 0;
  for (let i = swings.length - 1; i >= 0; i--)
    if (swings[i]!.weapon.melee.firedFrom && ++shots > drawn) swings.splice(i, 1);
}

/** His attacks in this round against these opponents, one entry each. `told` gets why he has so many. */
export function swingsOf(
  battle: Battle,
  warrior: Warrior,
  opponents: readonly Warrior[],
  told?: Reason[],
): Swing[] {
  const weapon = mainWeaponOf(warrior);
  const attacks = warrior.profile.A * (isFrenzied(warrior) ? 2 : 1);
  const swings: Swing[] = [];
  if (attacks === 0) return swings;
  const held = heldBy(warrior);
  for (let i = weapon === fists || weapon.melee.firedFrom ? 1 : attacks; i > 0; i--)
    swings.push({ weapon });
  if (told && swings.length > 1) {
    told.push(...profileReasons(warrior, 'A'));
    told.push(...changeOf(frenzy.id, 'A', attacks - warrior.profile.A));
  }
  if (weapon.melee.grip === 'pair') {
    swings.push({ weapon });
    told?.push(...changeOf(weapon.id, 'A', 1));
  }
  for (let i = 1; i < held.length; i++) {
    const other = itemOf(held[i]!);
    if (!isWeapon(other)) continue;
    swings.push({ weapon: other, offHand: !other.melee.firedFrom });
    if (!other.melee.firedFrom) told?.push({ text: 'a second weapon: Attacks +1' });
  }
  const { swings: rules, pistols } = rulesOf(warrior);
  for (const rule of rules) {
    const before = swings.length;
    rule.swings(swings, warrior, battle);
    told?.push(...changeOf(rule.id, 'A', swings.length - before));
  }
  if (pistols.length > 0) dropSpareShots(swings, warrior.turn.shots);
  for (const opponent of opponents) {
    if (!isStanding(opponent)) continue;
    for (const rule of rulesOf(opponent).opposingSwings) {
      const before = swings.length;
      rule.opposingSwings(swings, opponent, warrior, battle);
      told?.push(...changeOf(rule.id, 'A', swings.length - before));
    }
  }
  if (pistols.length > 0 && !warrior.locked && !weapon.melee.strappedOn) {
    const shot = pistols.map(({ pointBlank }) => pointBlank![0]!).find(({ melee }) => melee.isShot);
    if (shot) swings.push({ weapon: shot, priority: 'opening' });
  }
  return swings;
}

/** When in the round a swing at an opponent comes. `causes` gets the id of each rule that sets it. */
export function priorityOf(
  battle: Battle,
  warrior: Warrior,
  swing: Swing,
  opponent: Warrior,
  causes?: string[],
): Priority {
  if (warrior.turn.stoodUp) return 'stoodUp';
  if (swing.weapon.melee.struckBy)
    return swing.priority ?? (warrior.turn.charged ? 'first' : 'normal');
  const byWeapon = swing.priority ?? mainWeaponOf(warrior).melee.priority?.(warrior);
  if (byWeapon) causes?.push((swing.priority ? swing.weapon : mainWeaponOf(warrior)).id);
  let priority = byWeapon ?? (warrior.turn.charged && !warrior.turn.stumbled ? 'first' : 'normal');
  for (const rule of rulesOf(warrior).priority) {
    const before = priority;
    priority = rule.priority(priority, warrior, battle, opponent);
    if (priority !== before) causes?.push(rule.id);
  }
  return priority;
}

const PRIORITY_NAMES: Readonly<Record<Priority, string>> = {
  opening: 'strikes before all others',
  first: 'strikes first',
  normal: 'strikes by Initiative',
  last: 'strikes last',
  stoodUp: 'stood up: strikes last',
};

/** Why a swing comes when it does. */
export function reasonsForOrder(
  battle: Battle,
  warrior: Warrior,
  swing: Swing,
  opponent: Warrior,
): Reason[] {
  const causes: string[] = [];
  const priority = priorityOf(battle, warrior, swing, opponent, causes);
  const [rule, text] = [causes.at(-1), PRIORITY_NAMES[priority]];
  const byRule = rule ? [{ rule, text }] : [];
  if (priority !== 'normal')
    return rule ? byRule : [{ text: priority === 'first' ? `charging: ${text}` : text }];
  const { weapon } = swing;
  return [
    ...byRule,
    { text: `striking at Initiative ${initiativeOf(warrior, weapon)}` },
    ...(weapon.melee.struckBy ? [] : profileReasons(warrior, 'I')),
    ...changeOf(weapon.id, 'I', weapon.melee.initiative ?? 0),
  ];
}

/** A weapon's own Initiative counts only for the attacks made with it. */
export function initiativeOf(warrior: Warrior, weapon: Weapon = mainWeaponOf(warrior)): number {
  return (
    (weapon.melee.struckBy ?? warrior.profile).I +
    (weapon.melee.initiative ?? 0) +
    (warrior.locked ? 0 : (weapon.melee.firstInitiative ?? 0))
  );
}
