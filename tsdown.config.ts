import { defineConfig } from 'tsdown';

// One build, so that the command line and a scenario module that imports the library share a rulebook.
export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'kit/*': 'src/kit/*.ts',
    cli: 'src/cli/main.ts',
    worker: 'src/cli/worker.ts',
    thinker: 'src/cli/thinker.ts',
  },
  // The built-in rules take their ids before a user's, whichever entry he imports first.
  outputOptions: {
    banner: ({ fileName }) => (/^kit\/\w+\.js$/.test(fileName) ? "import '../index.js';" : ''),
  },
  outDir: 'dist/node',
  platform: 'node',
  fixedExtension: false,
  dts: true,
  // So that only React's small build is bundled, for reports.
  env: { NODE_ENV: 'production' },
  checks: { pluginTimings: false },
});
