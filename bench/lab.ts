import type { Summary } from 'wyrdtable';
import { CLI, node, row } from './measure.ts';

const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function simulate(games: number, workers: number): { rate: number; megabytes: number } {
  const flags = `--force reikland --force reikland --games ${games} --workers ${workers} --json`;
  const run = node('--import', PRINT_PEAK_MEMORY, CLI, 'simulate', 'betrayal', ...flags.split(' '));
  const { seconds } = JSON.parse(run.stdout) as Summary;
  const kilobytes = Number(run.stderr.trim().split('\n').at(-1));
  return { rate: games / seconds, megabytes: Math.round(kilobytes / 1024) };
}

export default function lab(): void {
  console.log('\nThreads');
  const few = 200;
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
