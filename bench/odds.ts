import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { duelOdds, kitOdds, readFighter, roundOdds, sampleDuels, type Fighter } from 'wyrdtable';
import { CLI, millisecondsOf, node, percentile, ratesOf, row } from './measure.ts';
import { yardstick } from './yardstick.ts';

const [AXE, SWORD] = ['axe-veteran.json', 'sword-veteran.yml'].map((name) =>
  readFighter(readFileSync(`test/fixtures/fighters/${name}`), name),
) as [Fighter, Fighter];

function sampling(): void {
  console.log(
    '\nSampled duels of the veterans, on one core; every batch starts with nothing remembered',
  );
  const ways = [
    { label: 'batches of 500,000', duels: 500_000, afresh: false },
    { label: 'rules run afresh for every die', duels: 10_000, afresh: true },
  ];
  const plays = ways.map((way) => (seed: number) => sampleDuels(AXE, SWORD, { ...way, seed }));
  const [moves, ...batches] = ratesOf([yardstick(), ...plays]);
  row('yardstick (boardgame.io)', `${moves!.toFixed(0)} moves a second`);
  ways.forEach(({ label, duels }, i) => {
    const rate = duels * batches[i]!;
    row(
      label,
      `${rate.toFixed(0)} duels a second, ${(rate / moves!).toFixed(1)} per yardstick move`,
    );
  });
}

function median(times: number, measure: () => number): string {
  return `${percentile(Array.from({ length: times }, measure), 0.5).toFixed(1)} ms`;
}

/** The time that the command reports, in a process that has run nothing else. */
function cold(fighters: readonly Fighter[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'wyrdtable-'));
  const files = fighters.map(({ profile, equipment }, i) => {
    const path = join(folder, `${i}.json`);
    writeFileSync(path, JSON.stringify({ profile, equipment }));
    return path;
  });
  const run = (): { seconds: number } =>
    JSON.parse(node(CLI, 'odds', ...files, '--json').stdout) as { seconds: number };
  const time = median(5, () => 1000 * run().seconds);
  rmSync(folder, { recursive: true });
  return time;
}

function exact(): void {
  console.log('\nExact odds, with nothing remembered: in a new process, and in one that is warm');
  const duels = {
    'the veterans': {},
    'eight attacks a side': { A: 8 },
    'ten Attacks and ten Wounds a side': { A: 10, W: 10 },
  };
  for (const [label, changes] of Object.entries(duels)) {
    const pair = [AXE, SWORD].map((each) => ({
      ...each,
      profile: { ...each.profile, ...changes },
    }));
    const warm = median('W' in changes ? 3 : 41, () =>
      millisecondsOf(() => duelOdds(pair[0]!, pair[1]!)),
    );
    row(label, `${cold(pair)}, ${warm}`);
  }
  row(
    'a round, as previews work it out',
    median(41, () => millisecondsOf(() => roundOdds(AXE, SWORD))),
  );
  row(
    'the kit table',
    median(3, () => millisecondsOf(() => kitOdds(AXE, SWORD, 'charger'))),
  );
}

export default function odds(): void {
  sampling();
  exact();
}
