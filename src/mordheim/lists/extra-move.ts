import { choose } from '../../engine/context.ts';
import type { Option } from '../../engine/decision.ts';
import type { Rule } from '../../engine/rule.ts';
import { gapBetween } from '../../table/contact.ts';
import { compass } from '../../table/geometry.ts';
import { costOfLegs, cutShort, legsOf, type Leg } from '../../table/legs.ts';
import { stride } from '../../table/stride.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';
import { travel } from '../battle/travel.ts';
import { clearOfEnemies, enemiesOf, imaginedAt, moverOf, nearest } from '../battle/warriors.ts';

// A move that a rule gives outside the movement phase. It is straight, in one of eight directions.

export interface Way extends Option {
  readonly legs: readonly Leg[];
}

/** Less than this is not worth offering. */
const LEAST = 0.5;

function nameOf({ x, y }: { x: number; y: number }): string {
  const along = (value: number, less: string, more: string): string[] =>
    Math.abs(value) < 0.1 ? [] : [value < 0 ? less : more];
  return [...along(y, 'north', 'south'), ...along(x, 'west', 'east')].join('-');
}

export function wayOf(id: string, label: string, legs: readonly Leg[], worth: number): Way {
  return { id, label, legs, worth, shows: { at: legs.at(-1)!.to, areas: [] } };
}

/** Each ends clear of enemies. `keenness` is what an inch nearer to the closest of them is worth. */
export function waysOf(battle: Battle, who: Warrior, inches: number, keenness: number): Way[] {
  const mover = moverOf(battle, who);
  const enemies = enemiesOf(battle, who);
  const gapFrom = (there: Warrior): number =>
    enemies.length > 0 ? gapBetween(there, nearest(there, enemies)!) : 0;
  return compass(1).flatMap((heading) => {
    const whole = legsOf(mover, who, [stride(mover, who, heading, inches).to]);
    if (typeof whole === 'string') return [];
    const legs = cutShort(mover, whole, inches, clearOfEnemies(battle, who));
    if (costOfLegs(legs) < LEAST) return [];
    const gain = gapFrom(who) - gapFrom(imaginedAt(who, legs.at(-1)!.to));
    return wayOf(nameOf(heading), `Move ${nameOf(heading)}`, legs, keenness * gain);
  });
}

/** Undefined if he stays where he is. */
export function pickWay(
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  ways: readonly Way[],
): Way | undefined {
  const stay: Way = { id: 'stay', label: 'Stay', legs: [], worth: 0 };
  const prompt = `${rule.name}: where does ${who.card.name} go?`;
  const way = choose(ctx, { side: who.side, rule, prompt }, [stay, ...ways]);
  return way === stay ? undefined : way;
}

/** True if he takes one of the ways, and gets to its end. */
export function offerMove(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  ways: readonly Way[],
): boolean {
  const way = pickWay(ctx, who, rule, ways);
  return way !== undefined && travel(battle, ctx, who, way.legs, rule);
}
