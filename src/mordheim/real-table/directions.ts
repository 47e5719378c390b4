import type { Rule } from '../../engine/rule.ts';
import { compass, distance, type Point } from '../../table/geometry.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';
import { fleeTowardsEdge, takeFlight } from '../battle/fleeing.ts';
import { randomHeading, scattering } from '../battle/scatter.ts';
import { askOne, BY_APP } from './asking.ts';
import { isReal, realTable, tell } from './telling.ts';

const POINTS =
  'east east-south-east south-east south-south-east south south-south-west south-west west-south-west west west-north-west north-west north-north-west north north-north-east north-east east-north-east';

function compassPointOf(heading: Point): string {
  const gaps = compass(2).map((point) => distance(point, heading));
  return POINTS.split(' ')[gaps.indexOf(Math.min(...gaps))]!;
}

/** A random direction at a real table. Null if the players throw a scatter die. */
export function askForHeading(ctx: Referee): Point | null {
  const { id } = askOne(
    ctx,
    'Which way?',
    [
      { id: BY_APP, label: 'Pick a direction for me' },
      { id: 'own', label: 'I’ll throw a scatter die' },
    ],
    scattering,
  );
  return id === BY_APP ? randomHeading(ctx) : null;
}

export function tellWay(ctx: Referee, what: string, heading: Point | null): void {
  const way = heading ? compassPointOf(heading) : 'the way that the scatter die points';
  ctx.note({ rule: realTable, facts: { what: `${what} ${way}`, heading } });
}

/** He flees for his way off the table. At a real one, `way` tells the players where that is. */
export function runFor(battle: Battle, ctx: Referee, who: Warrior, rule: Rule, way: string): void {
  if (!isReal(battle)) return fleeTowardsEdge(battle, ctx, who, rule);
  const inches = takeFlight(battle, ctx, who, rule);
  if (inches !== undefined) tell(ctx, `${who.card.name} runs ${inches}" ${way}`);
}
