import { choose } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Warrior } from '../battle/battle.ts';
import { chargeTargetsOf } from '../battle/charge-plan.ts';
import type { Moment } from '../battle/hooks.ts';
import { passesLeadership } from '../battle/leadership.ts';
import { spaceOf } from '../battle/space.ts';
import { chargeAt } from './compulsions.ts';

/** A compulsory move: one who could still charge an enemy who `tempts` him passes a Leadership test, or must. */
export function chargesUnlessHeld(
  test: () => Rule,
  tempts: (enemy: Warrior) => boolean = () => true,
  charge = chargeAt,
): Moment {
  return (who, battle, ctx) => {
    if (who.side !== battle.side) return;
    const [rule, space, { name }] = [test(), spaceOf(ctx), who.card];
    const targets = (): Warrior[] => chargeTargetsOf(battle, who).filter(tempts);
    const query = { rule, prompt: `Could ${name} still charge?` };
    if (!space.whether(query, () => targets().length > 0)) return;
    if (passesLeadership(battle, ctx, who, rule)) return;
    const prompt = `${name} must charge.`;
    const go = (): void => {
      const options = targets().map((target) => {
        return { id: target.id, who: target.id, label: `Charge ${target.card.name}`, target };
      });
      charge(battle, ctx, who, choose(ctx, { side: who.side, rule, prompt }, options).target);
    };
    space.move(prompt, go, who);
  };
}
