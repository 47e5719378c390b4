import { findRule } from '../../../engine/rule.ts';
import type { Battle } from '../../../mordheim/battle/battle.ts';
import type { BattleDecision } from '../../../mordheim/battle/decisions.ts';
import { featsOf } from '../../../mordheim/battle/feats.ts';
import { intercepting } from '../../../mordheim/battle/interception.ts';
import type { Order, OrderStage } from '../../../mordheim/battle/orders.ts';
import { isCasualty } from '../../../mordheim/battle/rout.ts';
import { spellOf } from '../../../mordheim/battle/spell.ts';
import { findWarrior } from '../../../mordheim/battle/warriors.ts';
import { NOBODY } from '../../../table/scene.ts';
import type { Counsel } from '../../strong/commander.ts';
import type { Plan } from '../../strong/plan.ts';
import { meanOf } from '../../strong/race.ts';
import { whyCharge, whyMove, whyShoot } from './reasons.ts';
import { tacticOf } from './tactics.ts';

const NOTHING_MORE: Readonly<Record<OrderStage, string>> = {
  charges: 'No charge that is left would gain as much as it risks.',
  moves: 'Everyone who should move has moved.',
  shooting: 'No shot or spell that is left would do any good.',
};

function whyOrder(battle: Battle, stage: OrderStage, order: Order, plan: Plan | undefined): string {
  switch (order.type) {
    case 'charge':
      return whyCharge(battle, order);
    case 'move':
      return whyMove(battle, order, tacticOf(plan!));
    case 'shoot':
      return whyShoot(battle, order);
    case 'cast':
      return `For its chance of being cast, this does most. ${spellOf(order.spell).explanation}`;
    case 'feat':
      return featsOf(battle, findWarrior(battle, order.who)!, stage).find(
        ({ id }) => id === order.feat,
      )!.rule.explanation;
    default:
      return NOTHING_MORE[stage];
  }
}

function casualtiesOf({ warriors }: Battle, isCounted: (owner: number) => boolean): number {
  return warriors.filter((warrior) => isCounted(warrior.owner) && isCasualty(warrior)).length;
}

export const counsel: Counsel<Battle> = {
  why(battle, asked, answer, plan) {
    const decision = asked as BattleDecision;
    switch (decision.kind) {
      case 'orders':
        return whyOrder(battle, decision.stage, answer as Order, plan);
      case 'allocation':
        return 'The blows go where they are likeliest to put someone out of action. One is enough for an enemy who is stunned.';
      case 'selection':
        return 'The leader and the best fighters stay on the table, to meet the first rush.';
      case 'deployment':
        return battle.round > 0
          ? 'From here they come into the fight to best effect.'
          : 'Fighters go near enough together to gang up and intercept for each other, and out of sight if they can be. Marksmen look for cover or height with a clear shot.';
      case 'scenery':
        return 'Scenery that is placed for you favours neither side.';
      default:
        return decision.rule === intercepting.id
          ? 'Whoever stands to lose least should take the charge: not the leader, a bearer, or anyone who is down or already fighting.'
          : findRule(decision.rule)!.explanation;
    }
  },

  rivalTo: (_, __, { all }) =>
    all === 'press' || all === 'race' || all === 'run'
      ? { plan: { all: 'wait', but: {} }, name: 'hang back with the whole warband' }
      : { plan: { all: 'press', but: {} }, name: 'press forward with the whole warband' },

  outlook(battle, outcomes, side) {
    const more = (isCounted: (owner: number) => boolean): string => {
      const then = meanOf(outcomes.map(({ state }) => casualtiesOf(state, isCounted)));
      return (then - casualtiesOf(battle, isCounted)).toFixed(1);
    };
    const [ours, theirs] = [
      more((owner) => owner === side),
      more((owner) => owner !== side && owner !== NOBODY),
    ];
    const chance = Math.round(50 + 50 * meanOf(outcomes.map(({ value }) => value)));
    return `the next turns cost the enemy ${theirs} warriors and you ${ours}, and your chances are about ${chance}%`;
  },
};
