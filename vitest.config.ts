import { defineConfig } from 'vitest/config';

/** These start programs, stub globals, add to the catalogue or read the whole rulebook, so each file has its own modules. */
const APART = [
  'test/{cli,package,planning,server,web}/**/*.test.ts',
  'test/mordheim/reasons.test.ts',
  'test/companion/scenarios.test.ts',
];
const BROWSER = ['test/browser/*.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // No test measures time; these only catch a hang, even on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: 'apart', include: APART } },
      // The files of one worker share a Chromium.
      { extends: true, test: { name: 'browser', include: BROWSER, isolate: false } },
      // Loading the rules takes longer than most files' tests, so the rest share them.
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['test/**/*.test.ts'],
          exclude: [...APART, ...BROWSER],
          isolate: false,
        },
      },
    ],
  },
});
