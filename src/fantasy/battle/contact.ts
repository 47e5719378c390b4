import type { About } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import type { ChargePlan } from './charge-plan.ts';
import { engage } from './engagement.ts';
import { edgeOf, overlap, separation, type Face } from './footprint.ts';
import { RIGHT_BEHIND } from './sight.ts';
import { GOING } from './terrain.ts';
import { travel } from './travel.ts';
import { featuresOn } from './terrain.ts';

export const defendedObstacle = defineRule({
  id: 'FB-TERR-3',
  name: 'Defended obstacle',
  explanation:
    'Troops right behind an obstacle are hit only on 6s until their attacker wins a round, and need not pursue.',
});

const SIDE_NAMES: Readonly<Record<Face, string>> = {
  front: 'front',
  left: 'left flank',
  right: 'right flank',
  rear: 'rear',
};

function isDefended(battle: Battle, { path, targetAt, face }: ChargePlan): boolean {
  const edge = edgeOf(targetAt, face);
  return featuresOn(battle, path).some(
    ({ kind, at }) =>
      GOING[kind].obstacle && separation(edge, at) <= RIGHT_BEHIND && !overlap(targetAt, at),
  );
}

/** Moves a unit into contact as a charger, whether it charged or ran into the enemy. */
export function strikeHome(
  battle: Battle,
  ctx: Referee,
  [unit, target]: readonly [Unit, Unit],
  plan: ChargePlan,
  { rule }: Pick<About, 'rule'>,
): void {
  const { face, inches, path, targetAt } = plan;
  unit.loose = target.loose = false;
  target.at = targetAt;
  engage(unit, 'front', target, face);
  unit.impetus = { target: target.id, inches, order: battle.chargesMade++ };
  unit.turn.moved = true;
  if (isDefended(battle, plan)) unit.hindered = defendedObstacle.id;
  const facts = { face: SIDE_NAMES[face], inches };
  travel(battle, ctx, unit, path, { rule, whom: target, facts });
}
