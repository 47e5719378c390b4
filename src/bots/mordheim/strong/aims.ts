import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { objectiveOf, type Objective } from '../../../mordheim/battle/objective.ts';
import { has } from '../../../mordheim/battle/special.ts';
import {
  enemiesOf,
  isStanding,
  isSteady,
  opponentsOf,
  reservesOf,
  warriorsOf,
} from '../../../mordheim/battle/warriors.ts';
import { nearestIn } from '../../../table/areas.ts';
import { centreOf, distance } from '../../../table/geometry.ts';
import { EDGES, stripAlong } from '../../../table/terrain.ts';
import { bestBy } from '../quick/judgement.ts';
import { WEIGHTS } from './weights.ts';
import type { Tactic } from './tactics.ts';

/** Where a scattered warband comes together: behind its middle, or by the edge if friends are to come. */
function gathering(battle: Battle, warrior: Warrior): Objective | undefined {
  const band = warriorsOf(battle, warrior.side);
  const enemies = enemiesOf(battle, warrior);
  const waiting = reservesOf(battle, warrior.side).length;
  if (enemies.length === 0 || waiting < WEIGHTS.waitFor) return undefined;
  const middle = { ...centreOf(band), z: 0 };
  const foe = centreOf(enemies);
  const spots = EDGES.map((edge) =>
    nearestIn(stripAlong(battle.table, edge, WEIGHTS.doorstep), middle),
  );
  const spot = bestBy(spots, (each) => distance(each, foe) / 2 - distance(each, middle))!;
  return { goal: { x: spot.x, y: spot.y, z: 0, radius: 0 }, urgent: false };
}

/** The scenario's objective for him, as his tactic takes it. */
export function dutyOf(battle: Battle, warrior: Warrior, { duty }: Tactic): Objective | undefined {
  if (duty === 'gather') return gathering(battle, warrior);
  const objective = objectiveOf(battle, warrior);
  if (!objective || duty === 'asked') return objective;
  if (duty === 'first') return { goal: objective.goal, urgent: true };
  // Nobody leaves off carrying the prize to pick a fight.
  return battle.markers.some(({ bearer }) => bearer === warrior.id) ? objective : undefined;
}

/** He is on his way to something that the scenario rewards. */
export function isHurrying(battle: Battle, warrior: Warrior): boolean {
  return objectiveOf(battle, warrior)?.urgent === true;
}

/** Nothing keeps him from charging in his next turn. */
export function isFree(battle: Battle, warrior: Warrior): boolean {
  return (
    isSteady(warrior) && !has(warrior, 'held') && !opponentsOf(battle, warrior).some(isStanding)
  );
}

/** Rounds since anyone fell. Two careful warbands must not watch each other for ever. */
export function lullOf({ warriors, turn, sides }: Battle): number {
  const last = warriors.reduce((latest, { fellOnTurn }) => Math.max(latest, fellOnTurn ?? 0), 0);
  return (turn - last) / sides.length;
}

/** From 1, while things are happening, down to 0 after a long lull. */
export function patienceOf(battle: Battle): number {
  return Math.max(0, Math.min(1, (7 - lullOf(battle)) / 3));
}
