import { rectsMeet } from '../geometry.ts';
import type { Rect } from '../geometry.ts';
import type { Piece, Table } from '../terrain.ts';

export const MAX_PIECES = 40;
const EDGE_MARGIN = 2.5;
/** Wide enough for a Large base. */
export const ALLEY = 2;

export function clearsEdges({ width, depth }: Table, rect: Rect): boolean {
  const cos = Math.abs(rect.ux);
  const sin = Math.abs(rect.uy);
  const x = rect.halfLength * cos + rect.halfWidth * sin + EDGE_MARGIN;
  const y = rect.halfLength * sin + rect.halfWidth * cos + EDGE_MARGIN;
  return rect.x >= x && rect.x <= width - x && rect.y >= y && rect.y <= depth - y;
}

/** Whether a footprint crowds a piece. Mere ground closes no street, so it may lie up against one. */
export function crowds(footprint: Rect, solid: boolean, other: Piece): boolean {
  return rectsMeet(footprint, other.footprint, solid && other.solids.length > 0 ? ALLEY : 0);
}

/** Why a player may not add this piece to the table, if he may not. */
export function whyNotFit(table: Table, { footprint, solids }: Piece): string | undefined {
  if (table.pieces.length >= MAX_PIECES) return `The table is full: it holds ${MAX_PIECES} pieces.`;
  if (!clearsEdges(table, footprint)) {
    return `Keep scenery ${EDGE_MARGIN}" from the table's edges, so that warbands can come on.`;
  }
  if (table.pieces.some((other) => crowds(footprint, false, other))) {
    return 'Another piece is in the way.';
  }
  if (table.pieces.some((other) => crowds(footprint, solids.length > 0, other))) {
    return `Leave at least ${ALLEY}" of street between this piece and the next.`;
  }
  return undefined;
}
