import { whyNot } from '../../../mordheim/battle/actions.ts';
import { missileWeaponsOf, shotsOf } from '../../../mordheim/battle/aiming.ts';
import { legsTowards } from '../../../mordheim/battle/approach.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { allowanceOf, runOf, walkOf } from '../../../mordheim/battle/movement.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { enemiesOf, isEngaged, isSteady } from '../../../mordheim/battle/warriors.ts';
import { gapBetween } from '../../../table/contact.ts';
import type { Leg } from '../../../table/legs.ts';
import { isMarksman } from './judgement.ts';

/** An enemy who cannot be got at is passed over for the next, up to this many. */
const QUARRIES = 3;

/** How far to go towards an enemy who is `gap` away. */
function inchesTowards(battle: Battle, warrior: Warrior, enemy: Warrior, gap: number): number {
  const walk = walkOf(warrior);
  const range = Math.max(
    0,
    ...missileWeaponsOf(warrior).map(({ missile }) => (missile.moveOrFire ? 0 : missile.range)),
  );
  // A walk keeps the shot.
  if (isMarksman(warrior) && gap - walk <= range / 2) return walk;
  const allowance = allowanceOf(battle, warrior);
  // The faster warrior waits just beyond the other's reach, and has the charge.
  const theirReach = runOf(enemy) + 0.5;
  const hasTheEdge = 2 * warrior.profile.M > theirReach + 1 && gap > theirReach + 1;
  return hasTheEdge && isSteady(enemy) ? Math.min(allowance, gap - theirReach) : allowance;
}

function advance(battle: Battle, warrior: Warrior): Leg[] {
  const quarries = enemiesOf(battle, warrior)
    .map((enemy) => ({ enemy, gap: gapBetween(warrior, enemy) }))
    .sort((a, b) => a.gap - b.gap);
  for (const { enemy, gap } of quarries.slice(0, QUARRIES)) {
    const legs = legsTowards(battle, warrior, enemy, inchesTowards(battle, warrior, enemy, gap));
    if (legs.length > 0) return legs;
  }
  return [];
}

function staysPut(battle: Battle, warrior: Warrior): boolean {
  if (warrior.posture !== 'standing' || isEngaged(battle, warrior)) return true;
  return isMarksman(warrior) && !shotsOf(battle, warrior).next().done;
}

export function nextMove(battle: Battle, side: number): Order | undefined {
  // Marksmen go last, to see what the others leave them a view of.
  for (const marksmen of [false, true]) {
    for (const warrior of battle.warriors) {
      if (
        warrior.side !== side ||
        whyNot(battle, warrior, 'move') ||
        isMarksman(warrior) !== marksmen
      )
        continue;
      const legs = staysPut(battle, warrior) ? [] : advance(battle, warrior);
      return { type: 'move', who: warrior.id, path: legs.map(({ to }) => to) };
    }
  }
  return undefined;
}
