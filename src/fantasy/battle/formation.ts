import { defineRule } from '../../engine/rule.ts';
import { ROLES } from '../../table/field.ts';
import { acrossOf, alongOf, type Point, type Rect } from '../../table/geometry.ts';
import type { Model, Unit } from './battle.ts';
import { advanced, faced, facingOf, pointAt, rect } from './footprint.ts';
import { is } from './special.ts';

export const ranking = defineRule({
  id: 'FB-UNIT-1',
  name: 'Formation',
  explanation:
    'A regiment stands in even ranks, and only the last may be short. Leaders, standard and musician take the front.',
  ruling: 'A regiment takes up its whole rectangle, even where its last rank is short.',
});

export const skirmishing = defineRule({
  id: 'FB-SKIRM-1',
  name: 'Skirmishers',
  explanation:
    'Each model moves its own way, with no wheels or turns, and ends within 1" of a neighbour but not touching him. They see all round, ignore rough ground and may go at the double. To fight, as many as can reach the enemy make a line and the rest rank up behind, with no rank bonus.',
  ruling:
    'Bases are measured from each other as if round. To other units and to terrain, the group is a rectangle drawn tightly round it. It deploys, and spreads out after a fight, as an open block. Losses come from its fringe.',
  says: '{who|moves|move} model by model[[, up to {inches}"]]',
});

/** The least frontage at which ranks count. */
export const FULL_RANK = 4;

const SKIRMISH_GAP = 0.5;

/** Where a model stands, from the centre of its unit. Ranks count from 0. */
export interface Place {
  readonly model: Model;
  readonly rank: number;
  readonly along: number;
  readonly across: number;
}

function precedence({ card, standard, musician, retired }: Model): number {
  if (retired) return 99;
  return 4 * ROLES.indexOf(card.role) - (standard ? 2 : 0) - (musician ? 1 : 0);
}

/** Brings characters and the command group to the front. */
export function rankUp(unit: Unit): void {
  unit.models.sort((a, b) => precedence(a) - precedence(b));
}

export function ranksOf(unit: Unit, files = unit.files): number {
  return Math.ceil(unit.models.length / files);
}

function rankDepth(unit: Unit, files: number): number {
  let depth = 0;
  for (let i = 0; i < files; i++) depth = Math.max(depth, unit.models[i]!.card.depth);
  return depth;
}

/** The unit's rectangle with so many files, about the centre of `at`. */
export function blockOf(unit: Unit, files: number, at: Rect, loose = unit.loose): Rect {
  const space = loose ? SKIRMISH_GAP : 0;
  let width = -space;
  for (let i = 0; i < files; i++) width += unit.models[i]!.card.width + space;
  const depth = ranksOf(unit, files) * (rankDepth(unit, files) + space) - space;
  return rect(at.x, at.y, at.ux, at.uy, depth / 2, width / 2);
}

/** The same, with the middle of its front rank where that of `at` is. */
export function blockBehind(unit: Unit, files: number, at: Rect, loose = unit.loose): Rect {
  const block = blockOf(unit, files, at, loose);
  return advanced(block, at.halfLength - block.halfLength);
}

/** Closes the ranks after models have come or gone. Scattered skirmishers stay where they are. */
export function dress(unit: Unit): void {
  const count = unit.models.length;
  if (count === 0) return;
  unit.files = is(unit, 'abreast') ? count : Math.min(unit.files, count);
  if (isScattered(unit)) scatterTo(unit, spotsOf(unit), facingOf(unit.at));
  else unit.at = blockBehind(unit, unit.files, unit.at);
}

/** The index, within a rank of so many, of the model in a file. */
function seatIn(count: number, file: number): number {
  // The even ones run in from the left to the middle, and the odd ones out to the right.
  const evens = Math.ceil(count / 2);
  return file < evens ? 2 * (evens - 1 - file) : 2 * (file - evens) + 1;
}

/** Its models, once each character with a post has changed places with whoever stood there. */
function seated(unit: Unit): readonly Model[] {
  const { models, files } = unit;
  let seats = models;
  // Characters come first.
  for (let i = 0; i < models.length && models[i]!.card.role === 'character'; i++) {
    const model = models[i]!;
    if (!model.post || model.retired || (model.post.rank > 0 && unit.foes.length === 0)) continue;
    const first = files * Math.min(model.post.rank, ranksOf(unit) - 1);
    const count = Math.min(files, models.length - first);
    const seat = first + seatIn(count, Math.min(model.post.file, count - 1));
    const other = seats[seat]!;
    if (!other.retired) seats = seats.with(seats.indexOf(model), other).with(seat, model);
  }
  return seats;
}

