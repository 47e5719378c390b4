import { CLI, millisecondsOf, node, percentile, row } from './measure.ts';

const FIGHTERS = 'test/fixtures/fighters';
const COMMANDS = {
  '--help': '--help',
  scenarios: 'scenarios',
  odds: `odds ${FIGHTERS}/axe-veteran.json ${FIGHTERS}/sword-veteran.yml`,
  'roster check': 'roster check test/fixtures/rosters/reiklanders.ros',
  'check, the starter': 'check templates/scenario.ts',
};

function median(...args: string[]): number {
  const times = [1, 2, 3].map(() => millisecondsOf(() => node(...args)));
  return percentile(times, 0.5);
}

export default function commands(): void {
  console.log('\nCommand line');
  const bare = median('--eval', '0');
  row('a bare start of Node', `${bare.toFixed(0)} ms`);
  for (const [label, command] of Object.entries(COMMANDS)) {
    const ms = median(CLI, ...command.split(' '));
    row(`wyrdtable ${label}`, `${ms.toFixed(0)} ms, ${(ms / bare).toFixed(1)} times that`);
  }
}
