import { defineRule } from '../../engine/rule.ts';
import { ROLES } from '../../table/field.ts';
import type { Rect } from '../../table/geometry.ts';
import type { Model, Unit } from './battle.ts';
import { advanced, rect } from './footprint.ts';
import { is } from './special.ts';

export const ranking = defineRule({
  id: 'FB-UNIT-1',
  name: 'Formation',
  explanation:
    'A regiment stands in even ranks, and only the last may be short. Leaders, standard and musician take the front.',
  ruling: 'A regiment takes up its whole rectangle, even where its last rank is short.',
});

defineRule({
  id: 'FB-SKIRM-1',
  name: 'Skirmishers',
  explanation:
    'They stand apart, see all round, ignore rough ground and move at the double, but earn no rank bonus.',
  ruling:
    'They keep to an open block, half an inch apart, which closes up to fight and spreads out afterwards.',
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

/** Closes the ranks after models have come or gone. */
export function dress(unit: Unit): void {
  const count = unit.models.length;
  if (count === 0) return;
  unit.files = is(unit, 'abreast') ? count : Math.min(unit.files, count);
  unit.at = blockBehind(unit, unit.files, unit.at);
}

/** Rank by rank, and from left to right. */
export function placesOf(unit: Unit, ranks = Infinity): Place[] {
  const { models, files, at } = unit;
  if (models.length === 0) return [];
  const space = unit.loose ? SKIRMISH_GAP : 0;
  const depth = rankDepth(unit, files) + space;
  const places: Place[] = [];
  for (let first = 0, rank = 0; first < models.length && rank < ranks; first += files, rank++) {
    const count = Math.min(files, models.length - first);
    let width = -space;
    for (let i = 0; i < count; i++) width += models[first + i]!.card.width + space;
    let left = -width / 2;
    // The even ones run in from the left to the middle, and the odd ones out to the right.
    const evens = Math.ceil(count / 2);
    for (let file = 0; file < count; file++) {
      const model =
        models[first + (file < evens ? 2 * (evens - 1 - file) : 2 * (file - evens) + 1)]!;
      const along = at.halfLength - rank * depth - model.card.depth / 2;
      places.push({ model, rank, along, across: left + model.card.width / 2 });
      left += model.card.width + space;
    }
  }
  return places;
}

export function frontRank(unit: Unit): Model[] {
  const rank = unit.models.slice(0, unit.files);
  return rank.some(({ retired }) => retired) ? rank.filter(({ retired }) => !retired) : rank;
}

/** A frontage that suits a unit: five for small troops and four for large. */
export function usualFiles(unit: Unit): number {
  const count = unit.models.length;
  if (is(unit, 'abreast')) return count;
  return Math.min(count, unit.card.unitStrength > 1 || count <= 8 ? 4 : 5);
}
