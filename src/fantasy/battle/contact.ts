import { best } from '../../engine/collections.ts';
import type { About } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import { acrossOf, alongOf, distance, type Rect } from '../../table/geometry.ts';
import { marksOf } from './bases.ts';
import type { Battle, Referee, Unit } from './battle.ts';
import type { ChargePlan } from './charge-plan.ts';
import { engage, LEAST_CONTACT } from './engagement.ts';
import { arcTo, clamp, edgeOf, FACES, presenting, overlap } from './footprint.ts';
import { pointAt, separation, shifted, SLACK, within, type Face } from './footprint.ts';
import { blockBehind } from './formation.ts';
import { clearFace } from './lapping.ts';
import { RIGHT_BEHIND } from './sight.ts';
import { featuresOn, GOING, hasRoom } from './terrain.ts';
import { travel } from './travel.ts';
import { enemiesOf, isEngaged } from './units.ts';

export const defendedObstacle = defineRule({
  id: 'FB-TERR-3',
  name: 'Defended obstacle',
  explanation:
    'Troops right behind an obstacle are hit only on 6s until their attacker wins a round, and need not pursue.',
});

const drawnIn = defineRule({
  id: 'FB-FIGHT-1.clipped',
  name: 'Drawn into a fight',
  explanation:
    'A charger fights every enemy that it ends up touching, with its front or with a flank.',
  ruling:
    'Such an enemy reacts like the target if the contact is plain when the target reacts, and otherwise holds. It squares up to the charger, and stays out of the fight if it has no room to.',
  says: '{who|is|are} drawn into the fight with {whom}',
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

/** Where an enemy stands once this face of it is flush with one edge of a charger. */
function squaredUp(side: Rect, enemy: Unit, face: Face): Rect {
  const block = presenting(blockBehind(enemy, enemy.files, enemy.at, false), side, face);
  const edge = edgeOf(block, face);
  const limit = side.halfWidth + edge.halfWidth - LEAST_CONTACT;
  const spot = pointAt(side, 0, clamp(acrossOf(side, edge), -limit, limit));
  return shifted(block, spot.x - edge.x, spot.y - edge.y);
}

/** An enemy that a charger touches besides its target. */
interface Brush {
  readonly enemy: Unit;
  /** The charger's face and the enemy's. */
  readonly ours: Face;
  readonly face: Face;
  /** Where the enemy would stand, flush, and whether it has to move to get there. */
  readonly at: Rect;
  readonly moves: boolean;
}

/** How an enemy would be drawn in by a charger that stands at `stand`, if it would. */
function brushWith(battle: Battle, unit: Unit, stand: Rect, enemy: Unit): Brush | undefined {
  if (enemy.fleeing || !within(stand, enemy.at, BRUSH)) return undefined;
  if (!marksOf(enemy).some((mark) => within(stand, mark, BRUSH))) return undefined;
  for (const ours of FACES) {
    const side = edgeOf(stand, ours);
    if (!within(side, enemy.at, BRUSH) || alongOf(side, enemy.at) <= 0) continue;
    const inwards = { x: -side.ux, y: -side.uy };
    const turnFor = (face: Face): number => Math.abs(arcTo(edgeOf(enemy.at, face), inwards));
    const face = best(FACES, (each) => -turnFor(each))!;
    const at = squaredUp(side, enemy, face);
    const moves = distance(at, enemy.at) > SLACK || turnFor(face) > SLACK;
    if ((moves && isEngaged(enemy)) || !hasRoom(battle, enemy, at, 0, unit)) continue;
    return { enemy, ours, face, at, moves };
  }
  return undefined;
}

/** Those that a charge would draw in. */
export function brushesOf(
  battle: Battle,
  [unit, target]: readonly [Unit, Unit],
  stand: Rect,
): Brush[] {
  return enemiesOf(battle, unit).flatMap(
    (enemy) => (enemy.id !== target.id && brushWith(battle, unit, stand, enemy)) || [],
  );
}

function drawInOthers(battle: Battle, ctx: Referee, unit: Unit, target: Unit): void {
  for (const enemy of enemiesOf(battle, unit)) {
    const brush = enemy.id !== target.id && brushWith(battle, unit, unit.at, enemy);
    if (!brush) continue;
    enemy.at = brush.at;
    enemy.loose = false;
    engage(unit, brush.ours, enemy, brush.face);
    ctx.note({
      rule: drawnIn,
      who: enemy,
      whom: unit,
      ruled: brush.moves,
      facts: { to: brush.at },
    });
  }
}

/** Moves a unit into contact as a charger, whether it charged or ran into the enemy. */
export function strikeHome(
  battle: Battle,
  ctx: Referee,
  [unit, target]: readonly [Unit, Unit],
  plan: ChargePlan,
  about: About,
): void {
  const { face, inches, runUp, path, targetAt } = plan;
  unit.loose = target.loose = false;
  [unit.files, target.files] = [plan.files, plan.targetFiles];
  target.at = targetAt;
  clearFace(battle, target, face);
  engage(unit, 'front', target, face);
  unit.impetus = { target: target.id, inches: runUp, order: battle.chargesMade++ };
  unit.turn.moved = true;
  if (isDefended(battle, plan)) unit.hindered = defendedObstacle.id;
  const facts = { face: SIDE_NAMES[face], inches, ...about.facts };
  travel(battle, ctx, unit, path, { ...about, whom: target, facts });
  if (unit.place === 'table') drawInOthers(battle, ctx, unit, target);
}
