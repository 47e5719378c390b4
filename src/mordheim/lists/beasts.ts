import { NO_ARMOUR } from '../../warhammer/charts.ts';
import type { SpecialRule } from '../battle/special.ts';
import { comradesOf } from './belongings.ts';
import { special } from './define.ts';
import { changeSave } from './weapons.ts';

// Rules of the beasts and reptiles of several lists.

function scalySkin(save: number): SpecialRule {
  return special(
    `scaly-skin-${save}`,
    `Scaly skin (${save}+)`,
    `A ${save}+ save, which adds to armour. Strength never makes it worse than 6.`,
    {
      aka: ['Scaly Skin'],
      ruling: 'A weapon’s own modifier, such as an axe’s, can still take it away.',
      defending(attack) {
        changeSave(attack, 'scaly skin', NO_ARMOUR - save);
        attack.keepsSave = true;
      },
    },
  );
}

/** By the save. */
export const SCALY_SKIN = { 4: scalySkin(4), 5: scalySkin(5), 6: scalySkin(6) } as const;

/** The rule of a beast that fights only in a battle that its keeper joins. */
export function keptBy(
  id: string,
  name: string,
  kind: string,
  title: string,
  more?: Partial<SpecialRule>,
): SpecialRule {
  const rule: SpecialRule = special(id, name, `It misses any battle that the ${title} misses.`, {
    says: `{name} stays behind, with no ${title} to follow`,
    beforeSetUp(beast, battle, ctx) {
      if (comradesOf(battle, beast).some(({ card }) => card.kind === kind)) return;
      ctx.note({ rule, side: beast.side, facts: { name: beast.card.name } });
      battle.warriors = battle.warriors.filter((other) => other !== beast);
    },
    ...more,
  });
  return rule;
}
