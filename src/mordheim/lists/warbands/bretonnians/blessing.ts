import holyGrail from '@iconify-icons/game-icons/holy-grail';
import type { Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import { itemOf, type Item } from '../../../battle/equipment.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { weaponOf } from '../../attacks.ts';
import { comradesOf } from '../../belongings.ts';
import { special } from '../../define.ts';

export const GRAIL = { icon: holyGrail };

const OVERCOME_ON = 4;

function isCursed({ missile }: Item, target: Warrior): boolean {
  return missile?.family === 'blackpowder' || has(target, 'bretonnia:knight');
}

const blessed: SpecialRule = special(
  'ladys-blessing.blessed',
  'Blessed by the Lady',
  `An enemy must roll ${OVERCOME_ON}+ to fire a gun at him, or if he is a Knight, to shoot at him at all.`,
  {
    badge: GRAIL,
    ruling: 'A pistol that is fired in combat is tested once it has hit.',
    says: '{who} takes aim at {whom}, under the Lady’s curse',
    outcomes: { passed: 'he overcomes it', failed: 'he cannot shoot' },
    avoids: (threat, whom, { dice }) =>
      threat.kind === 'aim' &&
      isCursed(threat.shot.weapon, whom) &&
      !dice.atLeast(OVERCOME_ON, { rule: blessed, who: threat.shot.shooter, whom }),
    defending(attack, whom) {
      const pistol = weaponOf(attack).melee?.firedFrom;
      if (pistol && isCursed(itemOf(pistol), whom))
        attack.dodges = [...attack.dodges, { rule: misfire, on: OVERCOME_ON }];
    },
  },
);

const misfire = special('ladys-blessing.pistol', blessed.name, blessed.explanation, {
  says: 'The Lady’s curse may spoil the shot at {who}',
});

export const ladysBlessing: SpecialRule = special(
  'ladys-blessing',
  'Blessing of the Lady',
  `Before the battle the leader tests Leadership. If he passes, an enemy must roll ${OVERCOME_ON}+ each time that he would fire a gun at the warband, or shoot anything at one of its Knights.`,
  {
    says: '{who} kneels and prays to the Lady',
    outcomes: { passed: 'the warband is blessed', failed: 'she does not answer' },
    beforeSetUp(who, battle, ctx) {
      const band = comradesOf(battle, who);
      if (who.card.rank !== 'leader' || band.length === 0) return;
      if (passesLeadership(battle, ctx, who, ladysBlessing))
        for (const each of band) addEffect(battle, each, blessed);
    },
  },
);
