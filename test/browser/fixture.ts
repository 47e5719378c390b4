import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as plain } from 'vitest';
import { launchApp, type App } from './launch.ts';

/** One app for all the files that a worker runs. */
export let app: App;

/** It fails if any of its pages logged an error. */
export const test = plain.extend<{ served: App; tidy: App }>({
  served: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from the pattern.
    async ({}, use) => {
      const data = await mkdtemp(join(tmpdir(), 'wyrdtable-'));
      await use((app = await launchApp({ data })));
      await app.close();
      await rm(data, { recursive: true });
    },
    { scope: 'worker' },
  ],
  tidy: [
    async ({ served }, use) => {
      await use(served);
      await served.leave();
      expect(served.errors.splice(0)).toEqual([]);
    },
    { auto: true },
  ],
});
