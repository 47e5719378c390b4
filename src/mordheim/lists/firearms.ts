import { findRule, type Rule } from '../../engine/rule.ts';
import { direction, offset } from '../../table/geometry.ts';
import { Line } from '../../table/line.ts';
import { sightOf } from '../../table/sight.ts';
import { toHitWithMissile } from '../../warhammer/charts.ts';
import type { Attack } from '../battle/attack.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import {
  defineItem,
  itemOf,
  type Item,
  type MissileWeapon,
  type Swing,
  type Weapon,
} from '../battle/equipment.ts';
import { mainWeaponOf } from '../battle/hands.ts';
import { onTable } from '../battle/warriors.ts';
import { missileWeapon } from './missiles.ts';
import { changeSave } from './weapons.ts';

// Guns, and the crossbow pistol, which is used as they are.

/** Every firearm takes 1 more off the save than its Strength does. */
function pierce(attack: Attack): void {
  changeSave(attack, 'black powder', -1);
}

const IN_COMBAT = '.in-combat';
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
    id: id + IN_COMBAT,
    name: `${name}, point blank`,
    explanation:
      'It is fired once in a combat, in the first round, in place of a second hand weapon. It can be parried.',
    cost: 0,
    melee: { grip: 'oneHand', ownStrength: true, adjust },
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
  { accurate = false, barrels = 1 } = {},
): MissileWeapon {
  const adjust = (attack: Attack): void => {
    attack.strength = strength;
    attack.hitsEach = barrels;
    pierce(attack);
    if (accurate) attack.hitModifiers.push({ name: name.toLowerCase(), value: 1 });
  };
  const notes = `${accurate ? '+1 to hit. ' : ''}A further -1 to the save. ${barrels > 1 ? 'A hit is two hits. Fires every third turn, or every other as a brace.' : 'Fires every other turn, or every turn as a brace.'} Gives one attack in the first round of a combat, or two as a brace.`;
  return missileWeapon(
    name,
    cost,
    notes,
    { family: 'blackpowder', sort: 'pistol', range, strength, reload: 1 + barrels, adjust },
    firedInCombat(name, adjust, {}, 2),
  );
}

pistolOf('Pistol', 15, 6, 4);
pistolOf('Duelling pistol', 30, 10, 4, { accurate: true });
pistolOf('Double-barrelled pistol', 30, 6, 4, { barrels: 2 });
pistolOf('Warplock pistol', 35, 8, 5);

missileWeapon(
  'Crossbow pistol',
  35,
  'In the first round of a combat it shoots once before any blows, on Ballistic Skill at -2.',
  { sort: 'pistol', range: 10, strength: 4 },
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
  sort: 'longGun',
  strength: 4,
  moveOrFire: true,
  reload: 2,
  adjust: pierce,
} as const;
const LONG_GUN_NOTES = 'A further -1 to the save. Move or fire, and only every other turn.';

export const handgun = missileWeapon('Handgun', 35, LONG_GUN_NOTES, { ...LONG_GUN, range: 24 });

const huntingRifle = missileWeapon(
  'Hunting rifle',
  200,
  `${LONG_GUN_NOTES} May pick any target in sight.`,
  {
    ...LONG_GUN,
    range: 48,
    picksTarget: true,
  },
);

missileWeapon(
  'Double-barrelled rifle',
  300,
  'As a hunting rifle, but a hit is two hits, and it fires only every third turn.',
  {
    ...huntingRifle.missile,
    reload: 3,
    adjust(attack) {
      attack.hitsEach = 2;
      pierce(attack);
    },
  },
);

/** Whether a shot, or a blow at point blank, comes from a firearm. */
export function isBlackpowder({ id }: Rule): boolean {
  return (
    (findRule(id.replace(IN_COMBAT, '')) as Partial<Item> | undefined)?.missile?.family ===
    'blackpowder'
  );
}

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

missileWeapon(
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
