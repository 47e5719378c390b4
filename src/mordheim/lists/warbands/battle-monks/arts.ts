import { characteristicTest } from '../../../../warhammer/tests.ts';
import { missileWeaponsOf } from '../../../battle/aiming.ts';
import type { Attack } from '../../../battle/attack.ts';
import type { Warrior } from '../../../battle/battle.ts';
import type { Item, MissileWeapon, Weapon } from '../../../battle/equipment.ts';
import { mainWeaponOf } from '../../../battle/hands.ts';
import { inflict } from '../../../battle/harm.ts';
import { has } from '../../../battle/special.ts';
import { isEngaged, isStanding } from '../../../battle/warriors.ts';
import { addAttack } from '../../attacks.ts';
import { item, special } from '../../define.ts';
import { throwsOf } from '../../items/thrown.ts';
import { missileWeapon } from '../../missiles.ts';

export const openHand: Item = item(
  'open-hand',
  'Open hand',
  0,
  'He may fight bare-handed with no penalty, and has one more attack when he does. He never uses armour or poison.',
  {
    aka: ['Strictures', 'Distaste for Poison'],
    melee: { grip: 'pair' },
    between: { refuses: ({ category, poison }) => category === 'armour' || poison === true },
  },
);

export const dragonStyle = special(
  'way-of-the-dragon',
  'Way of the Dragon',
  'His bare hands cause critical hits on 5 or 6.',
  {
    aka: ['Art of Silent Death'],
    attacking(attack) {
      if (attack.source.id === openHand.id) attack.criticalOn = 5;
    },
  },
);

export const quarterStaff: Item = item(
  'quarter-staff',
  'Quarter staff',
  15,
  'Can parry, and gives +1 Initiative. He holds nothing else, but a monk has one more attack with his bare hand.',
  {
    parry: 'blade',
    melee: { grip: 'twoHands', initiative: 1 },
    swings(swings, who) {
      if (mainWeaponOf(who).id === quarterStaff.id && who.rules.includes(openHand.id))
        swings.push({ weapon: openHand as Weapon });
    },
  },
);

export const chainSticks: Item = item(
  'chain-sticks',
  'Chain sticks',
  20,
  'They take both hands, and give two more attacks in the first round and one more after that.',
  {
    melee: { grip: 'pair' },
    swings(swings, who) {
      if (mainWeaponOf(who).id === chainSticks.id && !who.locked) addAttack(swings, who);
    },
  },
);

export const fishHook: MissileWeapon = missileWeapon(
  'fish-hook-shot',
  'Fish-hook shot',
  10,
  'No penalty for range or for moving, and it may be thrown into a combat. He may throw it to trip instead: if it hits and he passes a Strength test, at -1 against a Large target, the victim is knocked down.',
  { range: 3, strength: 3, thrown: true, precise: true },
  {
    says: '{who} hauls on the line to trip {whom}',
    outcomes: { passed: 'down he goes', failed: 'he keeps his feet' },
    feats(stage, who, battle) {
      if (stage !== 'shooting') return [];
      const line = {
        ...missileWeaponsOf(who).find(({ id }) => id === fishHook.id)!.missile,
        strength: 0,
        adjust: harmless,
      };
      const worth = (enemy: Warrior): number =>
        isStanding(enemy) ? (isEngaged(battle, enemy) ? 0.6 : -1) : 0;
      return throwsOf(battle, who, fishHook, line, worth).map((feat) => ({
        ...feat,
        label: `Trip: ${feat.label}`,
      }));
    },
    fired({ shooter: who, weapon }, whom, _, battle, ctx) {
      if (weapon.id !== fishHook.id || weapon.missile.strength !== 0 || !whom) return;
      const strength = who.profile.S - Number(has(whom, 'large'));
      if (characteristicTest(ctx.dice, strength, { rule: fishHook, who, whom }))
        inflict(battle, ctx, whom, 'knockedDown', who, 'shot');
    },
  },
);

/** Too weak to wound anyone. */
function harmless(attack: Attack): void {
  attack.strength = Math.min(0, attack.victim.profile.T - 4);
}
