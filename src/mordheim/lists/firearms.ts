import type { Rule } from '../../engine/rule.ts';
import { toHitWithMissile } from '../../warhammer/charts.ts';
import type { Attack } from '../battle/attack.ts';
import {
  defineItem,
  itemOf,
  type Item,
  type Melee,
  type MissileWeapon,
  type Weapon,
} from '../battle/equipment.ts';
import { missileWeapon } from './missiles.ts';
import { changeSave } from './weapons.ts';

// Guns, and the crossbow pistol, which is used as they are.

/** Every firearm takes 1 more off the save than its Strength does. */
export function pierce(attack: Attack): void {
  changeSave(attack, 'black powder', -1);
}

/** A pistol as it is used in combat. */
export function pointBlank(
  firedFrom: string,
  name: string,
  explanation: string,
  melee: Partial<Melee>,
  suffix = '',
): Weapon {
  return defineItem({
    id: `${firedFrom}.in-combat${suffix}`,
    name: `${name}, point blank`,
    explanation,
    cost: 0,
    melee: { grip: 'oneHand', ownStrength: true, firedFrom, ...melee },
  });
}

export const DOUBLE_BARRELLED =
  'A hit is two hits. Each barrel takes a turn to reload, and with only one loaded it fires as a plain gun does.';

export function pistolOf(
  id: string,
  name: string,
  cost: number,
  range: number,
  strength: number,
  { accurate = false, barrels = 1 } = {},
): MissileWeapon {
  const adjust = (attack: Attack): void => {
    pierce(attack);
    if (accurate) attack.hitModifiers.push({ name: name.toLowerCase(), value: 1 });
  };
  const inCombat = (hitsEach: number): Weapon =>
    pointBlank(
      id,
      name,
      `It is fired once in a combat, in the first round, and can be parried.${hitsEach > 1 ? ' A hit is two hits.' : ''}`,
      { adjust: (attack) => adjust(Object.assign(attack, { strength, hitsEach })) },
      hitsEach < barrels ? '.one-barrel' : '',
    );
  const rate =
    barrels > 1
      ? `${DOUBLE_BARRELLED} A brace fires two barrels every other turn.`
      : 'Fires every other turn, or every turn as a brace.';
  return missileWeapon(
    id,
    name,
    cost,
    `${accurate ? '+1 to hit. ' : ''}A further -1 to the save. ${rate} In the first round of a combat it may be his second weapon; a brace makes two attacks in all.`,
    { family: 'blackpowder', sort: 'pistol', range, strength, reload: 2, barrels, adjust },
    { pointBlank: Array.from({ length: barrels }, (_, i) => inCombat(i + 1)) },
  );
}

pistolOf('pistol', 'Pistol', 15, 6, 4);
pistolOf('duelling-pistol', 'Duelling pistol', 30, 10, 4, { accurate: true });

const OPENING_SHOT =
  'In the first round of a combat it shoots once before any blows, on Ballistic Skill at -2, besides all his attacks.';

missileWeapon(
  'crossbow-pistol',
  'Crossbow pistol',
  35,
  OPENING_SHOT,
  { sort: 'pistol', range: 10, strength: 4 },
  {
    ruling:
      'That is a missile, which can be dodged but not parried. A brace has only the one such shot.',
    pointBlank: [
      pointBlank('crossbow-pistol', 'Crossbow pistol', OPENING_SHOT, {
        isShot: true,
        adjust(attack, shooter) {
          attack.strength = 4;
          attack.toHit = toHitWithMissile(shooter.profile.BS);
          attack.hitModifiers.push({ name: 'shot in combat', value: -2 });
        },
      }),
    ],
  },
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

export const handgun = missileWeapon('handgun', 'Handgun', 35, LONG_GUN_NOTES, {
  ...LONG_GUN,
  range: 24,
});

export const huntingRifle = missileWeapon(
  'hunting-rifle',
  'Hunting rifle',
  200,
  `${LONG_GUN_NOTES} May pick any target in sight.`,
  {
    ...LONG_GUN,
    range: 48,
    picksTarget: true,
  },
);

/** Whether a shot, or a blow at point blank, comes from a firearm. */
export function isBlackpowder(source: Rule & Partial<Item>): boolean {
  const firedFrom = source.melee?.firedFrom;
  return (firedFrom ? itemOf(firedFrom) : source).missile?.family === 'blackpowder';
}

missileWeapon(
  'blunderbuss',
  'Blunderbuss',
  30,
  'Once a battle, it hits everyone on a line 1" wide in any direction, friend or foe, unless they are hidden or out of his sight.',
  { family: 'blackpowder', range: 16, strength: 3, reload: Infinity, picksTarget: true, sweeps: 1 },
  {
    ruling: 'The line must cross an enemy. Other warriors shelter nobody from it.',
  },
);
