import type { DiceTable } from '../../../engine/dice.ts';
import { missileWeaponsOf } from '../../battle/aiming.ts';
import type { Injury } from '../../battle/attack.ts';
import { addEffect } from '../../battle/effects.ts';
import type { Missile } from '../../battle/equipment.ts';
import { comradesOf } from '../belongings.ts';
import { special } from '../define.ts';
import { TRUE_GRIT } from '../skills/elder-races.ts';

const HARD_TO_KILL: DiceTable<Injury> = [
  [2, 'knockedDown'],
  [5, 'stunned'],
  [6, 'outOfAction'],
];

special(
  'Dwarf',
  'He is out of action only on a 6, a 5 being stunned. Clubs and the like stun him no more easily, and armour never slows him.',
  {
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

const finelyTuned = special(
  'Finely tuned',
  'The Engineer has added 3" to his pistols’ range, and 6" to his crossbow’s or handgun’s.',
  {
    handles: (missile) => ({ ...missile, range: missile.range + addedRange(missile) }),
  },
);

special(
  'Expert weaponsmith',
  'In any battle that he joins, the warband’s pistols have +3" range and its crossbows and handguns +6". Hired swords gain nothing.',
  {
    beforeSetUp(engineer, battle) {
      for (const dwarf of comradesOf(battle, engineer)) {
        const gains = missileWeaponsOf(dwarf).some(({ missile }) => addedRange(missile) > 0);
        if (gains && dwarf.card.rank !== 'hiredSword') addEffect(battle, dwarf, finelyTuned);
      }
    },
  },
);
