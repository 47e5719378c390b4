import { z } from 'zod';
import type { Table } from './terrain.ts';

const inches = z.number().min(-1000).max(1000);

export const pointShape = z.object({ x: inches, y: inches });
export const spotShape = pointShape.extend({ z: inches });

const disc = pointShape.extend({ radius: inches });
const rect = pointShape.extend({ ux: inches, uy: inches, halfLength: inches, halfWidth: inches });

const piece = disc.extend({
  id: z.string(),
  kind: z.string(),
  footprint: rect,
  building: z.boolean(),
  solids: z.array(
    rect.extend({ bottom: inches, top: inches, material: z.enum(['stone', 'timber', 'hedge']) }),
  ),
  floors: z.array(rect.extend({ z: inches })),
  ladders: z.array(z.object({ foot: spotShape, head: spotShape })),
  patches: z.array(
    disc.extend({ cost: z.literal([2, 4]), material: z.enum(['rubble', 'bushes', 'mire']) }),
  ),
});

export const tableShape: z.ZodType<Table> = z.object({
  width: inches.positive(),
  depth: inches.positive(),
  pieces: z.array(piece),
});
