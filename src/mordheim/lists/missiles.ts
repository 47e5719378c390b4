import { defineRule } from '../../engine/rule.ts';
import { direction, offset } from '../../table/geometry.ts';
import { Line } from '../../table/line.ts';
import { sightOf } from '../../table/sight.ts';
import { toHitWithMissile } from '../../warhammer/charts.ts';
import type { Attack } from '../battle/attack.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import {
  defineItem,
  itemOf,
  type Missile,
  type MissileWeapon,
  type Swing,
  type Weapon,
} from '../battle/equipment.ts';
import { mainWeaponOf } from '../battle/hands.ts';
import { passes } from '../battle/leadership.ts';
import { has } from '../battle/special.ts';
import { onTable } from '../battle/warriors.ts';
import { changeSave } from './weapons.ts';

function missileWeapon(
  name: string,
  cost: number,
  notes: string,
  missile: Missile,
  more?: Partial<MissileWeapon>,
): MissileWeapon {
  const strength = missile.strength ?? 'as the thrower';
  return defineItem({
    id: name.toLowerCase().replaceAll(' ', '-'),
    name,
    explanation: `Range ${missile.range}", Strength ${strength}. ${notes}`.trim(),
    cost,
    missile,
    ...more,
  });
}

export const shortBow = missileWeapon('Short bow', 5, '', {
  family: 'bow',
  range: 16,
  strength: 3,
});
export const bow = missileWeapon('Bow', 10, '', { family: 'bow', range: 24, strength: 3 });
export const longBow = missileWeapon('Long bow', 15, '', { family: 'bow', range: 30, strength: 3 });

export const elfBow = missileWeapon('Elf bow', 35, '-1 to the victim’s save.', {
  family: 'bow',
  range: 36,
  strength: 3,
  adjust: (attack) => changeSave(attack, 'Elf bow', -1),
});

export const crossbow = missileWeapon('Crossbow', 25, 'Move or fire.', {
  range: 30,
  strength: 4,
  moveOrFire: true,
});

export const repeaterCrossbow = missileWeapon(
  'Repeater crossbow',
  40,
  'May fire twice, each at -1.',
  {
    range: 24,
    strength: 3,
    whyNotTwice: () => undefined,
  },
);

export const sling = missileWeapon(
  'Sling',
  2,
  'A slinger who has not moved may fire twice within 9", each at -1.',
  {
    range: 18,
    strength: 3,
    whyNotTwice: ({ turn }, inches) =>
      turn.moved ? 'moved this turn' : inches > 9 ? 'over 9" away' : undefined,
  },
);

const THROWN = 'No penalty for range or for moving.';
export const throwingKnives = missileWeapon('Throwing knives', 15, THROWN, {
  range: 6,
  thrown: true,
});
export const throwingStars = missileWeapon('Throwing stars', 15, THROWN, {
  range: 6,
  thrown: true,
});

/** Every firearm takes 1 more off the save than its Strength does. */
function pierce(attack: Attack): void {
  changeSave(attack, 'black powder', -1);
}

const pointBlank = new Set<Weapon>();

/** The hook of a weapon that is fired in the first round of a combat, in place of a second hand weapon. */
function firedInCombat(
  name: string,
  adjust: (attack: Attack, shooter: Warrior) => void,
  swing: Partial<Swing>,
  most: number,
): Partial<MissileWeapon> {
  const id = name.toLowerCase().replaceAll(' ', '-');
  const weapon: Weapon = defineItem({
    id: `${id}.in-combat`,
    name: `${name}, point blank`,
    explanation:
      'It is fired once in a combat, in the first round, in place of a second hand weapon. It can be parried.',
    cost: 0,
    melee: { grip: 'oneHand', adjust },
  });
  pointBlank.add(weapon);
  return {
    ruling:
      'It is used in combat whenever its owner has a hand that is not holding a shield, a buckler or a larger weapon. That use has nothing to do with its reloading.',
    swings(swings, warrior) {
      if (warrior.locked || swings.some((other) => pointBlank.has(other.weapon))) return;
      if (
        mainWeaponOf(warrior).melee.grip !== 'oneHand' ||
        warrior.hands.some((held) => itemOf(held).guard)
      )
        return;
      const offHand = swings.findIndex((other) => other.offHand);
      if (offHand >= 0) swings.splice(offHand, 1);
      const count = Math.min(most, warrior.equipment.filter((carried) => carried === id).length);
      if (count > 1) swings.shift();
      for (let i = 0; i < count; i++) swings.push({ ...swing, weapon });
    },
  };
}

