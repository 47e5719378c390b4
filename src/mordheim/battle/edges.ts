import { choose } from '../../engine/context.ts';
import { sketchOfEdge } from '../../table/areas.ts';
import { EDGES, inchesFrom, stripAlong, type Edge } from '../../table/terrain.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { deploy, type Asking } from './deployment.ts';
import { reservesOf } from './warriors.ts';

/** The edge that is so many quarter turns clockwise from this one. */
export function edgeAfter(edge: Edge, turns: number): Edge {
  return EDGES[(EDGES.indexOf(edge) + turns) % EDGES.length]!;
}

export function askForEdge(battle: Battle, ctx: Referee, asking: Asking): Edge {
  const options = EDGES.map((id) => ({
    id,
    label: `The ${id} edge`,
    shows: sketchOfEdge(battle.table, id),
  }));
  return choose(ctx, asking, options).id;
}

/** Has a player place some of his warband near its own edge. True if none was left to place. */
export function deployAlongEdge(
  battle: Battle,
  ctx: Referee,
  { side, rule }: Omit<Asking, 'prompt'>,
  inches: number,
): boolean {
  const waiting = reservesOf(battle, side);
  if (waiting.length === 0) return true;
  const edge = battle.sides[side]!.edge!;
  const prompt = `Place your warriors within ${inches}" of the ${edge} edge.`;
  const zone = { areas: [stripAlong(battle.table, edge, inches)], clearOfEnemies: 0 };
  deploy(battle, ctx, { side, rule, prompt }, waiting, 'any', zone);
  return false;
}

/** Deep enough for a second rank. */
const DOORSTEP = 1.1;

/** Brings warriors on by one of some edges. Their move this turn is measured from the edge. */
export function comeOn(
  battle: Battle,
  ctx: Referee,
  { side, rule }: Omit<Asking, 'prompt'>,
  warriors: readonly Warrior[],
  edges: readonly Edge[],
  together?: number,
): void {
  const { table } = battle;
  const where = edges.length === 1 ? `the ${edges[0]} edge` : 'a table edge';
  const prompt = `Pick a spot on ${where} for your reserves.`;
  const areas = edges.map((edge) => stripAlong(table, edge, DOORSTEP));
  const zone = { areas, clearOfEnemies: 0, together };
  for (const warrior of deploy(battle, ctx, { side, rule, prompt }, warriors, 'all', zone)) {
    warrior.turn.moved = true;
    warrior.turn.spent =
      Math.min(...edges.map((edge) => inchesFrom(table, edge, warrior))) + warrior.radius;
  }
}
