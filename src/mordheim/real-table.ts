// A battle may be fought with miniatures. Its state then has no positions, so wherever a rule
// measures or moves something, it goes through this file and the players do that for it.
import { z } from 'zod';
import { choose, type Context } from '../engine/context.ts';
import { Refusal, type Decision, type Option, type Question } from '../engine/decision.ts';
import type { About } from '../engine/event.ts';
import { definePart, type Rule } from '../engine/rule.ts';
import { compass, distance, type Point, type Spot } from '../table/geometry.ts';
import { NOBODY } from '../table/scene.ts';
import type { Battle, Referee, Warrior } from './battle/battle.ts';
import { fleeTowardsEdge, takeFlight } from './battle/fleeing.ts';
import { leadershipOf, passesLeadership } from './battle/leadership.ts';
import { randomHeading, scattering } from './battle/scatter.ts';
import { defineSpecialRule } from './battle/special.ts';
import { onTable } from './battle/warriors.ts';

export const realTable = defineSpecialRule({
  id: 'real-table',
  name: 'On the real table',
  explanation:
    'The referee cannot see the miniatures. It asks the players what it needs to know, and tells them what to move.',
  says: '{what}',
});

/** Its draws are not a die's, so the app always makes them. */
export const drawingLots = definePart(realTable, 'lots');

/** The id of the option that leaves a draw to the app. */
export const BY_APP = 'by-app';

export function isReal(battle: Battle): boolean {
  return battle.rules.includes(realTable.id);
}

/** Farther than any rule reaches. */
const APART = 40;
const PER_ROW = 24;

/** A place off the table and out of everything's range, for the model with this index. */
export function parkingSpot(index: number): Spot {
  return {
    x: -APART * (1 + (index % PER_ROW)),
    y: -APART * (1 + Math.floor(index / PER_ROW)),
    z: 0,
  };
}

/** Stands everyone where nobody is near anything, so that no rule finds more than it is told. */
export function park(battle: Battle): void {
  battle.warriors.forEach((warrior, index) => Object.assign(warrior, parkingSpot(index)));
}

export function standApart(who: Warrior, other: Warrior, inches: number): void {
  Object.assign(other, { x: who.x + who.radius + inches + other.radius, y: who.y, z: who.z });
}

/** Tells the players what to do with their models. */
export function tell<State>(ctx: Context<State>, what: string): void {
  ctx.note({ rule: realTable, facts: { what: what.replace(/\.$/, '') } });
}

export function listed(words: readonly string[], conjunction = 'and'): string {
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(` ${conjunction} `);
}

export function namesOf(warriors: readonly Warrior[]): string {
  return listed(warriors.map(({ card }) => card.name));
}

export interface Query {
  readonly rule: Rule;
  readonly prompt: string;
}

/** Something to tick. With no label it is a model or a marker. */
export interface Tick {
  readonly id: string;
  readonly label?: string | undefined;
  /** It starts ticked. */
  readonly ticked?: boolean | undefined;
}

/** The answer is the ids of any number of them. */
export interface Some extends Decision {
  readonly kind: 'some';
  readonly among: readonly Tick[];
}

const some: Question<unknown, Some, string[]> = {
  shape: z.array(z.string()).max(1000),
  review: (_, { among }, ids) =>
    ids.every((id) => among.some((each) => each.id === id))
      ? ids
      : new Refusal('Choose from those shown.'),
};

export function askWhich<State, T extends Tick>(
  ctx: Context<State>,
  { rule, prompt }: Query,
  among: readonly T[],
): T[] {
  if (among.length === 0) return [];
  const asked: Some = {
    kind: 'some',
    side: NOBODY,
    rule: rule.id,
    prompt,
    among: among.map(({ id, label, ticked }) => ({ id, label, ticked })),
  };
  const ids = ctx.ask(some, asked);
  return among.filter(({ id }) => ids.includes(id));
}

/** A question of fact, for whoever holds the phone. */
export function askOne<State, O extends Option>(
  ctx: Context<State>,
  prompt: string,
  options: readonly O[],
  rule: Rule = realTable,
): O {
  return choose(ctx, { side: NOBODY, rule, prompt }, options);
}

