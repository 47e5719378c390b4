import { z } from 'zod';
import { FIELD_SHAPES } from './field.ts';
import {
  PLACES,
  POSTURES,
  type Backdrop,
  type Clock,
  type Figure,
  type Marker,
  type Region,
  type Standing,
} from './scene.ts';
import { PATCH_MATERIALS, SETTINGS, SOLID_MATERIALS, type Piece, type Table } from './terrain.ts';

// What the table's data must look like when it comes from outside.

/** Bounded, because the page draws a line for each inch and a mark for each Wound. */
const inches = z.number().min(-1000).max(1000);
const few = z.int().min(-1000).max(1000);
const text = z.string();

export const pointShape = z.object({ x: inches, y: inches });
export const spotShape = pointShape.extend({ z: inches });

const disc = pointShape.extend({ radius: inches.nonnegative() });
const rect = pointShape.extend({ ux: inches, uy: inches, halfLength: inches, halfWidth: inches });
const area = z.union([disc, rect]);

const piece: z.ZodType<Piece> = disc.extend({
  id: text,
  kind: text,
  footprint: rect,
  building: z.boolean(),
  solids: z.array(rect.extend({ bottom: inches, top: inches, material: z.enum(SOLID_MATERIALS) })),
  floors: z.array(rect.extend({ z: inches })),
  ladders: z.array(z.object({ foot: spotShape, head: spotShape })),
  patches: z.array(disc.extend({ cost: z.literal([1, 2, 4]), material: z.enum(PATCH_MATERIALS) })),
  grounds: z.array(area).optional(),
});

const size = z.object({ width: inches.positive(), depth: inches.positive() });

export const tableShape: z.ZodType<Table> = size.extend({
  setting: z.enum(SETTINGS),
  pieces: z.array(piece),
});

export const regionShape: z.ZodType<Region> = z.object({
  id: text,
  name: text,
  purpose: z.enum(['danger', 'home', 'exit', 'objective']),
  side: z.int().nullable(),
  area,
  reach: inches.optional(),
});

export const markerShape: z.ZodType<Marker> = z.object({
  id: text,
  name: text,
  rule: text,
  look: text,
  at: spotShape,
  radius: inches.nonnegative(),
  bearer: text.nullable(),
  heading: pointShape.nullable(),
  wounds: few.nullable(),
});

const figure: z.ZodType<Figure> = z.object({
  id: text,
  name: text,
  side: z.int(),
  kind: text,
  rank: z.enum(['leader', 'hero', 'henchman']),
  radius: inches.nonnegative(),
  at: spotShape.nullable(),
  place: z.enum(PLACES),
  posture: z.enum(POSTURES),
  wounds: few,
  maxWounds: few,
  marks: z.array(text),
  changed: z.record(text, z.number()).optional(),
  kit: z.array(text).optional(),
  facing: pointShape.optional(),
  warning: text.optional(),
});

const standing: z.ZodType<Standing> = z.object({
  name: text,
  force: text,
  role: text.nullable(),
  meters: z.array(
    z.object({
      label: text,
      value: z.number(),
      of: z.number(),
      threshold: z.number().optional(),
      note: text.optional(),
    }),
  ),
});

const clock: z.ZodType<Clock> = z.object({
  round: z.int().nonnegative(),
  side: z.int(),
  phase: text,
});
const backdrop: z.ZodType<Backdrop> = z.object({
  setting: z.enum(SETTINGS),
  view: rect,
  visibility: inches.nullable(),
});

export const gameLayerShape = z.object({ size, clock, backdrop });

const things = {
  ...FIELD_SHAPES,
  pieces: piece,
  regions: regionShape,
  markers: markerShape,
  figures: figure,
};

export const sceneChangesShape = z
  .object({
    game: gameLayerShape.partial().optional(),
    standings: z.record(text, standing).optional(),
    ...Object.fromEntries(
      Object.entries(things).map(([layer, thing]) => [
        layer,
        z.record(text, thing.nullable()).optional(),
      ]),
    ),
  })
  .catchall(z.record(text, z.unknown()));
