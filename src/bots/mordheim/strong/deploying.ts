import type { Random } from '../../../engine/random.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import type { Deployment, Placement } from '../../../mordheim/battle/deployment.ts';
import { rulesOf } from '../../../mordheim/battle/special.ts';
import {
  enemiesOf,
  findWarrior,
  imaginedAt,
  sightBetween,
} from '../../../mordheim/battle/warriors.ts';
import { levelsAt } from '../../../table/footing.ts';
import { compass, distance, offset } from '../../../table/geometry.ts';
import { meanOf } from '../../strong/race.ts';
import { placeNear } from '../placing.ts';
import { bestBy, isMarksman } from '../quick/judgement.ts';

/** How far from his place in the line he looks for a better one. */
const RINGS = [2.5, 5];
const AROUND = RINGS.flatMap((inches) => compass(1).map((heading) => ({ heading, inches })));
/** What a clear shot is worth beside being in clear view, and what an inch out of the line costs. */
const A_SHOT = 1.5;
const AN_INCH = 0.04;
const IN_COVER = 0.6;

function exposureOf(battle: Battle, viewer: Warrior, target: Warrior): number {
  const { seen, scenery, bystander } = sightBetween(battle, viewer, target);
  if (!seen) return 0;
  return (scenery ?? bystander) ? IN_COVER : 1;
}

/** Near the usual place, but out of the enemy's sight; or, for a marksman, in cover with a view and as high as he can be. */
export function inCover(
  battle: Battle,
  decision: Deployment,
  usual: Placement,
  random: Random,
): Placement {
  const warrior = findWarrior(battle, usual.who)!;
  const enemies = enemiesOf(battle, warrior);
  // With an objective, the place in the line is the start of a race.
  if (enemies.length === 0 || rulesOf(warrior).objective.length > 0) return usual;
  const alone = { ...decision, warriors: [warrior.id] };
  const others = AROUND.flatMap(({ heading, inches }) => {
    const { x, y } = offset(usual.at, heading, inches);
    const z = isMarksman(warrior) ? levelsAt(battle.table, { x, y }).at(-1)! : 0;
    return placeNear(battle, alone, { x, y, z }, random);
  });
  return bestBy([usual, ...others], ({ at }) => {
    const there = imaginedAt(warrior, at);
    const seen = meanOf(enemies.map((enemy) => exposureOf(battle, enemy, there)));
    const sees = isMarksman(warrior)
      ? Math.max(...enemies.map((enemy) => exposureOf(battle, there, enemy)))
      : 0;
    return A_SHOT * sees - seen - AN_INCH * distance(at, usual.at);
  })!;
}
