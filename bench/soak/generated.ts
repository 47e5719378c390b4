// Games between generated forces. They fail on a crash, an illegal move, a difference after a save,
// too many unfinished games, or a heap that grows.
import { asSaved } from '../../src/engine/saved.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { generatedSetup } from '../../test/conformance/generated/setups.ts';
import { reopener } from '../../test/conformance/reopening.ts';
import { trial } from '../../test/conformance/trial.ts';

/** One game in so many is played at random, and one is saved as real JSON. They share no factor. */
const RANDOM_EVERY = 4;
const JSON_EVERY = 51;
const MOST_UNFINISHED = 0.005;
/** Bounded caches fill and empty in turn, so each half of the run is judged by its peak. */
const HEAP_SAMPLES = 40;
const MOST_GROWTH_MB = 10;

function heapMB(): number {
  globalThis.gc!();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

export function soakGenerated(id: string, games = 1000): string[] {
  const scenario = catalogue.scenarios.find((each) => each.id === id)!;
  const faults: string[] = [];
  const unfinished: number[] = [];
  const heaps: number[] = [];
  let [played, byQuick, refused] = [0, 0, 0];
  for (let game = 1; played < games; game++) {
    const bot = game % RANDOM_EVERY === 0 ? 'random' : 'quick';
    const { setup, refusal } = generatedSetup(scenario, game, bot);
    if (refusal) {
      refused++;
      continue;
    }
    if (++played % Math.ceil(games / HEAP_SAMPLES) === 0) heaps.push(heapMB());
    try {
      const { faults: found, result } = trial(setup, game % JSON_EVERY ? reopener() : asSaved);
      if (found[0]) faults.push(`game ${game}: ${found[0]}`);
      if (bot === 'quick') byQuick++;
      if (bot === 'quick' && !result) unfinished.push(game);
    } catch (error) {
      faults.push(`game ${game} threw: ${String(error)}`);
    }
  }
  const late = Math.max(...heaps.splice(heaps.length / 2));
  const early = Math.max(...heaps);
  console.log(
    `${id}, ${games} generated games: ${faults.length} at fault, ${unfinished.length} of ${byQuick} unfinished, ${refused} more refused; peak heap ${early.toFixed(0)} MB in the first half and ${late.toFixed(0)} in the second`,
  );
  if (unfinished.length >= MOST_UNFINISHED * byQuick)
    faults.unshift(`too many are unfinished, such as games ${unfinished.slice(0, 10).join(', ')}`);
  if (late - early > MOST_GROWTH_MB) faults.unshift('the heap grows');
  return faults;
}
