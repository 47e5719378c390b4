import { expect, test } from 'vitest';
import { z } from 'zod';
import { placeInWords, plainWordsFor } from '../../src/engine/shape-errors.ts';

test.for([
  [z.array(z.string()).min(1), [], 'it should have at least 1 entry'],
  [z.string().max(2), 'abc', 'it should have at most 2 characters'],
  [z.int().positive(), 0, 'it should be more than 0'],
  [z.int(), 1.5, 'it should be a whole number'],
  [z.object({ gold: z.int() }), {}, 'it is missing'],
  [z.enum(['on', 'off']), 'yes', 'it should be on or off'],
  [z.int().refine(() => false, 'a model needs a Wound'), 0, 'a model needs a Wound'],
] as const)('a value of the wrong shape is told in plain words: %#', ([shape, value, words]) => {
  expect(shape.safeParse(value, { error: plainWordsFor }).error?.issues[0]?.message).toBe(words);
});

test.each([
  [['bands', 0, 'roster', 'members', 2, 'treasureValue'], 'band 1, member 3 (treasure value)'],
  [['army', 'entries', 4], 'entry 5'],
  [['step', 'state', 'turn'], 'turn'],
  [[], ''],
])('the place %j is told as "%s"', (path, words) => expect(placeInWords(path)).toBe(words));
