// Every feature through every interface. Some of them: TENFOLD=page,server npm run bench -- tenfold
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../test/server/process.ts';
import { withBrowser } from './stopwatch.ts';
import { timeCommands } from './tenfold/commands.ts';
import { compare, makeJobs, type Job } from './tenfold/jobs.ts';
import { timeLibrary } from './tenfold/library.ts';
import { timePage } from './tenfold/page.ts';
import { timeServer } from './tenfold/server.ts';

const TURNS = 3;

const INTERFACES: Readonly<Record<string, (jobs: Job[]) => Promise<void>>> = {
  library: (jobs) => compare('The library', jobs, TURNS, timeLibrary),
  commands: (jobs) => compare('The command line', jobs, TURNS, timeCommands),
  page: (jobs) =>
    withBrowser((visit) =>
      compare('The page', jobs, TURNS, async (job, note) => timePage(await visit(), job, note)),
    ),
  async server(jobs) {
    const data = mkdtempSync(join(tmpdir(), 'wyrdtable-'));
    const server = await serve(data);
    try {
      await compare('The server', jobs, TURNS, (job, note) => timeServer(server, job, note));
    } finally {
      process.stderr.write(await server.stop());
      rmSync(data, { recursive: true });
    }
  },
};

export default async function tenfold(): Promise<void> {
  const jobs = makeJobs();
  for (const name of process.env['TENFOLD']?.split(',') ?? Object.keys(INTERFACES))
    await INTERFACES[name]!(jobs);
}
