import { choose } from '../../engine/context.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Battle, Referee } from '../../mordheim/battle/battle.ts';
import { deploy } from '../../mordheim/battle/deployment.ts';
import { reservesOf } from '../../mordheim/battle/warriors.ts';
import { sketchOfEdge } from '../../table/areas.ts';
import { EDGES, stripAlong } from '../../table/terrain.ts';

export const whoSetsUp = defineRule({
  id: 'SKIRM-2',
  name: 'Who sets up first',
  explanation: 'Both roll a D6, and the winner chooses who sets up first.',
  says: '{side} rolls for the choice of set-up',
});

export const edges = defineRule({
  id: 'SKIRM-3',
  name: 'Deployment',
  explanation:
    'The first player picks a table edge and sets up within 8" of it. The other takes the facing edge.',
  says: '{side} takes the {edge} edge',
});

export const firstTurn = defineRule({
  id: 'SKIRM-4',
  name: 'First turn',
  explanation: 'Both roll a D6 again, and the higher takes the first turn.',
  says: '{side} rolls for the first turn',
});

const ZONE_DEPTH = 8;

export function pickEdges(battle: Battle, ctx: Referee): boolean {
  const winner = ctx.dice.rollOff([0, 1], (side) => ({ rule: whoSetsUp, side }));
  const { side } = choose(ctx, { side: winner, rule: whoSetsUp, prompt: 'Who sets up first?' }, [
    { id: 'me', label: 'I do, and pick the edge', side: winner, worth: 0 },
    { id: 'opponent', label: 'My opponent does', side: 1 - winner, worth: 1 },
  ]);
  const options = EDGES.map((id) => ({
    id,
    label: `The ${id} edge`,
    shows: sketchOfEdge(battle.table, id),
  }));
  const { id: edge } = choose(ctx, { side, rule: edges, prompt: 'Pick your table edge.' }, options);
  battle.sides[side]!.edge = edge;
  battle.sides[1 - side]!.edge = EDGES[(EDGES.indexOf(edge) + 2) % 4]!;
  battle.side = side;
  ctx.note({ rule: edges, side, facts: { edge } });
  return true;
}

export function deployWarbands(battle: Battle, ctx: Referee): boolean {
  if (reservesOf(battle, battle.side).length === 0) battle.side = 1 - battle.side;
  const { side } = battle;
  const waiting = reservesOf(battle, side);
  if (waiting.length === 0) return true;
  const edge = battle.sides[side]!.edge!;
  const prompt = `Place your warriors within ${ZONE_DEPTH}" of the ${edge} edge.`;
  const zone = { areas: [stripAlong(battle.table, edge, ZONE_DEPTH)], clearOfEnemies: 0 };
  deploy(battle, ctx, { side, rule: edges, prompt }, waiting, 'any', zone);
  return false;
}

export function rollForFirstTurn(battle: Battle, ctx: Referee): boolean {
  battle.firstSide = ctx.dice.rollOff([0, 1], (side) => ({ rule: firstTurn, side }));
  return true;
}
