import { choose } from '../../engine/context.ts';
import { defineRule } from '../../engine/rule.ts';
import { listed } from '../../engine/words.ts';
import { sketchOfEdge } from '../../table/areas.ts';
import { centreOf } from '../../table/geometry.ts';
import { EDGES, inchesFrom, stripAlong, type Edge } from '../../table/terrain.ts';
import { deployOrOverflow, fullestIn, overflow } from './arranging.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { deploy, isInArea, placing, type Asking, type Zone } from './deployment.ts';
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

/** Has a player place some of his warband in a zone. True if none was left to place. */
export function deployIn(battle: Battle, ctx: Referee, asking: Asking, zone: Zone): boolean {
  const waiting = reservesOf(battle, asking.side);
  if (waiting.length > 0)
    deployOrOverflow(battle, ctx, { ...asking, overflow: squeezedOut }, waiting, 'any', zone);
  return waiting.length === 0;
}

const squeezedOut = defineRule({
  id: 'PRE-3.full',
  name: 'No room to deploy',
  explanation: placing.explanation,
  ruling: 'Those who do not fit where the scenario says stand as near to it as they can.',
  says: '{who} finds no room, and stands as near as may be',
});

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

const crowdedOut = defineRule({
  id: 'PRE-3.crowded',
  name: 'No room at the edge',
  explanation: 'Reserves come on at a table edge.',
  ruling: 'Those who do not fit where the scenario says stand as near to it as they can.',
  says: '{who} finds no room at the edge, and comes on as near as may be',
});

/** As one group, with any who do not fit in it as near as may be. */
function comeOnTogether(
  battle: Battle,
  ctx: Referee,
  asking: Asking,
  warriors: readonly Warrior[],
  zone: Zone,
): void {
  const room = fullestIn(battle, warriors, zone);
  const fitting = warriors.filter(({ id }) => room.some(({ who }) => who === id));
  const placed = fitting.length > 0 ? deploy(battle, ctx, asking, fitting, 'all', zone) : [];
  const middle = placed.length > 0 ? centreOf(placed) : zone.areas[0]!;
  for (const warrior of warriors)
    if (warrior.place !== 'table') overflow(battle, ctx, warrior, zone, middle, crowdedOut);
}

/** Each wherever his player likes, along the edge that the first has taken. */
function comeOnApart(
  battle: Battle,
  ctx: Referee,
  asking: Asking,
  warriors: readonly Warrior[],
  zone: Zone,
): void {
  for (
    let waiting = warriors, { prompt } = asking, { areas, closed = [] } = zone;
    waiting.length > 0;
  ) {
    deployOrOverflow(battle, ctx, { ...asking, prompt, overflow: crowdedOut }, waiting, 'any', {
      ...zone,
      areas,
      closed,
    });
    const placed = waiting.filter(({ place }) => place === 'table');
    const taken = areas.filter((area) => placed.every((base) => isInArea(area, base, zone)));
    if (taken.length > 0) {
      const others = areas.filter((area) => !taken.includes(area));
      const reason = 'They all come on by the edge that the first took.';
      closed = [...closed, ...others.map((area) => ({ area, reason }))];
      areas = taken;
      prompt = 'Place the rest anywhere along the same edge.';
    }
    waiting = waiting.filter(({ place }) => place === 'reserve');
  }
}

/**
 * Brings warriors on by one of some edges, each within `together` of every other if that is given.
 * Their move this turn is measured from the edge.
 */
export function comeOn(
  battle: Battle,
  ctx: Referee,
  { side, rule }: Omit<Asking, 'prompt'>,
  warriors: readonly Warrior[],
  edges: readonly Edge[],
  together?: number,
): void {
  const { table } = battle;
  const where =
    edges.length === EDGES.length ? 'one table edge' : `the ${listed(edges, 'or')} edge`;
  const prompt =
    together === undefined
      ? `Place your reserves anywhere along ${where}.`
      : `Pick a spot on ${where} for your reserves.`;
  const areas = edges.map((edge) => stripAlong(table, edge, DOORSTEP));
  const closed = EDGES.filter((edge) => !edges.includes(edge)).map((edge) => ({
    area: stripAlong(table, edge, DOORSTEP),
    reason: `The ${edge} edge is barred to them. They come on by ${where}.`,
  }));
  const zone = { areas, clearOfEnemies: 0, together, closed };
  const enter = together === undefined ? comeOnApart : comeOnTogether;
  enter(battle, ctx, { side, rule, prompt }, warriors, zone);
  for (const warrior of warriors) {
    warrior.turn.moved = true;
    warrior.turn.spent =
      Math.min(...edges.map((edge) => inchesFrom(table, edge, warrior))) + warrior.radius;
  }
}
