import { Refusal } from '../../../../engine/decision.ts';
import { definePart } from '../../../../engine/rule.ts';
import { shotAt } from '../../../battle/aiming.ts';
import type { Battle, Warrior } from '../../../battle/battle.ts';
import { planCharge } from '../../../battle/charge-plan.ts';
import { charging, makeCharge } from '../../../battle/charging.ts';
import { enlist } from '../../../battle/muster.ts';
import { shoot } from '../../../battle/shooting.ts';
import { spaceOf } from '../../../battle/space.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { isEngaged, isFreeToAct } from '../../../battle/warriors.ts';
import { comradesOf, remember } from '../../belongings.ts';
import { special } from '../../define.ts';
import { cardOf, entry } from '../../list.ts';
import { noExperience } from '../../natures.ts';
import { profileFrom } from '../../races.ts';

function comradeWith(battle: Battle, who: Warrior, { id }: SpecialRule): Warrior | undefined {
  return comradesOf(battle, who).find(({ card }) => card.rules.includes(id));
}

function masterOf(battle: Battle, guard: Warrior): Warrior | undefined {
  const master = comradeWith(battle, guard, guardian);
  return master?.place === 'table' ? master : undefined;
}

const onGuard: SpecialRule = special(
  'guardian.on-guard',
  'On guard',
  'He keeps by the Merchant, and charges only if the Merchant is in combat.',
  {
    forbids(action, guard, battle) {
      const master = action === 'charge' && masterOf(battle, guard);
      return master && !isEngaged(battle, master) ? 'guarding the Merchant' : undefined;
    },
    objective(guard, battle) {
      const goal = masterOf(battle, guard);
      return goal && { goal, urgent: !isEngaged(battle, goal) };
    },
  },
);

const BODYGUARD = entry(
  'Bodyguard',
  'henchman',
  0,
  profileFrom('4 4 2 4 3 1 3 1 8'),
  onGuard,
  noExperience,
);
const KIT = ['sword', 'shield', 'light-armour', 'helmet'];

export const guardian: SpecialRule = special(
  'merchant-guardian',
  'Guardian',
  'He has a bodyguard, with a sword, a shield, light armour and a helmet. Within 1" of him and out of combat, the bodyguard takes the shots and charges that are aimed at him. If the bodyguard dies, on 1-2 after being put out of action, the skill is lost.',
  {
    ruling: 'His player moves the bodyguard, who takes only a charge that can reach him.',
    needs: [onGuard],
    says: '{who} licks his wounds',
    outcomes: { passed: 'he lives', failed: 'he dies' },
    beforeSetUp(master, battle) {
      if (!battle.warriors.includes(master)) return;
      const card = cardOf(BODYGUARD, `${master.card.name}’s bodyguard`);
      enlist(battle, master.owner, { ...card, equipment: KIT });
    },
    avoids(threat, whom, ctx) {
      if (threat.kind !== 'charge' && threat.kind !== 'shot') return false;
      const { battle } = threat;
      const who = comradeWith(battle, whom, onGuard);
      const space = spaceOf(ctx);
      if (who?.place !== 'table' || !space.plays(charging)) return false;
      if (!isFreeToAct(battle, who) || !space.isWithin(1, whom, who)) return false;
      if (threat.kind === 'shot') {
        const { shooter, weapon, twice, sight } = threat.shot;
        if (weapon.missile.sweeps || !threat.shot.inRange) return false;
        ctx.note({ rule: steppingIn, who, whom });
        shoot(battle, ctx, {
          ...shotAt(battle, shooter, who, weapon, twice, sight),
          inRange: true,
        });
        return true;
      }
      const charge = planCharge(battle, threat.charger, who);
      if (charge instanceof Refusal || !charge.inReach) return false;
      ctx.note({ rule: steppingIn, who, whom });
      makeCharge(battle, ctx, { ...charge, unseen: false });
      return true;
    },
    afterBattle(master, battle, ctx) {
      const who = comradeWith(battle, master, onGuard);
      const dies = who?.place === 'outOfAction' && !ctx.dice.atLeast(3, { rule: guardian, who });
      if (dies || who?.place === 'lost') remember(master, guardian);
    },
    between: {
      deed(time) {
        if (time.battle?.aftermath.includes(guardian.id)) time.forget(guardian);
      },
    },
  },
);

const steppingIn = definePart(guardian, 'steps-in', '{who} steps in front of {whom}');
