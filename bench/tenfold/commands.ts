import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, millisecondsOf } from '../measure.ts';
import type { Job, Note } from './jobs.ts';

/** The exit status for a roster that breaks the rules, as the large ones do. */
const BREAKS_RULES = 1;

export function timeCommands({ times, game, fighters, rosters }: Job, note: Note): void {
  const folder = mkdtempSync(join(tmpdir(), 'wyrdtable-'));
  function file(name: string, content: string | Uint8Array): string {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  function time(label: string, ...args: (string | number)[]): void {
    const run = (): void => {
      const { status, stderr } = spawnSync(process.execPath, args.map(String), { maxBuffer: 1e8 });
      if (status !== 0 && (status !== BREAKS_RULES || stderr.length > 0))
        throw new Error(String(stderr));
    };
    note(label, millisecondsOf(run));
  }
  const pair = fighters.map(({ profile, equipment }, i) =>
    file(`${i}.json`, JSON.stringify({ profile, equipment })),
  );
  const report = ['--report', join(folder, 'report.html')];

  time('A bare start of Node', '--eval', '0');
  time('--help', CLI, '--help');
  time('scenarios', CLI, 'scenarios');
  time(
    'simulate, 100 games, --report',
    CLI,
    'simulate',
    'betrayal',
    '--games',
    100 * times,
    ...report,
  );
  time('replay', CLI, 'replay', file('game.json', game));
  time('odds', CLI, 'odds', ...pair);
  time('odds --kit', CLI, 'odds', ...pair, '--kit', 'charger');
  for (const [name, bytes] of Object.entries(rosters))
    time(`roster check ${name}`, CLI, 'roster', 'check', file(name, bytes));
  time('check, 2 games', CLI, 'check', 'templates/scenario.ts', '--games', 2 * times);
  rmSync(folder, { recursive: true });
}
