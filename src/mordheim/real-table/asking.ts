import { z } from 'zod';
import { choose, type Context } from '../../engine/context.ts';
import { Refusal, type Decision, type Option, type Question } from '../../engine/decision.ts';
import type { About } from '../../engine/event.ts';
import { definePart, type Rule } from '../../engine/rule.ts';
import { NOBODY } from '../../table/scene.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';
import { isReal, realTable } from './telling.ts';

/** Its draws are not a die's, so the app always makes them. */
export const drawingLots = definePart(realTable, 'lots');

/** The id of the option that leaves a draw to the app. */
export const BY_APP = 'by-app';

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
