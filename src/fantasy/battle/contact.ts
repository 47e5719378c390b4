import { best } from '../../engine/collections.ts';
import type { About } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import { acrossOf, alongOf, distance, type Rect } from '../../table/geometry.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import type { ChargePlan } from './charge-plan.ts';
import { engage, LEAST_CONTACT } from './engagement.ts';
import { arcTo, clamp, edgeOf, FACES, presenting, facingOf, overlap } from './footprint.ts';
import { pointAt, separation, shifted, SLACK, within, type Face } from './footprint.ts';
import { blockBehind } from './formation.ts';
import { RIGHT_BEHIND } from './sight.ts';
import { featuresOn, GOING, hasRoom } from './terrain.ts';
import { travel } from './travel.ts';
import { enemiesOf, foesOf, isEngaged } from './units.ts';

export const defendedObstacle = defineRule({
  id: 'FB-TERR-3',
  name: 'Defended obstacle',
  explanation:
    'Troops right behind an obstacle are hit only on 6s until their attacker wins a round, and need not pursue.',
});

const drawnIn = defineRule({
  id: 'FB-FIGHT-1.clipped',
  name: 'Drawn into a fight',
  explanation: 'A charger fights every enemy that its front ends up touching.',
  ruling: 'Such an enemy has no reaction. If it is free, it squares up to the charger.',
  says: '{who}: drawn into the fight with {whom}',
});

/** Nearer than this, bases count as touching. */
const BRUSH = 0.1;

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

/** Where an enemy stands once this face of it is flush with a charger's front. */
function squaredUp(front: Rect, enemy: Unit, face: Face): Rect {
  const block = presenting(blockBehind(enemy, enemy.files, enemy.at, false), front, face);
  const edge = edgeOf(block, face);
  const limit = front.halfWidth + edge.halfWidth - LEAST_CONTACT;
  const spot = pointAt(front, 0, clamp(acrossOf(front, edge), -limit, limit));
  return shifted(block, spot.x - edge.x, spot.y - edge.y);
}

function drawInOthers(battle: Battle, ctx: Referee, unit: Unit): void {
  for (const enemy of enemiesOf(battle, unit)) {
    const front = edgeOf(unit.at, 'front');
    if (enemy.fleeing || foesOf(battle, unit).includes(enemy)) continue;
    if (!within(front, enemy.at, BRUSH) || alongOf(front, enemy.at) <= 0) continue;
    const face = best(
      FACES,
      (each) => -Math.abs(arcTo(edgeOf(enemy.at, each), { x: -front.ux, y: -front.uy })),
    )!;
    const at = squaredUp(front, enemy, face);
    const moves = distance(at, enemy.at) > SLACK || Math.abs(arcTo(enemy.at, facingOf(at))) > SLACK;
    if ((moves && isEngaged(enemy)) || !hasRoom(battle, enemy, at)) continue;
    enemy.at = at;
    enemy.loose = false;
    engage(unit, 'front', enemy, face);
    ctx.note({ rule: drawnIn, who: enemy, whom: unit, facts: { to: at } });
  }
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
  if (unit.place === 'table') drawInOthers(battle, ctx, unit);
}
