import type { Random } from '../../../engine/random.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import type { Deployment, Placement } from '../../../mordheim/battle/deployment.ts';
import { enemiesOf, findWarrior, imaginedAt } from '../../../mordheim/battle/warriors.ts';
import { levelsAt } from '../../../table/footing.ts';
import { compass, distance, offset } from '../../../table/geometry.ts';
import { placeNear } from '../placing.ts';
import { bestBy, isMarksman } from '../quick/judgement.ts';
import { WEIGHTS } from './weights.ts';
import { missileWeaponsOf } from '../../../mordheim/battle/aiming.ts';
import { sightBetween } from '../../../mordheim/battle/warriors.ts';

function exposureOf(battle: Battle, viewer: Warrior, target: Warrior): number {
  const { seen, scenery, bystander } = sightBetween(battle, viewer, target);
  return !seen ? 0 : (scenery ?? bystander) ? 0.6 : 1;
}

export function inCover(battle: Battle, decision: Deployment, [usual]: Placement[], random: Random): Placement[] {
  const warrior = findWarrior(battle, usual!.who)!;
  const enemies = enemiesOf(battle, warrior);
  if (enemies.length === 0) return [usual!];
  const alone = { ...decision, warriors: [warrior.id] };
  const spots = [WEIGHTS.xr / 2, WEIGHTS.xr].flatMap((inches) => compass(1).map((heading) => offset(usual!.at, heading, inches)));
  const ways = spots.flatMap(({ x, y }) => placeNear(battle, alone, { x, y, z: isMarksman(warrior) ? levelsAt(battle.table, { x, y }).at(-1)! : 0 }, random));
  const worthOf = ({ at }: Placement): number => {
    const there = imaginedAt(warrior, at);
    const seen = enemies.reduce((sum, enemy) => sum + exposureOf(battle, enemy, there), 0) / enemies.length;
    const sees = isMarksman(warrior) ? Math.max(...enemies.map((enemy) => exposureOf(battle, there, enemy))) : 0;
    return WEIGHTS.xs * sees - seen - WEIGHTS.xd * distance(at, usual!.at);
  };
  return [bestBy([usual!, ...ways], worthOf)!];
}
