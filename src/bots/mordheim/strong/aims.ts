import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { objectiveOf, type Objective } from '../../../mordheim/battle/objective.ts';
import { hasRouts } from '../../../mordheim/battle/rout.ts';
import { has, rulesOf } from '../../../mordheim/battle/special.ts';
import { enemiesOf, isStanding, isSteady, opponentsOf } from '../../../mordheim/battle/warriors.ts';
import { NOBODY } from '../../../table/scene.ts';
import { lullOf } from '../quick/mood.ts';
import type { Tactic } from './tactics.ts';

/** Where a rout wins too and playouts can weigh the prize, it is left to them to send him looking for it. */
function isIdleErrand(battle: Battle, { goal, urgent }: Objective): boolean {
  return !urgent && !('card' in goal) && hasRouts(battle) && rulesOf(battle).prospects.length > 0;
}

/** The scenario's objective for him, as his tactic takes it. */
export function dutyOf(battle: Battle, warrior: Warrior, { duty }: Tactic): Objective | undefined {
  const objective = objectiveOf(battle, warrior);
  if (!objective) return undefined;
  if (duty === 'asked') return isIdleErrand(battle, objective) ? undefined : objective;
  if (duty === 'first') return { goal: objective.goal, urgent: true };
  // Nobody leaves off carrying the prize to pick a fight.
  return isBearer(battle, warrior) ? objective : undefined;
}

/** He is on his way to something that the scenario rewards. */
export function isHurrying(battle: Battle, warrior: Warrior): boolean {
  return objectiveOf(battle, warrior)?.urgent === true;
}

/** He has something that the scenario wants kept or carried off. */
export function isBearer(battle: Battle, warrior: Warrior): boolean {
  if (!battle.markers.some(({ bearer }) => bearer === warrior.id)) return false;
  const [enemy] = enemiesOf(battle, warrior).filter(({ side }) => side !== NOBODY);
  return enemy ? objectiveOf(battle, enemy)?.goal === warrior : isHurrying(battle, warrior);
}

/** Nothing keeps him from charging in his next turn. */
export function isFree(battle: Battle, warrior: Warrior): boolean {
  return (
    isSteady(warrior) && !has(warrior, 'held') && !opponentsOf(battle, warrior).some(isStanding)
  );
}

/** From 1, while things are happening, down to 0 after a long lull. */
export function patienceOf(battle: Battle): number {
  return Math.max(0, Math.min(1, (8 - lullOf(battle)) / 3));
}
