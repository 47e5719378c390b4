import { definePart, defineRule, type Rule } from '../../engine/rule.ts';
import { nearestIn, touchesArea } from '../../table/areas.ts';
import { ontoTable, surfaceBelow } from '../../table/footing.ts';
import {
  centreOf,
  direction,
  distance,
  offset,
  type Area,
  type Point,
  type Spot,
} from '../../table/geometry.ts';
import { cutShort, type Leg } from '../../table/legs.ts';
import { routeTo } from '../../table/route.ts';
import { openEdgesOf } from '../../table/scenery/index.ts';
import { nearestFreeSpot } from '../../table/spots.ts';
import { isEnclosed, stripAlong } from '../../table/terrain.ts';
import { bar } from './actions.ts';
import { DETOUR } from './approach.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { takeOffTable } from './harm.ts';
import { reveal } from './hiding.ts';
import { spaceOf } from './space.ts';
import { avoidedBy, has } from './special.ts';
import { travel } from './travel.ts';
import { clearOfEnemies, isEngaged, isStanding, moverOf } from './warriors.ts';

export const breaking = defineRule({
  id: 'FLEE-1',
  name: 'Fleeing',
  explanation:
    'A warrior who breaks runs 2D6" directly away from his enemies, and flees until he rallies.',
  ruling:
    'He goes round obstacles, pays for difficult ground and jumps off nothing. If he cannot get out of contact, he is still fleeing, and strikes no blows.',
  says: '{who} breaks and flees',
});

export const keepingOnFleeing = defineRule({
  id: 'FLEE-2',
  name: 'Still fleeing',
  explanation:
    'A warrior who fails to rally runs 2D6" towards the nearest table edge, avoiding enemies.',
  ruling:
    'One who is down does not run. On the turn that he stands up he goes half as far, or nowhere if he is in combat.',
  says: '{who} keeps fleeing',
});

export const fleeingFromACharge = defineRule({
  id: 'FLEE-3',
  name: 'Charged while fleeing',
  explanation:
    'The charger is moved into contact, and the fleeing warrior runs another 2D6" before any blow is struck.',
  says: '{who} bolts from the charge',
});

const cornered = definePart(breaking, 'cornered', '{who} cannot get away, and cowers');
const flight = definePart(breaking, 'move', '{who} flees {inches}"');

export const leavingTheTable = defineRule({
  id: 'FLEE-4',
  name: 'Fled',
  explanation:
    'A fleeing warrior who reaches the table edge is gone, unhurt. He counts as a casualty for Rout tests.',
  says: '{who} flees the battle',
});

function routeNear(battle: Battle, warrior: Warrior, wanted: Spot): Leg[] | undefined {
  const mover = moverOf(battle, warrior);
  const spot = ontoTable(battle.table, wanted, warrior.radius);
  const accept = clearOfEnemies(battle, warrior);
  const goal = nearestFreeSpot(mover, surfaceBelow(battle.table, spot), { within: 4, accept });
  return goal && routeTo(mover, warrior, goal, { budget: distance(warrior, goal) + DETOUR });
}

/** He turns to run. How far, unless he is down or held, or another rule moves him. */
function takeFlight(battle: Battle, ctx: Referee, who: Warrior, rule: Rule): number | undefined {
  if (!isStanding(who) || has(who, 'held')) return undefined;
  reveal(ctx, who);
  who.fleeing = true;
  bar(who, 'fled this turn', 'move', 'hide', 'shoot');
  if (avoidedBy({ kind: 'flight', battle }, who, ctx)) return undefined;
  const isSlowed = rule === keepingOnFleeing && who.turn.stoodUp;
  return ctx.dice.total(2, { rule, who, ruled: isSlowed }) / (isSlowed ? 2 : 1);
}

/** Whether he must run in his compulsory moves. */
export function keepsFleeing(battle: Battle, who: Warrior): boolean {
  return who.fleeing && !who.turn.barred.move && !(who.turn.stoodUp && isEngaged(battle, who));
}

/** Flees 2D6" along the first of some headings that has a route. Each is a spot to make for. */
function flee(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  way: string,
  goals: (inches: number) => Spot[],
): void {
  const inches = takeFlight(battle, ctx, who, rule);
  if (inches === undefined) return;
  const instruction = `${who.card.name} runs ${inches}" ${way}`;
  spaceOf(ctx).move(instruction, () => run(battle, ctx, who, inches, goals(inches)), who);
}

function run(battle: Battle, ctx: Referee, who: Warrior, inches: number, goals: Spot[]): void {
  for (const goal of goals) {
    const route = routeNear(battle, who, goal);
    if (!route) continue;
    const legs = cutShort(moverOf(battle, who), route, inches, clearOfEnemies(battle, who));
    if (!travel(battle, ctx, who, legs, flight)) return;
    if (isAtAWayOut(battle, who)) {
      takeOffTable(battle, ctx, who, 'fled');
      ctx.note({ rule: leavingTheTable, who });
      return;
    }
    break;
  }
  if (isEngaged(battle, who)) ctx.note({ rule: cornered, who, ruled: true });
}

/** The ways out that the scenario has marked for his side. */
export function markedWaysOut({ regions }: Battle, { side }: Warrior): Area[] {
  return regions
    .filter((region) => region.purpose === 'exit' && (region.side ?? side) === side)
    .map(({ area }) => area);
}

/** The ways off the table that he may flee by: those that are marked, or in the open its edges. */
function waysOut(battle: Battle, warrior: Warrior): Area[] {
  const { table } = battle;
  if (isEnclosed(table)) return markedWaysOut(battle, warrior);
  return openEdgesOf(table).map((edge) => stripAlong(table, edge, 0));
}

export function isAtAWayOut(battle: Battle, warrior: Warrior): boolean {
  return waysOut(battle, warrior).some((area) => touchesArea(area, warrior));
}

export function waysOutByNearness(battle: Battle, warrior: Warrior): Spot[] {
  const ground = { x: warrior.x, y: warrior.y, z: 0 };
  return waysOut(battle, warrior)
    .map((area) => nearestIn(area, ground))
    .sort((a, b) => distance(a, ground) - distance(b, ground));
}

/** He flees for his nearest way off the table. `way` says where that is, for a real one. */
export function fleeTowardsEdge(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  rule: Rule,
  way = 'towards his nearest way off the table',
): void {
  flee(battle, ctx, warrior, rule, way, () => waysOutByNearness(battle, warrior));
}

export function fleeFrom(
  battle: Battle,
  ctx: Referee,
  warrior: Warrior,
  threats: readonly Point[],
): void {
  flee(battle, ctx, warrior, breaking, 'away from his enemies', (inches) => [
    offset(warrior, direction(centreOf(threats), warrior), inches),
    ...waysOutByNearness(battle, warrior),
  ]);
}