/** Rank by rank, and from left to right. Scattered skirmishers are all in the first rank. */
export function placesOf(unit: Unit, ranks = Infinity): Place[] {
  const { files, at } = unit;
  if (unit.models.length === 0) return [];
  if (isScattered(unit)) return unit.models.map((model) => ({ model, rank: 0, ...model.spot! }));
  const models = seated(unit);
  const space = unit.loose ? SKIRMISH_GAP : 0;
  const depth = rankDepth(unit, files) + space;
  const places: Place[] = [];
  for (let first = 0, rank = 0; first < models.length && rank < ranks; first += files, rank++) {
    const count = Math.min(files, models.length - first);
    let width = -space;
    for (let i = 0; i < count; i++) width += models[first + i]!.card.width + space;
    let left = -width / 2;
    for (let file = 0; file < count; file++) {
      const model = models[first + seatIn(count, file)]!;
      const along = at.halfLength - rank * depth - model.card.depth / 2;
      places.push({ model, rank, along, across: left + model.card.width / 2 });
      left += model.card.width + space;
    }
  }
  return places;
}

export function baseAt({ card }: Model, { x, y }: Point, facing: Point): Rect {
  return rect(x, y, facing.x, facing.y, card.depth / 2, card.width / 2);
}

/** Where each model's base is on the table, in the order of `models`. */
export function basesOf(unit: Unit): Rect[] {
  return spotsOf(unit).map((spot, i) => baseAt(unit.models[i]!, spot, facingOf(unit.at)));
}

/** The centres of those bases. */
export function spotsOf(unit: Unit): Point[] {
  const spots = new Map<string, Point>();
  for (const { model, along, across } of placesOf(unit))
    spots.set(model.id, pointAt(unit.at, along, across));
  return unit.models.map(({ id }) => spots.get(id)!);
}

export function frontRank(unit: Unit): Model[] {
  const rank = seated(unit).slice(0, unit.files);
  return rank.some(({ retired }) => retired) ? rank.filter(({ retired }) => !retired) : rank;
}

/** Several skirmishers, not closed up for a fight. */
export function isLooseGroup({ loose, models }: Unit): boolean {
  return loose && models.length > 1;
}

function isScattered({ loose, models }: Unit): boolean {
  return loose && models.every(({ spot }) => spot);
}

/** The smallest rectangle of this facing that holds a unit's models, if they stood on these spots. */
export function outlineOf({ models }: Unit, spots: readonly Point[], facing: Point): Rect {
  const axes = rect(0, 0, facing.x, facing.y, 0, 0);
  let [front, back, right, left] = [-Infinity, Infinity, -Infinity, Infinity];
  spots.forEach((spot, i) => {
    const { depth, width } = models[i]!.card;
    front = Math.max(front, alongOf(axes, spot) + depth / 2);
    back = Math.min(back, alongOf(axes, spot) - depth / 2);
    right = Math.max(right, acrossOf(axes, spot) + width / 2);
    left = Math.min(left, acrossOf(axes, spot) - width / 2);
  });
  const { x, y } = pointAt(axes, (front + back) / 2, (right + left) / 2);
  return rect(x, y, facing.x, facing.y, (front - back) / 2, (right - left) / 2);
}

/** Stands each model of a loose unit on its spot. */
export function scatterTo(unit: Unit, spots: readonly Point[], facing: Point): void {
  const at = outlineOf(unit, spots, facing);
  unit.at = at;
  unit.models.forEach((model, i) => {
    // Adding 0 turns -0 into 0, as saving the game would.
    model.spot = { along: alongOf(at, spots[i]!) + 0, across: acrossOf(at, spots[i]!) + 0 };
  });
}

/** A unit's rectangle once it faces this way. Skirmishers each turn where they stand. */
export function pivoted(unit: Unit, facing: Point): Rect {
  return isLooseGroup(unit) ? outlineOf(unit, spotsOf(unit), facing) : faced(unit.at, facing);
}

/** Puts a unit at a pose that it has reached from `pivoted`. */
export function standAt(unit: Unit, at: Rect): void {
  const turns = isLooseGroup(unit) && (at.ux !== unit.at.ux || at.uy !== unit.at.uy);
  if (turns) scatterTo(unit, spotsOf(unit), facingOf(at));
  unit.at = turns ? rect(at.x, at.y, at.ux, at.uy, unit.at.halfLength, unit.at.halfWidth) : at;
}

/** Forgets where skirmishers stood, so that they are next loose in an open block. */
export function regroup({ models }: Unit): void {
  for (const model of models) model.spot = undefined;
}

/** A frontage that suits a unit: five for small troops and four for large. */
export function usualFiles(unit: Unit): number {
  const count = unit.models.length;
  if (is(unit, 'abreast')) return count;
  return Math.min(count, unit.card.unitStrength > 1 || count <= 8 ? 4 : 5);
}
