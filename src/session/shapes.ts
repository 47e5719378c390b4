import { z } from 'zod';
import { FIELD_SHAPES } from '../table/field.ts';
import type { Clock, Figure, Standing } from '../table/scene.ts';
import type { Piece } from '../table/terrain.ts';

const number = z.number();
const count = z.int().nonnegative();
const text = z.string();

const point = z.object({ x: number, y: number });
const spot = point.extend({ z: number });
const disc = point.extend({ radius: number.nonnegative() });
const rect = point.extend({ ux: number, uy: number, halfLength: number, halfWidth: number });

const piece: z.ZodType<Piece> = disc.extend({
  id: text,
  kind: text,
  footprint: rect,
  building: z.boolean(),
  solids: z.array(
    rect.extend({ bottom: number, top: number, material: z.enum(['stone', 'timber', 'hedge']) }),
  ),
  floors: z.array(rect.extend({ z: number })),
  ladders: z.array(z.object({ foot: spot, head: spot })),
  patches: z.array(
    disc.extend({ cost: z.literal([2, 4]), material: z.enum(['rubble', 'bushes', 'mire']) }),
  ),
});

/** The page draws a mark for each of these, and a line for each inch of table. */
const few = z.int().min(-1000).max(1000);
const inches = number.positive().max(1000);

const figure: z.ZodType<Figure> = z.object({
  id: text,
  name: text,
  side: z.int(),
  kind: text,
  rank: z.enum(['leader', 'hero', 'henchman']),
  radius: number.nonnegative(),
  at: spot.nullable(),
  place: z.enum(['reserve', 'table', 'outOfAction', 'fled']),
  posture: z.enum(['standing', 'knockedDown', 'stunned']),
  wounds: few,
  maxWounds: few,
  marks: z.array(text),
  facing: point.optional(),
});

const standing: z.ZodType<Standing> = z.object({
  name: text,
  force: text,
  role: text.nullable(),
  meters: z.array(
    z.object({
      label: text,
      value: number,
      of: number,
      threshold: number.optional(),
      note: text.optional(),
    }),
  ),
});

const clock: z.ZodType<Clock> = z.object({ round: count, side: z.int(), phase: text });
const size = z.object({ width: inches, depth: inches });

/** The first event must give a viewer something to draw on. */
export const firstChanges = z.object({ game: z.object({ size, clock }) });

const changes = z
  .object({
    game: z.object({ size: size.optional(), clock: clock.optional() }).optional(),
    pieces: z.record(text, piece.nullable()).optional(),
    figures: z.record(text, figure.nullable()).optional(),
    standings: z.record(text, standing).optional(),
    ...Object.fromEntries(
      Object.entries(FIELD_SHAPES).map(([layer, thing]) => [
        layer,
        z.record(text, thing.nullable()).optional(),
      ]),
    ),
  })
  .catchall(z.record(text, z.unknown()));

const faces = z.array(z.int().positive()).max(1000);

const event = z.object({
  seq: count,
  rule: text,
  round: count,
  side: z.int().optional(),
  who: text.optional(),
  whom: text.optional(),
  outcome: text.optional(),
  dice: faces.optional(),
  rerolled: faces.optional(),
  rerolledBy: text.optional(),
  target: number.optional(),
  needs: z.enum(['atLeast', 'atMost', 'each']).optional(),
  modifier: number.optional(),
  why: z.array(z.object({ name: text, value: number })).optional(),
  successes: count.optional(),
  total: number.optional(),
  changes: changes.optional(),
});

const input = z.discriminatedUnion('kind', [
  z
    .object({
      kind: z.literal('roll'),
      rule: text,
      actor: z.union([text, z.int(), z.null()]),
      sides: count,
      faces,
    })
    .refine((roll) => roll.faces.every((face) => face <= roll.sides), 'a face is not on its die'),
  z.object({ kind: z.literal('answer'), rule: text, actor: count, question: text }),
]);

const generator = z
  .array(z.int32())
  .length(4)
  .refine((words) => words.some(Boolean), 'a generator of all zeros never varies');

const extent = z.object({ inputs: count, events: count });

const position = z.object({
  step: extent.extend({ state: z.object({}), scenery: generator }),
  dice: generator,
  bots: generator,
});

export const versions = z.object({
  formatVersion: z.int().positive(),
  rulesVersion: z.int().positive(),
});

export const setup = z.object({
  scenario: text,
  seed: number,
  game: number,
  options: z.record(text, text),
  seats: z.array(
    z.object({ force: z.object({ id: text, name: text, description: text }), player: text }),
  ),
});

/** A state is checked further by its own scenario. */
export const body = position.extend({
  inputs: z.array(input),
  events: z.array(event),
  trail: z.array(position.extend(extent.shape)).optional(),
});
