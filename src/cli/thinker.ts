import { workerData } from 'piscina';
import type { Task } from '../server/bots.ts';
import { solve, type Solution } from '../session/puzzle.ts';
import { catalogueWith } from './module.ts';

/** Its `workerData` is the paths of the server's modules. */
const catalogue = await catalogueWith(workerData as readonly string[]);

/** Runs in one of the server's threads for bots. */
export default function think({ puzzle, progress }: Task): Solution {
  return solve(puzzle, catalogue, { progress: (share) => (progress[0] = share) });
}
