import '../jitless.ts';
import { expose } from 'comlink';
import { Refusal } from '../../engine/decision.ts';
import type { Volley } from '../../fantasy/battle/aiming.ts';
import { previewShot, unitOf, volleyOf, weaponsOf } from '../../fantasy/planning/index.ts';
import type { Battle, ShotPreview } from '../../fantasy/planning/index.ts';
import { PACKS } from '../../mordheim/lists/known.ts';
import { catalogue } from '../../session/built-in.ts';
import { solve, type Puzzle, type Solution } from '../../session/index.ts';
import { hosted } from '../common/hosted.ts';

export interface Thought extends Solution {
  /** Why, in a player's words, if that was asked. */
  readonly reason?: string;
}

/** Progress is told in this many steps, however often the bot reports it. */
const STEPS = 20;

/** `packs` is how many the page has loaded. */
async function think(
  puzzle: Puzzle,
  packs: number,
  explained: boolean,
  report: (share: number) => void,
): Promise<Thought> {
  await hosted;
  if (PACKS.length < packs) await import('../../mordheim/lists/index.ts');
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

/** A regiment's volley, by ids, since rules cannot be sent between threads. */
export interface Aimed extends Pick<Volley, 'single' | 'guess'> {
  readonly who: string;
  readonly target: string;
  readonly weapon: string;
}

/** Null for a volley that the rules refuse. */
export type Weighed = ShotPreview | null;

async function weigh(battle: Battle, { who, target, weapon, ...rest }: Aimed): Promise<Weighed> {
  await hosted;
  const unit = unitOf(battle, who);
  const fired = weaponsOf(unit).find(({ id }) => id === weapon)!;
  const shot = previewShot(battle, volleyOf(unit, unitOf(battle, target), fired, rest));
  return shot instanceof Refusal ? null : shot;
}

const tasks = { think, weigh };
export type Tasks = typeof tasks;

expose(tasks);
