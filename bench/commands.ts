import { CLI, millisecondsOf, node, percentile, row } from './measure.ts';

export default function commands(): void {
  console.log('\nCommand line');
  for (const command of ['--help', 'scenarios']) {
    const times = [1, 2, 3, 4, 5].map(() => millisecondsOf(() => node(CLI, command)));
    row(`wyrdtable ${command}`, `${percentile(times, 0.5).toFixed(0)} ms`);
  }
}
