import { Random } from '../../engine/random.ts';
import { cornersOf, length } from '../geometry.ts';
import type { Point, Rect, Spot } from '../geometry.ts';
import type { Piece } from '../terrain.ts';
import { PieceBuilder, rectOf } from './builder.ts';
import { isPieceKind, KINDS, PIECE_KINDS } from './kinds.ts';
import type { PieceKind } from './kinds.ts';

const SIZES = 3;
export const VARIANTS = 12;

export interface Placement {
  readonly id: string;
  /** An id from `PIECE_KINDS`. */
  readonly kind: string;
  /** From 0 to `VARIANTS - 1`. Picks the size, and how the piece is ruined. */
  readonly variant: number;
  readonly at: Point;
  /** The unit vector along its length. Its front is on the right, looking that way. */
  readonly heading: Point;
}

/** A piece about the origin, heading east. */
export interface Blueprint {
  readonly draft: PieceBuilder;
  readonly footprint: Rect;
  readonly radius: number;
}

const plans = new Map<PieceKind, Blueprint[]>();

/** Drawn once, because every simulated game needs a new table. */
export function planOf(kind: PieceKind, variant: number): Blueprint {
  let variants = plans.get(kind);
  if (!variants) {
    variants = Array.from({ length: VARIANTS }, (_, each) => drawPlan(kind, each));
    plans.set(kind, variants);
  }
  const plan = variants[variant];
  if (!plan) throw new RangeError(`A piece's variant is a whole number below ${VARIANTS}.`);
  return plan;
}

function drawPlan(kind: PieceKind, variant: number): Blueprint {
  const index = PIECE_KINDS.findIndex(({ id }) => id === kind);
  const draft = new PieceBuilder(variant % SIZES, Random.seeded(index, variant, 'terrain'));
  const footprint = rectOf(KINDS[kind].draw(draft));
  const rects = [...draft.solids, ...draft.floors, ...(KINDS[kind].building ? [footprint] : [])];
  const radius = Math.max(
    ...rects.flatMap((rect) => cornersOf(rect)).map(({ x, y }) => length(x, y)),
    ...draft.patches.map((patch) => length(patch.x, patch.y) + patch.radius),
  );
  return { draft, footprint, radius };
}

export function buildPiece({ id, kind, variant, at, heading }: Placement): Piece {
  if (!isPieceKind(kind)) throw new RangeError(`There is no kind of scenery called "${kind}".`);
  const { draft, footprint, radius } = planOf(kind, variant);
  const { x: ux, y: uy } = heading;
  // Odd variants are mirror images, end for end.
  const mirror = variant % 2 === 0 ? 1 : -1;
  const xOf = (p: Point): number => at.x + mirror * p.x * ux - p.y * uy;
  const yOf = (p: Point): number => at.y + mirror * p.x * uy + p.y * ux;
  const spotOf = (p: Spot): Spot => ({ x: xOf(p), y: yOf(p), z: p.z });
  // Fields are spelled out: spreading is several times slower, and varies the objects' shapes.
  return {
    id,
    kind,
    x: at.x,
    y: at.y,
    radius,
    footprint: {
      x: at.x,
      y: at.y,
      ux,
      uy,
      halfLength: footprint.halfLength,
      halfWidth: footprint.halfWidth,
    },
    building: KINDS[kind].building,
    solids: draft.solids.map((solid) => ({
      x: xOf(solid),
      y: yOf(solid),
      ux,
      uy,
      halfLength: solid.halfLength,
      halfWidth: solid.halfWidth,
      bottom: solid.bottom,
      top: solid.top,
      material: solid.material,
    })),
    floors: draft.floors.map((floor) => ({
      x: xOf(floor),
      y: yOf(floor),
      ux,
      uy,
      halfLength: floor.halfLength,
      halfWidth: floor.halfWidth,
      z: floor.z,
    })),
    ladders: draft.ladders.map(({ foot, head }) => ({ foot: spotOf(foot), head: spotOf(head) })),
    patches: draft.patches.map((patch) => ({
      x: xOf(patch),
      y: yOf(patch),
      radius: patch.radius,
      cost: patch.cost,
      material: patch.material,
    })),
  };
}
