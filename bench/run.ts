import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { catalogue, playGame, readRecord, resolveSetup, Session, writeRecord } from 'wyrdtable';
import type { Setup, Summary } from 'wyrdtable';
import { campaigns } from './campaign.ts';
import { millisecondsOf, percentile, ratesOf } from './measure.ts';
import { rosters } from './rosters.ts';
import { yardstick } from './yardstick.ts';

const CLI = 'dist/node/cli.js';
const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Reiklanders on both sides, or the scenario's own armies where warbands cannot play. */
function benchmarkOf(scenario: string): Setup {
  const { forces, defaultForces } = catalogue.scenarios.find(({ id }) => id === scenario)!;
  const ids = forces.some(({ id }) => id === 'reikland') ? ['reikland', 'reikland'] : defaultForces;
  const seats = ids.map((force) => ({ force, player: 'quick' }));
  return resolveSetup({ scenario, seed: 1, seats }, catalogue);
}

function row(label: string, value: string): void {
  console.log(`  ${label.padEnd(36)}${value}`);
}

/** Gives the games a second of the first scenario. */
function wholeGames(): number {
  console.log(
    '\nWhole games on one core: reikland mirror or default armies, quick bots, a new table each game',
  );
  const setups = catalogue.scenarios.map(({ id }) => benchmarkOf(id));
  const plays = setups.map(
    (setup) => (i: number) => playGame({ ...setup, game: i + 1 }, catalogue),
  );
  const [moves, ...games] = ratesOf([yardstick(), ...plays]);
  row('yardstick (boardgame.io)', `${moves!.toFixed(0)} moves a second`);
  games.forEach((rate, i) => {
    const cost = (moves! / rate).toFixed(0);
    row(setups[i]!.scenario, `${rate.toFixed(0)} games a second, ${cost} yardstick moves a game`);
  });
  return games[0]!;
}

function sessions(): void {
  console.log('\nSessions: five games of Betrayal; saving and resuming are of the whole game');
  const times: Record<string, number[]> = {};
  const time = (label: string, work: () => unknown): void =>
    void (times[label] ??= []).push(millisecondsOf(work));
  const sizes = [1, 2, 3, 4, 5].map((game) => {
    const session = Session.start({ ...benchmarkOf('betrayal'), game }, catalogue);
    while (session.decision) time("a bot's answer, to the next prompt", () => session.playBot());
    const text = writeRecord(session.record());
    time('save (structured clone)', () => structuredClone(session.record()));
    time('resume from a file', () => Session.resume(readRecord(text, catalogue), catalogue));
    return text.length;
  });
  for (const [label, values] of Object.entries(times)) {
    const [median, worst] = [0.5, 1].map((share) => percentile(values, share).toFixed(1));
    row(label, `${median} ms median, ${worst} ms worst`);
  }
  row('saved file', `${(percentile(sizes, 0.5) / 1000).toFixed(0)} kB median`);
}

function node(...args: string[]): { stdout: string; stderr: string } {
  const run = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (run.status !== 0) throw new Error(run.stderr);
  return run;
}

function simulate(games: number, workers: number): { rate: number; megabytes: number } {
  const flags = `--force reikland --force reikland --games ${games} --workers ${workers} --json`;
  const run = node('--import', PRINT_PEAK_MEMORY, CLI, 'simulate', 'betrayal', ...flags.split(' '));
  const { seconds } = JSON.parse(run.stdout) as Summary;
  const kilobytes = Number(run.stderr.trim().split('\n').at(-1));
  return { rate: games / seconds, megabytes: Math.round(kilobytes / 1024) };
}

function commandLine(gamesASecond: number): void {
  console.log('\nCommand line');
  for (const command of ['--help', 'scenarios']) {
    const times = [1, 2, 3, 4, 5].map(() => millisecondsOf(() => node(CLI, command)));
    row(`wyrdtable ${command}`, `${percentile(times, 0.5).toFixed(0)} ms`);
  }
  // About a second of play, but never too few games for a second worker to start.
  const few = Math.max(80, Math.round(gamesASecond));
  const many = 10 * few;
  const [small, one, two] = [simulate(few, 2), simulate(many, 1), simulate(many, 2)];
  const gain = (two.rate / one.rate).toFixed(2);
  row(`${many} games, one worker`, `${one.rate.toFixed(0)} games a second`);
  row(`${many} games, two workers`, `${two.rate.toFixed(0)} games a second, ${gain} times one`);
  row(
    'peak memory, two workers',
    `${small.megabytes} MB for ${few}, ${two.megabytes} MB for ${many}`,
  );
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
const gamesASecond = wholeGames();
sessions();
rosters(row);
campaigns(row);
commandLine(gamesASecond);
