import { defineRule } from '../../engine/rule.ts';
import { inchesOutside } from '../../table/areas.ts';
import type { Base } from '../../table/contact.ts';
import { distance, type Area, type Point } from '../../table/geometry.ts';
import { NOBODY, type Region } from '../../table/scene.ts';
import { buildPiece, VARIANTS } from '../../table/scenery/index.ts';
import type { PieceKind } from '../../table/scenery/kinds.ts';
import { withPieces, type Piece, type Table } from '../../table/terrain.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { spaceOf } from './space.ts';
import { isStanding } from './warriors.ts';

export const beingInside = defineRule({
  id: 'inside-a-building',
  name: 'Inside a building',
  explanation: 'The rulebook does not say when a warrior is inside a ruin.',
  ruling:
    'He is when the middle of his base is within its outer walls, on any floor. Houses that a walkway joins are one building.',
});

export const holding = defineRule({
  id: 'holding-a-building',
  name: 'Holding a building',
  explanation:
    'A warband holds a building if it has a standing warrior inside, and no enemy is inside, standing or not.',
  needs: [beingInside],
});

export function middleOfTable({ width, depth }: Table): Point {
  return { x: width / 2, y: depth / 2 };
}

/** Adds a stock piece with its front to the south. `placeTerrain` then builds round it. */
export function placeBuilding(battle: Battle, ctx: Referee, kind: PieceKind, at: Point): Piece {
  const { table } = battle;
  const [id, variant] = [`p${table.pieces.length}`, ctx.scenery.int(0, VARIANTS - 1)];
  const piece = buildPiece({ id, kind, variant, at, heading: { x: 1, y: 0 } });
  battle.table = withPieces(table, [...table.pieces, piece]);
  return piece;
}

/** From the middle of the table outwards. */
export function buildingsOf({ table }: Battle): Piece[] {
  const middle = middleOfTable(table);
  return table.pieces
    .filter(({ building }) => building)
    .sort((a, b) => distance(a, middle) - distance(b, middle));
}

/** A building as something to fight for, for `battle.regions`. */
export function objectiveAt({ id, footprint }: Piece, name: string): Region {
  return { id, name, purpose: 'objective', side: null, area: footprint };
}

export function isInside(area: Area, warrior: Warrior): boolean {
  return warrior.place === 'table' && inchesOutside(area, warrior) <= 0;
}

/** The middle of a building's ground floor, as the goal of an objective. */
export function indoors({ x, y }: Area): Base {
  return { x, y, z: 0, radius: 0.8 };
}

/** The seat that holds it, as measured. */
export function holderOf(battle: Battle, area: Area): number | null {
  const inside = battle.warriors.filter((warrior) => isInside(area, warrior));
  const side = inside.find(isStanding)?.side ?? NOBODY;
  return side !== NOBODY && inside.every((each) => each.side === side) ? side : null;
}

/** `holderOf`, for a rule that may have to ask. */
export function whoHolds(battle: Battle, ctx: Referee, { name, area }: Region): number | null {
  const answers = [
    ...battle.sides.map(({ name: label }, seat) => ({ id: String(seat), label, value: seat })),
    { id: 'nobody', label: 'Nobody', value: null },
  ];
  const query = { rule: holding, prompt: `${name}: who holds it?` };
  return spaceOf(ctx).oneOf<number | null>(query, answers, () => holderOf(battle, area));
}