export function askWhether<State>(ctx: Context<State>, query: Query): boolean {
  const options = [
    { id: 'yes', label: 'Yes' },
    { id: 'no', label: 'No' },
  ];
  return askOne(ctx, query.prompt, options, query.rule).id === 'yes';
}

export function askWho(ctx: Referee, query: Query, among: readonly Warrior[]): Warrior {
  const options = among.map((warrior) => ({
    id: warrior.id,
    who: warrior.id,
    label: warrior.card.name,
    warrior,
  }));
  return askOne(ctx, query.prompt, options, query.rule).warrior;
}

/** Those of whom something holds: measured on a screen, and asked at a real table. */
export function whichOf<T extends Tick>(
  battle: Battle,
  ctx: Referee,
  query: Query,
  among: readonly T[],
  measure: (each: T) => boolean,
): T[] {
  return isReal(battle) ? askWhich(ctx, query, among) : among.filter(measure);
}

/** At a real table the players may draw from a pile of their own, and say what came. */
export function drawLots<T>(
  battle: Battle,
  ctx: Referee,
  about: About & Query,
  items: readonly T[],
  count: number,
  labelOf: (item: T) => string,
): T[] {
  if (!isReal(battle) || count >= items.length) return ctx.dice.draw(items, count, about);
  const rest = [...items];
  const drawn: T[] = [];
  while (drawn.length < count) {
    const labels = rest.map(labelOf);
    const options = labels.flatMap((label, index) =>
      labels.indexOf(label) === index ? { id: String(index), label } : [],
    );
    const byApp = { id: BY_APP, label: 'Draw for me' };
    const { id } = askOne(ctx, about.prompt, [...options, byApp], about.rule);
    if (id === BY_APP)
      return [...drawn, ...ctx.dice.draw(rest, count - drawn.length, { rule: drawingLots })];
    drawn.push(rest.splice(Number(id), 1)[0]!);
  }
  return drawn;
}

const POINTS =
  'east east-south-east south-east south-south-east south south-south-west south-west west-south-west west west-north-west north-west north-north-west north north-north-east north-east east-north-east';

export function compassPointOf(heading: Point): string {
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

const FARTHEST = 30;

/**
 * Asks about each model whose being near a warrior would change what a rule `reads` of him, and
 * stands those that are near beside him. The rule itself shows who matters, and from how far.
 */
export function takeStock(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  reads: () => unknown,
): void {
  if (!isReal(battle)) return;
  park(battle);
  let askedOfEnemies = false;
  for (const other of onTable(battle)) {
    const isFriend = other.side === who.side;
    if (other === who || (!isFriend && askedOfEnemies)) continue;
    const before = reads();
    let reach = 0;
    do standApart(who, other, ++reach);
    while (reach <= FARTHEST && reads() !== before);
    const prompt = `Is ${isFriend ? other.card.name : 'any enemy'} within ${reach - 1}" of ${who.card.name}?`;
    if (reach > 1 && askWhether(ctx, { rule, prompt })) standApart(who, other, 1);
    else Object.assign(other, parkingSpot(battle.warriors.indexOf(other)));
    askedOfEnemies ||= !isFriend && reach > 1;
  }
}

/** A Leadership test, with his leader's help if that is near. */
export function keepsNerve(battle: Battle, ctx: Referee, who: Warrior, rule: Rule): boolean {
  takeStock(battle, ctx, who, rule, () => leadershipOf(battle, who));
  return passesLeadership(battle, ctx, who, rule);
}

/** He flees for his way off the table. At a real one, `way` tells the players where that is. */
export function runFor(battle: Battle, ctx: Referee, who: Warrior, rule: Rule, way: string): void {
  if (!isReal(battle)) return fleeTowardsEdge(battle, ctx, who, rule);
  const inches = takeFlight(battle, ctx, who, rule);
  if (inches !== undefined) tell(ctx, `${who.card.name} runs ${inches}" ${way}`);
}
