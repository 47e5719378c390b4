import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // No test measures time; these only catch a hang, even on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
