import { defineRule } from '../../engine/rule.ts';
import { EPSILON } from '../../table/geometry.ts';
import { defineItem, type Missile, type MissileWeapon } from '../battle/equipment.ts';
import { passesTest } from '../battle/leadership.ts';
import { has } from '../battle/special.ts';
import { changeSave } from './weapons.ts';

export function missileWeapon(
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

missileWeapon('Short bow', 5, '', {
  family: 'bow',
  range: 16,
  strength: 3,
});
missileWeapon('Bow', 10, '', { family: 'bow', range: 24, strength: 3 });
missileWeapon('Long bow', 15, '', { family: 'bow', range: 30, strength: 3 });

export const elfBow = missileWeapon('Elf bow', 35, '-1 to the victim’s save.', {
  family: 'bow',
  range: 36,
  strength: 3,
  adjust: (attack) => changeSave(attack, 'Elf bow', -1),
});

missileWeapon('Crossbow', 25, 'Move or fire.', {
  sort: 'crossbow',
  range: 30,
  strength: 4,
  moveOrFire: true,
});

missileWeapon('Repeater crossbow', 40, 'May fire twice, each at -1.', {
  sort: 'crossbow',
  range: 24,
  strength: 3,
  whyNotTwice: () => undefined,
});

missileWeapon(
  'Sling',
  2,
  'A slinger who has not moved may fire twice within half range, each at -1.',
  {
    range: 18,
    strength: 3,
    whyNotTwice: ({ turn }, inches, range) =>
      turn.moved
        ? 'moved this turn'
        : inches > range / 2 + EPSILON
          ? `over ${range / 2}" away`
          : undefined,
  },
);

const THROWN = 'No penalty for range or for moving.';
missileWeapon('Throwing knives', 15, THROWN, {
  range: 6,
  thrown: true,
});
missileWeapon('Throwing stars', 15, THROWN, {
  range: 6,
  thrown: true,
});

const spottingTheBlowpipe = defineRule({
  id: 'blowpipe.stealth',
  name: 'A dart from nowhere',
  explanation:
    'A hidden warrior who uses a blowpipe stays hidden, unless his target passes an Initiative test.',
  says: '{who} tests Initiative to see where the dart came from',
});

missileWeapon(
  'Blowpipe',
  25,
  'A 6 to hit wounds with no roll, but is never critical. The victim saves 1 better. It can be used from hiding.',
  {
    range: 8,
    strength: 1,
    stealthy: (target, ctx) => !passesTest(ctx, target, { rule: spottingTheBlowpipe, on: 'I' }),
    adjust(attack) {
      attack.poisoned = !has(attack.victim, 'immuneToPoison');
      attack.criticals = false;
      changeSave(attack, 'blowpipe', 1);
    },
  },
);