function pistolOf(
  name: string,
  cost: number,
  range: number,
  strength: number,
  accurate = false,
): MissileWeapon {
  const adjust = (attack: Attack): void => {
    attack.strength = strength;
    pierce(attack);
    if (accurate) attack.hitModifiers.push({ name: name.toLowerCase(), value: 1 });
  };
  const notes = `${accurate ? '+1 to hit. ' : ''}A further -1 to the save. Fires every other turn, or every turn as a brace. Gives one attack in the first round of a combat, or two as a brace.`;
  return missileWeapon(
    name,
    cost,
    notes,
    { family: 'blackpowder', range, strength, reload: 2, adjust },
    firedInCombat(name, adjust, {}, 2),
  );
}

export const pistol = pistolOf('Pistol', 15, 6, 4);
export const duellingPistol = pistolOf('Duelling pistol', 30, 10, 4, true);
export const warplockPistol = pistolOf('Warplock pistol', 35, 8, 5);

export const crossbowPistol = missileWeapon(
  'Crossbow pistol',
  35,
  'In the first round of a combat it shoots once before any blows, on Ballistic Skill at -2.',
  { range: 10, strength: 4 },
  firedInCombat(
    'Crossbow pistol',
    (attack, shooter) => {
      attack.strength = 4;
      attack.toHit = toHitWithMissile(shooter.profile.BS);
      attack.hitModifiers.push({ name: 'shot in combat', value: -2 });
    },
    { priority: 'opening' },
    1,
  ),
);

const LONG_GUN = {
  family: 'blackpowder',
  strength: 4,
  moveOrFire: true,
  reload: 2,
  adjust: pierce,
} as const;
const LONG_GUN_NOTES = 'A further -1 to the save. Move or fire, and only every other turn.';

export const handgun = missileWeapon('Handgun', 35, LONG_GUN_NOTES, { ...LONG_GUN, range: 24 });

export const huntingRifle = missileWeapon(
  'Hunting rifle',
  200,
  `${LONG_GUN_NOTES} May pick any target in sight.`,
  {
    ...LONG_GUN,
    range: 48,
    picksTarget: true,
  },
);

const BLAST = { length: 16, halfWidth: 0.5 };

function inTheBlast(shooter: Warrior, target: Warrior, battle: Battle): Warrior[] {
  const heading = direction(shooter, target);
  const line = new Line(shooter, offset(shooter, heading, BLAST.length + shooter.radius));
  const along = ({ x, y }: Warrior): number =>
    (x - shooter.x) * heading.x + (y - shooter.y) * heading.y;
  const slope = (target.z - shooter.z) / Math.max(1, along(target));
  return onTable(battle).filter(
    (other) =>
      other !== shooter &&
      along(other) > 0 &&
      line.inDisc(other.x, other.y, other.radius + BLAST.halfWidth) !== undefined &&
      along(other) - other.radius - shooter.radius <= BLAST.length &&
      Math.abs(shooter.z + slope * along(other) - other.z) < other.stature &&
      sightOf(battle.table, shooter, other, []).seen,
  );
}

export const blunderbuss = missileWeapon(
  'Blunderbuss',
  30,
  'Once a battle, it hits everyone on a line 1" wide, friend or foe.',
  {
    family: 'blackpowder',
    range: BLAST.length,
    strength: 3,
    reload: Infinity,
    picksTarget: true,
    sweeps: inTheBlast,
  },
  { ruling: 'The line is aimed at any enemy in sight, and walls shelter those behind them.' },
);

const spottingTheBlowpipe = defineRule({
  id: 'blowpipe.stealth',
  name: 'A dart from nowhere',
  explanation:
    'A hidden warrior who uses a blowpipe stays hidden, unless his target passes an Initiative test.',
  says: '{who} tests Initiative to see where the dart came from',
});

export const blowpipe = missileWeapon(
  'Blowpipe',
  25,
  'A 6 to hit wounds with no roll, but is never critical. The victim saves 1 better. It can be used from hiding.',
  {
    range: 8,
    strength: 1,
    stealthy: (target, ctx) => !passes(ctx.dice, target, { rule: spottingTheBlowpipe, on: 'I' }),
    adjust(attack) {
      attack.poisoned = !has(attack.victim, 'immuneToPoison');
      attack.criticals = false;
      changeSave(attack, 'blowpipe', 1);
    },
  },
);
