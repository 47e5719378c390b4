import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { catalogue, playGame, resolveSetup, type Setup } from 'wyrdtable';
import { ratesOf, row } from './measure.ts';
import { yardstick } from './yardstick.ts';

const HERE = fileURLToPath(import.meta.url);

/** Reiklanders on both sides, or the scenario's own armies where warbands cannot play. */
export function benchmarkOf(scenario: string): Setup {
  const { forces, defaultForces } = catalogue.scenarios.find(({ id }) => id === scenario)!;
  const ids = forces.some(({ id }) => id === 'reikland') ? ['reikland', 'reikland'] : defaultForces;
  const seats = ids.map((force) => ({ force, player: 'quick' }));
  return resolveSetup({ scenario, seed: 1, seats }, catalogue);
}

/** Short turns, since the machine's speed changes from one second to the next. */
const TURNS = 40;
const TURN_MS = 250;

function timeScenario(id: string): void {
  const setup = benchmarkOf(id);
  const play = (i: number): unknown => playGame({ ...setup, game: i + 1 }, catalogue);
  const [moves, games] = ratesOf([yardstick(), play], TURNS, TURN_MS) as [number, number];
  const [perSecond, ratio, pace] = [games, moves / games, moves].map((n) => n.toFixed(0));
  row(id, `${perSecond} games a second, ${ratio} yardstick moves a game (of ${pace} a second)`);
}

export default function wholeGames(): void {
  console.log(
    '\nWhole games on one core: reikland mirror or default armies, quick bots, a new table each game',
  );
  // A process each, as in `simulate`.
  for (const { id } of catalogue.scenarios)
    execFileSync(process.execPath, [...process.execArgv, HERE, id], { stdio: 'inherit' });
}

if (process.argv[1] === HERE) timeScenario(process.argv[2]!);
