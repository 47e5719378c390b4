import { z } from 'zod';
import { gameLayerShape, sceneChangesShape } from '../table/shape.ts';

const number = z.number();
const count = z.int().nonnegative();
const text = z.string();

/** The first event must give a viewer something to draw on. */
export const firstChanges = z.object({ game: gameLayerShape });

const faces = z.array(z.int().positive()).max(1000);

export const event = z.object({
  seq: count,
  rule: text,
  round: count,
  side: z.int().optional(),
  who: text.optional(),
  whom: text.optional(),
  outcome: text.optional(),
  ruled: z.literal(true).optional(),
  dice: faces.optional(),
  rerolled: faces.optional(),
  rerolledBy: text.optional(),
  target: number.optional(),
  needs: z.enum(['atLeast', 'atMost', 'each']).optional(),
  modifier: number.optional(),
  why: z.array(z.object({ name: text, value: number })).optional(),
  reasons: z.array(z.object({ rule: text.optional(), text })).optional(),
  successes: count.optional(),
  total: number.optional(),
  changes: sceneChangesShape.optional(),
});

const generator = z
  .array(z.int32())
  .length(4)
  .refine((words) => words.some(Boolean), 'a generator of all zeros never varies');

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
  z.object({
    kind: z.literal('answer'),
    rule: text,
    actor: count,
    question: text,
    scenery: generator.optional(),
  }),
]);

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
  campaign: z.object({ id: text, battle: text }).optional(),
});

/** A state is checked further by its own scenario. */
export const body = position.extend({
  inputs: z.array(input),
  events: z.array(event),
  trail: z.array(position.extend(extent.shape)).optional(),
});
