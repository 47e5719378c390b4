import { catalogue, playBatch, playGame, type Summary } from 'wyrdtable';
import { benchmarkOf } from './games.ts';
import { CLI, node, ratesOf, row } from './measure.ts';

const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function simulate(games: number, workers: number): { rate: number; text: string } {
  const flags = `--force reikland --force reikland --games ${games} --workers ${workers} --json`;
  const run = node('--import', PRINT_PEAK_MEMORY, CLI, 'simulate', 'betrayal', ...flags.split(' '));
  const rate = games / (JSON.parse(run.stdout) as Summary).seconds;
  const megabytes = Number(run.stderr.trim().split('\n').at(-1)) / 1024;
  return { rate, text: `${rate.toFixed(0)} games a second, peak ${megabytes.toFixed(0)} MB` };
}

export function twoWorkers(games: number, against?: number): void {
  const { rate, text } = simulate(games, 2);
  const gain = against === undefined ? '' : `, ${(rate / against).toFixed(2)} times one`;
  row(`${games} games, two workers`, text + gain);
}

export function oneAndTwoWorkers(games: number): void {
  const { rate, text } = simulate(games, 1);
  row(`${games} games, one worker`, text);
  twoWorkers(games, rate);
}

function costOfCounting(): void {
  const setup = benchmarkOf('betrayal');
  const tenFrom = (i: number): number => 1 + 10 * (i % 10);
  const [bare, counted] = ratesOf([
    (i) => {
      for (let k = 0; k < 10; k++) playGame({ ...setup, game: tenFrom(i) + k }, catalogue);
    },
    (i) => playBatch({ setup: { ...setup, game: tenFrom(i) }, games: 10 }, catalogue),
  ]);
  row(
    'casualties, experience, heat maps',
    `${(bare! / counted!).toFixed(2)} times a bare game's time`,
  );
}

export default function lab(): void {
  console.log('\nThe lab: Betrayal, reikland mirror, start-up included (see also lab-long)');
  oneAndTwoWorkers(1000);
  oneAndTwoWorkers(5000);
  costOfCounting();
}
