// Prints the title screen's pictures of the built-in scenarios.
import { scenarios } from '../src/scenarios/index.ts';
import { coverOf } from '../src/web/home/cover.ts';

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;

console.log(JSON.stringify(scenarios.map(coverOf), rounded));
