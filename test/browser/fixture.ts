import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchApp, type App } from './app.ts';

/** One app for the file that imports this. A test fails if any of its pages logged an error. */
export let app: App;

beforeAll(async () => {
  app = await launchApp();
});

afterEach(async () => {
  await app.closePages();
  expect(app.errors.splice(0)).toEqual([]);
});

afterAll(() => app.close());
