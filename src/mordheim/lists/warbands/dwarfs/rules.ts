import type { DiceTable } from '../../../../engine/dice.ts';
import type { Injury } from '../../../battle/attack.ts';
import { defineItem, isA, itemOf, type Missile, type Weapon } from '../../../battle/equipment.ts';
import { heldBy } from '../../../battle/hands.ts';
import { defineHatred } from '../../../battle/psychology.ts';
import { has } from '../../../battle/special.ts';
import { special } from '../../define.ts';
import { axe } from '../../weapons.ts';
import { weaponsmith } from '../../weaponsmiths.ts';
import { TRUE_GRIT } from './skills.ts';

export const hatesGreenskins = defineHatred(
  { id: 'hates-greenskins', name: 'Hates greenskins', whom: 'Orcs and Goblins' },
  (enemy) => has(enemy, 'greenskin'),
);

export const dwarfAxe: Weapon = defineItem({
  id: 'dwarf-axe',
  name: 'Dwarf axe',
  explanation:
    'An extra -1 to the victim’s save. It can parry, and with a second thing that parries, re-rolls a failure.',
  aka: ['Dwarven Axe'],
  cost: 15,
  parry: 'blade',
  melee: axe.melee,
  parries(parry, dwarf) {
    const hands = heldBy(dwarf);
    if (
      hands.some((id) => isA(itemOf(id), dwarfAxe)) &&
      hands.filter((id) => itemOf(id).parry).length > 1
    )
      parry.reroll ??= dwarfAxe;
  },
});

const HARD_TO_KILL: DiceTable<Injury> = [
  [2, 'knockedDown'],
  [5, 'stunned'],
  [6, 'outOfAction'],
];

export const dwarf = special(
  'dwarf',
  'Dwarf',
  'He is out of action only on a 6, a 5 being stunned. Clubs and the like stun him no more easily, and armour never slows him.',
  {
    aka: [
      'Hard to Kill',
      'Hard Head',
      'Armour',
      'Hate Orcs and Goblins',
      'Grudgebearers',
      'Incomparable Miners',
    ],
    traits: ['dwarf'],
    defending(attack) {
      if (attack.injuries !== TRUE_GRIT) attack.injuries = HARD_TO_KILL;
    },
  },
);

function addedRange({ sort, family }: Missile): number {
  if (sort === 'pistol') return family === 'blackpowder' ? 3 : 0;
  return sort ? 6 : 0;
}

export const expertWeaponsmith = weaponsmith(
  'expert-weaponsmith',
  'In any battle that he joins, the warband’s pistols have +3" range and its crossbows and handguns +6". Hired swords gain nothing.',
  {
    id: 'finely-tuned',
    name: 'Finely tuned',
    explanation:
      'The Engineer has added 3" to his pistols’ range, and 6" to his crossbow’s or handgun’s.',
  },
  addedRange,
);
