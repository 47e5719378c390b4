import '../jitless.ts';
import { expose } from 'comlink';
import { catalogue } from '../../session/catalogue.ts';
import { solve, type Puzzle, type Solution } from '../../session/index.ts';
import { hosted } from '../common/hosted.ts';

export interface Thought extends Solution {
  /** Why, in a player's words, if that was asked. */
  readonly reason?: string;
}

/** Progress is told in this many steps, however often the bot reports it. */
const STEPS = 20;

async function think(
  puzzle: Puzzle,
  explained: boolean,
  report: (share: number) => void,
): Promise<Thought> {
  await hosted;
  let told = 0;
  let reason: string | undefined;
  const solution = solve(puzzle, catalogue, {
    progress(share) {
      const step = Math.floor(share * STEPS);
      if (step > told) report((told = step) / STEPS);
    },
    ...(explained && { explain: (words: string) => void (reason = words) }),
  });
  return { ...solution, reason };
}

export type Think = typeof think;

expose(think);
