import { expect, test } from 'vitest';
import { chanceToDispel } from '../../src/fantasy/planning/dispels.ts';

test.each([
  ['one die needs the total', 1, 5, 2 / 6],
  ['two dice make 7 or more', 2, 7, 21 / 36],
  ['two 1s fail against any total', 2, 2, 35 / 36],
  ['two 6s beat any total', 3, 20, 16 / 216],
  ['two 1s undo two 6s', 4, 30, (171 - 6) / 1296],
])('dispelling: %s', (_, dice, value, chance) => {
  expect(chanceToDispel(dice, value)).toBeCloseTo(chance, 10);
});
