import type { GameEvent } from '../../engine/event.ts';
import { footprintShape } from '../../table/field.ts';
import type { Clock, TableScene } from '../../table/scene.ts';
import { spotShape } from '../../table/shape.ts';
import type { Journey } from '../map/index.ts';

const pathShape = spotShape.array().min(2).or(footprintShape.array().min(2));

/** The way that the event's model or regiment went. An imported event may hold anything under that name. */
export function pathOf(event: GameEvent): Journey['path'] | undefined {
  const { path } = event;
  return path && pathShape.safeParse(path).success ? (path as Journey['path']) : undefined;
}

export function clockOf(event: GameEvent): Clock | undefined {
  return (event.changes as Partial<TableScene> | undefined)?.game?.clock;
}

/** Set-up counts as one turn, however often the players alternate. */
export function isSameTurn(a: Clock, b: Clock): boolean {
  return a.round === b.round && (a.round === 0 || a.side === b.side);
}

export const GLIDE = 520;

/** A roll among at least this many others, within this many events either way, is one of a flurry. */
const FLURRY = 8;

function isInFlurry(events: readonly GameEvent[], index: number): boolean {
  const around = events.slice(Math.max(0, index - FLURRY), index + FLURRY + 1);
  return around.filter(({ dice }) => dice).length >= FLURRY;
}

/**
 * How long an event holds the stage at normal speed, in milliseconds. Plain moves overlap, and a
 * big combat rattles through its dice, stopping only when someone falls.
 */
export function holdOf(
  events: readonly GameEvent[],
  index: number,
  before: TableScene,
  after: TableScene,
): number {
  const { dice, path, whom, round } = events[index]!;
  if (events[index]!['scores']) return 2200;
  if (dice) return isInFlurry(events, index) ? 270 : 560;
  if (path) return whom ? 0.8 * GLIDE : 130;
  if (round === 0) return 50;
  if (!isSameTurn(before.game.clock, after.game.clock)) return 500;
  return (whom && before.figures !== after.figures) || before.formations !== after.formations
    ? 480
    : 120;
}
