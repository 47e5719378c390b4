import { best } from '../../engine/collections.ts';
import { Refusal } from '../../engine/decision.ts';
import { direction, distance, length, type Point, type Rect } from '../../table/geometry.ts';
import type { Battle, Model, Unit } from './battle.ts';
import { facingAfter, facingOf, SLACK } from './footprint.ts';
import { baseAt, blockBehind, outlineOf, rankUp, regroup, scatterTo } from './formation.ts';
import { skirmishing, spotsOf } from './formation.ts';
import { blockerAt, firstBlockerAlong, type Ground } from './ground.ts';
import { courseOf, inTheWay, moving, paying, stayingOn } from './manoeuvres.ts';
import type { Course, Manoeuvre } from './manoeuvres.ts';
import { is, refuse } from './special.ts';
import { ENEMY_CLEARANCE, hasRoom, onTable } from './terrain.ts';
import { isEngaged } from './units.ts';

// Skirmishers who move model by model. A list of spots has one for each of a unit's models, in order.

export type Ways = Extract<Manoeuvre, { type: 'scatter' }>['ways'];

/** The most that a skirmisher may stand from his nearest fellow. */
const COHERENCY = 1;

/** How near and how far two centres may be. At the nearest the bases do not touch, however they are turned. */
export function spacingOf({ card: a }: Model, { card: b }: Model): [number, number] {
  const corners = (length(a.width, a.depth) + length(b.width, b.depth)) / 2;
  return [corners, (a.width + b.width) / 2 + COHERENCY];
}

/** The indices of the models in the largest chain of neighbours. Each stands next to one before it. */
function mainBody({ models }: Unit, spots: readonly Point[]): number[] {
  const left = new Set(spots.keys());
  const groups: number[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const i of group) {
      for (const j of left) {
        if (distance(spots[i]!, spots[j]!) > spacingOf(models[i]!, models[j]!)[1] + SLACK) continue;
        group.push(j);
        left.delete(j);
      }
    }
    groups.push(group);
  }
  return best(groups, (group) => group.length)!;
}

/** The indices of the models that would be cut off from the rest. */
export function straysOf(unit: Unit, spots: readonly Point[] = spotsOf(unit)): number[] {
  const body = new Set(mainBody(unit, spots));
  return [...spots.keys()].filter((i) => !body.has(i));
}

/** The indices of those that would touch another. */
export function crowdedOf({ models }: Unit, spots: readonly Point[]): number[] {
  const touch = (i: number, j: number): boolean =>
    i !== j && distance(spots[i]!, spots[j]!) < spacingOf(models[i]!, models[j]!)[0] - SLACK;
  return [...spots.keys()].filter((i) => spots.some((_, j) => touch(i, j)));
}

export function whyNotTogether(unit: Unit, spots: readonly Point[]): Refusal | undefined {
  if (crowdedOf(unit, spots).length > 0)
    return refuse(skirmishing, 'Skirmishers stand apart, with no two bases touching.');
  return straysOf(unit, spots).length > 0
    ? refuse(skirmishing, `They must end as one group, each within ${COHERENCY}" of a neighbour.`)
    : undefined;
}

export function lengthOf(track: readonly Point[]): number {
  let inches = 0;
  for (let i = 1; i < track.length; i++) inches += distance(track[i - 1]!, track[i]!);
  return inches;
}

/** Each model's base where it stands, and at each spot of its way. */
export function tracksOf(unit: Unit, ways: Ways): Rect[][] {
  return spotsOf(unit).map((start, i) => {
    const model = unit.models[i]!;
    const spots = ways.find((way) => way.model === model.id)?.spots ?? [];
    return [start, ...spots].map((spot) => baseAt(model, spot, facingOf(unit.at)));
  });
}

/** Why one model cannot go this way. His own fellows let him by. */
export function whyNotTrack(ground: Ground, track: readonly Rect[]): Refusal | undefined {
  for (let i = 1; i < track.length; i++) {
    const [from, to] = [track[i - 1]!, track[i]!];
    if (!onTable(ground.battle, to))
      return refuse(stayingOn, 'Skirmishers leave the table only all together.');
    const { inches, thing } = firstBlockerAlong(ground, from, direction(from, to));
    if (thing && distance(from, to) > inches + SLACK) return inTheWay(thing);
  }
  return undefined;
}

/** Every three degrees to either side of the way that it lies now, the least first. */
const SLANTS = Array.from(
  { length: 30 },
  (_, i) => ((i % 2 ? -1 : 1) * ((i >> 1) + 1) * Math.PI) / 60,
);

/** The tightest rectangle round the spots that has room, if any has. */
function tightestRound(ground: Ground, spots: readonly Point[]): Rect {
  const { battle, unit } = ground;
  const outlines = [facingOf(unit.at), ...SLANTS.map((arc) => facingAfter(unit.at, arc))]
    .map((facing) => outlineOf(unit, spots, facing))
    .sort((a, b) => a.halfLength * a.halfWidth - b.halfLength * b.halfWidth);
  return outlines.find((at) => onTable(battle, at) && !blockerAt(ground, at)) ?? outlines[0]!;
}

export interface Scatter {
  readonly course: Course;
  readonly tracks: readonly (readonly Rect[])[];
}

/** Whether the group may stop where it ends is for `whyNotStop` to say. */
export function planScatter(ground: Ground, ways: Ways): Scatter | Refusal {
  const { unit } = ground;
  const named = new Set(ways.map(({ model }) => model));
  if (unit.models.filter(({ id }) => named.has(id)).length < ways.length)
    return refuse(skirmishing, 'Each way must be for a different model of the unit.');
  const tracks = tracksOf(unit, ways);
  const spots = tracks.map((track) => track.at(-1)!);
  const inches = Math.max(...tracks.map(lengthOf));
  const at = tightestRound(ground, spots);
  const course = paying(ground, courseOf(unit), moving, at, unit.files, inches, false);
  if (course instanceof Refusal) return course;
  const blocked = tracks.map((track) => whyNotTrack(ground, track)).find(Boolean);
  return blocked ?? whyNotTogether(unit, spots) ?? { course, tracks };
}

/** Stands each model at the end of his track. Losses come off the end of the list, so that is left to the fringe. */
export function endTracks(unit: Unit, { course, tracks }: Scatter): void {
  const spots = tracks.map((track) => track.at(-1)!);
  scatterTo(unit, spots, facingOf(course.at));
  unit.models = mainBody(unit, spots).map((i) => unit.models[i]!);
  rankUp(unit);
}

/** Skirmishers who are out of their fight stand apart again, as soon as they have room. */
export function spreadOut(battle: Battle, unit: Unit): void {
  if (unit.place !== 'table' || unit.loose || isEngaged(unit) || !is(unit, 'skirmisher')) return;
  const at = blockBehind(unit, unit.files, unit.at, true);
  if (!hasRoom(battle, unit, at, ENEMY_CLEARANCE)) return;
  regroup(unit);
  unit.at = at;
  unit.loose = true;
}
