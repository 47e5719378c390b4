import type { Rule } from '../../engine/rule.ts';
import { missileWeaponsOf } from '../battle/aiming.ts';
import { addEffect } from '../battle/effects.ts';
import type { Missile } from '../battle/equipment.ts';
import type { SpecialRule } from '../battle/special.ts';
import { comradesOf } from './belongings.ts';
import { special } from './define.ts';

/** The rule of one who gives his warband's missile weapons more range. `effect` is what his comrades have. */
export function weaponsmith(
  id: string,
  explanation: string,
  effect: Rule,
  addedRange: (missile: Missile) => number,
): SpecialRule {
  const tuned = special(effect.id, effect.name, effect.explanation, {
    handles: (missile) => ({ ...missile, range: missile.range + addedRange(missile) }),
  });
  return special(id, 'Expert weaponsmith', explanation, {
    beforeSetUp(smith, battle) {
      for (const comrade of comradesOf(battle, smith)) {
        const gains = missileWeaponsOf(comrade).some(({ missile }) => addedRange(missile) > 0);
        if (gains && comrade.card.rank !== 'hiredSword') addEffect(battle, comrade, tuned);
      }
    },
  });
}
