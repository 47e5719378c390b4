import type { GameEvent } from '../../engine/event.ts';
import type { Spot } from '../../table/geometry.ts';
import type { Clock, TableScene } from '../../table/scene.ts';
import { spotShape } from '../../table/shape.ts';

const pathShape = spotShape.array().min(2);

/** The way that the event's model went. An imported event may hold anything under that name. */
export function pathOf(event: GameEvent): Spot[] | undefined {
  const { path } = event;
  return path && pathShape.safeParse(path).success ? (path as Spot[]) : undefined;
}

export function clockOf(event: GameEvent): Clock | undefined {
  return (event.changes as Partial<TableScene> | undefined)?.game?.clock;
}

/** Set-up counts as one turn, however often the players alternate. */
export function isSameTurn(a: Clock, b: Clock): boolean {
  return a.round === b.round && (a.round === 0 || a.side === b.side);
}

export const GLIDE = 520;

/** How long an event holds the stage at normal speed, in milliseconds. Plain moves overlap. */
export function holdOf(event: GameEvent, before: TableScene, after: TableScene): number {
  if (event.dice) return 620;
  if (event['path']) return event.whom ? GLIDE : 170;
  if (event.round === 0) return 70;
  if (!isSameTurn(before.game.clock, after.game.clock)) return 650;
  return event.whom ? 380 : 170;
}
